import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Setup } from '../../core/model/scenario'
import { modelledName, type ImportedSettings } from '../../importers/settings/keep-modelled'
import { visible } from '../shared/text'

function Replaces({ value }: { value: string }): ReactNode {
  return (
    <span className="badge marked">
      <Trans>replaces {value}</Trans>
    </span>
  )
}

/** `earlier` has the settings that are in force now. */
export function TakenSettings({
  settings,
  earlier,
}: {
  settings: ImportedSettings
  earlier: Setup['conf']
}): ReactNode {
  const rows = Object.entries(settings.conf)
  const count = rows.length + (settings.spark ? 1 : 0)
  const before = new Map(Object.entries(earlier).map(([key, value]) => [modelledName(key), value]))
  return (
    <>
      <p className="import-summary">
        <Trans>
          <b>
            <Plural value={count} one="# setting" other="# settings" />
          </b>{' '}
          that Splitscope models
        </Trans>
      </p>
      <dl className="import-settings mono">
        {settings.spark && (
          <div>
            <dt>
              <Trans>Spark release</Trans>
            </dt>
            <dd>{settings.spark.release}</dd>
          </div>
        )}
        {rows.map(([key, value]) => {
          const replaced = before.get(modelledName(key)) ?? value
          return (
            <div key={key}>
              <dt>{visible(key)}</dt>
              <dd>
                {replaced !== value && <Replaces value={visible(replaced)} />} {visible(value)}
              </dd>
            </div>
          )
        })}
      </dl>
    </>
  )
}
