import { entryAt } from './input'

const STRIDE = 32

/**
 * The running sums of whole numbers that can be worked out again. Only every 32nd is stored, and those around the latest
 * question, so that a slider step over a million files leaves no large array behind.
 */
export class Sums {
  readonly total: number
  private readonly marks: Float64Array
  private readonly near = new Float64Array(STRIDE + 1)
  private nearMark = -1

  constructor(
    readonly count: number,
    /** Adds up the entries from `from` to just before `to`. */
    private readonly sumOf: (from: number, to: number) => number,
  ) {
    const marks = new Float64Array(Math.floor(count / STRIDE) + 2)
    for (let mark = 1; mark < marks.length; mark++) {
      marks[mark] = marks[mark - 1] + sumOf((mark - 1) * STRIDE, Math.min(count, mark * STRIDE))
    }
    this.marks = marks
    this.total = marks[marks.length - 1]
  }

  /** The sum of the entries before one, which may be `count`. */
  before(entry: number): number {
    return this.sumsFrom(Math.floor(entry / STRIDE))[entry % STRIDE]
  }

  at(entry: number): number {
    const near = this.sumsFrom(Math.floor(entry / STRIDE))
    return near[(entry % STRIDE) + 1] - near[entry % STRIDE]
  }

  /** The last entry that starts at or before `value`. */
  entryAt(value: number): number {
    const { near, nearMark } = this
    const mark = value >= near[0] && value < near[STRIDE] ? nearMark : entryAt(this.marks, value)
    return Math.min(mark * STRIDE + entryAt(this.sumsFrom(mark), value), Math.max(0, this.count - 1))
  }

  private sumsFrom(mark: number): Float64Array {
    const { near } = this
    if (mark === this.nearMark) return near
    near[0] = this.marks[mark]
    for (let nth = 0, entry = mark * STRIDE; nth < STRIDE; nth++, entry++) {
      near[nth + 1] = near[nth] + (entry < this.count ? this.sumOf(entry, entry + 1) : 0)
    }
    this.nearMark = mark
    return near
  }
}
