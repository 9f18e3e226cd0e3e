import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { useResults } from '../../state/queries/results'
import { Boundary } from '../shared/Boundary'
import { lazyPart } from '../shared/lazy-part'
import { Problem } from '../shared/Problem'

const FailingTasks = lazyPart(() => import('./FailingTasks'), 'FailingTasks', { preload: true })
const Remedy = lazyPart(() => import('./Remedy'), 'Remedy', { preload: true })

/** Why there is no plan, or why its records cannot be read. */
export function Problems(): ReactNode {
  const failure = useResults((results) => results.failure)
  const countFailure = useResults((results) =>
    results.overview ? (results.changedFile ?? results.countFailure) : undefined,
  )
  const failing = useResults((results) => results.overview && results.count?.failing)
  const shown = failure ?? countFailure
  if (!shown)
    return (
      failing && (
        <Boundary>
          <FailingTasks failing={failing} />
        </Boundary>
      )
    )
  const whileReading = shown.kind === 'spark' ? t`Planning succeeds, but a task fails.` : t`The records cannot be read.`
  return (
    <Problem failure={shown} title={failure ? undefined : whileReading}>
      <Boundary>
        <Remedy failure={shown} />
      </Boundary>
    </Problem>
  )
}
