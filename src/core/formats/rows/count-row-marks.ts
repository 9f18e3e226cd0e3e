import { CR, LF } from '../../model/bytes/utf8'

/** Sets the high bit of the first byte that is CR or below, and of no byte before it. */
const upToCr = (word: number): number => (word - 0x0e0e0e0e) & ~word & 0x80808080

/**
 * Counts the line ends in a range, provided that a byte of `openers` follows each of them. Otherwise it gives -1.
 * `openers` has 1 for each such byte.
 */
export function countRowMarks(bytes: Uint8Array, from: number, to: number, openers: Uint8Array): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  let marks = 0
  for (let at = from; at < to; at++) {
    for (; at + 8 < to; at = (at + 8) | 0) {
      const first = upToCr(words.getInt32(at, true))
      const second = upToCr(words.getInt32((at + 4) | 0, true))
      if ((first | second) === 0) continue
      const low = first === 0 ? second : first
      at += (first === 0 ? 4 : 0) + ((31 - Math.clz32(low & -low)) >> 3)
      break
    }
    const byte = bytes[at]
    if (byte !== LF && byte !== CR) continue
    if (at + 1 === bytes.length) return -1
    const next = bytes[at + 1]
    if (openers[next] === 1) marks++
    else if (byte !== CR || next !== LF) return -1
  }
  return marks
}
