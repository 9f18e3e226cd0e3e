import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { saveObstacleOf } from '../../core/output/obstacle'
import { traitsOf } from '../../core/readers/traits'
import { useScenario } from '../../state/scenario/scenario'
import { asCode } from '../../wording/as-code'
import { tabsOf } from '../readers/tabs'
import { DEFAULT_OUTPUT, setSave, setWrite, usesWriter } from './output-call'

/** The call that writes. It is a choice only for a DataFrame of text, which can be written either way. */
export function OutputMethod(): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const [write, save] = [asCode('.write'), asCode(`${tabsOf(setup.read).toText}.saveAsTextFile`)]
  if (!traitsOf(setup.read).isDataFrame) return <span>{save}</span>
  if (usesWriter(setup) && saveObstacleOf(setup.read)) return <span>{write}</span>
  const { path } = setup.write ?? setup.save ?? DEFAULT_OUTPUT
  return (
    <select
      className="input mono"
      aria-label={t`How to write`}
      value={usesWriter(setup) ? 'write' : 'save'}
      onChange={({ target }) => (target.value === 'write' ? setWrite({ path }) : setSave({ path }))}
    >
      <option value="write">{write}</option>
      <option value="save">{save}</option>
    </select>
  )
}
