import type { ReactNode } from 'react'
import { Conf } from '../../core/model/settings/conf'
import { hadoopBoolean } from '../../core/model/settings/parsers'
import type { Setting } from '../../core/model/settings/setting'
import { setSetting, useScenario } from '../../state/scenario/scenario'

/** Text that is no boolean shows as the default. */
export function SettingCheck({ row, children }: { row: Setting<boolean>; children: ReactNode }): ReactNode {
  const isOn = useScenario(({ setup }) => hadoopBoolean(new Conf(setup).text(row) ?? '', row))
  return (
    <label className="check" title={row.key}>
      <input
        type="checkbox"
        checked={isOn}
        onChange={() => setSetting(row, isOn === row.byDefault ? !isOn : undefined)}
      />
      <span>{children}</span>
    </label>
  )
}
