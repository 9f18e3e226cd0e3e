// A mark is the one byte that stands for a line end: the last of LF, CR or CRLF, or the first of a delimiter.
// Where line ends cannot overlap, the line after a mark belongs to the split that holds the mark.
import { CR, LF } from '../../model/bytes/utf8'
import { MAX_INT } from '../../model/settings/parsers'
import type { LineOptions } from './line-options'
import { STEP_BYTES, countInWords } from './count-in-words'

export interface MarkRule {
  /** Tells rules apart in a cache. */
  id: string
  /** How many bytes after a position decide whether it is a mark. Only the end of a file may offer fewer. */
  lookahead: number
  /** The one byte for which they are needed. */
  undecidedByte: number
  /** From a mark to the start of the next line. */
  width: number
  isMark(bytes: Uint8Array, at: number): boolean
  count(bytes: Uint8Array, from: number, to: number): number
}

const isLineEnd = (bytes: Uint8Array, at: number): boolean =>
  bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] !== LF)

export const LINE_ENDS: MarkRule = {
  id: '',
  lookahead: 1,
  undecidedByte: CR,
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
    undecidedByte: first,
    width: delimiter.length,
    isMark,
    count(bytes, from, to) {
      let marks = 0
      for (let at = from; at < to; at++) if (bytes[at] === first && isMark(bytes, at)) marks++
      return marks
    },
  }
}

/** The rule for lines that follow from their marks alone, whatever the splits and the buffer size. */
export function markRuleOf({ delimiter, maxLineLength }: LineOptions): MarkRule | undefined {
  if (maxLineLength !== MAX_INT) return undefined
  if (!delimiter) return LINE_ENDS
  return delimiter.lastIndexOf(delimiter[0]) === 0 ? delimiterRule(delimiter) : undefined
}
