import type { Span } from '../../../model/bytes/source'
import { sourceOf } from '../../file-access'
import type { LineOptions } from '../line-options'
import type { InputFile } from '../../../splits/input'
import { OnePiece, type WholeLine } from './one-piece'
import type { Spot } from './pass'

/** `dropped` is a line that reaches the maximum length, and `lost` any other of which no record comes. */
export type DamageKind = 'repeated' | 'altered' | 'invented' | 'lost' | 'dropped'

/** A record's text, and the split that gives it. */
export interface ReadRecord extends Span {
  split: number
  /** How many records of the file come before it. */
  number: number
}

/** Where some bytes of a file lie among its records. */
export interface RecordPlace {
  /** The number of the record that holds them, or else of the next. */
  record: number
  isHeld: boolean
}

/** The spot is that of the record, or of the line where there is no record. */
export interface DamagedRecord extends Spot, RecordPlace {
  /** The line's text in the file read in one piece. */
  expected: Span
  /** None for a line that is lost or dropped, and two for a repeat. */
  records: ReadRecord[]
}

/** A line of the file read in one piece, with the records that have come of it so far. */
interface OpenLine {
  line: WholeLine
  copies: ReadRecord[]
  others: ReadRecord[]
  /** The first record that reaches into it or past it. */
  reachedBy?: ReadRecord
}

/** Equal lines in a row whose records are damaged. They are judged together, since a copy of one is a copy of any. */
interface EqualLines {
  line: WholeLine
  /** Copies less lines. */
  surplus: number
  /** Second and later copies. */
  repeats: DamagedRecord[]
  /** Lines of which nothing comes. */
  gaps: DamagedRecord[]
  /** Records with another text. */
  strays: DamagedRecord[]
}

/** Bounds what is held of a run of equal lines, which can be as long as the file. */
const MAX_RUN_FAULTS = 2 ** 16
const COMPARED_BYTES = 2 ** 16

/** Sets one file's records against its lines. It holds only the lines that a reader can still reach. */
export class Comparison {
  readonly piece: OnePiece
  /** How many records have been attributed. */
  recordCount = 0
  private readonly open: OpenLine[] = []
  private settledLines = 0
  private run?: EqualLines

  constructor(
    private readonly file: InputFile,
    private readonly fileIndex: number,
    private readonly format: LineOptions,
    private readonly onDamage: (kind: DamageKind, damaged: DamagedRecord) => void,
  ) {
    this.piece = new OnePiece(file, format, { line: (line) => void this.open.push({ line, copies: [], others: [] }) })
  }

  /** Whether the line that holds this byte has been found. */
  reaches(offset: number): boolean {
    return this.piece.done || (this.open.at(-1)?.line.end ?? 0) > offset
  }

  /** A record comes of the line that it starts in, or of the next if it has only a piece of that one's line end. */
  async attribute(records: ReadRecord[]): Promise<void> {
    const { open } = this
    let [at, reached] = [0, 0]
    for (const record of records) {
      this.recordCount++
      while (reached < open.length && open[reached].line.textStart < record.end) open[reached++].reachedBy ??= record
      while (at < open.length - 1 && open[at].line.end <= record.start) at++
      const isOfNext = record.start >= open[at].line.textEnd && record.end > open[at].line.end
      const { line, copies, others } = open[isOfNext ? at + 1 : at]
      const isCopy =
        record.end - record.start === line.textEnd - line.textStart &&
        (record.start === line.textStart || (await this.recursAt(record, line.textStart)))
      ;(isCopy ? copies : others).push(record)
    }
  }

  /** Judges the lines that end by this offset, or all that are left. No record may start before it from now on. */
  async settle(offset = Infinity): Promise<void> {
    const count = this.open.findIndex(({ line }) => line.end > offset)
    for (const open of this.open.splice(0, count < 0 ? Infinity : count)) {
      if (this.run && !(await this.continuesRun(this.run, open.line))) this.judgeRun()
      if (open.copies.length !== 1 || open.others.length > 0) this.addToRun(open)
      this.settledLines++
    }
    if (offset === Infinity) this.judgeRun()
  }

  /** Whether the same text stands at another offset. Expanded bytes cannot be read twice, so only an empty one does there. */
  private async recursAt({ start, end }: Span, offset: number): Promise<boolean> {
    if (this.file.codec) return start === end
    const source = sourceOf(this.file)
    for (let at = 0; at < end - start; at += COMPARED_BYTES) {
      const to = Math.min(end - start, at + COMPARED_BYTES)
      const [here, there] = [await source.read(start + at, start + to), await source.read(offset + at, offset + to)]
      if (here.some((byte, index) => byte !== there[index])) return false
    }
    return true
  }

  private isTooLong({ textStart, end }: WholeLine): boolean {
    return end - textStart >= this.format.maxLineLength
  }

  private async continuesRun({ line: first, repeats, gaps, strays }: EqualLines, line: WholeLine): Promise<boolean> {
    if (repeats.length + gaps.length + strays.length >= MAX_RUN_FAULTS) return false
    const isAlike = first.textEnd - first.textStart === line.textEnd - line.textStart
    if (!isAlike || this.isTooLong(first) || this.isTooLong(line)) return false
    return this.recursAt({ start: line.textStart, end: line.textEnd }, first.textStart)
  }

  private addToRun({ line, copies, others, reachedBy }: OpenLine): void {
    const damaged = (records: ReadRecord[]): DamagedRecord => {
      const own = records.at(-1)
      return {
        file: this.fileIndex,
        offset: own?.start ?? line.textStart,
        line: this.settledLines,
        record: (own ?? reachedBy)?.number ?? this.recordCount,
        isHeld: !!own || (!!reachedBy && reachedBy.start <= line.textStart),
        expected: { start: line.textStart, end: line.textEnd },
        records,
      }
    }
    const run = (this.run ??= { line, surplus: 0, repeats: [], gaps: [], strays: [] })
    run.surplus += copies.length - 1
    for (const copy of copies.slice(1)) run.repeats.push(damaged([copies[0], copy]))
    const strayCount = run.strays.length
    for (const other of others) {
      // The tail of a line that was meant to be dropped does not stand for that line.
      if (this.isTooLong(line) && other.start !== line.textStart) this.onDamage('invented', damaged([other]))
      else run.strays.push(damaged([other]))
    }
    if (copies.length === 0 && run.strays.length === strayCount) run.gaps.push(damaged([]))
    // A copy that has only moved to an equal line is no fault.
    while (run.repeats.length > 0 && run.gaps.length > 0) {
      run.repeats.pop()
      run.gaps.pop()
    }
  }

  private judgeRun(): void {
    if (!this.run) return
    const { line, surplus, repeats, gaps, strays } = this.run
    const altered = Math.min(strays.length, Math.max(0, -surplus))
    const missing = Math.max(0, -surplus - altered)
    for (const repeat of repeats.slice(0, Math.max(0, surplus))) this.onDamage('repeated', repeat)
    strays.forEach((stray, nth) => this.onDamage(nth < altered ? 'altered' : 'invented', stray))
    for (const gap of gaps.slice(gaps.length - missing)) this.onDamage(this.isTooLong(line) ? 'dropped' : 'lost', gap)
    this.run = undefined
  }
}
