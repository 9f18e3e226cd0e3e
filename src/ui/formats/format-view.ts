import type { ReactNode } from 'react'
import type { CloseUpOf, FormatName } from '../../core/formats/table'
import type { Shown } from '../../worker/bytes/shown'
import type { GroupLanes } from '../../worker/map/groups'
import type { MapUnit } from '../../worker/map/realigned'
import type { Edge } from '../../worker/queries/edge'
import type { Frame, Row } from '../scene/frame'
import type { Scene, Shape } from '../scene/scene'

/** What the format's units and records are called. */
export interface FormatWords {
  /** The name of the map's lowest lane. */
  lane(): string
  /** As in "12 records". */
  recordCount(count: number): string
  /** These two head columns of the partition table. */
  recordsHeading(): string
  firstRecordHeading(): string
}

/** The format's part of the map's lowest lane. The map itself draws what each split owns, until units are in view. */
export interface UnitsView<Name extends FormatName> {
  /** Called for every unit in view at every slider step, so it must format no message that it does not draw. */
  shapes(frame: Frame, unit: MapUnit<Name>, row: Row): Shape[]
  /** For the unit under the pointer. */
  describe(unit: MapUnit<Name>): string
}

/** The map's rows under the splits. */
export type LowerRows = Record<'shifts' | 'records' | 'bars' | 'captions', Row>

/** For a format whose tasks take whole groups of rows, of which only the footer is read. */
export interface GroupsView {
  /** All of the map under the splits, and the scale to its left. */
  shapes(frame: Frame, lanes: GroupLanes, rows: LowerRows, selected: number): Record<'shapes' | 'gutter', Shape[]>
  pointedAt(lanes: GroupLanes, byte: number, isOnBars: boolean): { split?: number; words: string } | undefined
  MapNote(): ReactNode
  /** Beside the count of rows. */
  TasksWithRows(): ReactNode
  /** In place of a partition's first record, and of its page of records. */
  Cell(props: { partition: number }): ReactNode
  Opened(props: { partition: number }): ReactNode
}

export type EdgeOf<Name extends FormatName> = Edge & { realignment?: CloseUpOf<Name> }

/** The close-up of a split edge. */
export interface EdgeView<Name extends FormatName> {
  /** The card draws it, and offers it as an image. */
  scene(edge: EdgeOf<Name>, widthPx: number): Scene | undefined
  /** Under the scene: who reads what the edge cuts, or why that is not known. */
  Explanation(props: { edge: EdgeOf<Name> }): ReactNode
  Actions?(props: { edge: EdgeOf<Name> }): ReactNode
}

/** The Bytes tab, for a file that has a split and is not empty. Make its components with `lazyPart`. */
export interface BytesView {
  /** `children` is the box that goes to a byte. */
  Actions(props: { shown: Shown; children: ReactNode }): ReactNode
  Content(props: { shown: Shown; partitionCount: number }): ReactNode
}

/** All that the screen shows differently for one format. */
export interface FormatView<Name extends FormatName = FormatName> {
  words: FormatWords
  /** One record in a table's cell. */
  RecordText(props: { record: { text: string } }): ReactNode
  units: UnitsView<Name>
  groups?: GroupsView
  /** Absent for a format whose files are never cut. */
  edge?: EdgeView<Name>
  bytes: BytesView
}
