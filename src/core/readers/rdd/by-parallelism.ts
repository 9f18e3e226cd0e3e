import type { Conf } from '../../model/settings/conf'
import type { Plan } from '../../splits/plan'
import type { ByParallelism } from '../reader'

/** For a call whose minPartitions defaults to the parallelism, or 2 if that is less. */
export function byMinPartitions(_: Plan, { setup }: Conf): ByParallelism | undefined {
  if (setup.read.minPartitions !== undefined) return undefined
  return { keyOf: (parallelism) => Math.min(parallelism, 2), isMonotoneAt: () => false }
}
