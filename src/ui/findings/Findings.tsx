import type { ReactNode } from 'react'
import type { Finding as FindingData } from '../../core/model/finding'
import type { Overview } from '../../worker/queries/plan'
import { Finding } from '../shared/Finding'
import { actionsFor } from './actions'
import { DamagedRecords } from './DamagedRecords'
import './findings.css'
import { PartlyChecked } from './PartlyChecked'
import { styledSentences } from './styled-sentences'
import { useFindings } from './use-findings'

/** An item keeps its state, and the focus of its buttons, while others come and go. */
function keyOf({ code, values }: FindingData): string {
  if (code === 'damagedRecords') return code + values.kind
  return code + ('key' in values ? values.key : 'option' in values ? values.option : '')
}

function Item({ finding }: { finding: FindingData }): ReactNode {
  const [title, ...body] = styledSentences(finding)
  return (
    <Finding tone={finding.severity} title={title} actions={actionsFor(finding)}>
      {body}
    </Finding>
  )
}

/** The items of "Worth knowing". Core decides them, src/wording words them, and this folder adds their buttons. */
export function Findings({ overview }: { overview: Overview }): ReactNode {
  const { findings, content } = useFindings(overview)
  return findings.map((finding) => {
    const key = keyOf(finding)
    if (finding.code === 'partlyChecked') return <PartlyChecked key={key} finding={finding} content={content} />
    if (finding.code !== 'damagedRecords') return <Item key={key} finding={finding} />
    return <DamagedRecords key={key} finding={finding} check={content.damage} setup={overview.setup} />
  })
}
