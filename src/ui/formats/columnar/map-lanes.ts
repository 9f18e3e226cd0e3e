// The map under the splits: an arrow from each group to the split that takes it, the groups, and each split's rows.
import { plural, t } from '@lingui/core/macro'
import type { Span } from '../../../core/model/bytes/source'
import { formatCount, formatSize } from '../../../core/model/sizes'
import type { GroupCell, GroupLanes, RowsCell } from '../../../worker/map/groups'
import { partitionColor } from '../../scene/colors'
import { LABEL, STRONG, boxOf, labelIn, shownPart, xOf, type Frame, type Row } from '../../scene/frame'
import { numberWordings } from '../../scene/number-wordings'
import { scaleShapes } from '../../scene/scale'
import type { Shape } from '../../scene/scene'
import { shortCount } from '../../shared/short-count'
import type { LowerRows } from '../format-view'
import { arrowShapes, footerBox, groupBox } from './shapes'
import { rowCount, type GroupWords } from './words'

/** Narrower than this, a group's arrow is a bare line. */
const ROOMY_PX = 12
const BASE_PX = 3

const pxOf = (frame: Frame, { start, end }: Span): number => ((end - start) / (frame.end - frame.start)) * frame.widthPx

/** Joins neighbours into runs. Footers may lie between the groups of a run. */
function runsOf<Cell extends Span>(cells: Cell[], belongs: (cell: Cell) => boolean): Array<Span & { cells: Cell[] }> {
  const runs: Array<Span & { cells: Cell[] }> = []
  cells.forEach((cell, nth) => {
    if (!belongs(cell)) return
    if (nth === 0 || !belongs(cells[nth - 1])) runs.push({ start: cell.start, end: cell.end, cells: [] })
    runs.at(-1)!.cells.push(cell)
    runs.at(-1)!.end = cell.end
  })
  return runs
}

const sumOf = <Cell>(cells: Cell[], value: (cell: Cell) => number): number =>
  cells.reduce((sum, cell) => sum + value(cell), 0)

function arrowLane(frame: Frame, { rows, groups }: GroupLanes, row: Row): Shape[] {
  const [top, bottom] = [row.y, row.y + row.height]
  const x = (byte: number): number => xOf(frame, byte)
  const funnels = rows.flatMap(({ start, end, taken, partition }): Shape[] => {
    if (!taken) return []
    const points: Array<[number, number]> = [
      [x(start), top],
      [x(end), top],
      [x(taken.end), bottom],
      [x(taken.start), bottom],
    ]
    return [{ kind: 'path', points, fill: partitionColor(partition), opacity: 0.1 }]
  })
  const arrows = groups.flatMap((cell) => {
    const at = cell.single && x(cell.single.decidingByte)
    if (at === undefined || at < frame.leftPx || at > frame.leftPx + frame.widthPx) return []
    return arrowShapes(at, row, partitionColor(cell.single!.partition), pxOf(frame, cell) < ROOMY_PX)
  })
  return [...funnels, ...arrows]
}

function groupLane(frame: Frame, { groups, footers, unknown }: GroupLanes, row: Row, words: GroupWords): Shape[] {
  const named = numberWordings(words.name, LABEL)
  const singles = groups.flatMap((cell): Shape[] => {
    if (!cell.single) return []
    const { index, rows, partition } = cell.single
    const details = (): string[] => [rows === undefined ? t`model` : rowCount(rows)]
    return [
      ...groupBox(frame, cell, row, partition, cell.isModel),
      ...labelIn(frame, cell, row, (roomPx) => named(index, roomPx, details), 'ink', LABEL, true),
    ]
  })
  const crowds = runsOf(groups, (cell) => !cell.single).flatMap((run): Shape[] => {
    const isModel = run.cells.some((cell) => cell.isModel)
    const wordings = (): string[] => {
      const count = words.count(sumOf(run.cells, (cell) => cell.count))
      return isModel ? [t`${count} in the model`, t`model`] : [count]
    }
    return [
      boxOf(frame, run, row, { fill: 'accent', opacity: isModel ? 0.12 : 0.22, radius: 0 }),
      ...labelIn(frame, run, row, wordings, 'ink', LABEL, true),
    ]
  })
  const gaps: GroupLanes['unknown'] = []
  for (const cell of unknown) {
    const last = gaps.at(-1)
    if (last?.end === cell.start && last.isDamaged === cell.isDamaged) last.end = cell.end
    else gaps.push({ ...cell })
  }
  let footerWord: string | undefined
  return [
    ...crowds,
    ...singles,
    ...footers
      .filter((span) => pxOf(frame, span) >= 1)
      .flatMap((span) => [
        footerBox(frame, span, row),
        ...labelIn(frame, span, row, () => [(footerWord ??= t`footer`)], 'muted', LABEL, true),
      ]),
    ...gaps.flatMap((span) => [
      boxOf(
        frame,
        span,
        row,
        span.isDamaged ? { fill: 'danger', opacity: 0.16, stroke: 'danger' } : { stroke: 'line-strong', dashed: true },
      ),
      ...labelIn(
        frame,
        span,
        row,
        () =>
          span.isDamaged
            ? [t`Spark cannot read this file`, t`damaged`]
            : [t`not known without the footer`, t`not known`],
        'muted',
        LABEL,
        true,
      ),
    ]),
  ]
}

/** The selected split's start goes on down to the group that it cuts. */
function edgeShapes(frame: Frame, { rows }: GroupLanes, selected: number, { shifts, records }: LowerRows): Shape[] {
  const cell = rows.find(({ split, splitCount }) => split === selected && splitCount === 1)
  if (!cell) return []
  const x = xOf(frame, cell.start)
  if (x <= frame.leftPx) return []
  return [
    {
      kind: 'path',
      points: [
        [x, shifts.y],
        [x, records.y + 7],
      ],
      stroke: 'ink',
      dashed: true,
    },
  ]
}

/** A model knows no rows, so its bars count groups. Several splits are drawn as the fullest, so that it stands out. */
const weightOf = ({ source, rows, groupCount, splitCount, fullest }: RowsCell): number =>
  splitCount > 1 ? (fullest?.weight ?? 0) : source === 'model' ? groupCount : rows

const maxWeight = ({ rows }: GroupLanes, source: RowsCell['source']): number =>
  Math.max(0, ...rows.filter((cell) => cell.source === source).map(weightOf))

function barLane(frame: Frame, lanes: GroupLanes, row: Row): Shape[] {
  const max = { footer: maxWeight(lanes, 'footer') || 1, model: maxWeight(lanes, 'model') || 1 }
  const bottom = row.y + row.height
  return lanes.rows.flatMap((cell): Shape[] => {
    const { source, splitCount, emptyCount, partition } = cell
    if (source === 'unknown') return []
    const isCrowd = splitCount > 1
    const radius = isCrowd ? 0 : 2
    const base = { y: bottom - BASE_PX, height: BASE_PX }
    if (source === 'fails') return [boxOf(frame, cell, base, { fill: 'danger', radius })]
    const height = Math.max(BASE_PX, (row.height * weightOf(cell)) / max[source])
    const fill = isCrowd ? 'accent' : partitionColor(partition)
    const opacity = source === 'model' ? 0.3 : 0.55
    const bar =
      emptyCount < splitCount ? [boxOf(frame, cell, { y: bottom - height, height }, { fill, opacity, radius })] : []
    if (emptyCount === 0) return bar
    if (!isCrowd) return [boxOf(frame, cell, { y: bottom - 1, height: 1 }, { fill: 'line-strong', radius })]
    // The line is as strong as the share of empty splits.
    return [
      ...bar,
      boxOf(frame, cell, base, { fill: 'warning', opacity: 0.25 + (0.75 * emptyCount) / splitCount, radius }),
    ]
  })
}

function captionLane(frame: Frame, { rows }: GroupLanes, row: Row, words: GroupWords): Shape[] {
  const isRoomy = (cell: RowsCell): boolean => cell.splitCount === 1 && pxOf(frame, cell) >= 2 * ROOMY_PX
  const [counted, grouped] = [numberWordings(rowCount, STRONG), numberWordings(words.count, STRONG)]
  const [emptyTask, emptySplit] = [
    [t`empty task`, t`empty`, '0'],
    [t`no rows`, '0'],
  ]
  const singles = rows.filter(isRoomy).flatMap((cell): Shape[] => {
    const label = (wordings: (roomPx: number) => string[], color = partitionColor(cell.partition)): Shape[] =>
      labelIn(frame, cell, row, wordings, color, STRONG, true)
    if (cell.source === 'unknown') return []
    if (cell.source === 'fails') return label(() => [t`its task fails`, t`fails`], 'danger')
    if (cell.emptyCount > 0) return cell.isTaskEmpty ? label(() => emptyTask, 'ink') : label(() => emptySplit, 'muted')
    // A bare number of groups would be taken for a number of rows.
    if (cell.source === 'model') return label((roomPx) => grouped(cell.groupCount, roomPx).slice(0, -1))
    return label((roomPx) => counted(cell.rows, roomPx))
  })
  const crowds = runsOf(rows, (cell) => !isRoomy(cell) && cell.source !== 'unknown').flatMap((run) => {
    const empty = sumOf(run.cells, (cell) => cell.emptyCount)
    const total = formatCount(sumOf(run.cells, (cell) => cell.splitCount))
    const isModel = run.cells.some((cell) => cell.source === 'model')
    const wordings = (): string[] => {
      if (empty > 0 && isModel)
        return [
          plural(empty, {
            one: `in the model, # of ${total} splits reads nothing`,
            other: `in the model, # of ${total} splits read nothing`,
          }),
        ]
      if (empty > 0)
        return [
          plural(empty, { one: `# of ${total} splits reads nothing`, other: `# of ${total} splits read nothing` }),
        ]
      return [
        isModel
          ? words.count(sumOf(run.cells, (cell) => cell.groupCount))
          : rowCount(sumOf(run.cells, (cell) => cell.rows)),
      ]
    }
    const [left, right] = shownPart(frame, run)
    return right - left < 4 * ROOMY_PX
      ? []
      : labelIn(frame, run, row, wordings, empty > 0 ? 'warning' : 'ink', STRONG, true)
  })
  return [...singles, ...crowds]
}

export function groupLaneShapes(
  frame: Frame,
  lanes: GroupLanes,
  rows: LowerRows,
  selected: number,
  words: GroupWords,
): Record<'shapes' | 'gutter', Shape[]> {
  const { y, height } = rows.bars
  const maxRows = maxWeight(lanes, 'footer')
  const { lines, labels } = scaleShapes(frame, maxRows > 0 ? [{ y, text: shortCount(maxRows, 'short') }] : [])
  const name = maxRows > 0 || maxWeight(lanes, 'model') === 0 ? t`Rows` : words.lane()
  const shapes = [
    ...lines,
    ...groupLane(frame, lanes, rows.records, words),
    ...arrowLane(frame, lanes, rows.shifts),
    ...edgeShapes(frame, lanes, selected, rows),
    ...barLane(frame, lanes, rows.bars),
    ...captionLane(frame, lanes, rows.captions, words),
  ]
  return {
    shapes,
    gutter: [...labels, { kind: 'label', x: 0, y: y + height - 8, text: name, color: 'muted', font: LABEL }],
  }
}

function groupWords({ single, count, start, end, isModel }: GroupCell, words: GroupWords): string[] {
  const model = isModel ? [t`model`] : []
  if (!single) return [words.count(count), ...model]
  const number = formatCount(single.partition)
  const rows = single.rows === undefined ? [] : [rowCount(single.rows)]
  return [words.name(single.index), formatSize(end - start), ...rows, t`read by partition ${number}`, ...model]
}

function rowsWords(
  { source, rows, groupCount, splitCount, emptyCount, partition }: RowsCell,
  words: GroupWords,
): string[] {
  const number = formatCount(partition)
  const who =
    splitCount > 1 ? plural(splitCount, { one: '# split', other: '# splits' }) : t`a split of partition ${number}`
  if (source === 'unknown') return [who, t`not known without the footer`]
  if (source === 'fails') return [who, t`its task fails`]
  const empty =
    splitCount > 1 && emptyCount > 0 ? [plural(emptyCount, { one: '# reads nothing', other: '# read nothing' })] : []
  return [
    who,
    groupCount > 0 ? words.count(groupCount) : words.none(),
    source === 'model' ? t`model` : rowCount(rows),
    ...empty,
  ]
}

/** What lies at a byte of the axis, among the groups or among the bars. */
export function pointedInLanes(
  lanes: GroupLanes,
  byte: number,
  isOnBars: boolean,
  words: GroupWords,
): { split?: number; words: string } | undefined {
  const holds = ({ start, end }: Span): boolean => start <= byte && byte < end
  const cell = lanes.rows.find(holds)
  const split = cell?.splitCount === 1 ? cell.split : undefined
  if (isOnBars) return cell && { split: split ?? cell.fullest?.split, words: rowsWords(cell, words).join(' · ') }
  const group = lanes.groups.find(holds)
  if (group) return { split: group.single?.split, words: groupWords(group, words).join(' · ') }
  return lanes.footers.some(holds) ? { split, words: t`the footer, which every task of this file reads` } : undefined
}
