import { entryAt } from './input'

const STRIDE = 64
/** The most entries that are asked for at once. */
export const BATCH = 32 * STRIDE

const scratch = new Float64Array(BATCH)

/** Fills the marks that follow the first. */
function addUp(entries: Float64Array, marks: Float64Array): void {
  for (let mark = 1; mark < marks.length; mark++) {
    let sum = 0
    for (let at = (mark - 1) * STRIDE; at < mark * STRIDE; at++) sum += entries[at]
    marks[mark] = marks[mark - 1] + sum
  }
}

/**
 * The running sums of whole numbers that can be worked out again. Only every 64th is stored, and those around the latest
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
    const marks = new Float64Array(Math.floor(count / STRIDE) + 2)
    for (let from = 0; from <= count; from += BATCH) {
      const to = Math.min(count, from + BATCH)
      fill(from, to, scratch)
      addUp(scratch.fill(0, to - from), marks.subarray(from / STRIDE, (from + BATCH) / STRIDE + 1))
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
