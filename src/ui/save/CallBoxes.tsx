import { t } from '@lingui/core/macro'
import { useId, type ComponentProps, type ReactNode } from 'react'
import { parseCount } from '../../core/model/sizes'
import type { ColumnChoices } from '../../core/output/write/summary'
import { ValueBox } from '../shared/ValueBox'

interface CountBoxProps extends Pick<ComponentProps<'input'>, 'placeholder' | 'autoFocus'> {
  label: string
  count?: number
  /** Zero is let through where Spark has its own answer to it. */
  min: number
  isOptional: boolean
  onCount(count?: number): void
}

export function CountBox({ label, count, min, isOptional, onCount, ...rest }: CountBoxProps): ReactNode {
  const shown = String(count ?? '')
  return (
    <ValueBox
      {...rest}
      aria-label={label}
      inputMode="numeric"
      size={Math.max(4, (shown || rest.placeholder || '').length)}
      shown={shown}
      parse={(text) => (isOptional && text.trim() === '' ? undefined : parseCount(text, min))}
      onValue={onCount}
    />
  )
}

function parseColumns(text: string): string[] | undefined {
  const names = text.split(',').flatMap((name) => name.trim().replace(/^(["'])(.*)\1$/, '$2') || [])
  return names.length > 0 ? names : undefined
}

const MAX_SUGGESTIONS = 200

interface ColumnsBoxProps {
  label: string
  columns?: string[]
  choices?: ColumnChoices
  onColumns(columns?: string[]): void
}

/** Names with commas between them. It suggests each known column, alone and after those that are there. */
export function ColumnsBox({ label, columns = [], choices, onColumns }: ColumnsBoxProps): ReactNode {
  const id = useId()
  const shown = columns.join(', ')
  const names = [...(choices?.folderColumns.map(({ name }) => name) ?? []), ...(choices?.dataColumns ?? [])]
  const unused = names.filter((name) => !columns.includes(name)).slice(0, MAX_SUGGESTIONS)
  return (
    <>
      <ValueBox
        aria-label={label}
        list={id}
        placeholder={t`columns`}
        size={Math.min(40, Math.max(11, shown.length + 3))}
        shown={shown}
        parse={parseColumns}
        onValue={onColumns}
      />
      <datalist id={id}>
        {[...unused, ...(shown ? unused.map((name) => `${shown}, ${name}`) : [])].map((text, nth) => (
          <option key={nth} value={text} />
        ))}
      </datalist>
    </>
  )
}

export function OutputPathBox(props: { path: string; onPath(path: string): void; onEnter?(): void }): ReactNode {
  return (
    <input
      type="text"
      className="input mono output-path"
      aria-label={t`Output path`}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      value={props.path}
      onChange={({ target }) => props.onPath(target.value)}
      onKeyDown={({ key }) => key === 'Enter' && props.onEnter?.()}
    />
  )
}
