import { entryAt } from './input'

export const STRIDE = 32

const scratch = new Float64Array(STRIDE)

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
    /** Writes the entries from `from` to just before `to` at the start of `into`. */
    private readonly fill: (from: number, to: number, into: Float64Array) => void,
  ) {
    const entries = scratch
    const marks = new Float64Array(Math.floor(count / STRIDE) + 2)
    for (let mark = 1; mark < marks.length; mark++) {
      const from = (mark - 1) * STRIDE
      const to = Math.min(count, from + STRIDE)
      fill(from, to, entries)
      let sum = marks[mark - 1]
      for (let nth = 0; nth < to - from; nth++) sum += entries[nth]
      marks[mark] = sum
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
    const from = mark * STRIDE
    const to = Math.min(this.count, from + STRIDE)
    this.fill(from, to, scratch)
    for (let nth = 0; nth < STRIDE; nth++) near[nth + 1] = near[nth] + (nth < to - from ? scratch[nth] : 0)
    this.nearMark = mark
    return near
  }
}
