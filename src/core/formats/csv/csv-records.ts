// Where univocity's CsvParser ends records, with the settings that Spark gives it under multiLine.
import { concatBytes, type Bytes } from '../../model/bytes/source'
import { BYTE_ORDER_MARK, CR, LF, encodeText, startsWithByteOrderMark } from '../../model/bytes/utf8'
import type { CsvSyntax } from './csv-syntax'

export interface CsvRecord {
  kind: 'row' | 'blank' | 'comment'
  start: number
  textEnd: number
  end: number
  /** How many line ends lie inside its quotes. */
  quotedLineEnds: number
  /** A quote in it neither closes its field nor is escaped, or is never closed. */
  hasStrayQuote: boolean
}

export interface CsvSink {
  /** More text of the record being read. */
  text?(bytes: Uint8Array, from: number, to: number): void
  record(record: CsvRecord): void
}

// The states. They are plain numbers because a gigabyte passes through them.
const RECORD_START = 0
/** Only white space that ignoreLeadingWhiteSpace skips has come so far. */
const INDENT = 1
const FIELD_START = 2
const UNQUOTED = 3
const IN_COMMENT = 4
/** The rest of a field after a stray quote, which runs to the next separator or line end. */
const STRAY = 5
/** White space after a closing quote. */
const TRAILING = 7
/** A closing quote was followed by the escape. Quoting goes on after the next separator or line end. */
const REOPENING = 8
const OPENED = 9
/** Two quotes at a field's start, where there is no escape. */
const EMPTY = 10
const QUOTED = 11
const AFTER_QUOTE = 12
const AFTER_ESCAPE = 13

// What a step meets, where that is not one plain byte.
const LINE_END = -1
const SEP = -2
const NONE = -3

const SPACE = 0x20
/** A model: the parser looks for an unquoted field's end as far as its buffer happens to reach. */
const FIELD_REACH = 2 ** 12

function matches(bytes: Uint8Array, at: number, wanted: Uint8Array): boolean {
  for (let nth = 0; nth < wanted.length; nth++) if (bytes[at + nth] !== wanted[nth]) return false
  return true
}

/** The first line end in some bytes, which the parser takes for that of the whole file. */
export function lineSepIn(bytes: Uint8Array, from = 0): Bytes | undefined {
  for (let at = from; at < bytes.length; at++) {
    if (bytes[at] === LF) return Uint8Array.of(LF)
    if (bytes[at] === CR) return bytes[at + 1] === LF ? Uint8Array.of(CR, LF) : Uint8Array.of(CR)
  }
  return undefined
}

/** Takes a file in pieces of any size. It holds back the last few kilobytes, and never a whole record. */
export class CsvRecords {
  private readonly sep: Bytes
  private readonly quote: number
  private readonly escape: number
  /** The bytes that can end a run of unquoted text, and of quoted text. */
  private readonly endsUnquoted = new Uint8Array(256)
  private readonly endsQuoted = new Uint8Array(256)
  private lineSep?: Bytes
  private held: Bytes = new Uint8Array()
  private state = RECORD_START
  private isInQuotedField = false
  private start: number
  private quotedLineEnds = 0
  private hasStrayQuote = false
  /** No separator and no line end lies between the last lone LF and this offset. */
  private searchedTo = 0

  /** `position` is where a record starts. Past the file's start, give the line end that the file began with. */
  constructor(
    private readonly syntax: CsvSyntax,
    private readonly sink: CsvSink,
    private position = 0,
    foundLineSep?: Bytes,
  ) {
    this.start = position
    this.sep = encodeText(syntax.sep)
    this.quote = syntax.quote ? syntax.quote.charCodeAt(0) : 0
    this.escape = syntax.escape ? syntax.escape.charCodeAt(0) : NONE
    this.lineSep = syntax.lineSep === undefined ? foundLineSep : encodeText(syntax.lineSep)
    const lineEnds = [CR, LF, this.lineSep?.[0] ?? LF]
    for (const byte of [...lineEnds, this.sep[0]]) this.endsUnquoted[byte] = 1
    for (const byte of [...lineEnds, this.quote, this.escape]) this.endsQuoted[byte] = 1
  }

  take(more: Uint8Array): void {
    const bytes = concatBytes([this.held, more])
    this.parse(bytes, bytes.length - FIELD_REACH - this.sep.length - 1)
  }

  end(): void {
    this.parse(this.held, this.held.length)
    const { state, position } = this
    if (state === RECORD_START) return
    this.hasStrayQuote ||= state === OPENED || state === QUOTED || state === AFTER_ESCAPE
    this.endRecord(state === IN_COMMENT ? 'comment' : 'row', position, position)
  }

  private parse(bytes: Bytes, limit: number): void {
    const { position: base, endsUnquoted, endsQuoted, sep, quote, escape, sink, syntax } = this
    const comment = syntax.comment ? encodeText(syntax.comment) : undefined
    // A lineSep of one character takes the place of LF, which otherwise ends a record too.
    const isLfText = syntax.lineSep?.length === 1
    let { state } = this
    // A byte order mark with nothing after it is a row.
    const hasMark = base === 0 && limit > 0 && bytes.length > BYTE_ORDER_MARK.length && startsWithByteOrderMark(bytes)
    let at = hasMark ? BYTE_ORDER_MARK.length : 0
    let textFrom = at
    while (at < limit) {
      if (state === UNQUOTED) while (at < limit && endsUnquoted[bytes[at]] === 0) at++
      else if (state === QUOTED) while (at < limit && endsQuoted[bytes[at]] === 0) at++
      if (at === limit) break

      let met: number = bytes[at]
      let width = 1
      if (endsUnquoted[met] === 1) {
        const lineSep = met === CR || met === LF ? (this.lineSep ??= lineSepIn(bytes, at)) : this.lineSep
        const isLineSep = !!lineSep && matches(bytes, at, lineSep)
        if ((isLineSep || (met === LF && !isLfText)) && state >= OPENED && state !== AFTER_QUOTE && state !== EMPTY) {
          this.quotedLineEnds++
        }
        // With a lineSep of two characters, a field that opens with a quote sees only LF as a line end.
        if (isLineSep && !(this.isInQuotedField && syntax.lineSep?.length === 2)) {
          met = LINE_END
          width = lineSep.length
        } else if (met === LF && !isLfText) {
          if (state !== IN_COMMENT && !(state === UNQUOTED && this.fieldEndsAfter(bytes, at))) met = LINE_END
        } else if (matches(bytes, at, sep)) {
          met = SEP
          width = sep.length
        }
      }

      let next = state
      if (state === RECORD_START && comment && matches(bytes, at, comment)) next = IN_COMMENT
      else if (state <= FIELD_START) {
        if (met < 0) next = met
        else if (met === quote) next = OPENED
        else if (met > SPACE || !syntax.ignoresLeadingWhiteSpace) next = UNQUOTED
        else if (state === RECORD_START) next = INDENT
        this.isInQuotedField = next === OPENED
      } else if (state === UNQUOTED || state === STRAY) next = met < 0 ? met : state
      else if (state === IN_COMMENT) next = met === LINE_END ? met : state
      else if (state === TRAILING) next = met < 0 ? met : met <= SPACE ? state : STRAY
      else if (state === REOPENING) next = met < 0 ? QUOTED : state
      else if (state === AFTER_QUOTE) {
        if (met < 0) next = met
        else if (met <= SPACE) next = TRAILING
        else if (met === quote) next = quote === escape ? QUOTED : state
        else next = met === escape ? REOPENING : STRAY
      } else if (state === AFTER_ESCAPE) next = escape === NONE && met === quote ? state : QUOTED
      else if (state === EMPTY && (met === SEP || (met === LINE_END && (isLfText || bytes[at] === LF)))) next = met
      else if (met === quote)
        next = state !== QUOTED && escape === NONE ? (state === OPENED ? EMPTY : AFTER_ESCAPE) : AFTER_QUOTE
      else next = met === escape ? AFTER_ESCAPE : QUOTED
      if (next === STRAY || next === REOPENING) this.hasStrayQuote = true

      if (next === LINE_END) {
        sink.text?.(bytes, textFrom, at)
        this.endRecord(
          state === IN_COMMENT ? 'comment' : state <= INDENT ? 'blank' : 'row',
          base + at,
          base + at + width,
        )
        textFrom = at + width
      }
      if (next < 0) this.isInQuotedField = false
      state = next === LINE_END ? RECORD_START : next === SEP ? FIELD_START : next
      at += width
    }
    if (at > textFrom) sink.text?.(bytes, textFrom, at)
    this.state = state
    this.held = bytes.subarray(at)
    this.position += at
  }

  /** A lone LF in an unquoted field is text, if the parser's quick search finds a separator or the file's line end. */
  private fieldEndsAfter(bytes: Uint8Array, from: number): boolean {
    const { sep, lineSep, position } = this
    const limit = Math.min(from + FIELD_REACH, bytes.length - 1)
    let at = Math.max(from, this.searchedTo - position)
    while (at < limit && !matches(bytes, at, sep) && !matches(bytes, at, lineSep!)) at++
    this.searchedTo = position + at
    return at < limit
  }

  private endRecord(kind: CsvRecord['kind'], textEnd: number, end: number): void {
    const { start, quotedLineEnds, hasStrayQuote } = this
    this.sink.record({ kind, start, textEnd, end, quotedLineEnds, hasStrayQuote })
    this.start = end
    this.quotedLineEnds = 0
    this.hasStrayQuote = false
  }
}
