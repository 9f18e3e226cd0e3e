import { PAGE_BYTES, paged } from '../../model/bytes/paged'
import type { ByteSource } from '../../model/bytes/source'
import { BYTE_ORDER_MARK, startsWithByteOrderMark } from '../../model/bytes/utf8'
import type { Job } from '../../model/job'
import { lineEndFinder } from '../text/line-ends'
import { DEFAULT_LINES } from '../text/line-options'
import { LINE_ENDS, type MarkRule } from '../text/marks'
import type { LineParser, RowRule, Verdict } from './verdict'

/** Bounds the index, whatever the file's size. */
const MAX_CELLS = 2 ** 20
const READ_BYTES = 2 ** 22

/** Gives the first mark in a range, or the range's end where there is none. */
type MarkSearch = (from: number, to: number) => number

function markSearch(bytes: Uint8Array, marks: MarkRule): MarkSearch {
  if (marks !== LINE_ENDS) {
    return (from, to) => {
      let at = bytes.indexOf(marks.undecidedByte, from)
      while (at >= 0 && !marks.isMark(bytes, at)) at = bytes.indexOf(marks.undecidedByte, at + 1)
      return at < 0 ? to : Math.min(at, to)
    }
  }
  const ends = lineEndFinder(DEFAULT_LINES)
  return (from, to) => {
    ends.matched = 0
    const after = ends.find(bytes, from)
    return after < 0 ? to : Math.min(after - 1, to)
  }
}

const textStartIn = (opening: Uint8Array): number => (startsWithByteOrderMark(opening) ? BYTE_ORDER_MARK.length : 0)

/**
 * The rows before each cell of a file, from one pass that can stop and go on. As with splits, a line belongs to the cell
 * that holds the mark before it. A header counts as a row here, because only the plan says whether it is dropped.
 */
export class RowIndex {
  scanned = 0
  /** Of the lines that have ended so far. */
  rows = 0
  /** Where the first line that gives a row starts. */
  firstRowAt?: number
  private readonly cellBytes: number
  private readonly rowsBeforeCell = [0]
  /** The cells with a line that does not give exactly one row. In the others it is enough to count marks. */
  private readonly unevenCells = new Set([0])
  /** By their starts, the lines that are too long to be read again for an answer. */
  private readonly longLines = new Map<number, Verdict>()
  private readonly pages: ByteSource
  private readonly parser: LineParser
  private lineStart = 0
  /** Differs from `lineStart` only after a byte order mark. */
  private textStart = 0
  /** Generated lines open with a digit. Where that makes each of them a row, nothing need be scanned. */
  private readonly evenLength?: number

  constructor(
    private readonly source: ByteSource,
    private readonly marks: MarkRule,
    private readonly rule: RowRule,
    minCellBytes = PAGE_BYTES,
    private readonly readBytes = READ_BYTES,
  ) {
    const { size, lineLength = 0 } = source
    this.cellBytes = minCellBytes * Math.max(1, Math.ceil(size / minCellBytes / MAX_CELLS))
    this.pages = paged(source)
    this.parser = rule.parser('count')
    if (lineLength < 2 || marks !== LINE_ENDS || size === 0 || !this.takesDigitsForRows()) return
    this.evenLength = lineLength
    this.scanned = size
    this.rows = Math.ceil(size / lineLength)
    this.firstRowAt = 0
  }

  get done(): boolean {
    return this.scanned === this.source.size
  }

  async scan(job: Job, onRead: () => void): Promise<void> {
    const { source, readBytes, marks } = this
    const read = (start: number): Promise<Uint8Array> =>
      source.read(start, start + Math.max(readBytes + marks.lookahead, BYTE_ORDER_MARK.length))
    let ahead: Promise<Uint8Array> | undefined
    while (!this.done) {
      const bytes = await (ahead ?? read(this.scanned))
      await job.pace()
      const end = Math.min(this.scanned + readBytes, source.size)
      ahead = end < source.size ? read(end) : undefined
      // A cancelled scan never waits for it.
      ahead?.catch(() => {})
      this.take(bytes, end - this.scanned)
      onRead()
    }
  }

  /** Of the lines whose marks lie before the offset. `undefined` until the scan has come far enough. */
  async rowsBefore(offset: number): Promise<number | undefined> {
    const { cellBytes, marks, evenLength } = this
    if (offset === 0) return 0
    if (offset >= this.source.size) return this.done ? this.rows : undefined
    if (evenLength) return Math.min(this.rows, Math.floor(offset / evenLength) + 1)
    const cell = Math.floor(offset / cellBytes)
    const start = cell * cellBytes
    const [before, through] = [this.rowsBeforeCell.at(cell), this.rowsBeforeCell.at(cell + 1)]
    if (offset === start) return before
    if (before === undefined || through === undefined || before === through) return through
    const bytes = await this.pages.read(start, start + cellBytes + marks.lookahead)
    if (!this.unevenCells.has(cell)) return before + marks.count(bytes, 0, offset - start)

    const [nextMark, parser] = [markSearch(bytes, marks), this.rule.parser('count')]
    const length = Math.min(cellBytes, bytes.length)
    let rows = before
    for (let mark = cell === 0 ? -marks.width : nextMark(0, length); start + mark < offset;) {
      const from = mark < 0 ? textStartIn(bytes) : mark + marks.width
      mark = nextMark(from, length)
      // The cell's last line can be of any length, and the next cell's count includes it.
      if (mark === length) return through
      parser.take(bytes, from, mark)
      rows += parser.end().rows
    }
    return rows
  }

  /** For the line of about this length at `start`. `undefined` for a long one that the scan has not passed. */
  async verdictOn(start: number, length: number): Promise<Verdict | undefined> {
    const { marks, source, cellBytes } = this
    const known = this.longLines.get(start)
    if (known) return known
    const reach = Math.min(length, cellBytes) + BYTE_ORDER_MARK.length + 2
    const bytes = await this.pages.read(start, start + reach + marks.lookahead)
    const [from, to] = [start === 0 ? textStartIn(bytes) : 0, Math.min(reach, bytes.length)]
    const mark = markSearch(bytes, marks)(from, to)
    if (mark === to && start + to < source.size && !this.evenLength) return undefined
    const parser = this.rule.parser('show')
    parser.take(bytes, from, mark)
    return parser.end()
  }

  private takesDigitsForRows(): boolean {
    return Array.from('0123456789').every((digit) => {
      this.parser.take(Uint8Array.of(digit.charCodeAt(0)), 0, 1)
      return this.parser.end().rows === 1
    })
  }

  private take(bytes: Uint8Array, length: number): void {
    const { scanned: base, parser, marks, source } = this
    const nextMark = markSearch(bytes, marks)
    if (base === 0) this.textStart = textStartIn(bytes)
    for (let from = Math.max(0, this.textStart - base); from < length;) {
      const mark = nextMark(from, length)
      parser.take(bytes, from, mark)
      if (mark === length) break
      this.endLine(base + mark)
      from = mark + marks.width
    }
    this.scanned += length
    if (!this.done) return
    this.endLine(source.size)
    this.rowsBeforeCell.push(this.rows)
  }

  private endLine(mark: number): void {
    const { rowsBeforeCell, cellBytes, lineStart } = this
    const verdict = this.parser.end()
    if (verdict.rows !== 1) this.unevenCells.add(rowsBeforeCell.length - 1)
    if (verdict.rows > 0) this.firstRowAt ??= lineStart
    if (mark - lineStart >= cellBytes) this.longLines.set(lineStart, verdict)
    this.rows += verdict.rows
    while (rowsBeforeCell.length * cellBytes <= mark) rowsBeforeCell.push(this.rows)
    this.textStart = this.lineStart = mark + this.marks.width
  }
}
