import type { ReactNode } from 'react'
import { formatCount } from '../../core/model/sizes'
import { useFreshness } from '../../state/queries/freshness'
import { inputName, useResults } from '../../state/queries/results'
import { viewOf } from '../readers/views'
import { Boundary } from '../shared/Boundary'
import { Later } from '../shared/Later'
import { lazyPart } from '../shared/lazy-part'
import { PlanFindings } from '../findings/PlanFindings'
import { SettingFindings } from '../findings/SettingFindings'
import './why.css'

const MoreFindings = lazyPart(() => import('../findings/MoreFindings'), 'MoreFindings')
const Advice = lazyPart(() => import('../advice/Advice'), 'Advice')

export function WhyPanel(): ReactNode {
  const overview = useResults((results) => results.overview)
  const freshness = useFreshness()
  if (!overview) return null
  const { Formula, Findings } = viewOf(overview.reasons.api)
  return (
    <div className="why stack">
      <section className="stack" aria-labelledby="why-title" {...freshness}>
        <h2 id="why-title" className="eyebrow">
          Why {formatCount(overview.partitionCount)}?
        </h2>
        <Boundary>
          <Formula overview={overview} />
        </Boundary>
      </section>
      <section className="worth-knowing stack" aria-labelledby="findings-title">
        <h2 id="findings-title" className="eyebrow">
          Worth knowing
        </h2>
        <ul key={inputName(overview)} className="findings stack" {...freshness}>
          <PlanFindings overview={overview} />
          <Boundary>{Findings && <Findings overview={overview} />}</Boundary>
          <SettingFindings overview={overview} />
          <Later>
            <MoreFindings overview={overview} />
          </Later>
        </ul>
      </section>
      <Later>
        <Advice overview={overview} />
      </Later>
    </div>
  )
}
