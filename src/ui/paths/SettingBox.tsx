import { useId, type ReactNode } from 'react'
import { Conf } from '../../core/model/settings/conf'
import type { Setting } from '../../core/model/settings/setting'
import { setSetting, useScenario } from '../../state/scenario/scenario'
import { visible } from '../shared/text'
import { ValueBox } from '../shared/ValueBox'

/** A setting's text under its own key. Emptied, it is unset. */
export function SettingBox({
  row,
  placeholder,
  choices,
}: {
  row: Setting
  placeholder: string
  choices: string[]
}): ReactNode {
  const id = useId()
  const text = useScenario(({ setup }) => new Conf(setup).text(row))
  return (
    <span className="path-field">
      <label htmlFor={id} className="mono">
        {visible(row.key)}
      </label>
      <ValueBox
        id={id}
        list={`${id}-choices`}
        placeholder={placeholder}
        shown={text ?? ''}
        parse={(typed) => typed.trim() || undefined}
        onValue={(value) => setSetting(row, value)}
      />
      <datalist id={`${id}-choices`}>
        {choices.map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
    </span>
  )
}
