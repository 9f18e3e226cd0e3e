import { memo, type ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { escapeText, unescapeText } from '../../core/model/escapes'
import { InputError } from '../../core/model/errors'
import { Conf, heeds } from '../../core/model/settings/conf'
import { MAX_INT } from '../../core/model/settings/parsers'
import { DELIMITER, MAX_LINE_LENGTH } from '../../core/model/settings/rows/reading'
import { parseSize } from '../../core/model/sizes'
import { setSetting, useScenario } from '../../state/scenario/scenario'
import { ValueBox } from '../shared/ValueBox'

function parseLength(text: string): number | undefined {
  const length = text.trim() === '' ? undefined : parseSize(text)
  if (length && length > MAX_INT) throw new InputError('The maximum line length must be under 2 GiB.')
  return length
}

/** What ends a record. It opens by itself when set, because it changes every record on the screen. */
export const LineSettings = memo(function LineSettings(): ReactNode {
  const [delimiter, maxLength, hasDelimiter, hasMaxLength] = useScenario(
    useShallow(({ setup }) => {
      const conf = new Conf(setup)
      return [
        conf.text(DELIMITER),
        conf.text(MAX_LINE_LENGTH),
        heeds(setup, DELIMITER),
        heeds(setup, MAX_LINE_LENGTH),
      ] as const
    }),
  )
  if (!hasMaxLength) return null
  const open = (details: HTMLDetailsElement | null): void => {
    if (details && (delimiter ?? maxLength) !== undefined) details.open = true
  }
  return (
    <details ref={open}>
      <summary>Line ends and length</summary>
      <div className="stack">
        {hasDelimiter && (
          <div className="field">
            <label htmlFor="delimiter">Record delimiter</label>
            <ValueBox
              id="delimiter"
              placeholder="LF, CR or CRLF"
              shown={escapeText(delimiter ?? '')}
              parse={unescapeText}
              onValue={(text) => setSetting(DELIMITER, text || undefined)}
            />
            <span className="small muted">
              With escapes, such as <code>\u0001</code> or <code>\n\n</code>.
            </span>
          </div>
        )}
        <div className="field">
          <label htmlFor="max-line-length">Maximum line length</label>
          <ValueBox
            id="max-line-length"
            placeholder="none"
            shown={maxLength ?? ''}
            parse={parseLength}
            onValue={(length) => setSetting(MAX_LINE_LENGTH, length)}
          />
          <span className="small muted">A line that reaches it, with its line end, is dropped.</span>
        </div>
      </div>
    </details>
  )
})
