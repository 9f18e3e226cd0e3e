import { paged } from '../../model/bytes/paged'
import type { ByteSource } from '../../model/bytes/source'
import { BYTE_ORDER_MARK, startsWithByteOrderMark } from '../../model/bytes/utf8'
import type { Job } from '../../model/job'
import { oncePer } from '../../model/recent'
import { lineEndFinder } from '../text/line-ends'
import { LineIndex, type CountMarks } from '../text/line-index'
import { DEFAULT_LINES } from '../text/line-options'
import { LINE_ENDS, type MarkRule } from '../text/marks'
import { countRowMarks } from './count-row-marks'
import { ROW, type LineParser, type RowRule, type Verdict } from './verdict'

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

const openersOf = oncePer((rule: RowRule) => Uint8Array.from({ length: 256 }, (_, byte) => Number(rule.opensRow(byte))))

/**
 * The rows before each cell of a file, from one pass that can stop and go on. As with splits, a line belongs to the cell
 * that holds the mark before it. A header counts as a row here, because only the plan says whether it is dropped.
 *
 * The pass is that of the `LineIndex`. A cell is plain if the first byte of each of its lines makes that line a row, and then
 * has as many rows as marks. Only the other cells are read again and parsed.
 */
export class RowIndex {
  scanned = 0
  /** Of the lines that have ended so far. */
  rows = 0
  /** Where the first line that gives a row starts. */
  firstRowAt?: number
  private readonly cellBytes: number
  private readonly lines: LineIndex
  /** How many bytes of each cell were found to hold only marks before rows. */
  private readonly plainBytes: Uint32Array
  private readonly seen = { bytes: 0, plainRows: 0 }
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
    lines: LineIndex,
    private readonly readBytes = READ_BYTES,
  ) {
    const { size, lineLength = 0 } = source
    this.cellBytes = lines.cellBytes
    // A scan that has begun was not looking for rows.
    this.lines = lines.seen.bytes === 0 ? lines : new LineIndex(source, marks, lines.cellBytes)
    this.plainBytes = new Uint32Array(Math.ceil(size / this.cellBytes))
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

  /** For showing progress, these two include plain cells beyond `scanned`. */
  get bytesSeen(): number {
    return Math.min(Math.max(this.seen.bytes, this.scanned), this.source.size)
  }

  get rowsSeen(): number {
    return Math.max(this.seen.plainRows, this.rows)
  }

  async scan(job: Job, onRead: () => void): Promise<void> {
    if (this.done) return
    let isFollowing = false
    const onChunk = async (laneJob: Job): Promise<void> => {
      onRead()
      if (isFollowing) return
      isFollowing = true
      await this.follow(laneJob, onRead)
      isFollowing = false
    }
    await this.lines.scan(job, onChunk, this.countMarks)
    await this.follow(job, onRead)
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
    if (mark === to && start + to < source.size && !this.evenLength)
      return this.rule.opensRow(bytes[from]) ? ROW : undefined
    const parser = this.rule.parser('show')
    parser.take(bytes, from, mark)
    return parser.end()
  }

  private readonly countMarks: CountMarks = (bytes, from, to, cell) => {
    const rows = this.marks === LINE_ENDS && cell > 0 ? countRowMarks(bytes, from, to, openersOf(this.rule)) : -1
    if (rows < 0) return this.marks.count(bytes, from, to)
    this.plainBytes[cell] += to - from
    this.seen.bytes += to - from
    this.seen.plainRows += rows
    return rows
  }

  private isPlain(cell: number): boolean {
    return this.plainBytes[cell] === this.cellBytes
  }

  /** Goes as far as the index of lines has come. */
  private async follow(job: Job, onRead: () => void): Promise<void> {
    const { source, readBytes, marks, lines } = this
    const read = (start: number, end: number): Promise<Uint8Array> =>
      source.read(start, Math.max(end + marks.lookahead, BYTE_ORDER_MARK.length))
    let ahead: { start: number; end: number; bytes: Promise<Uint8Array> } | undefined
    while (!this.done) {
      this.passPlainCells()
      const start = this.scanned
      if (!lines.done && (start >= lines.scanned || this.isPlain(this.rowsBeforeCell.length - 1))) return
      const end = ahead?.start === start ? ahead.end : this.readEnd(start)
      const bytes = await (ahead?.start === start ? ahead.bytes : read(start, end))
      await job.pace()
      if (end - start === readBytes && end < lines.scanned) {
        ahead = { start: end, end: this.readEnd(end), bytes: read(end, this.readEnd(end)) }
        // A cancelled scan never waits for it.
        ahead.bytes.catch(() => {})
      }
      this.take(bytes, end - start)
      onRead()
    }
  }

  /** A read ends with the first plain cell after its start, where the last line before that cell has mostly ended. */
  private readEnd(start: number): number {
    const { cellBytes } = this
    const last = Math.min(start + this.readBytes, this.source.size)
    let cell = Math.floor(start / cellBytes) + 1
    while (cell * cellBytes < last && !this.isPlain(cell)) cell++
    return Math.min((cell + 1) * cellBytes, last)
  }

  private passPlainCells(): void {
    const { lines, rowsBeforeCell } = this
    for (let cell; this.isPlain((cell = rowsBeforeCell.length - 1));) {
      const mark = lines.firstMarkFrom(cell + 1)
      if (mark === undefined) return
      this.parser.end()
      this.firstRowAt ??= this.lineStart
      this.rows = rowsBeforeCell[cell] + lines.marksBefore(cell + 1) - lines.marksBefore(cell)
      this.scanned = mark
      this.startLineAfter(mark)
    }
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
    this.seen.bytes += length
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
    this.startLineAfter(mark)
  }

  private startLineAfter(mark: number): void {
    const { rowsBeforeCell, cellBytes } = this
    while (rowsBeforeCell.length * cellBytes <= mark) rowsBeforeCell.push(this.rows)
    this.textStart = this.lineStart = mark + this.marks.width
  }
}
