import type { ReactNode } from 'react'
import { plural } from '../../core/model/sizes'
import { settingsNotes } from '../../importers/notes'
import type { ImportedSettings } from '../../importers/settings/keep-modelled'
import { Finding } from '../shared/Finding'
import { visible } from '../shared/text'

export function SettingsPreview({ preview }: { preview: ImportedSettings }): ReactNode {
  const { format, conf, ignored } = preview
  const kept = Object.entries(conf)
  return (
    <section className="stack" aria-label="Preview">
      <p className="import-summary">
        <span className="badge mono">{format}</span> <b>{plural(kept.length, 'setting')}</b> that Splitscope models
      </p>
      <dl className="import-settings mono">
        {kept.map(([key, value]) => (
          <div key={key}>
            <dt>{visible(key)}</dt>
            <dd>{visible(value)}</dd>
          </div>
        ))}
      </dl>
      <ul className="findings stack">
        {settingsNotes(preview).map((note) => (
          <Finding key={note} tone="warning" title="">
            {visible(note)}
          </Finding>
        ))}
        {ignored.length > 0 && (
          <Finding title={`${plural(ignored.length, 'other setting is', 'other settings are')} ignored.`}>
            Their values are never stored or shared.
            <p className="import-lines mono muted" role="group" aria-label="Ignored settings" tabIndex={0}>
              {ignored.join(', ')}
            </p>
          </Finding>
        )}
      </ul>
    </section>
  )
}
