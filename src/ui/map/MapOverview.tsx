import { t } from '@lingui/core/macro'
import { memo, type PointerEvent, type ReactNode } from 'react'
import type { MapPicture } from '../../worker/queries/map'
import { partitionColor } from '../scene/colors'
import type { Shape } from '../scene/scene'
import { SceneCanvas } from '../scene/SceneCanvas'
import { pointerIn } from '../scene/pointer'
import { LABEL, boxOf, seamless, type Frame } from '../scene/frame'
import { centreMap } from './navigate'

const HEIGHT_PX = 18
const MIN_MARKER_PX = 6

/** The whole input, with the part in view marked. Dragging it moves the map. */
export const MapOverview = memo(function MapOverview({
  frame,
  picture,
}: {
  frame: Frame
  picture: MapPicture
}): ReactNode {
  const whole = { ...frame, start: 0, end: picture.totalSize }
  const marker = boxOf(whole, frame, { y: 1, height: HEIGHT_PX - 2 }, { stroke: 'ink', strokePx: 1.5, radius: 3 })
  const width = Math.max(MIN_MARKER_PX, marker.width)
  const shapes: Shape[] = [
    { kind: 'label', x: 0, y: HEIGHT_PX / 2, text: t`All`, color: 'muted', font: LABEL },
    ...picture.whole.map((cell) => {
      const paint = cell.count > 1 ? ({ fill: 'accent', radius: 0 } as const) : { fill: partitionColor(cell.partition) }
      const box = boxOf(whole, cell, { y: 5, height: HEIGHT_PX - 10 }, { ...paint, opacity: 0.6 })
      return cell.count > 1 ? seamless(box) : box
    }),
    { ...marker, width, x: Math.min(marker.x, frame.leftPx + frame.widthPx - width) },
  ]

  function follow(event: PointerEvent<HTMLElement>): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId)
    if (event.buttons === 1) centreMap((pointerIn(event).xPx - frame.leftPx) / frame.widthPx)
  }

  return (
    <div className="map-overview" onPointerDown={follow} onPointerMove={follow}>
      <SceneCanvas scene={{ width: frame.leftPx + frame.widthPx + 1, height: HEIGHT_PX, shapes }} />
    </div>
  )
})
