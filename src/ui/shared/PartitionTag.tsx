import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../core/model/sizes'
import { cssColor, partitionColor } from '../scene/colors'

export function Swatch({ partition }: { partition: number }): ReactNode {
  return <span className="swatch" style={{ background: cssColor(partitionColor(partition)) }} />
}

/** "partition 3" in its colour, for use in a sentence. */
export function PartitionTag({ partition, capital }: { partition: number; capital?: boolean }): ReactNode {
  const number = formatCount(partition)
  return (
    <span className="partition-tag" style={{ color: cssColor(partitionColor(partition)) }}>
      {capital ? t`Partition ${number}` : t`partition ${number}`}
    </span>
  )
}
