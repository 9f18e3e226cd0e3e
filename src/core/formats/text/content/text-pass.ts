import { BYTE_ORDER_MARK, LF, startsWithByteOrderMark } from '../../../model/bytes/utf8'
import type { LineOptions } from '../line-options'
import type { Input } from '../../../splits/input'
import { Utf8Check, likelyEncodingOf, markedEncodingOf, type WideEncoding } from './encoding'
import { OnePiece, type PieceSink, type WholeLine } from './one-piece'
import { Pass, type Advance, type Spot, type Tally } from './pass'
import { QuotedFields, looksLikeCsv } from './quoted-fields'

export type LineEnd = 'LF' | 'CRLF' | 'CR'

export interface TextFaults {
  /** Counts files. Without a byte order mark, the encoding is a guess. */
  wide?: Tally<Spot & { encoding: WideEncoding; isMarked: boolean }>
  /** Counts bytes, in files that are not wide. */
  invalid?: Tally<Spot & { isBinary: boolean }>
  /** Counts quoted fields. */
  cutFields?: Tally
  /** Counts files. The spot is the first line end that differs from those before it. */
  mixedEnds?: Tally<Spot & { endings: Record<LineEnd, number> }>
}

/** Its length includes the line end. Where the pass has not reached that, it is the length so far. */
export interface LongestLine extends Spot {
  length: number
  isWhole: boolean
}

const SPACE = 0x20
/** Text uses a few kinds of control character: tabs, line ends, Hive's separators. */
const MAX_CONTROLS = 8

/** Follows one file's text and notes its faults. */
class FileText implements PieceSink {
  readonly piece: OnePiece
  private lines = 0
  private lineStart = 0
  private position = 0
  private kind?: 'wide' | 'binary' | 'csv' | 'text'
  private readonly endings: Record<LineEnd, number> = { LF: 0, CRLF: 0, CR: 0 }
  private firstEnding?: LineEnd
  private isMixed = false

  private readonly utf8 = new Utf8Check((offset, count) => {
    this.found.invalid ??= { count: 0, first: { ...this.spotAt(offset), isBinary: this.kind === 'binary' } }
    this.found.invalid.count += count
  })

  private readonly fields = new QuotedFields((cut) => {
    this.found.cutFields ??= { count: 0, first: { ...cut, file: this.longest.file } }
    this.found.cutFields.count++
  })

  constructor(
    private readonly input: Input,
    private readonly format: LineOptions,
    private readonly found: TextFaults,
    private readonly longest: LongestLine,
  ) {
    this.piece = new OnePiece(input.files[longest.file], format, this)
  }

  text(bytes: Uint8Array, from: number, to: number): void {
    const kind = (this.kind ??= this.judgeOpening())
    const base = this.position - from
    if (kind !== 'wide') this.utf8.take(bytes, from, to, base)
    if (kind === 'csv') {
      const marked = this.position === 0 && startsWithByteOrderMark(bytes) ? BYTE_ORDER_MARK.length : 0
      this.fields.take(bytes, from + marked, to, base)
    }
    this.position += to - from
    this.measure(this.position, false)
  }

  line({ textEnd, end }: WholeLine, lastByte?: number): void {
    this.utf8.end(textEnd)
    this.fields.endRecord(textEnd, this.lines)
    const isText = this.kind === 'csv' || this.kind === 'text'
    if (isText && lastByte !== undefined && !this.format.delimiter) {
      this.noteEnding(end - textEnd === 2 ? 'CRLF' : lastByte === LF ? 'LF' : 'CR', textEnd)
    }
    this.measure(end, true)
    this.position = this.lineStart = end
    this.lines++
  }

  private judgeOpening(): FileText['kind'] {
    const { opening } = this.piece
    const marked = markedEncodingOf(opening)
    const encoding = marked ?? likelyEncodingOf(opening)
    if (encoding) {
      this.found.wide ??= { count: 0, first: { ...this.spotAt(0), encoding, isMarked: !!marked } }
      this.found.wide.count++
      return 'wide'
    }
    const controls = new Set(opening.filter((byte) => byte < SPACE && !this.format.delimiter?.includes(byte)))
    if (controls.has(0) || controls.size > MAX_CONTROLS) return 'binary'
    return looksLikeCsv(this.input.files[this.longest.file].path, opening) ? 'csv' : 'text'
  }

  private noteEnding(ending: LineEnd, offset: number): void {
    this.endings[ending]++
    if ((this.firstEnding ??= ending) === ending || this.isMixed) return
    this.isMixed = true
    this.found.mixedEnds ??= { count: 0, first: { ...this.spotAt(offset), endings: this.endings } }
    this.found.mixedEnds.count++
  }

  private measure(end: number, isWhole: boolean): void {
    const { longest, lineStart } = this
    const length = end - lineStart
    if (length < longest.length || (length === longest.length && lineStart !== longest.offset)) return
    Object.assign(longest, this.spotAt(lineStart), { length, isWhole })
  }

  private spotAt(offset: number): Spot {
    return { file: this.longest.file, offset, line: this.lines }
  }
}

/** What is wrong with the text itself. It does not depend on the splits, so one pass serves every plan. */
export class TextPass extends Pass<TextFaults> {
  /** Of each file that has been begun. */
  readonly longestLines: LongestLine[] = []

  constructor(input: Input, format: LineOptions) {
    super(input, format, {})
  }

  protected async *read(file: number): AsyncGenerator<Advance> {
    const { node, codec } = this.input.files[file]
    const longest: LongestLine = { file, offset: 0, line: 0, length: 0, isWhole: true }
    this.longestLines.push(longest)
    const evenLength = codec || this.format.delimiter ? undefined : node.source!.lineLength
    if (evenLength) {
      // Generated text is ASCII with LF line ends, whatever its size.
      longest.length = Math.min(evenLength, node.size)
      return yield [0, node.size]
    }
    for (const { piece } = new FileText(this.input, this.format, this.found, longest); !piece.done;) {
      const before = piece.fetched
      await piece.advance()
      yield [piece.fetched - before, piece.stored]
    }
  }
}
