// A mark is the one byte that stands for a line end: the last of LF, CR or CRLF, or the first of a delimiter.
// Where line ends cannot overlap, the line after a mark belongs to the split that holds the mark.
import { CR, LF } from '../bytes/utf8'
import { MAX_INT } from '../settings/parsers'
import type { RecordFormat } from './format'

export interface MarkRule {
  /** Tells rules apart in a cache. */
  id: string
  /** How many bytes after a position decide whether it is a mark. Only the end of a file may offer fewer. */
  lookahead: number
  /** From a mark to the start of the next line. */
  width: number
  isMark(bytes: Uint8Array, at: number): boolean
  count(bytes: Uint8Array, from: number, to: number): number
}

const isLineEnd = (bytes: Uint8Array, at: number): boolean =>
  bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] !== LF)

const LFS = 0x0a0a0a0a
const CRS = 0x0d0d0d0d
const LOW_BITS = 0x7f7f7f7f
const ONES = 0x01010101
const STEP_BYTES = 32
/** Each byte of a sum counts its own lane, and would overflow past 255 words. */
const SUM_BYTES = 31 * STEP_BYTES

/** Sets the high bit of each byte of the word that differs from the pattern's. The other bits mean nothing. */
const differing = (word: number, pattern: number): number => (((word & LOW_BITS) ^ pattern) + LOW_BITS) | word
/** 1 in each byte that is not LF. */
const notLf = (word: number): number => (differing(word, LFS) >>> 7) & ONES
const addLanes = (sum: number): number => (sum & 255) + ((sum >>> 8) & 255) + ((sum >>> 16) & 255) + (sum >>> 24)

/** The CRs that no LF follows, among `length` bytes that have one more after them. */
function countLoneCrs(words: DataView, length: number): number {
  let marks = 0
  for (let at = 0; at < length;) {
    let sum = 0
    for (const end = Math.min(at + SUM_BYTES, length); at < end; at += 4) {
      sum = (sum + (~(differing(words.getInt32(at, true), CRS) >>> 7) & notLf(words.getInt32(at + 1, true)))) | 0
    }
    marks += addLanes(sum)
  }
  return marks
}

/** Four bytes at a time, and so as fast at any line length. Unrolled, and on a DataView, it takes a third less. */
function countInWords(words: DataView, length: number): number {
  let marks = length
  let noCr = -1
  for (let at = 0; at < length;) {
    let sum = 0
    for (const end = Math.min(at + SUM_BYTES, length); at < end; at = (at + STEP_BYTES) | 0) {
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
    marks -= addLanes(sum)
  }
  return (noCr | LOW_BITS) === -1 ? marks : marks + countLoneCrs(words, length)
}

export const LINE_ENDS: MarkRule = {
  id: '',
  lookahead: 1,
  width: 1,
  isMark: isLineEnd,
  count(bytes, from, to) {
    const length = Math.floor(Math.max(0, Math.min(to, bytes.length - 1) - from) / STEP_BYTES) * STEP_BYTES
    let marks = length > 0 ? countInWords(new DataView(bytes.buffer, bytes.byteOffset + from, length + 1), length) : 0
    for (let at = from + length; at < to; at++) if (isLineEnd(bytes, at)) marks++
    return marks
  },
}

function delimiterRule(delimiter: Uint8Array): MarkRule {
  const [first] = delimiter
  const isMark = (bytes: Uint8Array, at: number): boolean =>
    bytes[at] === first && delimiter.every((byte, index) => bytes[at + index] === byte)
  return {
    id: delimiter.join(),
    lookahead: delimiter.length - 1,
    width: delimiter.length,
    isMark,
    count(bytes, from, to) {
      let marks = 0
      for (let at = from; at < to; at++) if (bytes[at] === first && isMark(bytes, at)) marks++
      return marks
    },
  }
}

/** The rule for a format whose records follow from its marks alone, whatever the splits and the buffer fills. */
export function markRuleOf({ delimiter, maxLineLength, whole }: RecordFormat): MarkRule | undefined {
  if (whole || maxLineLength !== MAX_INT) return undefined
  if (!delimiter) return LINE_ENDS
  return delimiter.lastIndexOf(delimiter[0]) === 0 ? delimiterRule(delimiter) : undefined
}
