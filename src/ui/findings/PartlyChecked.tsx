import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { Finding as FindingData } from '../../core/model/finding'
import { Finding } from '../shared/Finding'
import { Progress } from '../shared/Progress'
import { styledSentences } from './styled-sentences'
import type { ContentChecks } from './use-findings'

interface PartlyCheckedProps {
  finding: FindingData<'partlyChecked'>
  content: ContentChecks
}

export function PartlyChecked({ finding, content: { effort, setUnbounded } }: PartlyCheckedProps): ReactNode {
  const [title, ...body] = styledSentences(finding)
  const { checkedBytes, totalBytes } = finding.values
  const actions = [effort === 'bounded' && { label: t`Check the rest`, run: () => setUnbounded(true) }]
  return (
    <Finding tone={finding.severity} title={title} actions={actions}>
      {body}{' '}
      {effort === 'all' && (
        <Progress label={t`Checking`} share={checkedBytes / totalBytes} onCancel={() => setUnbounded(false)} />
      )}
    </Finding>
  )
}
