import type { ByteSource, Bytes } from '../../model/bytes/source'
import { SourceCache } from '../../model/bytes/source-cache'
import { UNHURRIED } from '../../model/job'
import { checkLimit } from '../../model/limits'
import { CODEC_LIMITS } from '../limits'
import { PADDING_BYTES } from './bits'
import { BlockDecoder, type Block, type BlockFailure } from './decoder'
import { MARKER_BITS, USUAL_MAX_BYTES, byteOf, nextMarker } from './markers'
import { blockPool, type Decode } from './pool'

/** `endBit` counts from the start of the file here. */
export async function decodeAt(source: ByteSource, marker: number, decode: Decode): Promise<Block | BlockFailure> {
  const start = byteOf(marker)
  const next = await nextMarker(source, marker + MARKER_BITS, UNHURRIED, 8 * (start + USUAL_MAX_BYTES))
  // A damaged block runs on past the next marker, and so does a sound one with a chance match inside it.
  for (let length = next === undefined ? USUAL_MAX_BYTES : byteOf(next) + 1 - start; ; length *= 4) {
    const bytes = await source.read(start, start + Math.min(length, CODEC_LIMITS.bzip2Block.max))
    const padded: Bytes = new Uint8Array(bytes.length + PADDING_BYTES)
    padded.set(bytes)
    const decoded = await decode(padded, (marker % 8) + MARKER_BITS)
    if ('bytes' in decoded) return { ...decoded, endBit: 8 * start + decoded.endBit }
    if (decoded.damage !== 'cut' || start + bytes.length === source.size) return decoded
    checkLimit(CODEC_LIMITS.bzip2Block, bytes.length + 1)
  }
}

let decoder: BlockDecoder | undefined
const decodeHere: Decode = (padded, startBit) => (decoder ??= new BlockDecoder()).decode(padded, startBit)

const blocks = new SourceCache<Block | BlockFailure>(
  48 * 2 ** 20,
  (block) => 512 + ('bytes' in block ? block.bytes.length : 0),
)

export function blockAt(source: ByteSource, marker: number): Promise<Block | BlockFailure> {
  return blocks.get(source, marker, () => decodeAt(source, marker, blockPool?.decode ?? decodeHere))
}
