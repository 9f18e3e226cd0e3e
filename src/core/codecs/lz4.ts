// Mirrors Hadoop's Lz4Decompressor. It is written here because lz4js accepts a corrupt block, where Spark fails and
// names the offset.
import { copyLiterals, copyMatch } from './copy'
import { DamageError } from './damage'
import { framed } from './framing'

/** A length of this goes on in the bytes that follow. */
const LONG = 15
const MIN_MATCH = 4
/** The format ends a chunk with at least this many literals, and starts no match within LAST_MATCH of the end. */
const LAST_LITERALS = 5
const LAST_MATCH = 12

const corruptAt = (at: number): DamageError =>
  new DamageError('LZ4Exception', `Error decoding offset ${at + 1} of input buffer`)

/**
 * Spark's message says how far liblz4 got, and that library checks less while it is far from both ends. The margins
 * here are the ones that give the same offset.
 */
export function expandChunk(chunk: Uint8Array, into: Uint8Array): number {
  const end = chunk.length
  let [at, to, isFarFromEnds] = [0, 0, true]
  for (;;) {
    const token = chunk[at++]
    let length = token >> 4
    const isUnchecked = length < LONG && at < end - 16 && to <= into.length - 32
    if (length === LONG) {
      if (at >= end - LONG) throw corruptAt(at)
      do length += chunk[at]
      while (chunk[at++] === 255 && at < end - LONG)
    }
    isFarFromEnds &&= to + length < into.length - 64 && (isUnchecked || (length >= LONG && at + length <= end - 32))
    const isLast = !isUnchecked && (to + length > into.length - LAST_MATCH || at + length > end - LAST_LITERALS - 3)
    if (isLast && (at + length !== end || to + length > into.length)) throw corruptAt(at)
    copyLiterals(chunk, at, into, to, length)
    at += length
    to += length
    if (isLast) return to

    const distance = chunk[at++] | (chunk[at++] << 8)
    length = token & LONG
    if (length === LONG) {
      if (isFarFromEnds && distance > to) throw corruptAt(at)
      do {
        length += chunk[at++]
        if (at > end - LAST_LITERALS) throw corruptAt(at)
      } while (chunk[at - 1] === 255)
    }
    length += MIN_MATCH
    if (distance > to || to + length > into.length - LAST_LITERALS) throw corruptAt(at)
    if (distance === 0) into.fill(0, to, to + length)
    else copyMatch(into, to, distance, length)
    to += length
  }
}

export const openLz4 = framed(expandChunk)
