import { t } from '@lingui/core/macro'
import { formatCount } from '../../../core/model/sizes'
import type { MapUnit } from '../../../worker/map/realigned'
import { partitionColor } from '../../scene/colors'
import { boxOf, labelIn, type Frame, type Row } from '../../scene/frame'
import { truncated } from '../../scene/measure'
import type { Font, Shape } from '../../scene/scene'
import { visible } from '../../shared/text'

const TEXT: Font = { sizePx: 11, mono: true }

export function lineShapes(frame: Frame, line: MapUnit<'text'>, row: Row): Shape[] {
  const color = partitionColor(line.partition)
  const paint =
    line.records === 0
      ? ({ stroke: 'danger', hatch: 'danger' } as const)
      : { fill: color, opacity: 0.16, stroke: color }
  const wordings = (roomPx: number): string[] => [truncated(visible(line.text ?? ''), roomPx, TEXT)]
  return [boxOf(frame, line, row, paint), ...labelIn(frame, line, row, wordings, 'ink', TEXT)]
}

export function describeLine(line: MapUnit<'text'>): string {
  if (line.records === 0) return t`dropped for reaching the maximum line length`
  const [key, partition] = [formatCount(line.key), formatCount(line.partition)]
  return t`record with key ${key}, in partition ${partition}`
}
