import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useId, type ReactNode } from 'react'
import { escapeText, unescapeText } from '../../../core/model/escapes'
import { writtenOption, type FrameOption } from '../../../core/model/settings/read-options'
import { setOption, useScenario } from '../../../state/scenario/scenario'
import { ValueBox } from '../../shared/ValueBox'

const useOption = (name: FrameOption): string | undefined => useScenario(({ setup }) => writtenOption(setup, name))

export function OptionCheck({ name, label = name }: { name: FrameOption; label?: string }): ReactNode {
  const isOn = useOption(name)?.toLowerCase() === 'true'
  return (
    <label className="check" title={label === name ? undefined : name}>
      <input type="checkbox" checked={isOn} onChange={() => setOption(name, isOn ? undefined : 'true')} />
      {label}
    </label>
  )
}

function Flag({ name, children }: { name: FrameOption; children: ReactNode }): ReactNode {
  return (
    <div>
      <OptionCheck name={name} />
      <p className="small muted">{children}</p>
    </div>
  )
}

interface TextProps {
  name: FrameOption
  placeholder: string
  /** Whether `\n` and other escapes stand for characters. In a glob or a path a backslash is itself. */
  hasEscapes?: boolean
  children: ReactNode
}

function Text({ name, placeholder, hasEscapes, children }: TextProps): ReactNode {
  const id = useId()
  const text = useOption(name) ?? ''
  return (
    <div className="field">
      <label htmlFor={id}>{name}</label>
      <ValueBox
        id={id}
        placeholder={placeholder}
        shown={hasEscapes ? escapeText(text) : text}
        parse={hasEscapes ? unescapeText : (typed) => typed.trim()}
        onValue={(value) => setOption(name, value || undefined)}
      />
      <span className="small muted">{children}</span>
    </div>
  )
}

/** It opens by itself when an option is set, because the call at the top does not show them. */
export function FrameOptions(): ReactNode {
  const hasOptions = useScenario(({ setup }) => Object.keys(setup.read.options ?? {}).length > 0)
  const open = (details: HTMLDetailsElement | null): void => {
    if (details && hasOptions) details.open = true
  }
  const escape = escapeText('\u0001')
  return (
    <details ref={open}>
      <summary>
        <Trans>Read options</Trans>
      </summary>
      <div className="stack">
        <Text name="lineSep" placeholder={t`LF, CR or CRLF`} hasEscapes>
          <Trans>
            What ends a row, with escapes such as <code>{escape}</code>.
          </Trans>
        </Text>
        <Flag name="wholetext">
          <Trans>Each file is one row, and is never cut.</Trans>
        </Flag>
        <Flag name="recursiveFileLookup">
          <Trans>Reads all subfolders, and takes no columns from their names.</Trans>
        </Flag>
        <Text name="pathGlobFilter" placeholder="*.txt">
          <Trans>Keeps the files whose names match.</Trans>
        </Text>
        <Text name="basePath" placeholder={t`the path itself`}>
          <Trans>
            Only <code>column=value</code> folders below this one become columns.
          </Trans>
        </Text>
      </div>
    </details>
  )
}
