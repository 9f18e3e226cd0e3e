import type { Span } from '../../core/model/bytes/source'
import { widthOf } from './measure'
import { STRONG, boxOf, labelIn, type Frame, type Row } from './frame'
import type { Shape } from './scene'

/** A split that reads nothing has no colour, so that it stands out among those that do. */
export function emptySplitShapes(frame: Frame, span: Span, row: Row, wordings: (roomPx: number) => string[]): Shape[] {
  return [
    boxOf(frame, span, row, { stroke: 'line-strong', dashed: true, hatch: 'line-strong' }),
    ...labelIn(frame, span, row, wordings, 'muted', STRONG).flatMap((label): Shape[] => {
      const width = widthOf(label.text, STRONG) + 6
      return [{ kind: 'box', x: label.x - 3, y: label.y - 8, width, height: 16, radius: 3, fill: 'surface' }, label]
    }),
  ]
}
