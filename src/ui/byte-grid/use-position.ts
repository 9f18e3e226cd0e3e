import { useState } from 'react'
import type { Failure } from '../../core/model/failure'
import { useQuery } from '../../state/queries/use-query'
import type { Page, PageRequest } from '../../worker/bytes/page'

type Position = Pick<PageRequest, 'offset' | 'shift'>

/** After a jump, this many rows show above the byte. */
const ROWS_ABOVE = 4
/** Limits the rows that one query reads, however fast the wheel turns. */
const MAX_SHIFT = 200

export interface Scrolling {
  page?: Page
  failure?: Failure
  /** Where the scroll bar stands. */
  barOffset: number
  scrollBy(rows: number): void
  scrollTo(offset: number): void
  /** Scrolls no more than it must to show a byte. */
  reveal(offset: number): void
}

/** Rows of lines cannot be numbered without reading them all, so the position is a byte and a number of rows from it. */
export function usePosition(opening: number, request: Omit<PageRequest, keyof Position> | undefined): Scrolling {
  const [position, setPosition] = useState<Position>({ offset: opening, shift: -ROWS_ABOVE })
  const { answer, progress, failure } = useQuery('bytes.page', request && { ...request, ...position })
  const page = progress ?? answer
  const [top, bottom] = [page?.rows[0] ?? 0, page?.rows.at(-1) ?? 0]

  function scrollBy(rows: number): void {
    setPosition(({ offset, shift }) => {
      const moved =
        page?.request.offset === offset ? { offset: top, shift: shift - page.request.shift } : { offset, shift }
      return { ...moved, shift: Math.max(-MAX_SHIFT, Math.min(MAX_SHIFT, moved.shift + rows)) }
    })
  }

  function reveal(offset: number): void {
    if (!page) return setPosition({ offset, shift: -ROWS_ABOVE })
    if (offset >= top && offset < bottom) return
    const { width, rowCount } = page.request
    const isNear = offset >= top - width && offset < bottom + width
    setPosition({ offset, shift: !isNear ? -ROWS_ABOVE : offset < top ? 0 : 1 - rowCount })
  }

  return {
    page,
    failure,
    barOffset: bottom === page?.size && position.shift !== 0 ? bottom : position.shift === 0 ? position.offset : top,
    scrollBy,
    scrollTo: (offset) => setPosition({ offset, shift: 0 }),
    reveal,
  }
}
