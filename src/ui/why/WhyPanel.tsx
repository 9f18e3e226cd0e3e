import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../core/model/sizes'
import { useFreshness } from '../../state/queries/freshness'
import { inputName, useResults } from '../../state/queries/results'
import { useView } from '../../state/view/view'
import { viewOf } from '../readers/views'
import { Boundary } from '../shared/Boundary'
import { Later } from '../shared/Later'
import { lazyPart } from '../shared/lazy-part'
import './why.css'

const Findings = lazyPart(() => import('../findings/Findings'), 'Findings')
const WhyOutput = lazyPart(() => import('./WhyOutput'), 'WhyOutput')
const Advice = lazyPart(() => import('../advice/Advice'), 'Advice')

export function WhyPanel(): ReactNode {
  const overview = useResults((results) => results.overview)
  const freshness = useFreshness()
  const isOnSave = useView((view) => view.tab === 'save')
  if (!overview) return null
  if (isOnSave) return <WhyOutput />
  const { Formula } = viewOf(overview.reasons.api)
  const partitionCount = formatCount(overview.partitionCount)
  return (
    <div className="why stack">
      <section className="worth-knowing stack" aria-labelledby="findings-title">
        <h2 id="findings-title" className="eyebrow">
          <Trans>Worth knowing</Trans>
        </h2>
        <ul key={inputName(overview)} className="findings stack" {...freshness}>
          <Later>
            <Findings overview={overview} />
          </Later>
        </ul>
      </section>
      <section className="stack" aria-labelledby="why-title" {...freshness}>
        <h2 id="why-title" className="eyebrow">
          <Trans>Why {partitionCount}?</Trans>
        </h2>
        <Boundary>
          <Formula overview={overview} />
        </Boundary>
      </section>
      <Later>
        <Advice overview={overview} />
      </Later>
    </div>
  )
}
