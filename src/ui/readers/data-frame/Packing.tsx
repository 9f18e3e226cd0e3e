import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatSize } from '../../../core/model/sizes'
import type { DataFrameReasons } from '../../../core/readers/data-frame/data-frame'
import type { Overview } from '../../../worker/queries/plan'
import { PackingCard } from '../packing/PackingCard'

export function FramePacking({ overview }: { overview: Overview<DataFrameReasons> }): ReactNode {
  const { reasons, partitionCount } = overview
  const { repacked, maxSplitBytes, openCost } = reasons
  const cost = formatSize(openCost)
  return (
    <PackingCard
      partitionCount={partitionCount}
      scale={{ capacity: repacked?.capacity ?? maxSplitBytes, openCost: Math.max(0, openCost), unit: 'piece' }}
      capacityName={repacked ? t`room` : 'maxSplitBytes'}
      rule={t`Pieces go in longest first, while their bytes fit before the line`}
      alike={reasons.fullPartitions}
    >
      <p className="packing-legend row small muted">
        {openCost > 0 && (
          <span>
            <i className="packed-cost" /> <Trans>cost of opening, {cost} after each piece</Trans>
          </span>
        )}
        {partitionCount > 1 && (
          <span>
            <i className="packed-next" /> <Trans>the next piece, which did not fit</Trans>
          </span>
        )}
      </p>
    </PackingCard>
  )
}
