// Mirrors ORC's InStream. A compressed footer is a run of chunks, each with its length in three bytes.
import { ZStream, Z_DATA_ERROR, Z_SYNC_FLUSH, zlibInflate, zlibInflateInit2 } from 'pako'
import { Cursor, littleEndian } from '../../codecs/cursor'
import { DamageError } from '../../codecs/damage'
import { expandChunk as expandLz4 } from '../../codecs/lz4'
import { expandChunk as expandSnappy } from '../../codecs/snappy'
import { ZstdError } from '../../codecs/zstd/errors'
import { expandedBlocks } from '../../codecs/zstd/frames'
import { concatBytes, memorySource, type Bytes } from '../../model/bytes/source'
import { InputError } from '../../model/errors'
import { UNHURRIED } from '../../model/job'
import { MAX_FOOTER_BYTES, type FooterFile } from '../columnar/footer'

/** In the order of their numbers in the postscript. */
export const COMPRESSIONS = ['none', 'zlib', 'snappy', 'lzo', 'lz4', 'zstd', 'brotli']

const HEADER_BYTES = 3
/** The header cannot tell of a longer chunk. */
const MAX_CHUNK_BYTES = 2 ** 23
/** Writers make chunks of 4 KiB or more. */
const MAX_CHUNKS = MAX_FOOTER_BYTES / 4096
const RAW_DEFLATE = -15

const corrupt = (): DamageError => new DamageError('IOException', 'Bad compression data')

/** Expands a chunk to the start of `into`, and gives its length. */
type Expand = (chunk: Bytes, into: Bytes) => number | Promise<number>

function expandZlib(chunk: Bytes, into: Bytes): number {
  const zlib = Object.assign(new ZStream(), { input: chunk, avail_in: chunk.length, output: into })
  zlib.avail_out = into.length
  zlibInflateInit2(zlib, RAW_DEFLATE)
  if (zlibInflate(zlib, Z_SYNC_FLUSH) === Z_DATA_ERROR) throw corrupt()
  return zlib.next_out
}

async function expandZstd(chunk: Bytes, into: Bytes): Promise<number> {
  let length = 0
  for await (const block of expandedBlocks(new Cursor(memorySource(chunk)), UNHURRIED)) {
    if (!block) break
    if (length + block.length > into.length) throw corrupt()
    into.set(block, length)
    length += block.length
  }
  return length
}

const EXPANDERS: Record<string, Expand | undefined> = {
  zlib: expandZlib,
  snappy: expandSnappy,
  lz4: expandLz4,
  zstd: expandZstd,
}

/** `blockSize` is the most that a chunk holds. */
export async function expanded(bytes: Bytes, codec: string, blockSize: number, file: FooterFile): Promise<Bytes> {
  if (codec === 'none') return bytes
  const buffer = new Uint8Array(Math.min(blockSize, MAX_CHUNK_BYTES))
  const pieces: Bytes[] = []

  async function expand(chunk: Bytes): Promise<Bytes> {
    const expander = EXPANDERS[codec]
    if (!expander) throw new InputError('footerCodec', { path: file.path, codec })
    try {
      return buffer.slice(0, await expander(chunk, buffer))
    } catch (error) {
      if (!(error instanceof DamageError || error instanceof ZstdError)) throw error
      throw file.error('damagedFooter', 'IOException', corrupt().message)
    }
  }

  for (let [at, total] = [0, 0]; at < bytes.length;) {
    const header = littleEndian(bytes.subarray(at, (at += HEADER_BYTES)))
    const [length, isOriginal] = [header >> 1, (header & 1) === 1]
    if (length > blockSize) {
      const message = `Buffer size too small. size = ${blockSize} needed = ${length}`
      throw file.error('damagedFooter', 'IllegalArgumentException', message)
    }
    const chunk = bytes.subarray(at, (at += length))
    if (at > bytes.length) throw file.error('damagedFooter', 'IllegalArgumentException', '')
    const piece = isOriginal ? chunk : await expand(chunk)
    if ((total += piece.length) > MAX_FOOTER_BYTES || pieces.push(piece) > MAX_CHUNKS) throw file.tooLarge()
  }
  return concatBytes(pieces)
}
