import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { SparkError } from '../../core/model/errors'
import { ALGORITHMS, isDirect, type Algorithm } from '../../core/output/committer'
import type { Setup } from '../../core/model/scenario'
import { Conf, withSetting } from '../../core/model/settings/conf'
import { COMMITTER_CLASS, COMMIT_ALGORITHM, MARK_SUCCESS, SPECULATION } from '../../core/model/settings/rows/saving'
import type { Setting } from '../../core/model/settings/setting'
import { updateSetup, useScenario } from '../../state/scenario/scenario'
import { SettingCheck } from '../shared/SettingCheck'
import { SpeculationWarning } from './SpeculationWarning'
import { playLostOutput } from './sandbox-state'
import { DIRECT_CLASS } from './words'

/** A value that Spark refuses shows as the default here, and as Spark's error when the save runs. */
function shown<Value>(setup: Setup, row: Setting<Value>): Value {
  try {
    return new Conf(setup).get(row)
  } catch (error) {
    if (!(error instanceof SparkError)) throw error
    return row.byDefault
  }
}

function chooseCommitter(algorithm: Algorithm): void {
  updateSetup((setup) => {
    const withClass = withSetting(setup, COMMITTER_CLASS, algorithm === 'direct' ? DIRECT_CLASS : undefined)
    return withSetting(withClass, COMMIT_ALGORITHM, algorithm === 'v2' ? 2 : undefined)
  })
}

function showLoss(): void {
  playLostOutput()
  document.querySelector('.sandbox')?.scrollIntoView()
}

export function CommitSettings(): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const className = shown(setup, COMMITTER_CLASS)
  const algorithm = isDirect(className) ? 'direct' : shown(setup, COMMIT_ALGORITHM) === 2 ? 'v2' : 'v1'
  const [algorithmKey, classKey] = [COMMIT_ALGORITHM.key, COMMITTER_CLASS.key]
  const labels: Record<Algorithm, string> = {
    v1: t`FileOutputCommitter, algorithm 1`,
    v2: t`FileOutputCommitter, algorithm 2`,
    direct: t`Direct committer (a model)`,
  }

  return (
    <>
      <div className="row save-options">
        <select
          className="input"
          aria-label={t`Committer`}
          title={t`Sets ${algorithmKey} and ${classKey}`}
          value={algorithm}
          onChange={({ target }) => chooseCommitter(target.value as Algorithm)}
        >
          {ALGORITHMS.map((each) => (
            <option key={each} value={each}>
              {labels[each]}
            </option>
          ))}
        </select>
        <SettingCheck row={MARK_SUCCESS}>{t`Write _SUCCESS`}</SettingCheck>
        <SettingCheck row={SPECULATION}>{SPECULATION.key}</SettingCheck>
      </div>
      {algorithm === 'direct' && shown(setup, SPECULATION) && (
        <SpeculationWarning className={className} onShow={showLoss} />
      )}
    </>
  )
}
