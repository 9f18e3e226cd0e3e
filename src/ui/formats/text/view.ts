import { plural, t } from '@lingui/core/macro'
import { lazyPart } from '../../shared/lazy-part'
import type { FormatView } from '../format-view'
import { lineEdgeView } from './edge/view'
import { RecordText } from './RecordText'
import { describeLine, lineShapes } from './units'

export const textView: FormatView<'text'> = {
  words: {
    lane: () => t`Records`,
    recordCount: (count) => plural(count, { one: '# record', other: '# records' }),
    recordsHeading: () => t`Records`,
    firstRecordHeading: () => t`First record`,
  },
  RecordText,
  units: { shapes: lineShapes, describe: describeLine },
  edge: lineEdgeView,
  bytes: {
    Actions: lazyPart(() => import('./bytes/TextBytes'), 'TextActions'),
    Content: lazyPart(() => import('./bytes/TextBytes'), 'TextContent'),
  },
}
