import type { ReactNode } from 'react'
import { partName } from '../../../../core/output/names'
import { formatCount } from '../../../../core/model/sizes'
import { LinkButton } from '../../../shared/LinkButton'
import { PartitionTag } from '../../../shared/PartitionTag'
import { Term } from '../../../terms/Term'
import { showRecords } from '../../../../state/view/bytes-view'

interface RecordFactsProps {
  record: { key: number; split: number; partition: number; place?: number; fails?: boolean }
  hasKeys: boolean
}

/** A record's key, its partition and its place in the part file. */
export function RecordFacts({ record, hasKeys }: RecordFactsProps): ReactNode {
  const { key, partition, place, fails } = record
  const placed = place === undefined ? 'goes to' : `record ${formatCount(place + 1)} of`
  return (
    <p>
      {hasKeys ? <Term name="key">Key</Term> : 'From byte'} {formatCount(key)} · <PartitionTag partition={partition} />{' '}
      · {fails ? 'its task fails, so it reaches no part file' : `${placed} ${partName(partition)}`}{' '}
      <LinkButton aria-label={`Open partition ${formatCount(partition)}`} onClick={() => showRecords(record)}>
        Open
      </LinkButton>
    </p>
  )
}
