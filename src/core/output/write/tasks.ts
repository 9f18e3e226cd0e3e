// The tasks of one stage, as runs of neighbours, so that a million tasks cost as much as a few.
import { NO_LOAD, loadOf, type Load, type Share } from './loads'

/** The picture draws the tasks of a stage in so many groups of equal size. No run of unequal tasks crosses their edges. */
export const MAX_TASK_GROUPS = 12
/** Past this many tasks, neighbours whose rows are not counted share a run whatever their sizes. */
export const MAX_DISTINCT_TASKS = 20_000
/** Sizes that differ by less than 1% are counted as one. */
const SIZE_CLASSES_PER_DOUBLING = 70

export interface Size {
  bytes: number
  count: number
}

export interface Run {
  /** Its bounds hold for each of the tasks, and its bytes are their mean. */
  load: Load
  first: number
  count: number
  /** Present where the tasks differ in size. */
  sizes?: Map<number, Size>
}

function isAlike(a: Load, b: Load): boolean {
  if (a === b) return true
  if (a.bytes !== b.bytes || a.rows.min !== b.rows.min || a.rows.max !== b.rows.max) return false
  if (a.shares.length !== b.shares.length || a.shares.length > 1) return false
  const [one, other] = [a.shares[0], b.shares[0]]
  return one?.key === other?.key && one?.maxSourceFiles === other?.maxSourceFiles
}

const isUncounted = ({ shares }: Load): boolean => shares.length === 1 && shares[0].likelyRows === Infinity

function writeAlike(a: Load, b: Load): boolean {
  if (!isUncounted(a) || !isUncounted(b) || a.rows.min > 0 !== b.rows.min > 0) return false
  return a.shares[0].key === b.shares[0].key && a.shares[0].valueFraction === b.shares[0].valueFraction
}

export function countSize(sizes: Map<number, Size>, bytes: number, count: number): void {
  const id = Math.round(Math.log2(bytes + 1) * SIZE_CLASSES_PER_DOUBLING)
  const size = sizes.get(id)
  if (!size) sizes.set(id, { bytes, count })
  else size.bytes += ((bytes - size.bytes) * count) / (size.count += count)
}

const withShare = (share: Share, change: Partial<Share>): Load => loadOf([{ ...share, ...change }])

function widen(run: Run, { rows, bytes, shares }: Load, count: number): void {
  if (!run.sizes) {
    countSize((run.sizes = new Map()), run.load.bytes, run.count)
    run.load = withShare(run.load.shares[0], { rows: { ...run.load.shares[0].rows } })
  }
  countSize(run.sizes, bytes, count)
  const [share] = run.load.shares
  run.load.bytes = share.bytes += ((bytes - share.bytes) * count) / (run.count += count)
  run.load.rows.min = share.rows.min = Math.min(share.rows.min, rows.min)
  share.maxSourceFiles = Math.max(share.maxSourceFiles, shares[0].maxSourceFiles)
}

export class Tasks {
  readonly runs: Run[] = []
  private filled = 0
  private latest = 0
  /** Of each task, where runs hide it and nothing else can tell it. */
  private readonly bytes?: Float64Array

  constructor(
    readonly length: number,
    private readonly ownBytesOf?: (task: number) => number,
  ) {
    if (length > MAX_DISTINCT_TASKS && !ownBytesOf) this.bytes = new Float64Array(length)
  }

  /** The first `count` hold `load`, and the rest nothing. */
  static even(length: number, load: Load, count = length): Tasks {
    return new Tasks(length, () => load.bytes).add(load, count).add(NO_LOAD, length - count)
  }

  /** Gives a load to the next tasks. */
  add(load: Load, count = 1): this {
    const groupSize = Math.ceil(this.length / MAX_TASK_GROUPS)
    const end = this.filled + count
    this.bytes?.fill(load.bytes, this.filled, end)
    while (this.filled < end) {
      const [first, last] = [this.filled, this.runs.at(-1)]
      // The first task stands apart, because it alone writes a DataFrame's empty file.
      const mayWiden = this.length > MAX_DISTINCT_TASKS && last && last.first > 0
      const edge = this.length <= MAX_DISTINCT_TASKS ? end : first === 0 ? 1 : first - (first % groupSize) + groupSize
      const taken = Math.min(end, edge) - first
      const mayJoin = this.length <= MAX_DISTINCT_TASKS || (mayWiden && first % groupSize > 0)
      if (last && mayJoin && !last.sizes && isAlike(last.load, load)) last.count += taken
      else if (mayWiden && mayJoin && writeAlike(last.load, load)) widen(last, load, taken)
      else this.runs.push({ load, first, count: taken })
      this.filled += taken
    }
    return this
  }

  runOf(task: number): Run {
    const { runs } = this
    const { first, count } = runs[this.latest]
    if (task >= first && task < first + count) return runs[this.latest]
    let [low, high] = [0, runs.length - 1]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if (runs[middle].first <= task) low = middle
      else high = middle - 1
    }
    return runs[(this.latest = low)]
  }

  bytesOf(task: number): number {
    const { load, sizes } = this.runOf(task)
    return sizes ? (this.bytes?.[task] ?? this.ownBytesOf!(task)) : load.bytes
  }

  /** What some of the tasks hold, with those of one run added up. */
  loadsOf(tasks: Uint32Array): Load[] {
    const loads: Load[] = []
    for (let nth = 0; nth < tasks.length;) {
      const run = this.runOf(tasks[nth])
      if (!run.sizes) {
        loads.push(run.load)
        nth++
        continue
      }
      let [count, bytes] = [0, 0]
      for (; nth < tasks.length && this.runOf(tasks[nth]) === run; count++) bytes += this.bytesOf(tasks[nth++])
      const [share] = run.load.shares
      const rows = { min: share.rows.min * count, max: Infinity }
      loads.push(withShare(share, { rows, bytes, maxSourceFiles: share.maxSourceFiles * count }))
    }
    return loads
  }

  sum(amountOf: (load: Load) => number): number {
    return this.runs.reduce((sum, { load, count }) => sum + amountOf(load) * count, 0)
  }
}
