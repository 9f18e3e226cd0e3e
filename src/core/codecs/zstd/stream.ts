import type { Job } from '../../model/job'
import type { Cursor } from '../cursor'
import { DamageError } from '../damage'
import { oneSplit, type Buffers } from '../one-split'
import type { Open } from '../table'
import { ZstdError } from './errors'
import { expandedBlocks } from './frames'

/** zstd-jni hands the library its input in pieces of this size. */
const INPUT_BYTES = 128 * 1024 + 3
const pieceBefore = (offset: number): number => Math.floor((offset - 1) / INPUT_BYTES)

/**
 * Spark's own reader, zstd-jni, fills the whole buffer across blocks and frames, and loses all of it where it meets damage.
 * Hadoop's native reader is taken to do the same, with exceptions of its own.
 */
async function* buffersOf(input: Cursor, bufferSize: number, job: Job, bySpark: boolean): Buffers {
  const buffer = new Uint8Array(bufferSize)
  let [filled, blockEnd, frameEnd] = [0, 0, 0]
  try {
    for await (const block of expandedBlocks(input, job)) {
      let at = 0
      do {
        // A full buffer waits for the next block, because the library goes on to decode that before it returns.
        if (filled === bufferSize) {
          yield buffer
          filled = 0
        }
        const part = block?.subarray(at, at + bufferSize - filled) ?? []
        buffer.set(part, filled)
        filled += part.length
        at += part.length
      } while (block && at < block.length)
      blockEnd = input.position
      if (!block) frameEnd = blockEnd
    }
  } catch (error) {
    const isCut = error instanceof DamageError
    if (filled > 0 && (isCut || (filled === bufferSize && pieceBefore(input.position) > pieceBefore(blockEnd))))
      yield buffer.subarray(0, filled)
    if (isCut && bySpark) {
      // It misses the cut where some frame has ended in the last piece of input.
      if (pieceBefore(frameEnd) === pieceBefore(input.position + input.left)) return 'early'
      throw new DamageError('ZstdIOException', 'Truncated source', 'cut')
    }
    throw error instanceof ZstdError
      ? new DamageError(bySpark ? 'ZstdIOException' : 'InternalError', error.message)
      : error
  }
  yield buffer.subarray(0, filled)
}

export const openZstd: Open = async (source, _, bufferSize, job, { bySpark = false } = {}) =>
  oneSplit(source, (input) => buffersOf(input, bufferSize, job, bySpark))
