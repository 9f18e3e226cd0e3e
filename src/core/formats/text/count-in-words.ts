// Counts line ends four bytes at a time. The loops are unrolled, and on a DataView, because that takes a third less.

export const STEP_BYTES = 32
/** Each byte of a sum counts the words' bytes in its own place, and would overflow past 255 words. */
const SUM_BYTES = 31 * STEP_BYTES

// These stay private: V8 does not fold an exported constant, and counting then took 25 to 45% longer.
const LFS = 0x0a0a0a0a
const CRS = 0x0d0d0d0d
const ONES = 0x01010101
const LOW_BITS = 0x7f7f7f7f

/** Sets the high bit of each byte of the word that differs from the pattern's. The other bits mean nothing. */
const differing = (word: number, pattern: number): number => (((word & LOW_BITS) ^ pattern) + LOW_BITS) | word
/** 1 in each byte that is not LF. */
const notLf = (word: number): number => (differing(word, LFS) >>> 7) & ONES
/** Sets a high bit if, and only if, some byte is CR or below. */
const upToCr = (word: number): number => (word - (CRS + ONES)) & ~word
const addBytes = (sum: number): number => (sum & 255) + ((sum >>> 8) & 255) + ((sum >>> 16) & 255) + (sum >>> 24)

/** The CRs that no LF follows. */
function countLoneCrs(words: DataView, from: number, to: number): number {
  let marks = 0
  for (let at = from; at < to;) {
    let sum = 0
    for (const end = Math.min(at + SUM_BYTES, to); at < end; at += 4) {
      sum = (sum + (~(differing(words.getInt32(at, true), CRS) >>> 7) & notLf(words.getInt32(at + 1, true)))) | 0
    }
    marks += addBytes(sum)
  }
  return marks
}

/** Looks at every word alike, and so is as fast at any line length. */
function countShortLines(words: DataView, from: number, to: number): number {
  let marks = to - from
  let noCr = -1
  for (let at = from; at < to;) {
    let sum = 0
    for (const end = Math.min(at + SUM_BYTES, to); at < end; at = (at + STEP_BYTES) | 0) {
      const a = words.getInt32(at, true)
      const b = words.getInt32((at + 4) | 0, true)
      const c = words.getInt32((at + 8) | 0, true)
      const d = words.getInt32((at + 12) | 0, true)
      const e = words.getInt32((at + 16) | 0, true)
      const f = words.getInt32((at + 20) | 0, true)
      const g = words.getInt32((at + 24) | 0, true)
      const h = words.getInt32((at + 28) | 0, true)
      sum = (sum + notLf(a) + notLf(b) + notLf(c) + notLf(d) + notLf(e) + notLf(f) + notLf(g) + notLf(h)) | 0
      noCr &= differing(a, CRS) & differing(b, CRS) & differing(c, CRS) & differing(d, CRS)
      noCr &= differing(e, CRS) & differing(f, CRS) & differing(g, CRS) & differing(h, CRS)
    }
    marks -= addBytes(sum)
  }
  return (noCr | LOW_BITS) === -1 ? marks : marks + countLoneCrs(words, from, to)
}

/**
 * The line ends among `length` bytes: a multiple of STEP_BYTES, with one more byte after them. Where lines are long,
 * most groups of 16 bytes need only one test. Where a third of them need more, the other loop is faster.
 */
export function countInWords(words: DataView, length: number): number {
  let marks = 0
  let at = 0
  for (let looks = 0; at < length && 3 * 16 * looks <= at;) {
    let sum = 0
    for (const end = Math.min(at + SUM_BYTES, length); at < end; at = (at + 16) | 0) {
      const a = words.getInt32(at, true)
      const b = words.getInt32((at + 4) | 0, true)
      const c = words.getInt32((at + 8) | 0, true)
      const d = words.getInt32((at + 12) | 0, true)
      if (((upToCr(a) | upToCr(b) | upToCr(c) | upToCr(d)) & ~LOW_BITS) === 0) continue
      looks++
      sum = (sum + 4 * ONES - notLf(a) - notLf(b) - notLf(c) - notLf(d)) | 0
      const noCr = differing(a, CRS) & differing(b, CRS) & differing(c, CRS) & differing(d, CRS)
      if ((noCr | LOW_BITS) !== -1) marks += countLoneCrs(words, at, at + 16)
    }
    marks += addBytes(sum)
  }
  return marks + countShortLines(words, at, length)
}

/** Sets the high bit of a byte that is a CR, and of no ASCII byte before it. */
export const markCrs = (word: number): number => (word ^ CRS) - ONES
