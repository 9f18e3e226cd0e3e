import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { Finding as FindingData } from '../../core/model/finding'
import type { Setup } from '../../core/model/scenario'
import { withCall, type InputCall } from '../../core/readers/input-call'
import { choiceOf } from '../../core/readers/traits'
import { useFreshness } from '../../state/queries/freshness'
import { countAnyway, useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { updateSetup } from '../../state/scenario/scenario'
import { Finding, type FindingAction } from '../shared/Finding'
import './input-findings.css'
import { styledSentences } from './styled-sentences'

/** The files stay the same, so a change of format alone keeps the call's options and filter, as the reader menu does. */
function switched(setup: Setup, call: InputCall): Setup {
  if (call.api !== setup.read.api) return withCall(setup, call)
  return { ...setup, read: { ...setup.read, ...call } }
}

function readWith(call: InputCall): FindingAction {
  const reader = choiceOf(call).name
  return { label: t`Read with ${reader}`, run: () => updateSetup((setup) => switched(setup, call)) }
}

function Item({ finding }: { finding: FindingData }): ReactNode {
  const { code, severity, values } = finding
  const isWithheld = useResults((results) => results.counting === 'withheld')
  const [title, ...body] = styledSentences(finding)
  const actions = [
    'better' in values && values.better && readWith(values.better),
    isWithheld && code !== 'tableLog' && { label: t`Count anyway`, run: countAnyway },
  ]
  return (
    <Finding tone={severity} title={title} actions={actions}>
      {body}
    </Finding>
  )
}

/** The findings that put the count itself in doubt. They stand beside it, on every tab. */
export function InputFindings(): ReactNode {
  const { answer: findings = [] } = useQuery('findings.kinds', null)
  const freshness = useFreshness()
  if (findings.length === 0) return null
  return (
    <section className={`card input-findings ${findings[0].severity}`} aria-label={t`About this input`} {...freshness}>
      <ul className="stack">
        {findings.map((finding) => (
          <Item key={finding.code} finding={finding} />
        ))}
      </ul>
    </section>
  )
}
