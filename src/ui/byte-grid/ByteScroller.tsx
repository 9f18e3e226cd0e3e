import { t } from '@lingui/core/macro'
import { useRef, type KeyboardEvent, type ReactNode } from 'react'
import { entryAt } from '../../core/splits/input'
import type { Page } from '../../worker/bytes/page'
import { useWheelRows } from '../shared/use-wheel-rows'
import { ROW_PX } from './grid-shape'
import type { Scrolling } from './use-position'

interface ScrollerProps {
  page: Page
  scrolling: Scrolling
  cursor?: number
  onCursor(offset: number): void
  children: ReactNode
}

/** Where a key takes the cursor. From out of view it comes to the top row first. */
function cursorAfter(key: string, { rows, size }: Page, cursor = -1): number | undefined {
  if (key === 'Home' || key === 'End') return key === 'Home' ? 0 : size - 1
  if (!/^Arrow/.test(key)) return undefined
  if (cursor < rows[0] || cursor >= rows.at(-1)!) return rows[0]
  const row = entryAt(rows, cursor)
  const column = cursor - rows[row]
  const inRow = (other: number): number => Math.min(rows[other] + column, rows[other + 1] - 1)
  const moved = {
    ArrowLeft: cursor - 1,
    ArrowRight: cursor + 1,
    ArrowUp: row > 0 ? inRow(row - 1) : rows[0] - 1,
    ArrowDown: row + 2 < rows.length ? inRow(row + 1) : rows.at(-1)!,
  }[key]!
  return Math.max(0, Math.min(size - 1, moved))
}

/** Moves through a file by wheel, touch, keys and a bar that stands for all of its bytes. */
export function ByteScroller({ page, scrolling, cursor, onCursor, children }: ScrollerProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null)
  const touchedAtPx = useRef(0)
  const [isAtStart, isAtEnd] = [page.rows[0] === 0, page.rows.at(-1) === page.size]
  const glide = useWheelRows(ref, ROW_PX, ({ deltaY }) => !(deltaY < 0 ? isAtStart : isAtEnd), scrolling.scrollBy)

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey) return
    const pages = { PageUp: -1, PageDown: 1 }[event.key]
    const moved = cursorAfter(event.key, page, cursor)
    if (pages) scrolling.scrollBy(pages * (page.request.rowCount - 1))
    else if (moved !== undefined) onCursor(moved)
    else return
    event.preventDefault()
  }

  const scrolls = !isAtStart || !isAtEnd
  return (
    <div
      ref={ref}
      className={`byte-scroller ${scrolls ? 'scrolls' : ''}`}
      role="group"
      aria-label={t`File content`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div
        onTouchStart={({ touches }) => (touchedAtPx.current = touches[0].clientY)}
        onTouchMove={({ touches }) => {
          glide((touchedAtPx.current - touches[0].clientY) / ROW_PX)
          touchedAtPx.current = touches[0].clientY
        }}
      >
        {children}
      </div>
      {scrolls && (
        <input
          type="range"
          aria-label={t`Position in the file`}
          tabIndex={-1}
          max={page.size - 1}
          value={scrolling.barOffset}
          onChange={({ target }) => scrolling.scrollTo(target.valueAsNumber)}
        />
      )}
    </div>
  )
}
