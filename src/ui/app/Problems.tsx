import type { ReactNode } from 'react'
import type { Failure } from '../../core/model/failure'
import type { BadSetting } from '../../core/model/settings/parsers'
import { settingFor } from '../../core/model/settings/table'
import { useResults } from '../../state/queries/results'
import { setSetting } from '../../state/scenario/scenario'
import { Boundary } from '../shared/Boundary'
import { lazyPart } from '../shared/lazy-part'
import { LinkButton } from '../shared/LinkButton'
import { Problem } from '../shared/Problem'
import { FailingTasks } from './FailingTasks'

const PathProblem = lazyPart(() => import('../paths/PathProblem'), 'PathProblem')
const ReplicaProblem = lazyPart(() => import('../tasks/ReplicaProblem'), 'ReplicaProblem')
const FrameRemedy = lazyPart(() => import('../readers/data-frame/FrameRemedy'), 'FrameRemedy')

function Remedy({ failure }: { failure: Failure }): ReactNode {
  const reason = failure.reason as BadSetting | undefined
  const row = reason?.kind === 'badSetting' ? settingFor(reason.key) : undefined
  if (!row)
    return (
      <Boundary>
        <PathProblem failure={failure} />
        <ReplicaProblem failure={failure} />
        <FrameRemedy failure={failure} />
      </Boundary>
    )
  return (
    <p>
      Spark cannot read the value of <code>{row.key}</code>.{' '}
      <LinkButton onClick={() => setSetting(row, undefined)}>Go back to its default</LinkButton>
    </p>
  )
}

/** Why there is no plan, or why its records cannot be read. */
export function Problems(): ReactNode {
  const failure = useResults((results) => results.failure)
  const countFailure = useResults((results) =>
    results.overview ? (results.changedFile ?? results.countFailure) : undefined,
  )
  const failing = useResults((results) => results.overview && results.count?.failing)
  const shown = failure ?? countFailure
  if (!shown) return failing && <FailingTasks failing={failing} />
  const whileReading = shown.kind === 'spark' ? 'The plan holds, but a task fails.' : 'The records cannot be read.'
  return (
    <Problem failure={shown} title={failure ? undefined : whileReading}>
      <Remedy failure={shown} />
    </Problem>
  )
}
