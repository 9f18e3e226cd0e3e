import type { Plan } from '../splits/plan'

/** The partition counts that rounded sizes allow. */
export interface CountRange {
  min: number
  max: number
  /** `exact`: both ends occur, and nothing beyond. `bounds`: nothing beyond. `tried`: both ends occur. */
  kind: 'exact' | 'bounds' | 'tried'
}

/** The plans of an input with every rounded file at its smallest, and at its largest. */
export interface PlanExtremes<Reasons> {
  low: Plan<Reasons>
  high: Plan<Reasons>
}

/** For a limit that does not move with the total. Larger files then never make fewer partitions. */
export function rangeBetween({ low, high }: PlanExtremes<unknown>): CountRange {
  return { min: low.packing.partitionCount, max: high.packing.partitionCount, kind: 'exact' }
}
