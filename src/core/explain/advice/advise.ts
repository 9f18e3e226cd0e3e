import { isRefusal } from '../../model/errors'
import type { ColumnarName } from '../../model/layout'
import type { Job } from '../../model/job'
import { Conf } from '../../model/settings/conf'
import type { Input } from '../../splits/input'
import { isPacked, type Plan } from '../../splits/plan'
import { readerOf } from '../../readers/readers'
import { sizesOf, type Sizes } from '../../splits/shape'
import { tallyOf } from '../../splits/tally'
import { detailsOf } from '../../readers/details'
import type { Change, Route } from '../../readers/routes'
import { withChanges } from './routes'

export interface Proposal {
  /** Each makes a difference to the partitions. There are none where the present settings do as well. */
  changes: Change[]
  partitionCount: number
  medianBytes: number
  /** For Parquet and ORC: how many of the partitions are known to read nothing. */
  emptyCount?: number
}

/** Why no setting gives what was wanted. */
export type Obstacle =
  | 'onePerFile' // a split never spans files
  | 'cannotBeCut' // the files are compressed, or read whole
  | 'tooFewBytes'
  | 'tooFewGroups' // a row group or stripe is never divided
  | 'steps' // the count jumps over it

export interface Advice {
  obstacle?: Obstacle
  /** Each was planned. Without an obstacle there is one, and it meets the wish; with one, they are the nearest. */
  proposals: Proposal[]
  /** For Parquet and ORC, where only the partitions that get rows count towards the wish. */
  groups?: {
    format: ColumnarName
    count: number
    isModel: boolean
    filesWithoutFooter: number
    /** With `tooFewGroups`: the size of group with which to write the files again. */
    rewriteSize?: number
  }
}

/** "About" a size means within a quarter of it. */
export const CLOSE_RATIO = 1.25
/** Within a hundredth, the search for a size ends. */
const EXACT_DISTANCE = 0.01

/** How many partitions of a plan read nothing. */
export type CountEmpty = (plan: Plan) => Promise<number>

interface Outcome {
  partitionCount: number
  sizes: Sizes
}

/** Plans what it is given, and keeps the nearest on each side of the wanted count. */
class Trials {
  below?: { changes: Change[]; count: number }
  above?: { changes: Change[]; count: number }

  constructor(
    private readonly input: Input,
    private readonly conf: Conf,
    private readonly job: Job,
    private readonly countEmpty?: CountEmpty,
  ) {}

  async plan(changes: Change[]): Promise<Plan> {
    await this.job.pace()
    const conf = new Conf(withChanges(this.conf.setup, changes))
    return readerOf(conf).plan(this.input, conf)
  }

  async isPacked(): Promise<boolean> {
    return isPacked((await this.plan([])).packing)
  }

  async count(changes: Change[], wanted: number): Promise<number> {
    const plan = await this.plan(changes)
    const count = plan.packing.partitionCount - ((await this.countEmpty?.(plan)) ?? 0)
    if (count < wanted && count > (this.below?.count ?? -1)) this.below = { changes, count }
    if (count > wanted && count < (this.above?.count ?? Infinity)) this.above = { changes, count }
    return count
  }

  async outcome(changes: Change[]): Promise<Outcome> {
    const plan = await this.plan(changes)
    return { partitionCount: plan.packing.partitionCount, sizes: await sizesOf(plan, this.job) }
  }

  /** Leaves out every change without which the partitions are the same. */
  async propose(changes: Change[]): Promise<Proposal> {
    const outcome = await this.outcome(changes)
    for (const needless of changes) {
      const fewer = changes.filter((change) => change !== needless)
      const without = await this.outcome(fewer).catch((error: unknown) => {
        if (!isRefusal(error)) throw error
      })
      if (JSON.stringify(without) === JSON.stringify(outcome)) return this.propose(fewer)
    }
    const emptyCount = await this.countEmpty?.(await this.plan(changes))
    return { changes, partitionCount: outcome.partitionCount, medianBytes: outcome.sizes.median, emptyCount }
  }

  async emptyCount(changes: Change[]): Promise<number> {
    return this.countEmpty ? this.countEmpty(await this.plan(changes)) : 0
  }

  /** Of the present settings and each route's, those that give the wanted count with the fewest empty partitions. */
  async best(wanted: number, tryPresent: boolean): Promise<Change[] | undefined> {
    let best: { changes: Change[]; emptyCount: number } | undefined
    const consider = async (changes?: Change[]): Promise<void> => {
      const emptyCount = changes ? await this.emptyCount(changes) : Infinity
      if (changes && emptyCount < (best?.emptyCount ?? Infinity)) best = { changes, emptyCount }
    }
    if (tryPresent && (await this.count([], wanted)) === wanted) await consider([])
    for (const route of detailsOf(this.conf).routes(this.input, this.conf))
      if (best?.emptyCount !== 0) await consider(await this.search(route, wanted))
    return best?.changes
  }

  /** The changes along a route that give the wanted count, in the roundest number that does. */
  async search({ unit, max, changes }: Route, wanted: number): Promise<Change[] | undefined> {
    const countAt = (value: number): Promise<number> => this.count(changes(value), wanted)
    if (unit === 'count' && (await countAt(wanted)) === wanted) return changes(wanted)
    let best: { value: number; emptyCount: number } | undefined
    for (let [low, high] = [1, max]; low <= high;) {
      // Geometric while the range is wide, which spares most of the plans of a petabyte.
      const value = Math.floor(high > 4 * low ? Math.sqrt(low) * Math.sqrt(high) : low + (high - low) / 2)
      const count = await countAt(value)
      const emptyCount = count === wanted ? await this.emptyCount(changes(value)) : Infinity
      if (emptyCount < (best?.emptyCount ?? Infinity)) best = { value, emptyCount }
      if (emptyCount === 0) break
      // With empty partitions beside the wanted ones, it goes on towards fewer.
      if (count >= wanted === (unit === 'bytes')) low = value + 1
      else high = value - 1
    }
    if (!best) return undefined
    const { value, emptyCount } = best
    const holds = async (near: number): Promise<boolean> =>
      (await countAt(near)) === wanted && (await this.emptyCount(changes(near))) <= emptyCount
    return changes(await roundest(value, unit, holds))
  }
}

async function roundest(
  value: number,
  unit: Route['unit'],
  holds: (value: number) => Promise<boolean>,
): Promise<number> {
  const base = unit === 'bytes' ? 2 : 10
  const tried = new Set([0])
  for (let grain = base ** Math.floor(Math.log2(value) / Math.log2(base)); grain > 1; grain /= base) {
    for (const near of [Math.floor(value / grain) * grain, Math.ceil(value / grain) * grain]) {
      if (!tried.has(near) && tried.add(near) && (await holds(near))) return near
    }
  }
  return value
}

function canBeCut(input: Input, conf: Conf): boolean {
  return readerOf(conf).format(conf).isSplittable && tallyOf(input).unsplittable === 0
}

export async function adviseCount(
  input: Input,
  conf: Conf,
  wanted: number,
  job: Job,
  countEmpty?: CountEmpty,
): Promise<Advice> {
  const trials = new Trials(input, conf, job, countEmpty)
  const found = await trials.best(wanted, true)
  if (found) return { proposals: [await trials.propose(found)] }

  const { below, above } = trials
  let obstacle: Obstacle = 'steps'
  if (!below && !(await trials.isPacked())) obstacle = 'onePerFile'
  if (!above) obstacle = canBeCut(input, conf) ? 'tooFewBytes' : 'cannotBeCut'
  const nearest = [below, above]
    .filter((trial) => !!trial)
    .sort((a, b) => Math.abs(a.count - wanted) - Math.abs(b.count - wanted))
  const proposals: Proposal[] = []
  for (const { changes, count } of nearest) {
    // Once more for that count, to get it in round numbers.
    const round = await trials.best(count, changes.length === 0)
    proposals.push(await trials.propose(round ?? changes))
  }
  return { obstacle, proposals }
}

export async function adviseSize(
  input: Input,
  conf: Conf,
  wantedBytes: number,
  job: Job,
  countEmpty?: CountEmpty,
): Promise<Advice> {
  const trials = new Trials(input, conf, job, countEmpty)
  const distance = (medianBytes: number): number => Math.abs(Math.log(Math.max(1, medianBytes) / wantedBytes))
  let nearest = { changes: [] as Change[], distance: Infinity }
  async function consider(changes: Change[]): Promise<void> {
    if (nearest.distance < EXACT_DISTANCE) return
    const found = distance((await trials.outcome(changes)).sizes.median)
    if (found < nearest.distance) nearest = { changes, distance: found }
  }
  // The present settings go first, so that only a change that comes nearer is proposed.
  await consider([])
  for (const route of detailsOf(conf).routes(input, conf))
    if (route.unit === 'bytes') await consider(route.changes(wantedBytes))
  if (nearest.distance >= EXACT_DISTANCE) {
    const count = Math.max(1, Math.round(input.totalSize / wantedBytes))
    for (const { changes } of (await adviseCount(input, conf, count, job)).proposals) await consider(changes)
  }
  const best = await trials.propose(nearest.changes)
  if (nearest.distance <= Math.log(CLOSE_RATIO)) return { proposals: [best] }
  let obstacle: Obstacle = 'steps'
  if (best.medianBytes > wantedBytes && !canBeCut(input, conf)) obstacle = 'cannotBeCut'
  else if (wantedBytes > input.totalSize) obstacle = 'tooFewBytes'
  else if (best.medianBytes < wantedBytes && input.files.length > 1 && !(await trials.isPacked()))
    obstacle = 'onePerFile'
  return { obstacle, proposals: [best] }
}
