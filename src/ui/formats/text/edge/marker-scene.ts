import { t } from '@lingui/core/macro'
import { formatCount } from '../../../../core/model/sizes'
import type { Bzip2Edge } from '../../../../worker/codecs/edge'
import { STRONG, xOf, type Frame } from '../../../scene/frame'
import { partitionColor, type Color } from '../../../scene/colors'
import { pinShapes } from '../../../scene/pin'
import type { Scene, Shape } from '../../../scene/scene'
import { blockShapes } from '../../bzip2-blocks'

const ROW = { y: 22, height: 26 }
const PIN_PX = 6
const LABEL_PX = 8

/** The blocks on both sides of an edge as they are stored, with a pin for the edge and one for the next marker. */
export function markerScene({ offset, before, after }: Bzip2Edge, widthPx: number): Scene {
  const blocks = [before, after].filter((block) => !!block)
  const places = [offset, ...blocks.flatMap(({ start, end }) => [start, end])]
  const frame: Frame = { start: Math.min(...places), end: Math.max(...places), leftPx: 1, widthPx: widthPx - 2 }
  const [top, bottom] = [ROW.y, ROW.y + ROW.height]

  const pin = (byte: number, from: number, to: number, y: number, color: Color, text: string): Shape[] =>
    pinShapes(xOf(frame, byte), { from, to, y, color }, text, STRONG, widthPx)

  const edgeByte = formatCount(offset)
  const shapes = [
    ...blockShapes(
      frame,
      blocks.map((block) => ({ ...block, count: 1 })),
      ROW,
    ),
    ...pin(offset, top - PIN_PX, top + PIN_PX, LABEL_PX, 'ink', t`split edge · byte ${edgeByte}`),
  ]
  if (!after) return { width: widthPx, height: bottom + 2, shapes }
  const [byte, bit] = [formatCount(after.start), after.marker % 8]
  const text = t`next marker · byte ${byte}, bit ${bit}`
  shapes.push(
    ...pin(after.start, top, bottom + PIN_PX, bottom + PIN_PX + LABEL_PX, partitionColor(after.partition), text),
  )
  return { width: widthPx, height: bottom + PIN_PX + 2 * LABEL_PX, shapes }
}
