import { InputError, isRefusal } from '../../core/model/errors'
import { nameOf } from '../../core/fs/path'
import type { Format } from '../../core/formats/format'
import type { FormatName } from '../../core/formats/table'
import { entryAt } from '../../core/splits/input'
import { cellsIn, splitLane, type Cell } from '../map/lanes'
import type { Split, Splits } from '../../core/splits/splits'
import { formatOf } from '../format-of'
import { hasRecords } from '../has-records'
import type { QueryJob } from '../jobs'
import type { GroupLanes } from '../map/groups'
import { MIN_CELL_PX, layoutOf, type MapLayout, type MapView } from '../map/layout'
import type { IdleSplits, Profile } from '../map/profile'
import { showsUnitsIn, realignedIn, type Realigned } from '../map/realigned'
import type { Session, Snapshot } from '../session'

export interface MapPicture extends MapLayout {
  /** The same for the same plan and view. */
  id: string
  /** Absent where the read's options are refused. The layout holds all the same. */
  format?: FormatName
  /** The splits of the whole input, for the overview. */
  whole: Array<Cell & { partition: number }>
  realigned?: Realigned
  /** In place of `realigned`, for a format whose files have a layout. */
  groups?: GroupLanes
  /** In place of either, where they could show nothing. */
  profile?: Profile
  isComplete: boolean
}

const WHOLE_CELLS = 150
/** Where units are in view they are the picture, so a layout without them is sent only if they are slow to come. */
const UNITS_WAIT_MS = 40

export interface MapRequest {
  range: [number, number] | null
  widthPx: number
}

function viewFor(snapshot: Snapshot, { range, widthPx }: MapRequest): { id: string; view: MapView } {
  const [start, end] = range ?? [0, snapshot.input.totalSize]
  return { id: [snapshot.id, start, end, widthPx].join(), view: { start, end, widthPx } }
}

/** Groups have bars of their own. Lines have none, so they give way once their splits are too many to draw. */
function needsProfile({ input }: Snapshot, format: Format | undefined, { splits }: MapLayout, view: MapView): boolean {
  if (!hasRecords(input, format)) return !format?.rowGroupSize
  return !format?.layoutOf && splits.reduce((sum, { count }) => sum + count, 0) * MIN_CELL_PX > view.widthPx
}

/** The layout goes ahead as progress, so that the picture never waits for a read. Without a range, it shows everything. */
export async function picture(session: Session, request: MapRequest, job: QueryJob<MapPicture>): Promise<MapPicture> {
  const snapshot = session.current
  const { splits, packing } = snapshot.plan
  const { totalSize } = snapshot.input
  const { id, view } = viewFor(snapshot, request)
  const format = formatOf(snapshot)
  const layout: MapPicture = {
    ...layoutOf(snapshot, view),
    id,
    format: format?.name,
    whole: cellsIn(splitLane(splits), 0, totalSize, totalSize / WHOLE_CELLS).map((cell) => ({
      ...cell,
      partition: packing.partitionOf(cell.index),
    })),
    isComplete: false,
  }
  if (needsProfile(snapshot, format, layout, view)) {
    layout.profile = (await import('../map/profile')).profileOf(splits, layout.splits)
    if (!hasRecords(snapshot.input, format)) return { ...layout, isComplete: true }
  }
  const showsUnits = !!format && showsUnitsIn(view, format)
  const waitsForRest = !showsUnits && session.halfCounted.has(snapshot.input)
  if (waitsForRest) {
    job.progress(layout)
    await job.untilRest()
  }
  // The timer comes first only if a read is needed. Otherwise the page has one picture to paint, and not two.
  const timer = waitsForRest ? undefined : setTimeout(() => job.progress(layout), showsUnits ? UNITS_WAIT_MS : 0)
  try {
    if (format?.layoutOf) {
      const { groupLanesIn } = await import('../map/groups')
      const groups = await groupLanesIn(snapshot, layout, view, job)
      return { ...layout, groups, isComplete: !!groups }
    }
    const realigned = await realignedIn(snapshot, layout, view, job)
    const profile = realigned.units.length > 0 ? undefined : layout.profile
    return { ...layout, profile, realigned, isComplete: realigned.isComplete }
  } catch (error) {
    if (!isRefusal(error)) throw error
    // The layout holds without the bytes, and the count reports why they cannot be read.
    return { ...layout, isComplete: true }
  } finally {
    clearTimeout(timer)
  }
}

/** For the picture of the same `id`. */
export async function idleSplits(
  session: Session,
  request: MapRequest,
  job: QueryJob,
): Promise<{ id: string; idle: IdleSplits[]; isComplete: boolean }> {
  const snapshot = session.current
  const { id, view } = viewFor(snapshot, request)
  const { reading } = snapshot
  if (!reading.isCounted) return { id, idle: [], isComplete: false }
  const { idleSplitsIn } = await import('../map/profile')
  return { id, idle: await idleSplitsIn(reading, layoutOf(snapshot, view).splits, job), isComplete: true }
}

/** Where the edge that goes with a split lies: at its start or, for a file's first split, at its end. */
export function edgeOf(
  session: Session,
  split: number,
): { split: number; byte: number; totalSize: number } | undefined {
  const { splits } = session.current.plan
  if (splits.count === 0) return undefined
  const { offsets, totalSize } = splits.input
  const { fileIndex, start, length } = splits.nearest(split)
  return { split, byte: offsets[fileIndex] + (start || (splits.countIn(fileIndex) > 1 ? length : 0)), totalSize }
}

export interface Place {
  file: number
  offset: number
  /** On the input's axis. */
  byte: number
  split: number
  splitEnd: number
  splitStart: number
}

function placeOf({ input }: Splits, split: Split, offset: number): Place {
  const { index, fileIndex: file, start, length } = split
  const origin = input.offsets[file]
  return {
    file,
    offset,
    byte: origin + offset,
    split: index,
    splitStart: origin + start,
    splitEnd: origin + start + length,
  }
}

/** A place given as a split's start, as an offset in a file, or as a byte of the axis. */
export function place(
  session: Session,
  at: { split: number } | { file: number; offset: number } | { byte: number },
): Place {
  const { splits } = session.current.plan
  const { offsets, files, totalSize } = splits.input
  if (splits.count === 0) throw new InputError('inputEmpty')
  if ('split' in at) {
    const split = splits.nearest(at.split)
    return placeOf(splits, split, split.start)
  }
  if ('byte' in at && at.byte >= totalSize) throw new InputError('pastInputEnd', { size: totalSize })
  const file = 'byte' in at ? entryAt(offsets, at.byte) : Math.min(at.file, files.length - 1)
  const offset = 'byte' in at ? at.byte - offsets[file] : at.offset
  const { path, node } = files[file]
  if (offset >= node.size) throw new InputError('pastFileEnd', { name: nameOf(path), size: node.size })
  return placeOf(splits, splits.at(splits.indexAt(file, offset)), offset)
}
