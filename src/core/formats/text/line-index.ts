import { inParallel } from '../../model/bytes/parallel-reads'
import { PAGE_BYTES } from '../../model/bytes/paged'
import { concatBytes, type ByteSource, type Bytes } from '../../model/bytes/source'
import type { Job } from '../../model/job'
import { MAX_INT } from '../../model/settings/parsers'
import { entryAt } from '../../splits/input'
import type { FileTotals } from '../file-records'
import type { MarkRule } from './marks'

/** Bounds the index at 16 MiB, whatever the file's size. */
const MAX_CELLS = 2 ** 20
/** 64 MiB, against which the few milliseconds of opening a stream are small. */
const CELLS_PER_STRIPE = 1024

/** A run of cells that one of the parallel reads takes. */
interface Stripe {
  position: number
  end: number
  /** Its finished cells that are not yet in the index, because the stripe before it is unfinished. */
  cells: Cell[]
  open: Cell
}

interface Cell {
  marks: number
  firstMark?: number
}

type OnChunk = (job: Job) => void | Promise<void>

/** Gives what the rule's `count` does, for a range within one cell. Another index can look at the bytes on the way. */
export type CountMarks = (bytes: Uint8Array, from: number, to: number, cell: number) => number

/** The number of marks before each cell of a file, from one pass that can stop and go on. */
export class LineIndex {
  readonly cellBytes: number
  /** The marks before this offset have been counted. */
  scanned = 0
  marks = 0
  /** The file's count, once it has been worked out from the finished index. */
  totals?: FileTotals
  /** What the pass has seen, in the stripes beyond `scanned` too. */
  readonly seen = { bytes: 0, marks: 0 }
  private readonly marksBeforeCell: number[] = [0]
  /** Block sizes are multiples of a cell, so with these most edges need no read at all. */
  private readonly firstMarks: number[] = []
  /** Those that are not yet wholly in the index. */
  private readonly stripes: Stripe[] = []

  constructor(
    private readonly source: ByteSource,
    private readonly rule: MarkRule,
    minCellBytes = PAGE_BYTES,
    cellsPerStripe = CELLS_PER_STRIPE,
  ) {
    this.cellBytes = minCellBytes * Math.max(1, Math.ceil(source.size / minCellBytes / MAX_CELLS))
    const stripeBytes = cellsPerStripe * this.cellBytes
    for (let position = 0; position < source.size; position += stripeBytes) {
      this.stripes.push({ position, end: Math.min(position + stripeBytes, source.size), cells: [], open: { marks: 0 } })
    }
  }

  get done(): boolean {
    return this.scanned === this.source.size
  }

  /** `onChunk` holds up only the read that calls it. */
  async scan(job: Job, onChunk: OnChunk, countMarks: CountMarks = this.rule.count): Promise<void> {
    const unfinished = this.stripes.filter(({ position, end }) => position < end)
    await inParallel(unfinished, job, (stripe, laneJob) => this.scanStripe(stripe, laneJob, onChunk, countMarks))
  }

  /** For a cell that the scan has reached. */
  marksBefore(cell: number): number {
    return this.marksBeforeCell[cell]
  }

  /** The first mark at or after the start of a cell, once the scan has found it. */
  firstMarkFrom(cell: number): number | undefined {
    return this.firstMarks[cell]
  }

  /** The cell that holds the nth mark, counted from 0, of those that the scan has found. */
  cellOfMark(nth: number): number {
    const last = this.marksBeforeCell.length - 1
    return nth >= this.marksBeforeCell[last] ? last : entryAt(this.marksBeforeCell, nth)
  }

  /** An offset inside the first line that is too long for a Java array, if the scan has met one. */
  giantLineAt(): number | undefined {
    const span = Math.ceil(MAX_INT / this.cellBytes)
    const cell = this.marksBeforeCell.findIndex((marks, index, all) => marks === all[index + span])
    return cell < 0 ? undefined : cell * this.cellBytes
  }

  private async scanStripe(stripe: Stripe, job: Job, onChunk: OnChunk, countMarks: CountMarks): Promise<void> {
    const { lookahead, undecidedByte } = this.rule
    let undecided: Bytes = new Uint8Array()
    for await (const chunk of this.source.chunks(stripe.position, stripe.end)) {
      await job.pace()
      const seam = concatBytes([undecided, chunk.subarray(0, lookahead)])
      this.take(stripe, seam, seam.length - lookahead, countMarks)
      this.take(stripe, chunk, chunk.length - lookahead, countMarks)
      const last = chunk.length < lookahead ? seam : chunk
      undecided = last.slice(Math.max(0, last.length - lookahead))
      await onChunk(job)
    }
    const following = undecided.includes(undecidedByte)
      ? [await this.source.read(stripe.end, stripe.end + lookahead)]
      : []
    this.take(stripe, concatBytes([undecided, ...following]), undecided.length, countMarks)
  }

  private take(stripe: Stripe, bytes: Uint8Array, count: number, countMarks: CountMarks): void {
    const { cellBytes, rule, seen } = this
    for (let from = 0; from < count;) {
      const to = Math.min(count, from + cellBytes - (stripe.position % cellBytes))
      const marks = countMarks(bytes, from, to, Math.floor(stripe.position / cellBytes))
      if (marks > 0 && stripe.open.marks === 0) {
        let at = from
        while (!rule.isMark(bytes, at)) at++
        stripe.open.firstMark = stripe.position + at - from
      }
      stripe.open.marks += marks
      stripe.position += to - from
      seen.marks += marks
      seen.bytes += to - from
      if (stripe.position % cellBytes === 0 || stripe.position === stripe.end) {
        stripe.cells.push(stripe.open)
        stripe.open = { marks: 0 }
      }
      from = to
    }
    this.extend()
  }

  /** Moves `scanned` over the finished cells that follow it. */
  private extend(): void {
    const { stripes, firstMarks, marksBeforeCell, cellBytes } = this
    for (; stripes.length > 0; stripes.shift()) {
      const [{ cells, position, end }] = stripes
      for (const { marks, firstMark } of cells.splice(0)) {
        while (firstMark !== undefined && firstMarks.length < marksBeforeCell.length) firstMarks.push(firstMark)
        this.marks += marks
        this.scanned = Math.min(this.scanned + cellBytes, end)
        if (this.scanned % cellBytes === 0) marksBeforeCell.push(this.marks)
      }
      if (position < end) return
    }
  }
}
