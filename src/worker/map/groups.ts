// The map's lanes for Parquet and ORC. Each cell takes a few searches, however many files and groups it stands for.
import type { FileGroups } from '../../core/formats/columnar/file-groups'
import { isGathered, type InputGroups } from '../../core/formats/columnar/input-groups'
import { taskRowsOf, type TaskRows } from '../../core/formats/columnar/task-rows'
import type { Span } from '../../core/model/bytes/source'
import type { Job } from '../../core/model/job'
import { entryAt } from '../../core/splits/input'
import { tallyOf } from '../../core/splits/tally'
import type { Snapshot } from '../session'
import { MIN_CELL_PX, type FileCell, type MapLayout, type MapView, type SplitCell } from './layout'

/** One group, or a crowd of `count` that are each too narrow to draw. */
export interface GroupCell extends Span {
  count: number
  isModel: boolean
  single?: { index: number; rows?: number; decidingByte: number; split: number; partition: number }
}

/** What the splits of one of the layout's cells read. */
export interface RowsCell extends Span {
  split: number
  splitCount: number
  partition: number
  source: 'footer' | 'model' | 'unknown' | 'fails'
  rows: number
  groupCount: number
  /** How many of its splits read nothing. */
  emptyCount: number
  /** Its split with the most rows, or with the most groups where they are a model. */
  fullest?: { split: number; weight: number }
  /** For one split: its task has no rows from any other split either. */
  isTaskEmpty: boolean
  /** For one split: from its first group to its last. */
  taken?: Span
}

/** Offsets are on the input's axis. */
export interface GroupLanes {
  groups: GroupCell[]
  footers: Span[]
  /** Files whose groups are not known. */
  unknown: Array<Span & { isDamaged: boolean }>
  rows: RowsCell[]
}

/** With more footers than this to read, the map leaves them to the count. */
const MAX_FOOTERS_AWAITED = 16

const sumOver = (sums: Float64Array, first: number, end: number): number => sums[end] - sums[first]

function cellsOfFile(
  { plan }: Snapshot,
  groups: FileGroups,
  file: FileCell,
  view: MapView,
  minBytes: number,
): GroupCell[] {
  const cells: GroupCell[] = []
  const widthOf = (nth: number): number => groups.at(nth).end - groups.at(nth).start
  // Only a damaged footer, whose groups overlap, comes to this many.
  const maxCells = view.widthPx
  let nth = Math.max(0, groups.countBefore(view.start - file.start) - 1)
  while (nth < groups.count && cells.length < maxCells) {
    const { start, index, rows, decidingByte } = groups.at(nth)
    if (file.start + start >= view.end) break
    let next = widthOf(nth) >= minBytes ? nth + 1 : Math.max(nth + 1, groups.countBefore(start + minBytes))
    // A wide neighbour keeps a cell of its own.
    if (next > nth + 1 && widthOf(next - 1) >= minBytes) next--
    const split = plan.splits.indexAt(file.index, decidingByte)
    const partition = plan.packing.partitionOf(split)
    cells.push({
      start: file.start + start,
      end: file.start + groups.at(next - 1).end,
      count: next - nth,
      isModel: !groups.layout,
      single: next > nth + 1 ? undefined : { index, rows, decidingByte: file.start + decidingByte, split, partition },
    })
    nth = next
  }
  return cells
}

/** The rows and groups that are decided before a byte of the axis. */
function totalsBefore({ input }: Snapshot, all: InputGroups, byte: number): [rows: number, groups: number] {
  const file = entryAt(input.offsets, byte)
  const groups = all.files[file]
  const nth = groups?.countBefore(byte - input.offsets[file]) ?? 0
  return [all.rowsBefore[file] + (groups?.rowsBefore(nth) ?? 0), all.groupsBefore[file] + nth]
}

function countBelow(sorted: number[], value: number): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (sorted[middle] < value) low = middle + 1
    else high = middle
  }
  return low
}

function fullestAmong({ nonEmptySplits = [], weights = [] }: TaskRows, from: number, to: number): RowsCell['fullest'] {
  let best = from
  for (let at = from + 1; at < to; at++) if (weights[at] > weights[best]) best = at
  return from < to ? { split: nonEmptySplits[best], weight: weights[best] } : undefined
}

async function rowsCellOf(snapshot: Snapshot, tasks: TaskRows, cell: SplitCell, job: Job): Promise<RowsCell> {
  const { groups: all, nonEmptySplits } = tasks
  const { start, end, index, count, partition, file, offset } = cell
  const endFile = entryAt(snapshot.input.offsets, end - 1) + 1
  const [before, after] = [start, end].map((byte) => totalsBefore(snapshot, all, byte))
  const isUnknown = sumOver(all.unknownBefore, file, endFile) > 0 || (count > 1 && !nonEmptySplits)
  const [from, to] = [index, index + count].map((split) => countBelow(nonEmptySplits ?? [], split))
  const nonEmpty = nonEmptySplits ? to - from : count
  const found: RowsCell = {
    start,
    end,
    split: index,
    splitCount: count,
    partition,
    source: isUnknown ? 'unknown' : sumOver(all.modelledBefore, file, endFile) > 0 ? 'model' : 'footer',
    rows: after[0] - before[0],
    groupCount: after[1] - before[1],
    emptyCount: count - nonEmpty,
    fullest: fullestAmong(tasks, from, to),
    isTaskEmpty: count === 1 && tasks.isEmpty(partition),
  }
  if (count > 1) return found
  if (all.damaged.has(file)) {
    const { count: rows = 0, failure } = await snapshot.reading.countOrFailure(snapshot.plan.splits.at(index), job)
    return { ...found, rows, source: failure ? 'fails' : 'footer' }
  }
  const groups = all.files[file]
  if (!groups) return found
  const { first, groupCount, hasRows } = groups.takenBy(offset, end - start)
  const origin = start - offset
  const taken =
    groupCount > 0
      ? { start: origin + groups.at(first).start, end: origin + groups.at(first + groupCount - 1).end }
      : undefined
  return { ...found, taken, emptyCount: hasRows ? 0 : 1 }
}

/** `undefined` until the count has read the footers, where they are many. */
export async function groupLanesIn(
  snapshot: Snapshot,
  layout: MapLayout,
  view: MapView,
  job: Job,
): Promise<GroupLanes | undefined> {
  const { reading, input } = snapshot
  const isQuick =
    reading.isCounted || isGathered(reading.format, input) || tallyOf(input).withBytes <= MAX_FOOTERS_AWAITED
  if (!isQuick) return undefined
  const tasks = await taskRowsOf(reading, job)
  const all = tasks.groups
  const minBytes = (MIN_CELL_PX * (view.end - view.start)) / view.widthPx
  const lanes: GroupLanes = { groups: [], footers: [], unknown: [], rows: [] }
  for (const file of layout.files) {
    const { start, end, index } = file
    const sum = (sums: Float64Array): number => sumOver(sums, index, index + file.count)
    const groups = all.files[index]
    if (file.count === 1 && groups) {
      lanes.groups.push(...cellsOfFile(snapshot, groups, file, view, minBytes))
      if (groups.layout) lanes.footers.push({ start: start + groups.layout.footer.start, end })
    } else if (sum(all.groupsBefore) > 0) {
      lanes.groups.push({ start, end, count: sum(all.groupsBefore), isModel: sum(all.modelledBefore) > 0 })
    } else if (sum(all.unknownBefore) > 0 || all.damaged.has(index)) {
      lanes.unknown.push({ start, end, isDamaged: all.damaged.has(index) })
    }
  }
  for (const cell of layout.splits) lanes.rows.push(await rowsCellOf(snapshot, tasks, cell, job))
  return lanes
}
