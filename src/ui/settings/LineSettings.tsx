import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { memo, type ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { useLanguage } from '../../state/view/language'
import { escapeText, unescapeText } from '../../core/model/escapes'
import { InputError } from '../../core/model/errors'
import { Conf } from '../../core/model/settings/conf'
import { MAX_INT } from '../../core/model/settings/parsers'
import { DELIMITER, MAX_LINE_LENGTH } from '../../core/model/settings/rows/reading'
import { parseSize } from '../../core/model/sizes'
import { setSetting, useScenario } from '../../state/scenario/scenario'
import { ValueBox } from '../shared/ValueBox'
import { usesSetting } from '../../core/readers/traits'

function parseLength(text: string): number | undefined {
  const length = text.trim() === '' ? undefined : parseSize(text)
  if (length && length > MAX_INT)
    throw new InputError('numberTooLarge', { text: text.trim(), max: MAX_INT, unit: 'count' })
  return length
}

/** What ends a record. It opens by itself when set, because it changes every record on the screen. */
export const LineSettings = memo(function LineSettings(): ReactNode {
  useLanguage()
  const [delimiter, maxLength, hasDelimiter, hasMaxLength] = useScenario(
    useShallow(({ setup }) => {
      const conf = new Conf(setup)
      return [
        conf.text(DELIMITER),
        conf.text(MAX_LINE_LENGTH),
        usesSetting(setup, DELIMITER),
        usesSetting(setup, MAX_LINE_LENGTH),
      ] as const
    }),
  )
  if (!hasMaxLength) return null
  // Lingui would decode these if they stood in the sentence itself.
  const [controlA, blankLine] = [<code>\u0001</code>, <code>\n\n</code>]
  const open = (details: HTMLDetailsElement | null): void => {
    if (details && (delimiter ?? maxLength) !== undefined) details.open = true
  }
  return (
    <details ref={open}>
      <summary>
        <Trans>Line ends and length</Trans>
      </summary>
      <div className="stack">
        {hasDelimiter && (
          <div className="field">
            <label htmlFor="delimiter">
              <Trans>Record delimiter</Trans>
            </label>
            <ValueBox
              id="delimiter"
              placeholder={t`LF, CR or CRLF`}
              shown={escapeText(delimiter ?? '')}
              parse={unescapeText}
              onValue={(text) => setSetting(DELIMITER, text || undefined)}
            />
            <span className="small muted">
              <Trans>
                You can use escapes, such as {controlA} or {blankLine}.
              </Trans>
            </span>
          </div>
        )}
        <div className="field">
          <label htmlFor="max-line-length">
            <Trans>Maximum line length</Trans>
          </label>
          <ValueBox
            id="max-line-length"
            placeholder={t`none`}
            shown={maxLength ?? ''}
            parse={parseLength}
            onValue={(length) => setSetting(MAX_LINE_LENGTH, length)}
          />
          <span className="small muted">
            <Trans>A line of this length or more, counting its line end, is dropped.</Trans>
          </span>
        </div>
      </div>
    </details>
  )
})
