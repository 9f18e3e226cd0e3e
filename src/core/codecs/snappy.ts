// Mirrors Hadoop's SnappyDecompressor. snappyjs, which we write with, accepts a chunk that expands to the wrong length,
// where Spark fails. So reading is done here.
import { copyLiterals, copyMatch } from './copy'
import { DamageError } from './damage'
import { framed } from './framing'

const LITERAL = 0
const NEAR_COPY = 1
/** A literal's tag holds lengths up to this. Above it, the tag says how many bytes the length takes. */
const LONGEST_IN_TAG = 60

const corrupt = (): DamageError => new DamageError('IOException', 'FAILED_TO_UNCOMPRESS(5)')

export function expandChunk(chunk: Uint8Array, into: Uint8Array): number {
  let [at, to, size] = [0, 0, 0]
  for (let more = true; more; more = chunk[at++] >= 0x80) {
    if (at === chunk.length || at === 5) throw corrupt()
    size += (chunk[at] & 0x7f) * 2 ** (7 * at)
  }

  while (at < chunk.length) {
    const tag = chunk[at++]
    const kind = tag & 3
    let length = (tag >> 2) + 1
    const operandBytes = kind === LITERAL ? Math.max(0, length - LONGEST_IN_TAG) : 1 << (kind - 1)
    if (at + operandBytes > chunk.length) throw corrupt()
    let operand = 0
    for (let place = operandBytes - 1; place >= 0; place--) operand = operand * 256 + chunk[at + place]
    at += operandBytes

    if (kind === LITERAL) {
      if (operandBytes > 0) length = operand + 1
      if (at + length > chunk.length || to + length > size) throw corrupt()
      if (to + length <= into.length) copyLiterals(chunk, at, into, to, length)
      at += length
    } else {
      if (kind === NEAR_COPY) {
        length = ((tag >> 2) & 7) + 4
        operand += (tag >> 5) << 8
      }
      if (operand === 0 || operand > to || to + length > size) throw corrupt()
      if (to + length <= into.length) copyMatch(into, to, operand, length)
    }
    to += length
  }
  if (to !== size) throw corrupt()
  if (size > into.length)
    throw new DamageError('IllegalArgumentException', `newLimit > capacity: (${size} > ${into.length})`)
  return size
}

export const openSnappy = framed(expandChunk)
