import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { useWheelRows } from './use-wheel-rows'

interface RowScrollerProps {
  label: string
  rowCount: number
  /** How many rows the children show, from `first`. */
  shownCount: number
  rowPx: number
  /** Of what stands above the rows, such as a table's head. */
  headPx?: number
  first: number
  onScroll(first: number): void
  className?: string
  children: ReactNode
}

/** Browsers stop near 17 million pixels. Past this the bar is scaled, and the wheel and keys still move by rows. */
const MAX_SCROLL_PX = 4_000_000

/** A list whose position is a row number, so that it can have a trillion rows. Only those in view exist. */
export function RowScroller(props: RowScrollerProps): ReactNode {
  const { label, rowCount, shownCount, rowPx, headPx = 0, onScroll, className = '', children } = props
  const ref = useRef<HTMLDivElement>(null)
  const lastFirst = Math.max(0, rowCount - shownCount)
  const first = Math.min(props.first, lastFirst)
  const rangePx = Math.min(lastFirst * rowPx, MAX_SCROLL_PX)
  const heightPx = headPx + Math.min(rowCount, shownCount) * rowPx
  const moveTo = (row: number): void => onScroll(Math.max(0, Math.min(lastFirst, row)))
  /** Where the bar was last put, and for which row, to tell the user's scrolling from our own. */
  const placed = useRef({ topPx: 0, row: 0, lastFirst })

  useLayoutEffect(() => {
    const element = ref.current!
    if (placed.current.row === first && placed.current.lastFirst === lastFirst) return
    // Touching scrollTop forces a layout, which a slider's step cannot afford.
    const staysAtTop = first === 0 && placed.current.topPx === 0
    if (!staysAtTop) element.scrollTop = lastFirst > 0 ? (first / lastFirst) * rangePx : 0
    placed.current = { topPx: staysAtTop ? 0 : element.scrollTop, row: first, lastFirst }
  }, [first, lastFirst, rangePx])

  function takesWheel({ deltaX, deltaY }: WheelEvent): boolean {
    const isAtEnd = deltaY < 0 ? first === 0 : first === lastFirst
    return rangePx === MAX_SCROLL_PX && !isAtEnd && Math.abs(deltaX) <= Math.abs(deltaY)
  }
  useWheelRows(ref, rowPx, takesWheel, (rows) => moveTo(first + rows))

  function onKeyDown(event: KeyboardEvent): void {
    const rows = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -shownCount,
      PageDown: shownCount,
      Home: -Infinity,
      End: Infinity,
    }[event.key]
    if (rows === undefined || event.defaultPrevented || lastFirst === 0 || event.target instanceof HTMLInputElement)
      return
    event.preventDefault()
    moveTo(first + rows)
  }

  function followBar({ scrollTop }: HTMLElement): void {
    if (scrollTop === placed.current.topPx || rangePx === 0) return
    const row = scrollTop > rangePx - 1 ? lastFirst : Math.round((scrollTop / rangePx) * lastFirst)
    placed.current = { topPx: scrollTop, row, lastFirst }
    moveTo(row)
  }

  return (
    <div
      ref={ref}
      className={`row-scroller ${className}`}
      style={{ height: heightPx }}
      role="group"
      aria-label={label}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={(event) => followBar(event.currentTarget)}
    >
      <div style={{ height: heightPx + rangePx }}>
        <div className="row-scroller-rows" style={{ height: heightPx }}>
          {children}
        </div>
      </div>
    </div>
  )
}
