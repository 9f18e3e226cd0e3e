import { useEffect, useId, useRef, useState, type ComponentProps, type ReactNode } from 'react'
import { InputError } from '../../core/model/errors'
import { markSetups } from '../../state/scenario/scenario'
import { errorText } from '../../wording/failures'
import { visible } from './text'

interface ValueBoxProps<Value> extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  /** The current value, as text. */
  shown: string
  /** Throws an InputError for text that it cannot take. */
  parse(text: string): Value
  onValue(value: Value): void
}

const TYPING_PAUSE_MS = 450

/**
 * A text box that applies what is typed on Enter, on leaving, or after a pause. Bad text stays, with its cause, and changes nothing.
 * Escape takes back what was typed, even if a pause has applied it.
 */
export function ValueBox<Value>({ shown, parse, onValue, className = '', ...rest }: ValueBoxProps<Value>): ReactNode {
  const errorId = useId()
  const [draft, setDraft] = useState<{ text: string; error?: string }>()
  const [isTyping, setTyping] = useState(false)
  const [lastShown, setLastShown] = useState(shown)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  const beforeTyping = useRef<{ shown: string; restoreSetups(): boolean }>(undefined)
  useEffect(() => () => clearTimeout(timer.current), [])
  if (shown !== lastShown) {
    setLastShown(shown)
    if (!isTyping) setDraft(undefined)
  }

  function apply(text: string, isFinal: boolean): void {
    clearTimeout(timer.current)
    try {
      onValue(parse(text))
      if (isFinal) setDraft(undefined)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      if (isFinal || text.trim() !== '') setDraft({ text, error: errorText(error) })
    }
  }

  function takeBack(): void {
    const before = isTyping ? beforeTyping.current : undefined
    // Restoring the setups also unsets a setting that was not set, which no text can do. Other values are typed again.
    if (before && !before.restoreSetups() && before.shown !== shown) apply(before.shown, true)
    setDraft(undefined)
  }

  return (
    <>
      <input
        type="text"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        {...rest}
        className={`input mono ${className}`}
        value={draft?.text ?? shown}
        aria-invalid={!!draft?.error}
        aria-describedby={draft?.error ? errorId : undefined}
        onChange={({ target: { value } }) => {
          if (!isTyping) beforeTyping.current = { shown, restoreSetups: markSetups() }
          setDraft({ text: value })
          setTyping(true)
          clearTimeout(timer.current)
          timer.current = setTimeout(() => apply(value, false), TYPING_PAUSE_MS)
        }}
        onBlur={() => {
          setTyping(false)
          if (draft) apply(draft.text, true)
        }}
        onKeyDown={(event) => {
          if (!draft || (event.key !== 'Enter' && event.key !== 'Escape')) return
          setTyping(false)
          clearTimeout(timer.current)
          if (event.key === 'Enter') return apply(draft.text, true)
          // The dialog or panel around the box stays open.
          event.preventDefault()
          event.stopPropagation()
          takeBack()
        }}
      />
      {draft?.error && (
        <p id={errorId} className="error-text value-error" role="alert">
          {visible(draft.error)}
        </p>
      )}
    </>
  )
}
