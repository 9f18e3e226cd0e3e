import { t } from '@lingui/core/macro'
import { memo, useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react'
import { useLanguage } from '../../state/view/language'
import type { Completion } from '../../core/explain/paths/complete'
import { setRead, useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { Boundary } from '../shared/Boundary'
import { lazyPart } from '../shared/lazy-part'
import './path-box.css'

const PathMenu = lazyPart(() => import('./PathMenu'), 'PathMenu', { preload: true })

const TYPING_PAUSE_MS = 450

const apply = (path: string): void => setRead({ path }, 'path')

/** The call's path. What is typed applies on Enter, on leaving, or after a pause unless it is only the start of a name. */
export const PathBox = memo(function PathBox(): ReactNode {
  useLanguage()
  const id = useId()
  const path = useScenario((scenario) => scenario.setup.read.path)
  const [draft, setDraft] = useState<string>()
  const [menu, setMenu] = useState<{ active: number }>()
  const text = draft ?? path
  const { answer, failure } = useQuery('paths.completions', menu && text)
  const isCurrent = answer?.text === text
  const items = answer?.items ?? []
  const isWhole = text.endsWith('/') || items.some((item) => item.text === text || item.text === `${text}/`)
  const isWaiting = !!menu && !failure && (!isCurrent || (items.length > 0 && !answer.isPattern && !isWhole))
  const isOpen = !!menu && items.some((item) => item.text !== text)
  const active = isOpen ? items[menu.active] : undefined

  useEffect(() => {
    if (draft === undefined || isWaiting) return
    const timer = setTimeout(() => {
      apply(draft)
      setDraft(undefined)
    }, TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [draft, isWaiting])

  function finish(chosen: string | undefined, staysOpen = false): void {
    if (chosen !== undefined) apply(chosen)
    setDraft(undefined)
    setMenu(staysOpen ? { active: -1 } : undefined)
  }

  const choose = (item: Completion): void => finish(item.text, item.size === undefined)

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault()
      const step = event.key === 'ArrowDown' ? 1 : -1
      setMenu({ active: menu ? Math.max(-1, Math.min(items.length - 1, menu.active + step)) : -1 })
    } else if (event.key === 'Enter') {
      if (active) choose(active)
      else finish(draft)
    } else if (event.key === 'Escape') finish(undefined)
  }

  return (
    <span className="path-box">
      <input
        type="text"
        className="input"
        aria-label={t`Path`}
        aria-autocomplete="list"
        aria-controls={isOpen ? id : undefined}
        aria-activedescendant={active && `${id}-${menu?.active}`}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        size={Math.max(12, Math.min(text.length, 200))}
        value={text}
        onChange={({ target }) => {
          setDraft(target.value)
          setMenu({ active: -1 })
        }}
        onBlur={() => finish(draft)}
        onKeyDown={onKeyDown}
      />
      {isOpen && answer && (
        <Boundary isOptional>
          <PathMenu id={id} completions={answer} active={active} onChoose={choose} />
        </Boundary>
      )}
    </span>
  )
})
