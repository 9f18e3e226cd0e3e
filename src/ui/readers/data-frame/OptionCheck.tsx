import type { ReactNode } from 'react'
import { writtenOption, type FrameOption } from '../../../core/model/settings/read-options'
import { setOption, useScenario } from '../../../state/scenario/scenario'

export function OptionCheck({ name, label = name }: { name: FrameOption; label?: string }): ReactNode {
  const isOn = useScenario(({ setup }) => writtenOption(setup, name)?.toLowerCase() === 'true')
  return (
    <label className="check" title={label === name ? undefined : name}>
      <input type="checkbox" checked={isOn} onChange={() => setOption(name, isOn ? undefined : 'true')} />
      {label}
    </label>
  )
}
