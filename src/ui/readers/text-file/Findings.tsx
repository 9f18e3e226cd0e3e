import type { ReactNode } from 'react'
import { formatCount, plural } from '../../../core/model/sizes'
import type { Overview } from '../../../worker/queries/plan'
import { Finding } from '../../shared/Finding'

export function TextFileFindings({ overview: { reasons, partitionCount, tally } }: { overview: Overview }): ReactNode {
  if (reasons.api !== 'textFile' || partitionCount === 0 || partitionCount >= reasons.minPartitions) return null
  const causes = [
    reasons.goalSize === 0 && 'a split holds at least one byte',
    reasons.minSize > Math.max(1, reasons.goalSize) && 'minSize overrules it',
    tally.unsplittable > 0 && `${plural(tally.unsplittable, 'compressed file')} cannot be split`,
  ]
  return (
    <Finding
      title={`You asked for ${formatCount(reasons.minPartitions)} and get ${plural(partitionCount, 'partition')}.`}
    >
      minPartitions is only a goal: {causes.filter(Boolean).join(', and ') || 'a file’s last split may take 10% more'}.
    </Finding>
  )
}
