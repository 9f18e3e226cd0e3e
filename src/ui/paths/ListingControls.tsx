import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useId, type ReactNode } from 'react'
import { releaseOf, Conf } from '../../core/model/settings/conf'
import {
  IGNORE_MISSING_FILES,
  IGNORE_SUBFOLDERS,
  LIST_THREADS,
  RECURSIVE,
} from '../../core/model/settings/rows/listing'
import type { Setting } from '../../core/model/settings/setting'
import { parseCount } from '../../core/model/sizes'
import { knowsOption } from '../../core/model/settings/read-options'
import { traitsOf, usesSetting } from '../../core/readers/traits'
import { setSetting, useScenario } from '../../state/scenario/scenario'
import { OptionCheck } from '../readers/data-frame/OptionCheck'
import { SettingCheck } from '../shared/SettingCheck'
import { ValueBox } from '../shared/ValueBox'
import { setFilter } from './filter'

const SWITCHES: Array<[Setting<boolean>, () => string]> = [
  [RECURSIVE, () => t`Read subfolders`],
  [IGNORE_SUBFOLDERS, () => t`Skip subfolders`],
  [IGNORE_MISSING_FILES, () => t`Ignore missing files`],
]

/** Only the settings that the chosen reader and release use. */
export function ListingControls(): ReactNode {
  const id = useId()
  const setup = useScenario((scenario) => scenario.setup)
  const { takesOptions, filterOf } = traitsOf(setup.read)
  const threads = new Conf(setup).text(LIST_THREADS)
  if (takesOptions && !knowsOption(releaseOf(setup), 'pathGlobFilter')) return null
  return (
    <>
      <div className="path-controls">
        {SWITCHES.filter(([row]) => usesSetting(setup, row)).map(([row, label]) => (
          <SettingCheck key={row.key} row={row}>
            {label()}
          </SettingCheck>
        ))}
        {takesOptions && <OptionCheck name="recursiveFileLookup" label={t`Read subfolders`} />}
        {usesSetting(setup, LIST_THREADS) && (
          <span className="path-field threads" title={LIST_THREADS.key}>
            <label htmlFor={`${id}-threads`}>
              <Trans>Threads</Trans>
            </label>
            <ValueBox
              id={`${id}-threads`}
              inputMode="numeric"
              placeholder="1"
              shown={threads ?? ''}
              parse={(text) => (text.trim() ? parseCount(text) : undefined)}
              onValue={(count) => setSetting(LIST_THREADS, count)}
            />
          </span>
        )}
      </div>
      {usesSetting(setup, LIST_THREADS) && Number(threads) > 1 && (
        <p className="muted small">
          <Trans>
            With several threads, Spark can list the folders in another order on each run, which renumbers the
            partitions. This is one possible order.
          </Trans>
        </p>
      )}
      <div className="path-controls">
        <span className="path-field">
          <label htmlFor={`${id}-filter`}>
            <Trans>Keep only files named</Trans>
          </label>
          <ValueBox
            id={`${id}-filter`}
            placeholder={t`a glob, such as *.log`}
            shown={filterOf(setup) ?? ''}
            parse={(text) => text.trim() || undefined}
            onValue={setFilter}
          />
        </span>
        <span className="muted small">
          {takesOptions
            ? t`This sets the option pathGlobFilter.`
            : t`This is not a Spark setting. It stands for a PathFilter class of your own.`}
        </span>
      </div>
    </>
  )
}
