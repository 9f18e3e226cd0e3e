import type { MouseEvent } from 'react'

/** How much presentation mode enlarges an element. Pointer events count in the screen's pixels all the same. */
export function zoomOf(element: Element): number {
  if (element.currentCSSZoom) return element.currentCSSZoom
  // Safari has currentCSSZoom only from release 26.4.
  return (Number(getComputedStyle(element).zoom) || 1) * (element.parentElement ? zoomOf(element.parentElement) : 1)
}

/** An element's box in the screen's pixels. Before release 26.4, Safari gives it in the element's own. */
export function screenBoxOf(element: Element): DOMRect {
  const { x, y, width, height } = element.getBoundingClientRect()
  const zoom = element.currentCSSZoom ? 1 : zoomOf(element)
  return new DOMRect(x * zoom, y * zoom, width * zoom, height * zoom)
}

/** Where the pointer is, in the unzoomed pixels of the element that handles the event. */
export function pointerIn({ currentTarget, clientX, clientY }: MouseEvent): { xPx: number; yPx: number } {
  const { left, top } = screenBoxOf(currentTarget)
  return { xPx: (clientX - left) / zoomOf(currentTarget), yPx: (clientY - top) / zoomOf(currentTarget) }
}
