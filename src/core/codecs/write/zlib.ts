import type { Bytes } from '../../model/bytes/source'
import { blocksOf } from './blocks'
import type { Compressor } from './compressors'

/** Small enough that compressing one keeps no other question waiting. */
const BLOCK_BYTES = 256 * 1024

export function zlib(format: 'gzip' | 'deflate'): Compressor {
  return async function* (chunks, job) {
    const blocks = blocksOf(chunks, BLOCK_BYTES)
    const plain = new ReadableStream<Bytes>({
      async pull(controller) {
        await job.pace()
        const { done, value } = await blocks.next()
        if (done) controller.close()
        else controller.enqueue(value)
      },
    })
    const packed = plain.pipeThrough(new CompressionStream(format)).getReader()
    try {
      for (let read = await packed.read(); !read.done; read = await packed.read()) yield read.value
    } finally {
      await blocks.return(undefined)
    }
  }
}
