import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../core/model/sizes'
import { useFreshness } from '../../state/queries/freshness'
import { useQuery } from '../../state/queries/use-query'
import { useScenario } from '../../state/scenario/scenario'
import { showTab } from '../../state/view/view'
import { Answers } from '../shared/Answers'
import { callTexts } from './call-text'
import { answerText } from './count-words'
import './call-steps.css'

function Outcome(): ReactNode {
  const hasSteps = useScenario(({ setup }) => !!setup.steps?.length)
  const { answer, failure } = useQuery('writes.planned', null)
  const freshness = useFreshness()
  if (failure) return <span className="error-text">{failure.kind === 'spark' ? t`Spark fails` : t`No plan`}</span>
  if (!answer) return null
  const { min, max } = answer.tasks
  const [files, from] = [answerText(answer), formatCount(min)]
  const partitions =
    min === max
      ? plural(max, { one: '# partition', other: '# partitions' })
      : plural(max, { one: `${from} to # partition`, other: `${from} to # partitions` })
  return <span {...freshness}>{hasSteps ? t`then ${partitions}, and ${files}` : t`then ${files}`}</span>
}

/** The rest of the call at the top of the page, and what comes of it. It is edited on the Save tab. */
export function CallSteps(): ReactNode {
  const calls = callTexts(useScenario(({ setup }) => setup))
  if (calls.length === 0) return null
  return (
    <div className="call-steps">
      <button type="button" title={t`Edit on the Save tab`} onClick={() => showTab('save')}>
        {calls.map((call, nth) => (
          <span key={nth}>.{call}</span>
        ))}
      </button>
      <Answers>
        <Outcome />
      </Answers>
    </div>
  )
}
