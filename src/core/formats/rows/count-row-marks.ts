import { CR, LF } from '../../model/bytes/utf8'

const GROUP_BYTES = 32

/** Sets the high bit of each byte that is CR or below, and sometimes that of the byte after one. */
const upToCr = (words: DataView, at: number): number => {
  const word = words.getInt32(at | 0, true)
  return (word - 0x0e0e0e0e) & ~word & 0x80808080
}

/** A bit for each of 32 bytes that may end a line: bit `8 × b + w` stands for byte `b` of word `w`. */
function candidatesAt(words: DataView, at: number): number {
  const low = (upToCr(words, at) >>> 7) | (upToCr(words, at + 4) >>> 6) | (upToCr(words, at + 8) >>> 5)
  const middle = (upToCr(words, at + 12) >>> 4) | (upToCr(words, at + 16) >>> 3) | (upToCr(words, at + 20) >>> 2)
  return low | middle | (upToCr(words, at + 24) >>> 1) | upToCr(words, at + 28)
}

/** 1 where a line ends and a row follows, -1 where anything else follows, and 0 where no line ends. */
function markAt(bytes: Uint8Array, at: number, openers: Uint8Array): number {
  const byte = bytes[at]
  if (byte !== LF && byte !== CR) return 0
  if (at + 1 === bytes.length) return -1
  const next = bytes[at + 1]
  return openers[next] === 1 ? 1 : byte === CR && next === LF ? 0 : -1
}

/**
 * Counts the line ends in a range, provided that a byte of `openers` follows each of them. Otherwise it gives -1.
 * `openers` has 1 for each such byte.
 */
export function countRowMarks(bytes: Uint8Array, from: number, to: number, openers: Uint8Array): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  let marks = 0
  let at = from
  for (; at + GROUP_BYTES <= to; at = (at + GROUP_BYTES) | 0) {
    for (let candidates = candidatesAt(words, at); candidates !== 0;) {
      const bit = 31 - Math.clz32(candidates)
      candidates ^= 1 << bit
      const mark = markAt(bytes, (at + ((bit & 7) << 2) + (bit >> 3)) | 0, openers)
      if (mark < 0) return -1
      marks += mark
    }
  }
  for (; at < to; at++) {
    const mark = markAt(bytes, at, openers)
    if (mark < 0) return -1
    marks += mark
  }
  return marks
}
