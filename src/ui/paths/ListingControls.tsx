import { useId, type ReactNode } from 'react'
import { Conf, heeds } from '../../core/model/settings/conf'
import {
  IGNORE_MISSING_FILES,
  IGNORE_SUBFOLDERS,
  LIST_THREADS,
  RECURSIVE,
} from '../../core/model/settings/rows/listing'
import type { Setting } from '../../core/model/settings/setting'
import { parseCount } from '../../core/model/sizes'
import { knowsOption } from '../../core/model/settings/read-options'
import { setSetting, useScenario } from '../../state/scenario/scenario'
import { OptionCheck } from '../readers/data-frame/Options'
import { SettingCheck } from '../shared/SettingCheck'
import { ValueBox } from '../shared/ValueBox'
import { filterOf, setFilter } from './filter'

const SWITCHES: Array<[Setting<boolean>, string]> = [
  [RECURSIVE, 'Read subfolders'],
  [IGNORE_SUBFOLDERS, 'Skip subfolders'],
  [IGNORE_MISSING_FILES, 'Ignore missing files'],
]

/** Only what the chosen reader and release heed. */
export function ListingControls(): ReactNode {
  const id = useId()
  const setup = useScenario((scenario) => scenario.setup)
  const isFrame = setup.read.api === 'dataFrame'
  const threads = new Conf(setup).text(LIST_THREADS)
  if (isFrame && !knowsOption(setup.spark, 'pathGlobFilter')) return null
  return (
    <>
      <div className="path-controls">
        {SWITCHES.filter(([row]) => heeds(setup, row)).map(([row, label]) => (
          <SettingCheck key={row.key} row={row}>
            {label}
          </SettingCheck>
        ))}
        {isFrame && <OptionCheck name="recursiveFileLookup" label="Read subfolders" />}
        {heeds(setup, LIST_THREADS) && (
          <span className="path-field threads" title={LIST_THREADS.key}>
            <label htmlFor={`${id}-threads`}>Threads</label>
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
      {heeds(setup, LIST_THREADS) && Number(threads) > 1 && (
        <p className="muted small">
          Threads race, so in Spark the order of folders, and with it the partitions’ numbers, can change from run to
          run. This is one possible order.
        </p>
      )}
      <div className="path-controls">
        <span className="path-field">
          <label htmlFor={`${id}-filter`}>Keep only files named</label>
          <ValueBox
            id={`${id}-filter`}
            placeholder="a glob, such as *.log"
            shown={filterOf(setup) ?? ''}
            parse={(text) => text.trim() || undefined}
            onValue={setFilter}
          />
        </span>
        <span className="muted small">
          {isFrame ? 'the option pathGlobFilter' : 'no Spark setting: it stands for a PathFilter class of your own'}
        </span>
      </div>
    </>
  )
}
