import { plural, t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { settingsNotes } from '../../importers/notes'
import type { ImportedSettings } from '../../importers/settings/keep-modelled'
import { importNoteText } from '../../wording/import-notes'
import { Finding } from '../shared/Finding'
import { visible } from '../shared/text'

export function SettingsPreview({ preview }: { preview: ImportedSettings }): ReactNode {
  const { format, conf, ignored } = preview
  const settings = Object.entries(conf)
  const [count, ignoredCount] = [settings.length, ignored.length]
  return (
    <section className="stack" aria-label={t`Preview`}>
      <p className="import-summary">
        <span className="badge mono">{format}</span>{' '}
        <Trans>
          <b>
            <Plural value={count} one="# setting" other="# settings" />
          </b>{' '}
          that Splitscope models
        </Trans>
      </p>
      <dl className="import-settings mono">
        {settings.map(([key, value]) => (
          <div key={key}>
            <dt>{visible(key)}</dt>
            <dd>{visible(value)}</dd>
          </div>
        ))}
      </dl>
      <ul className="findings stack">
        {settingsNotes(preview)
          .map(importNoteText)
          .map((note) => (
            <Finding key={note} tone="warning" title="">
              {visible(note)}
            </Finding>
          ))}
        {ignoredCount > 0 && (
          <Finding
            title={plural(ignoredCount, { one: '# other setting is ignored.', other: '# other settings are ignored.' })}
          >
            <Trans>Their values are never stored or shared.</Trans>
            <p className="import-lines mono muted" role="group" aria-label={t`Ignored settings`} tabIndex={0}>
              {ignored.join(', ')}
            </p>
          </Finding>
        )}
      </ul>
    </section>
  )
}
