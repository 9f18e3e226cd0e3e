// What the map and the edge's close-up draw alike.
import type { Span } from '../../../core/model/bytes/source'
import { partitionColor, type Color } from '../../scene/colors'
import { boxOf, type Frame, type Row } from '../../scene/frame'
import type { Shape } from '../../scene/scene'

/** A model's outline is dashed. */
export function groupBox(frame: Frame, span: Span, row: Row, partition: number, isModel: boolean): Shape[] {
  const color = partitionColor(partition)
  return [boxOf(frame, span, row, { fill: color, opacity: isModel ? 0.1 : 0.2, stroke: color, dashed: isModel })]
}

export const footerBox = (frame: Frame, span: Span, row: Row): Shape =>
  boxOf(frame, span, row, { fill: 'sunken', stroke: 'line-strong' })

/** From a dot on the group's upper side, up to the split. A `small` one has no head or dot. */
export function arrowShapes(x: number, { y, height }: Row, color: Color, isSmall = false): Shape[] {
  const bottom = y + height
  if (isSmall)
    return [
      {
        kind: 'path',
        points: [
          [x, bottom],
          [x, y],
        ],
        stroke: color,
      },
    ]
  return [
    {
      kind: 'path',
      points: [
        [x, bottom],
        [x, y + 6],
      ],
      stroke: color,
      strokePx: 1.75,
    },
    {
      kind: 'path',
      points: [
        [x - 4, y + 8],
        [x + 4, y + 8],
        [x, y + 0.5],
      ],
      fill: color,
    },
    { kind: 'box', x: x - 3.5, y: bottom - 3.5, width: 7, height: 7, radius: 3.5, fill: color },
  ]
}
