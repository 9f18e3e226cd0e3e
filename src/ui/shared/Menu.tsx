import type { LucideIcon } from 'lucide-react'
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { IconButton } from './IconButton'
import './menu.css'

interface MenuProps {
  icon: LucideIcon
  label: string
  disabled?: boolean
  children: ReactNode
}

/** A button that discloses a few controls. Choosing a `MenuItem` closes it. */
export function Menu({ icon, label, disabled, children }: MenuProps): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const container = useRef<HTMLDivElement>(null)
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (!isOpen) return
    const listening = new AbortController()
    const closeIfOutside = ({ target }: Event): unknown => container.current?.contains(target as Node) || setOpen(false)
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, closeIfOutside, { signal: listening.signal })
    return () => listening.abort()
  }, [isOpen])

  function close(): void {
    setOpen(false)
    button.current!.focus()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!isOpen) return
    if (event.key === 'Escape') close()
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const stops = [...container.current!.querySelectorAll<HTMLElement>('button')]
      stops
        .at((stops.indexOf(event.target as HTMLElement) + (event.key === 'ArrowDown' ? 1 : -1)) % stops.length)!
        .focus()
    } else return
    event.preventDefault()
  }

  return (
    <div ref={container} className="tool-menu" onKeyDown={onKeyDown}>
      <IconButton ref={button} {...{ icon, label, disabled }} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && (
        <div
          className="tool-menu-list"
          role="group"
          aria-label={label}
          onClick={({ target }) => (target as Element).closest('.tool-menu-item') && close()}
        >
          {children}
        </div>
      )}
    </div>
  )
}

interface MenuItemProps {
  icon: LucideIcon
  /** The key that does the same. */
  shortcut?: string
  onClick(): void
  children: ReactNode
}

export function MenuItem({ icon: Icon, shortcut, onClick, children }: MenuItemProps): ReactNode {
  return (
    <button type="button" className="tool-menu-item" aria-keyshortcuts={shortcut} onClick={onClick}>
      <Icon aria-hidden />
      {children}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  )
}
