import { finding, type Finding } from '../../model/finding'
import type { Plan } from '../../splits/plan'
import { tallyOf } from '../../splits/tally'
import type { TextFileReasons } from './text-file'

export interface TextFileFindings {
  /** With no other cause, it is the tenth by which a file's last split may be longer. */
  belowMinPartitions: {
    minPartitions: number
    partitionCount: number
    hasTooFewBytes: boolean
    isRaisedByMinSize: boolean
    unsplittableCount: number
  }
}

declare module '../../model/finding' {
  interface Findings extends TextFileFindings {}
}

export function findingsOf({ reasons, splits, packing: { partitionCount } }: Plan<TextFileReasons>): Finding[] {
  const { minPartitions, goalSize, minSize } = reasons
  if (partitionCount === 0 || partitionCount >= minPartitions) return []
  return [
    finding('belowMinPartitions', 'info', {
      minPartitions,
      partitionCount,
      hasTooFewBytes: goalSize === 0,
      isRaisedByMinSize: minSize > Math.max(1, goalSize),
      unsplittableCount: tallyOf(splits.input).unsplittable,
    }),
  ]
}
