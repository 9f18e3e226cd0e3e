import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { withFix } from '../../core/explain/paths/changes'
import type { Failure } from '../../core/model/failure'
import { updateSetup } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { showTab, useView } from '../../state/view/view'
import { LinkButton } from '../shared/LinkButton'
import { FixLabel } from './FixLabel'
import { PathCause } from './PathCause'
import './paths.css'

/** Under Spark's own message: the cause in plain words, and the fixes that have been planned. */
export function PathProblem({ failure }: { failure: Failure }): ReactNode {
  const diagnosis = useQuery('paths.diagnosis', failure.reason ? null : undefined).answer
  const isOnPaths = useView((view) => view.tab === 'paths')
  if (!diagnosis) return null
  return (
    <>
      <PathCause diagnosis={diagnosis} />
      <div className="row path-fixes">
        {diagnosis.fixes.map((fix, index) => (
          <button
            key={index}
            type="button"
            className={`button ${index === 0 ? 'primary' : ''}`}
            onClick={() => updateSetup((setup) => withFix(setup, fix))}
          >
            <FixLabel fix={fix} />
          </button>
        ))}
        {!isOnPaths && (
          <LinkButton onClick={() => showTab('paths')}>
            <Trans>See what Spark found</Trans>
          </LinkButton>
        )}
      </div>
    </>
  )
}
