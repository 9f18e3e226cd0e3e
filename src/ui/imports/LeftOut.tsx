import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { moreSkippedText } from '../../wording/import-notes'
import { skippedText } from '../../wording/paste-notes'
import type { PastePreview } from '../../worker/queries/imports'
import { Finding } from '../shared/Finding'
import { visible } from '../shared/text'

export function SkippedLines({ preview }: { preview: PastePreview }): ReactNode {
  const { skipped, skippedCount, lossCount, names } = preview
  return (
    <Finding
      tone={lossCount > 0 ? 'danger' : 'info'}
      title={plural(skippedCount, { one: '# line was skipped.', other: '# lines were skipped.' })}
    >
      <ul className="import-lines small" aria-label={t`Lines that were not imported`} tabIndex={0}>
        {skipped.map((line, index) => (
          <li key={index}>
            {visible(skippedText(line, names))}
            <bdi className="mono muted">{visible(line.text)}</bdi>
          </li>
        ))}
        {skippedCount > skipped.length && <li>{moreSkippedText(skippedCount - skipped.length)}</li>}
      </ul>
    </Finding>
  )
}

export function IgnoredSettings({ keys }: { keys: string[] }): ReactNode {
  const count = keys.length
  return (
    <Finding title={plural(count, { one: '# other setting is ignored.', other: '# other settings are ignored.' })}>
      <Trans>An ignored value is never stored or shared.</Trans>
      <p className="import-lines mono muted" role="group" aria-label={t`Ignored settings`} tabIndex={0}>
        {keys.join(', ')}
      </p>
    </Finding>
  )
}
