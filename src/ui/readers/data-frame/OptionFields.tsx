import { useId, type ReactNode } from 'react'
import { escapeText, unescapeText } from '../../../core/model/escapes'
import { writtenOption, type FrameOption } from '../../../core/model/settings/read-options'
import { setOption, useScenario } from '../../../state/scenario/scenario'
import { ValueBox } from '../../shared/ValueBox'
import { OptionCheck } from './OptionCheck'

export function OptionFlag({ name, children }: { name: FrameOption; children: ReactNode }): ReactNode {
  return (
    <div>
      <OptionCheck name={name} />
      <p className="small muted">{children}</p>
    </div>
  )
}

interface OptionTextProps {
  name: FrameOption
  placeholder: string
  /** Whether `\n` and other escapes stand for characters. In a glob or a path a backslash is itself. */
  hasEscapes?: boolean
  children: ReactNode
}

export function OptionText({ name, placeholder, hasEscapes, children }: OptionTextProps): ReactNode {
  const id = useId()
  const text = useScenario(({ setup }) => writtenOption(setup, name)) ?? ''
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
