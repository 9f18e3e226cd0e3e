import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Fix } from '../../core/explain/paths/diagnose'
import { recursively } from '../../core/readers/traits'
import { implSetting } from '../../core/fs/scheme-settings'
import type { Failure } from '../../core/model/failure'
import { IGNORE_SUBFOLDERS, RECURSIVE } from '../../core/model/settings/rows/listing'
import { settingFor } from '../../core/model/settings/table'
import { setRead, setSetting, updateSetup } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { showTab, useView } from '../../state/view/view'
import { LinkButton } from '../shared/LinkButton'
import { setFilter } from './filter'
import { Name } from './Name'
import { PathCause } from './PathCause'
import './paths.css'

function labelOf(fix: Fix): ReactNode {
  if (fix.kind === 'clearFilter') return t`Clear the filter`
  if (fix.kind === 'path') {
    if (fix.slip === 'emptyPath') return t`Remove the empty path`
    if (fix.slip === 'dropMissing') return t`Read only the paths that exist`
    const path = <Name>{fix.shown}</Name>
    return <Trans>Read {path}</Trans>
  }
  if (fix.key === RECURSIVE.key) return t`Read subfolders too`
  if (fix.key === IGNORE_SUBFOLDERS.key) return t`Skip subfolders`
  const setting = <Name>{fix.key}</Name>
  if (fix.value === undefined) return <Trans>Unset {setting}</Trans>
  const value = <Name>{fix.value}</Name>
  return (
    <Trans>
      Set {setting} to {value}
    </Trans>
  )
}

function applyFix(fix: Fix): void {
  if (fix.kind === 'clearFilter') setFilter(undefined)
  else if (fix.kind === 'path') setRead({ path: fix.path })
  else if (fix.key === RECURSIVE.key) updateSetup(recursively)
  else setSetting(settingFor(fix.key) ?? { ...implSetting(''), key: fix.key }, fix.value)
}

/** Under Spark's own message: the cause in plain words, and the fixes that were seen to work. */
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
            onClick={() => applyFix(fix)}
          >
            <span>{labelOf(fix)}</span>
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
