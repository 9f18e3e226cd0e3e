import { useEffect, useEffectEvent, useRef, type RefObject } from 'react'

/**
 * Turns the wheel into whole rows, and keeps the fraction for the next turn. A turn that `takes` declines is left to the
 * page. Returns a function that scrolls by a fraction of rows in the same way, for other gestures.
 */
export function useWheelRows(
  ref: RefObject<HTMLElement | null>,
  rowPx: number,
  takes: (event: WheelEvent) => boolean,
  scrollBy: (rows: number) => void,
): (rows: number) => void {
  const remainder = useRef(0)

  function scrollByFraction(rows: number): void {
    remainder.current += rows
    const whole = Math.trunc(remainder.current)
    remainder.current -= whole
    if (whole !== 0) scrollBy(whole)
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (event.ctrlKey || !takes(event)) return
    event.preventDefault()
    scrollByFraction(event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / rowPx : event.deltaY)
  })
  useEffect(() => {
    const element = ref.current!
    element.addEventListener('wheel', onWheel, { passive: false })
    return () => element.removeEventListener('wheel', onWheel)
  }, [ref])

  return scrollByFraction
}
