import { useId, useState, type FormEvent, type ReactNode } from 'react'
import type { Outcome } from '../../worker/protocol'
import { refusalOf } from '../shared/refusal'

interface ActionFormProps {
  label: string
  initial?: string
  placeholder?: string
  hint?: string
  button: string
  /** May throw an InputError for text that it cannot take. */
  run(text: string): Promise<Outcome<unknown>> | void
  onDone?(): void
  onEdit?(): void
}

/** One box and its button. What is refused stays in the box, with the cause. */
export function ActionForm({
  label,
  initial = '',
  placeholder,
  hint,
  button,
  run,
  onDone,
  onEdit,
}: ActionFormProps): ReactNode {
  const id = useId()
  const [text, setText] = useState(initial)
  const [error, setError] = useState<string>()

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    const refusal = await refusalOf(() => run(text))
    if (refusal) setError(refusal)
    else onDone?.()
  }

  return (
    <form className="field" onSubmit={submit}>
      <label htmlFor={id}>{label}</label>
      <div className="action-form">
        <input
          id={id}
          className="input mono"
          autoComplete="off"
          spellCheck={false}
          placeholder={placeholder}
          value={text}
          aria-invalid={!!error}
          aria-describedby={`${id}note`}
          onChange={({ target }) => {
            setText(target.value)
            setError(undefined)
            onEdit?.()
          }}
        />
        <button className="button">{button}</button>
      </div>
      <p id={`${id}note`} key={error} className={error ? 'error-text' : 'small muted'} role={error && 'alert'}>
        {error ?? hint}
      </p>
    </form>
  )
}
