import type { Bytes } from '../../model/bytes/source'
import type { Compressor } from './compressors'

/** Regroups chunks into blocks of one size, of which the last may be shorter. Each block has memory of its own. */
export async function* blocksOf(chunks: AsyncIterable<Bytes>, size: number): AsyncGenerator<Bytes> {
  let block: Bytes | undefined
  let length = 0
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length;) {
      const taken = chunk.subarray(at, at + size - length)
      ;(block ??= new Uint8Array(size)).set(taken, length)
      at += taken.length
      length += taken.length
      if (length < size) continue
      yield block
      block = undefined
      length = 0
    }
  }
  if (block) yield block.subarray(0, length)
}

/** Mirrors BlockCompressorStream: each block has its plain and its packed length before it. */
export function hadoopFramed(blockSize: number, pack: (block: Bytes) => Bytes): Compressor {
  return async function* (chunks, job) {
    let isEmpty = true
    for await (const block of blocksOf(chunks, blockSize)) {
      await job.pace()
      const packed = pack(block)
      const lengths = new DataView(new ArrayBuffer(8))
      lengths.setUint32(0, block.length)
      lengths.setUint32(4, packed.length)
      yield new Uint8Array(lengths.buffer)
      yield packed
      isEmpty = false
    }
    if (isEmpty) yield new Uint8Array(4)
  }
}
