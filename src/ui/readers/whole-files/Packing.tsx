import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { WholeFilesReasons } from '../../../core/readers/whole-files/whole-text-files'
import type { Overview } from '../../../worker/queries/plan'
import { PackingCard } from '../packing/PackingCard'

export function WholeFilesPacking({ overview }: { overview: Overview<WholeFilesReasons> }): ReactNode {
  return (
    <PackingCard
      partitionCount={overview.partitionCount}
      scale={{ capacity: overview.reasons.maxSize, openCost: 0, unit: 'file' }}
      capacityName="maxSplitSize"
      rule={t`A partition takes whole files until it has reached the line`}
    />
  )
}
