// pako does the decoding. Its low-level calls accept and reject what Hadoop does, where DecompressionStream fails on a
// second member, fflate accepts a wrong CRC, and pako's own Inflate fails when a member ends with a chunk.
import { ZStream, Z_DATA_ERROR, Z_NEED_DICT, Z_STREAM_END, Z_SYNC_FLUSH } from 'pako'
import { zlibInflate, zlibInflateInit2, zlibInflateReset } from 'pako'
import type { Job } from '../model/job'
import type { Cursor } from './cursor'
import { DamageError, endOfInput } from './damage'
import { nativelyFirst } from './native-gzip'
import { oneSplit, type Buffers } from './one-split'
import type { Open } from './table'

const WINDOW_BITS = { deflate: 15, gzip: 16 + 15 }
const GZIP_HEADER_BYTES = 10
const NATIVE_FROM_BYTES = 2 ** 20

/** Hadoop checks a gzip member's header and trailer itself. The checks are zlib's, but the words are its own. */
const GZIP_MESSAGES: Record<string, string> = {
  'incorrect header check': 'not a gzip file',
  'unknown compression method': 'gzip data not compressed with deflate method',
  'unknown header flags set': 'unknown gzip format (reserved flagbits set)',
  'header crc mismatch': 'gzip header CRC failure',
  'incorrect data check': 'gzip stream CRC failure',
  'incorrect length check': "stored gzip size doesn't match decompressed size",
}

/**
 * Mirrors DecompressorStream. A buffer is what one call of zlib makes of one piece of input, and it is lost where that
 * call fails, which decides the records that ignoreCorruptFiles keeps.
 */
async function* inflated(wrapper: keyof typeof WINDOW_BITS, input: Cursor, bufferSize: number, job: Job): Buffers {
  const zlib = new ZStream()
  zlibInflateInit2(zlib, WINDOW_BITS[wrapper])
  zlib.output = new Uint8Array(bufferSize)
  zlib.input = new Uint8Array()

  for (let left = input.left; ;) {
    zlib.next_out = 0
    zlib.avail_out = bufferSize
    const status = zlibInflate(zlib, Z_SYNC_FLUSH)
    if (status === Z_NEED_DICT) return 'early'
    if (status === Z_DATA_ERROR) {
      if (wrapper === 'deflate') throw new DamageError('IOException', zlib.msg)
      // Hadoop looks at a header only once it has all of it.
      throw left < GZIP_HEADER_BYTES
        ? endOfInput()
        : new DamageError('IOException', GZIP_MESSAGES[zlib.msg] ?? zlib.msg)
    }
    if (zlib.next_out > 0) yield zlib.output.subarray(0, zlib.next_out)

    if (status === Z_STREAM_END) {
      left = input.left + zlib.avail_in
      if (left === 0) return
      zlibInflateReset(zlib)
    } else if (zlib.next_out === 0) {
      if (input.left === 0) throw endOfInput()
      await job.pace()
      zlib.input = await input.take(bufferSize)
      zlib.next_in = 0
      zlib.avail_in = zlib.input.length
    }
  }
}

export const openGzip: Open = async (source, _, bufferSize, job, { takesAnyBuffers } = {}) =>
  oneSplit(source, (input) => {
    const exact = (): Buffers => inflated('gzip', input, bufferSize, job)
    return takesAnyBuffers && source.size >= NATIVE_FROM_BYTES ? nativelyFirst(source, input, exact, job) : exact()
  })

export const openDeflate: Open = async (source, _, bufferSize, job) =>
  oneSplit(source, (input) => inflated('deflate', input, bufferSize, job))
