import type { Conf } from '../model/settings/conf'
import type { Plan } from '../splits/plan'
import { detailsOf } from './details'

/** The hosts on which Spark's scheduler would rather run a partition's task, sorted. */
export function taskLocations(plan: Plan, partition: number, conf: Conf): string[] {
  return [...new Set(detailsOf(conf).hostsOf(plan, partition, conf))].sort()
}

/** Mirrors RDD.preferredLocations, sorted. */
export function preferredLocations(plan: Plan, partition: number, conf: Conf): string[] {
  return detailsOf(conf).isWrapped ? [] : taskLocations(plan, partition, conf)
}
