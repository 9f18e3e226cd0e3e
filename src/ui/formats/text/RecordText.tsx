import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { RecordPreview } from '../../../core/formats/file-records'
import { visible } from '../../shared/text'
import { verdictName, verdictSentence } from '../rows/verdict-words'
import './record-text.css'

export function RecordText({
  record: { text, verdict },
}: {
  record: Pick<RecordPreview, 'text' | 'verdict'>
}): ReactNode {
  const tag = verdict && verdictName(verdict)
  if (text === '' && !tag) return <i className="muted">{t`empty line`}</i>
  return (
    <>
      {tag && (
        <span className={`record-verdict ${verdict.kind}`} title={verdictSentence(verdict)}>
          {tag}
        </span>
      )}
      <bdi className={verdict?.rows === 0 ? 'record-text mono muted' : 'record-text mono'}>{visible(text)}</bdi>
    </>
  )
}
