import { plural, t } from '@lingui/core/macro'
import { formatCount } from '../../../core/model/sizes'
import type { MapUnit } from '../../../worker/map/realigned'
import { boxOf, labelIn, type Frame, type Row } from '../../scene/frame'
import type { Shape } from '../../scene/scene'
import { lazyPart } from '../../shared/lazy-part'
import type { FormatView } from '../format-view'
import { lineEdgeView } from '../text/edge/view'
import { describeLine, lineShapes } from '../text/units'
import { textView } from '../text/view'
import { verdictName } from './verdict-words'

/** A line that gives no row is hatched, and named in place of its text. */
function shapes(frame: Frame, line: MapUnit<'rowLines'>, row: Row): Shape[] {
  const { verdict } = line
  if (!verdict || verdict.rows > 0) return lineShapes(frame, line, row)
  const stroke = verdict.kind === 'unread' ? 'danger' : 'line-strong'
  return [
    boxOf(frame, line, row, { stroke, hatch: 'line' }),
    ...labelIn(frame, line, row, () => [verdictName(verdict)!], 'ink'),
  ]
}

function describe(line: MapUnit<'rowLines'>): string {
  const { verdict, records } = line
  if (!verdict) return describeLine(line)
  const partition = formatCount(line.partition)
  if (verdict.kind === 'broken') return t`one broken row in partition ${partition}`
  if (records > 0) return t`${plural(records, { one: '# row', other: '# rows' })} in partition ${partition}`
  return verdict.kind === 'array'
    ? t`an empty array, which gives no row`
    : `${verdictName(verdict)} · ${t`gives no row`}`
}

/** CSV and JSON are read line by line, so all but their rows looks as it does for text. */
export const rowLinesView: FormatView<'rowLines'> = {
  ...textView,
  words: {
    ...textView.words,
    lane: () => t`Rows`,
    recordCount: (count) => plural(count, { one: '# row', other: '# rows' }),
    recordsHeading: () => t`Rows`,
    firstRecordHeading: () => t`First row`,
  },
  units: { shapes, describe },
  edge: { ...lineEdgeView },
}

/** No file is cut, and Hadoop's line reader has no part, so there is no edge and nothing to step through. */
export const multiLineView: FormatView<'multiLine'> = {
  ...rowLinesView,
  units: { shapes, describe },
  edge: undefined,
  bytes: {
    ...textView.bytes,
    Actions: lazyPart(() => import('../text/bytes/TextBytes'), 'ViewActions'),
  },
}
