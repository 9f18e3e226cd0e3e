import type { Bytes } from '../model/bytes/source'
import type { Job } from '../model/job'
import { CODEC_BUFFER_BYTES } from './constants'
import type { Cursor } from './cursor'
import { DamageError } from './damage'
import { oneSplit, type Buffers } from './one-split'
import type { Open } from './table'

const END: Bytes = new Uint8Array()

/** Expands one chunk to the start of `into`, and returns its length. */
type ExpandChunk = (chunk: Uint8Array, into: Uint8Array) => number

/**
 * Mirrors BlockDecompressorStream. A block is its expanded length, then chunks that each open with their own length.
 * Nothing marks the last block, so a file that is cut short just ends early, without an error.
 */
async function* unframed(expandChunk: ExpandChunk, input: Cursor, bufferSize: number, job: Job): Buffers {
  const buffer = new Uint8Array(CODEC_BUFFER_BYTES)
  let expanded = END
  let [owed, chunkLeft, hasExpanded] = [0, 0, false]

  async function nextLength(): Promise<number | undefined> {
    const bytes = await input.take(4)
    return bytes.length < 4 ? undefined : bytes.reduce((value, byte) => (value << 8) | byte)
  }

  for (;;) {
    if (owed === 0) {
      if (input.left === 0) return
      const length = await nextLength()
      if (length === undefined) return 'early'
      owed = length
      // An empty block reads as the end of the file, but a reader that is amid a line asks again.
      if (owed === 0) {
        yield END
        continue
      }
    }
    while (expanded.length === 0) {
      await job.pace()
      if (chunkLeft === 0) {
        if (owed < 0 && hasExpanded) return 'early'
        const length = await nextLength()
        if (length === undefined || length > input.left) return 'early'
        if (length < 0) throw new DamageError('ArrayIndexOutOfBoundsException', '')
        if ((chunkLeft = length) === 0) continue
      }
      const chunk = await input.take(Math.min(chunkLeft, CODEC_BUFFER_BYTES))
      chunkLeft -= chunk.length
      expanded = buffer.subarray(0, expandChunk(chunk, buffer))
      hasExpanded = true
    }
    const given = expanded.subarray(0, bufferSize)
    expanded = expanded.subarray(given.length)
    owed -= given.length
    yield given
  }
}

export function framed(expandChunk: ExpandChunk): Open {
  return async (source, _, bufferSize, job) =>
    oneSplit(source, (input) => unframed(expandChunk, input, bufferSize, job))
}
