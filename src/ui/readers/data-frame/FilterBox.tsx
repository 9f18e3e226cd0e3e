import { t } from '@lingui/core/macro'
import { X } from 'lucide-react'
import { useEffect, useId, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import type { FilterCompletion } from '../../../core/readers/data-frame/filter/complete'
import type { Place } from '../../../core/readers/data-frame/filter/refusals'
import { useQuery } from '../../../state/queries/use-query'
import { setRead, useScenario } from '../../../state/scenario/scenario'
import { asCode } from '../../../wording/as-code'
import { IconButton } from '../../shared/IconButton'
import { FilterMenu } from './FilterMenu'
import './filter.css'

const TYPING_PAUSE_MS = 450

function apply(text: string): void {
  const filter = text.trim() ? text : undefined
  if (filter !== useScenario.getState().setup.read.filter) setRead({ filter }, 'filter')
}

/** `active` is the chosen completion, or -1. */
interface Draft {
  text: string
  caret: number
  active: number
}

/** The call's `.where(…)`. What is typed applies on Enter, on leaving, or after a pause if Spark would take it. */
export function FilterBox(): ReactNode {
  const id = useId()
  const input = useRef<HTMLInputElement>(null)
  const selection = useRef<[start: number, end: number]>(undefined)
  const filter = useScenario(({ setup }) => setup.read.filter)
  const [draft, setDraft] = useState<Draft>()
  const { answer, isCurrent } = useQuery('readers.filterDraft', draft && { text: draft.text, caret: draft.caret })
  const text = draft?.text ?? filter ?? ''
  const items = answer?.items ?? []
  const isReady = isCurrent && !!answer?.fileCounts && items.length === 0

  useEffect(() => {
    if (!isReady) return
    const timer = setTimeout(() => apply(text), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [isReady, text])

  useLayoutEffect(() => {
    if (!selection.current) return
    input.current?.focus()
    input.current?.setSelectionRange(...selection.current)
    selection.current = undefined
  })

  function edit(next: string, caret: number): void {
    selection.current = [caret, caret]
    setDraft({ text: next, caret, active: -1 })
  }

  function choose(item: FilterCompletion): void {
    if (!answer || !isCurrent) return
    const head = text.slice(0, answer.start) + item.text + (item.kind === 'value' ? '' : ' ')
    edit(head + text.slice(answer.end), head.length)
  }

  function finish(): void {
    if (draft) apply(text)
    setDraft(undefined)
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault()
      const active = draft ? draft.active + (event.key === 'ArrowDown' ? 1 : -1) : -1
      const caret = event.currentTarget.selectionStart ?? 0
      setDraft({ text, caret, active: Math.max(-1, Math.min(items.length - 1, active)) })
    } else if (event.key === 'Enter') {
      const item = draft && items[draft.active]
      if (item) return choose(item)
      const place = (isCurrent ? answer?.failure?.refusal?.values : undefined) as Partial<Place> | undefined
      if (place?.at !== undefined && place.word) selection.current = [place.at, place.at + place.word.length]
      finish()
    } else if (event.key === 'Escape') setDraft(undefined)
  }

  function follow({ value, selectionStart }: HTMLInputElement): void {
    setDraft({ text: value, caret: selectionStart ?? value.length, active: -1 })
  }

  if (!draft && filter === undefined) {
    return (
      <button type="button" className="link add-filter" title={t`Add a partition filter`} onClick={() => edit('', 0)}>
        {asCode('+ where')}
      </button>
    )
  }
  const hasList = !!draft && items.length > 0
  return (
    <span className="filter-call">
      {'.where("'}
      <span className="path-box">
        <input
          ref={input}
          type="text"
          className="input"
          aria-label={t`Partition filter`}
          aria-autocomplete="list"
          aria-controls={hasList ? id : undefined}
          aria-activedescendant={hasList && draft.active >= 0 ? `${id}-${draft.active}` : undefined}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          size={Math.max(20, Math.min(text.length + 1, 200))}
          value={text}
          onChange={({ target }) => follow(target)}
          onClick={({ currentTarget }) => follow(currentTarget)}
          onKeyUp={({ key, currentTarget }) =>
            draft && /^(Arrow(Left|Right)|Home|End)$/.test(key) && follow(currentTarget)
          }
          onBlur={finish}
          onKeyDown={onKeyDown}
        />
        {draft && answer && <FilterMenu id={id} draft={answer} active={draft.active} onChoose={choose} />}
      </span>
      {'")'}
      <IconButton
        label={t`Remove the filter`}
        icon={X}
        quiet
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => {
          setDraft(undefined)
          apply('')
        }}
      />
    </span>
  )
}
