import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { Fragment, type ReactNode } from 'react'
import { escapeText, unescapeText } from '../../core/model/escapes'
import { releaseOf, Conf } from '../../core/model/settings/conf'
import { MAX_INT } from '../../core/model/settings/parsers'
import type { Setting } from '../../core/model/settings/setting'
import { SETTINGS } from '../../core/model/settings/table'
import { setSetting, useScenario } from '../../state/scenario/scenario'
import { Dialog } from '../shared/Dialog'
import { Problem } from '../shared/Problem'
import { useResults } from '../../state/queries/results'
import { ValueBox } from '../shared/ValueBox'
import { usesSetting } from '../../core/readers/traits'

function stepTitles(): Record<Setting['step'], string> {
  return { list: t`Finding files`, split: t`Splitting`, read: t`Reading`, save: t`Saving` }
}

export function AllSettings({ onClose }: { onClose(): void }): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const failure = useResults((results) => results.failure)
  const conf = new Conf(setup)
  const release = releaseOf(setup)

  function defaultOf(row: Setting): string {
    const value = row.defaultIn?.[releaseOf(setup)] ?? row.byDefault
    return value === undefined || Number(value) >= MAX_INT ? t`not set` : String(value)
  }

  return (
    <Dialog title={t`All settings`} wide onClose={onClose}>
      <p className="muted">
        <Trans>
          Values are read as Spark {release} reads them, so some take no unit. An empty box means the default.
        </Trans>
      </p>
      {failure && <Problem failure={failure} />}
      <div className="all-settings">
        {Object.entries(stepTitles()).map(([step, title]) => (
          <Fragment key={step}>
            <h3 className="eyebrow">{title}</h3>
            {SETTINGS.filter((row) => row.step === step).map((row) => (
              <Fragment key={row.key}>
                <label htmlFor={row.key}>
                  <code>{row.key}</code>{' '}
                  {!usesSetting(setup, row) && (
                    <span className="badge" title={t`The chosen reader or Spark release does not use this setting.`}>
                      <Trans>ignored here</Trans>
                    </span>
                  )}
                </label>
                <ValueBox
                  id={row.key}
                  placeholder={defaultOf(row)}
                  shown={escapeText(conf.text(row) ?? '')}
                  parse={unescapeText}
                  onValue={(text) => setSetting(row, text || undefined)}
                />
              </Fragment>
            ))}
          </Fragment>
        ))}
      </div>
    </Dialog>
  )
}
