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

function Flag({ name, children }: { name: FrameOption; children: string }): ReactNode {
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
  /** Whether `\n` and its kin stand for characters. In a glob or a path a backslash is itself. */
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
  return (
    <details ref={open}>
      <summary>Read options</summary>
      <div className="stack">
        <Text name="lineSep" placeholder="LF, CR or CRLF" hasEscapes>
          What ends a row, with escapes such as <code>\u0001</code>.
        </Text>
        <Flag name="wholetext">Each file is one row, and is never cut.</Flag>
        <Flag name="recursiveFileLookup">Reads all subfolders, and takes no columns from their names.</Flag>
        <Text name="pathGlobFilter" placeholder="*.txt">
          Keeps the files whose names match.
        </Text>
        <Text name="basePath" placeholder="the path itself">
          The folder below which <code>column=value</code> counts.
        </Text>
      </div>
    </details>
  )
}
