import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Failure } from '../../core/model/failure'
import type { BadSetting } from '../../core/model/settings/parsers'
import { settingFor } from '../../core/model/settings/table'
import { setSetting, useScenario } from '../../state/scenario/scenario'
import { PathProblem } from '../paths/PathProblem'
import { tabsOf } from '../readers/tabs'
import { LinkButton } from '../shared/LinkButton'
import { ReplicaProblem } from '../tasks/ReplicaProblem'

/** The cause of a failure in plain words, and the changes that would fix it. */
export function Remedy({ failure }: { failure: Failure }): ReactNode {
  const { Remedy: ReaderRemedy } = tabsOf(useScenario(({ setup }) => setup.read))
  const reason = failure.reason as BadSetting | undefined
  const row = reason?.kind === 'badSetting' ? settingFor(reason.key) : undefined
  if (!row)
    return (
      <>
        <PathProblem failure={failure} />
        <ReplicaProblem failure={failure} />
        {ReaderRemedy && <ReaderRemedy failure={failure} />}
      </>
    )
  const { key } = row
  return (
    <p>
      <Trans>
        Spark cannot read the value of <code>{key}</code>.
      </Trans>{' '}
      <LinkButton onClick={() => setSetting(row, undefined)}>
        <Trans>Go back to its default</Trans>
      </LinkButton>
    </p>
  )
}
