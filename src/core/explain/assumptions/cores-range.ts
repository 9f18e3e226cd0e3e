import type { Job } from '../../model/job'
import type { Conf } from '../../model/settings/conf'
import { MAX_INT } from '../../model/settings/parsers'
import type { ByParallelism } from '../../readers/reader'
import { coresOf } from '../../splits/parallelism'
import type { Plan } from '../../splits/plan'
import { countWith, planBudget } from './replan'

export const MAX_CORES = MAX_INT
const MIN_PLANS = 24

/** Every number of cores from `min` to `max` gives the same count. Without `max`, so do all larger ones. */
export interface CoresRange {
  min: number
  max?: number
  /** Whether the count changes just past each end. Otherwise the search stopped early. */
  isExact: boolean
}

/** The last number on the way to `limit` for which `holds` does. It must hold up to some point, and never after. */
async function farthest(from: number, limit: number, holds: (value: number) => Promise<boolean>): Promise<number> {
  if (await holds(limit)) return limit
  const direction = Math.sign(limit - from)
  let [good, bad] = [0, Math.abs(limit - from)]
  while (bad - good > 1) {
    // The end is mostly near, so the steps double until one passes it.
    const distance = Math.min(2 * good + 1, Math.floor((good + bad) / 2))
    if (await holds(from + direction * distance)) good = distance
    else bad = distance
  }
  return from + direction * good
}

/** More cores can give fewer partitions, so a stretch is skipped only where the reader's rule vouches for all of it. */
export async function coresRangeOf(plan: Plan, conf: Conf, rule: ByParallelism, job: Job): Promise<CoresRange> {
  const { input } = plan.splits
  const { count, minParallelism } = coresOf(conf)
  const start = Math.max(count, minParallelism)
  const verdicts = new Map([[rule.keyOf(start), true]])
  const budget = planBudget(input, MIN_PLANS)
  let isExact = true

  async function givesSameCount(cores: number): Promise<boolean> {
    const key = rule.keyOf(cores)
    if (!verdicts.has(key)) {
      if (verdicts.size > budget) return (isExact = false)
      verdicts.set(key, (await countWith(input, { ...conf.setup, cores }, job)) === plan.packing.partitionCount)
    }
    return verdicts.get(key)!
  }

  async function endToward(limit: number): Promise<number> {
    for (let from = start; ;) {
      const [key, isMonotone] = [rule.keyOf(from), rule.isMonotoneAt(from)]
      const alike = await farthest(from, limit, async (cores) => rule.keyOf(cores) === key)
      const end = await farthest(
        alike,
        limit,
        async (cores) => cores === alike || (isMonotone && rule.isMonotoneAt(cores) && givesSameCount(cores)),
      )
      from = end + Math.sign(limit - end)
      if (end === limit || !(await givesSameCount(from))) return end
    }
  }

  const [min, max] = [await endToward(minParallelism), await endToward(MAX_CORES)]
  return { min: min === minParallelism ? 1 : min, max: max === MAX_CORES ? undefined : max, isExact }
}
