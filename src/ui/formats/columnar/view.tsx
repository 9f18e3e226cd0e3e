import { t } from '@lingui/core/macro'
import type { ColumnarName } from '../../../core/model/layout'
import type { FormatView } from '../format-view'
import { UNLOADED } from '../unloaded'
import './columnar.css'
import { groupEdgeScene } from './edge-scene'
import { EdgeWords } from './EdgeWords'
import { groupLaneShapes, pointedInLanes } from './map-lanes'
import { MapNote } from './Model'
import { GroupsCell, OpenGroups } from './PartitionGroups'
import { Structure } from './Structure'
import { TasksWithRows } from './TasksWithRows'
import { GROUP_WORDS, rowCount } from './words'

/** `reader` is the class through which Spark reads the format. */
function viewFor(format: ColumnarName): FormatView<ColumnarName> {
  const words = GROUP_WORDS[format]
  return {
    ...UNLOADED,
    words: {
      lane: words.lane,
      recordCount: rowCount,
      recordsHeading: () => t`Rows`,
      firstRecordHeading: words.heading,
    },
    groups: {
      shapes: (frame, lanes, rows, selected) => groupLaneShapes(frame, lanes, rows, selected, words),
      pointedAt: (lanes, byte, isOnBars) => pointedInLanes(lanes, byte, isOnBars, words),
      MapNote: () => <MapNote format={format} />,
      TasksWithRows,
      Cell: (props) => <GroupsCell format={format} {...props} />,
      Opened: (props) => <OpenGroups format={format} {...props} />,
    },
    edge: {
      scene: (edge, widthPx) => edge.realignment && groupEdgeScene(edge, edge.realignment, widthPx, words),
      Explanation: (props) => <EdgeWords format={format} {...props} />,
    },
    bytes: {
      Actions: ({ children }) => children,
      Content: ({ shown }) => <Structure format={format} shown={shown} />,
    },
  }
}

export const parquetView = viewFor('parquet')
export const orcView = viewFor('orc')
