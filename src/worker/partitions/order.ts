// The partitions in the order of their size or their records. It holds runs of equal partitions, and never each one.
import { taskRowsOf } from '../../core/formats/columnar/task-rows'
import type { Reading } from '../../core/formats/reading'
import type { Job } from '../../core/model/job'
import { ITEMS_PER_STEP, SharedWork, type Stepwise } from '../../core/model/stepwise'
import { entryAt } from '../../core/splits/input'
import { longestFirst, maxOf, roomFor } from '../../core/splits/longest-first'
import { isPacked, type Grouping, type Plan } from '../../core/splits/plan'
import type { Splits } from '../../core/splits/splits'
import type { QueryJob } from '../jobs'
import type { Snapshot } from '../session'

export interface Sort {
  by: 'size' | 'records'
  isRising: boolean
}

export interface Order {
  partitionAt(rank: number): number
  rankOf(partition: number): number
}

/** Why the table stays in Spark's order. */
export type Unsorted = { cause: 'notCounted' } | { cause: 'tooManySplits'; max: number }

/** Lines are counted at each split's edges, which takes a read or two. docs/screen.md states it. */
export const MAX_SPLITS_SORTED_BY_RECORDS = 1_000_000
const STEPS_PER_TURN = 1024
const UNKNOWN = -1

/** Neighbouring partitions of one value share a run. */
class Runs {
  readonly firsts = [0]
  readonly values: number[] = []

  add(value: number, count: number): void {
    if (count <= 0) return
    if (this.values.at(-1) === value) this.firsts[this.values.length] += count
    else this.firsts.push(this.firsts[this.values.push(value) - 1] + count)
  }

  get count(): number {
    return this.firsts[this.values.length]
  }

  /** Equal partitions keep their order, and those of unknown value come last. */
  *sorted(isRising: boolean): Stepwise<Order> {
    const { firsts, values } = this
    const [max, keys] = [maxOf(values), roomFor(values.length)]
    for (let run = 0; run < values.length; run++) {
      if (run % ITEMS_PER_STEP === 0) yield
      keys.files[run] = run
      keys.lengths[run] = values[run] === UNKNOWN ? 0 : 1 + (isRising ? max - values[run] : values[run])
    }
    const { files: runs } = yield* longestFirst(keys)
    const [ranks, places] = [new Float64Array(runs.length + 1), new Uint32Array(runs.length)]
    for (let place = 0; place < runs.length; place++) {
      if (place % ITEMS_PER_STEP === 0) yield
      places[runs[place]] = place
      ranks[place + 1] = ranks[place] + firsts[runs[place] + 1] - firsts[runs[place]]
    }
    return {
      partitionAt(rank) {
        const place = entryAt(ranks, rank)
        return firsts[runs[place]] + (rank - ranks[place])
      },
      rankOf(partition) {
        const run = entryAt(firsts, partition)
        return ranks[places[run]] + (partition - firsts[run])
      },
    }
  }
}

/**
 * How many partitions from this one on are alike. Only spark.read makes more partitions than there are files. It deals
 * pieces by length, so partitions of equally many equal pieces lie side by side, and their end can be searched for.
 */
function alikeFrom(splits: Splits, packing: Grouping, first: number): number {
  if (packing.partitionCount <= splits.input.files.length) return 1
  const size = packing.sizeOf(first)
  const { length } = splits.at(packing.splitOf(first, 0))
  const isAlike = (partition: number): boolean =>
    partition < packing.partitionCount &&
    packing.sizeOf(partition) === size &&
    splits.at(packing.splitOf(partition, size - 1)).length === length
  let [count, step] = [1, 1]
  for (; isAlike(first + count + step - 1); step *= 2) count += step
  for (step /= 2; step >= 1; step /= 2) if (isAlike(first + count + step - 1)) count += step
  return count
}

async function sizeRuns({ splits, packing }: Plan, job: Job): Promise<Runs> {
  const runs = new Runs()
  if (isPacked(packing)) {
    for (let step = 0; runs.count < packing.partitionCount; step++) {
      if (step % STEPS_PER_TURN === 0) await job.pace()
      runs.add(packing.bytesOf(runs.count), alikeFrom(splits, packing, runs.count))
    }
    return runs
  }
  const { offsets } = splits.input
  for (let file = 0; file < offsets.length - 1; file++) {
    if (file % STEPS_PER_TURN === 0) await job.pace()
    const [full, size] = [splits.countIn(file) - 1, splits.splitSizeOf(file)]
    runs.add(size, full)
    if (full >= 0) runs.add(offsets[file + 1] - offsets[file] - full * size, 1)
  }
  return runs
}

/** `candidates` are the splits that may have records. The others have none. */
async function recordRuns(reading: Reading, candidates: Iterable<number>, job: Job): Promise<Runs> {
  const { splits, packing } = reading
  const totals = new Map<number, number>()
  for (const index of candidates) {
    await job.pace()
    const partition = packing.partitionOf(index)
    const before = totals.get(partition) ?? 0
    if (before === UNKNOWN) continue
    const { count } = await reading.countOrFailure(splits.at(index), job)
    if (count !== 0) totals.set(partition, count === undefined ? UNKNOWN : before + count)
  }
  const runs = new Runs()
  for (const partition of Float64Array.from(totals.keys()).sort()) {
    runs.add(0, partition - runs.count)
    runs.add(totals.get(partition)!, 1)
  }
  runs.add(0, packing.partitionCount - runs.count)
  return runs
}

async function runsOf(snapshot: Snapshot, by: Sort['by'], job: QueryJob): Promise<Runs | Unsorted> {
  if (by === 'size') return sizeRuns(snapshot.plan, job)
  const { reading } = snapshot
  const { count } = reading.splits
  if (!reading.isCounted) return { cause: 'notCounted' }
  const withGroups = reading.format.layoutOf && (await taskRowsOf(reading, job)).nonEmptySplits
  if (withGroups) return recordRuns(reading, withGroups, job)
  if (count > MAX_SPLITS_SORTED_BY_RECORDS) return { cause: 'tooManySplits', max: MAX_SPLITS_SORTED_BY_RECORDS }
  if (snapshot.isLarge) await job.untilRest()
  return recordRuns(reading, Array(count).keys(), job)
}

/** The table and its selection ask at once, and share the sort. */
const known = new WeakMap<Snapshot, { sort: Sort; runs: Runs; order: SharedWork<Order> }>()

export async function orderOf(snapshot: Snapshot, sort: Sort, job: QueryJob): Promise<Order | Unsorted> {
  const runs =
    known.get(snapshot)?.sort.by === sort.by ? known.get(snapshot)!.runs : await runsOf(snapshot, sort.by, job)
  if ('cause' in runs) return runs
  let last = known.get(snapshot)
  if (last?.sort.by !== sort.by || last.sort.isRising !== sort.isRising)
    known.set(snapshot, (last = { sort, runs, order: new SharedWork(runs.sorted(sort.isRising)) }))
  while (!last.order.advance()) await job.pace()
  return last.order.result!
}
