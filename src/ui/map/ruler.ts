import { range, tickStep } from 'd3'
import { formatCount, formatExactSize } from '../../core/model/sizes'
import type { FileCell } from '../../worker/map/layout'
import { widthOf } from '../scene/measure'
import type { Font, Shape } from '../scene/scene'
import { xOf, type Frame, type Row } from '../scene/frame'

const FONT: Font = { sizePx: 10.5 }

/** Within one file the ruler shows that file's own offsets, as Spark prints them; across files, the whole input's. */
export function rulerShapes(frame: Frame, files: FileCell[], row: Row): Shape[] {
  const origin = files.length === 1 && files[0].count === 1 ? files[0].start : 0
  const [start, end] = [frame.start - origin, frame.end - origin]
  const inUnits = end - start >= 2 ** 14 && end / (end - start) < 200
  const tickCount = Math.max(1, frame.widthPx / (inUnits ? 90 : widthOf(formatCount(Math.ceil(end)), FONT) + 56))
  const step = Math.max(
    1,
    inUnits || end < 2 ** 14 ? 2 ** Math.ceil(Math.log2((end - start) / tickCount)) : tickStep(start, end, tickCount),
  )
  return range(Math.ceil(Math.max(0, start) / step), Math.floor(end / step) + 1).flatMap((nth): Shape[] => {
    const x = Math.round(xOf(frame, origin + nth * step)) + 0.5
    const text = inUnits && nth > 0 ? formatExactSize(nth * step) : formatCount(nth * step)
    const half = widthOf(text, FONT) / 2
    const labelX = Math.max(frame.leftPx + half, Math.min(frame.leftPx + frame.widthPx - half, x))
    return [
      {
        kind: 'path',
        points: [
          [x, row.y + row.height - 5],
          [x, row.y + row.height],
        ],
        stroke: 'line-strong',
      },
      { kind: 'label', x: labelX, y: row.y + 7, text, color: 'muted', font: FONT, align: 'middle' },
    ]
  })
}
