import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { visible } from '../../shared/text'
import './record-text.css'

export function RecordText({ record }: { record: { text: string } }): ReactNode {
  return record.text === '' ? (
    <i className="muted">{t`empty line`}</i>
  ) : (
    <bdi className="record-text mono">{visible(record.text)}</bdi>
  )
}
