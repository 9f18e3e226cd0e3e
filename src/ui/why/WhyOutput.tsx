import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { useFreshness } from '../../state/queries/freshness'
import { useQuery } from '../../state/queries/use-query'
import { styledSentences } from '../findings/styled-sentences'
import { FilesAdvice } from '../save/FilesAdvice'
import { remediesFor } from '../save/remedies'
import { WhyFiles } from '../save/WhyFiles'
import { Finding } from '../shared/Finding'

/** The explanation beside the Save tab, which is about files and not about the read. */
export function WhyOutput(): ReactNode {
  const { answer: planned, failure } = useQuery('writes.planned', null)
  const findings = useQuery('writes.findings', null, { priority: 'rest' }).answer?.findings ?? []
  const freshness = useFreshness()
  if (!planned || failure) return null
  return (
    <div className="why stack">
      <section className="worth-knowing stack" aria-labelledby="findings-title">
        <h2 id="findings-title" className="eyebrow">{t`Worth knowing`}</h2>
        <ul className="findings stack" {...freshness}>
          {findings.map((finding, nth) => {
            const [title, ...body] = styledSentences(finding)
            return (
              <Finding key={nth} tone={finding.severity} title={title} actions={remediesFor(finding)}>
                {body}
              </Finding>
            )
          })}
        </ul>
      </section>
      <WhyFiles planned={planned} />
      <FilesAdvice hasFolders={!!planned.folders} />
    </div>
  )
}
