import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Verdict } from '../../../../core/formats/rows/verdict'
import { partName } from '../../../../core/output/names'
import { formatCount } from '../../../../core/model/sizes'
import { LinkButton } from '../../../shared/LinkButton'
import { PartitionTag } from '../../../shared/PartitionTag'
import { Term } from '../../../terms/Term'
import { verdictSentence } from '../../rows/verdict-words'
import { showRecords } from '../../../../state/view/bytes-view'

interface RecordFactsProps {
  record: { key: number; split: number; partition: number; place?: number; fails?: boolean; verdict?: Verdict }
  hasKeys: boolean
}

function destinationOf({ partition, place, fails, verdict }: RecordFactsProps['record']): string {
  if (verdict) return fails ? t`its task fails` : verdictSentence(verdict)
  if (fails) return t`its task fails, so it reaches no part file`
  const partFile = partName(partition)
  if (place === undefined) return t`goes to ${partFile}`
  const number = formatCount(place + 1)
  return t`record ${number} of ${partFile}`
}

/** A record's key, its partition and its place in the part file. */
export function RecordFacts({ record, hasKeys }: RecordFactsProps): ReactNode {
  const [key, partition] = [formatCount(record.key), formatCount(record.partition)]
  return (
    <p>
      {hasKeys ? (
        <Trans>
          <Term name="key">Key</Term> {key}
        </Trans>
      ) : (
        t`From byte ${key}`
      )}{' '}
      · <PartitionTag partition={record.partition} /> · {destinationOf(record)}{' '}
      <LinkButton aria-label={t`Open partition ${partition}`} onClick={() => showRecords(record)}>
        {t`Open`}
      </LinkButton>
    </p>
  )
}
