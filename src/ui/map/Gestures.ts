import { select, zoom, zoomIdentity, type D3ZoomEvent } from 'd3'
import { useEffect, type RefObject } from 'react'
import { useView } from '../../state/view/view'
import { screenBoxOf, zoomOf } from '../scene/pointer'
import { panMap, zoomMap } from './navigate'

const isSideways = ({ deltaX, deltaY }: WheelEvent): boolean => Math.abs(deltaX) > Math.abs(deltaY)

/** A pinch comes as a wheel with Ctrl held, in far smaller steps than a mouse's. */
const zoomPerStep = ({ deltaY, deltaMode }: WheelEvent): number =>
  deltaMode ? 0.2 : Math.abs(deltaY) < 25 ? 0.018 : 0.006

interface GesturesProps {
  target: RefObject<HTMLElement | null>
  leftPx: number
  widthPx: number
}

/**
 * Drag, wheel and pinch, as a component so that d3-zoom can load after the first picture. Only the steps of a gesture
 * are used, because d3's own transform cannot hold a terabyte to the byte.
 */
export function Gestures({ target, leftPx, widthPx }: GesturesProps): null {
  useEffect(() => {
    if (!target.current || widthPx <= 0) return
    const element = select(target.current)
    let last = zoomIdentity
    const gestures = zoom<HTMLElement, unknown>()
      .clickDistance(4)
      .wheelDelta((event: WheelEvent) => -event.deltaY * zoomPerStep(event))
      .filter((event: MouseEvent) => {
        // A plain wheel scrolls the page, which would otherwise stop whenever the map came under the pointer.
        if (event instanceof WheelEvent) return !isSideways(event) && (event.ctrlKey || event.metaKey)
        const isWhole = useView.getState().range === null
        if ('touches' in event) return (event as unknown as TouchEvent).touches.length > 1 || !isWhole
        return !event.button
      })
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        const node = element.node()!
        const enlarged = zoomOf(node)
        // d3 measures from the box that the browser gives, which is not always in the screen's pixels.
        const originPx = leftPx * enlarged + screenBoxOf(node).left - node.getBoundingClientRect().left
        const movedPx = (transform.applyX(last.invertX(originPx)) - originPx) / enlarged
        zoomMap(transform.k / last.k, 0, movedPx / widthPx)
        last = transform
      })
      .on('end', () => element.property('__zoom', (last = zoomIdentity)))
    element.call(gestures).property('__zoom', zoomIdentity)
    element.on(
      'wheel.pan',
      (event: WheelEvent) => {
        if (!isSideways(event) || useView.getState().range === null) return
        event.preventDefault()
        panMap(event.deltaX / widthPx)
      },
      { passive: false },
    )
    return () => void element.on('.zoom', null).on('.pan', null)
  }, [target, leftPx, widthPx])
  return null
}
