import { plural, t } from '@lingui/core/macro'
import { formatCount } from '../../core/model/sizes'
import type { Planned } from './answer'
import type { PlanOptions } from './options'

export interface Check {
  passes: boolean
  sentence: string
}

export function medianOf(sorted: Float64Array): number {
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/** The largest partition over the median of the others, as in the finding of skew. */
export function skewOf({ plan, bytes, rows }: Planned): number {
  const { sorted } = rows ?? bytes
  // One file is cut evenly, so the short rest at its end is no skew.
  if (!sorted.at(-1) || sorted.length < 2 || (!rows && plan.splits.input.files.length < 2)) return 1
  return sorted.at(-1)! / medianOf(sorted.subarray(0, -1))
}

/** Rounded up, so that a skew past its limit never reads as the limit itself. */
export const skewText = (skew: number): string =>
  skew === Infinity ? t`infinite` : formatCount(Math.ceil(Number((skew * 100).toFixed(6))) / 100)

function partitionsCheck(count: number, max: number): Check {
  const limit = formatCount(max)
  const sentence =
    count <= max
      ? plural(count, {
          one: `Passed: # partition is within --max-partitions ${limit}.`,
          other: `Passed: # partitions are within --max-partitions ${limit}.`,
        })
      : plural(count, {
          one: `Failed: # partition is more than --max-partitions ${limit}.`,
          other: `Failed: # partitions are more than --max-partitions ${limit}.`,
        })
  return { passes: count <= max, sentence }
}

function skewCheck(value: number, limit: number): Check {
  const skew = skewText(value)
  return value <= limit
    ? { passes: true, sentence: t`Passed: the skew is ${skew}, which is within --max-skew ${limit}.` }
    : { passes: false, sentence: t`Failed: the skew is ${skew}, which is more than --max-skew ${limit}.` }
}

export function checksOf(planned: Planned, { maxPartitions, maxSkew }: PlanOptions): Check[] {
  return [
    ...(maxPartitions === undefined ? [] : [partitionsCheck(planned.plan.packing.partitionCount, maxPartitions)]),
    ...(maxSkew === undefined ? [] : [skewCheck(skewOf(planned), maxSkew)]),
  ]
}
