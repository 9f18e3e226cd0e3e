import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { Span } from '../../../core/model/bytes/source'
import { formatCount, formatSize } from '../../../core/model/sizes'
import type { ReadGroup } from '../../../worker/queries/groups'
import { GROUP_WORDS, type OfFormat } from './words'

export function SpanCells({ start, end }: Span): ReactNode {
  return (
    <>
      <td className="mono wide-only">{`${start}–${end}`}</td>
      <td className="number roomy-only">{formatSize(end - start)}</td>
    </>
  )
}

/** The columns that every table of groups has, between its first and its last. */
export function GroupHeadings({ format }: OfFormat): ReactNode {
  return (
    <>
      <th className="wide-only" style={{ width: '27%' }} title={t`The end is exclusive.`}>{t`Bytes`}</th>
      <th className="number roomy-only" style={{ width: 84 }}>{t`Size`}</th>
      <th className="number wide-only" style={{ width: '15%' }}>
        {GROUP_WORDS[format].decidingHeading()}
      </th>
      <th className="number" style={{ width: 92 }}>{t`Rows`}</th>
    </>
  )
}

export function GroupCells({ group }: { group: ReadGroup }): ReactNode {
  return (
    <>
      <SpanCells start={group.start} end={group.end} />
      <td className="number mono wide-only">{group.decidingByte}</td>
      <td className="number">
        {group.rows === undefined ? <span className="muted">{t`model`}</span> : formatCount(group.rows)}
      </td>
    </>
  )
}
