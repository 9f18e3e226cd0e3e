// The lanes that need the bytes: what each partition owns, and how each split edge moves to get there.
import { t } from '@lingui/core/macro'
import type { Span } from '../../core/model/bytes/source'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { SplitCell } from '../../worker/map/layout'
import type { MapUnit, OwnedRange } from '../../worker/map/realigned'
import type { MapPicture } from '../../worker/queries/map'
import type { FormatView } from '../formats/format-view'
import { partitionColor } from '../scene/colors'
import { widthOf } from '../scene/measure'
import { numberWordings } from '../scene/number-wordings'
import type { Font, Shape } from '../scene/scene'
import { isNarrow, runsOf } from './narrow-cells'
import { LABEL, STRONG, boxOf, labelIn, shownPart, xOf, type Frame, type Row } from '../scene/frame'

const BADGE: Font = { sizePx: 10.5, bold: true }

/** A split and the bytes that it owns. Until those are known the split stands for them, which looks the same when zoomed out. */
interface Pair {
  cell?: SplitCell
  partition: number
  owned: Span
  range?: OwnedRange
  /** False for a compressed file, and for one known only by its size. */
  ownsBytes: boolean
}

export function pairsOf(frame: Frame, { splits, files, realigned }: MapPicture): Pair[] {
  const ranges = new Map(realigned?.ranges.map((range) => [range.split, range]))
  const readable = new Set(files.filter((file) => file.hasBytes && !file.codec).map((file) => file.index))
  const pairs = splits
    .filter((cell) => !isNarrow(frame, cell))
    .map((cell): Pair => {
      const range = ranges.get(cell.index)
      ranges.delete(cell.index)
      const owned = { start: range?.from ?? cell.start, end: range?.to ?? cell.end }
      return {
        cell,
        partition: cell.partition,
        range,
        owned,
        ownsBytes: readable.has(cell.file) && (!range || range.from !== undefined),
      }
    })
  const fromBeforeTheView = [...ranges.values()].flatMap((range): Pair[] =>
    range.from === undefined || range.split > splits[0].index
      ? []
      : [{ partition: range.partition, range, owned: { start: range.from, end: range.to! }, ownsBytes: true }],
  )
  return [...fromBeforeTheView, ...pairs]
}

function badgeShapes(frame: Frame, pairs: Pair[], row: Row, selected: number): Shape[] {
  const taken: Array<[number, number]> = []
  const shifted = pairs.filter(({ cell, range }) => cell && cell.offset > 0 && range?.from !== undefined)
  // The selected edge gets its place first.
  shifted.sort((a, b) => Number(b.cell!.index === selected) - Number(a.cell!.index === selected))
  return shifted.flatMap(({ cell, owned }): Shape[] => {
    const [top, bottom, right] = [xOf(frame, cell!.start), xOf(frame, owned.start), frame.leftPx + frame.widthPx]
    if (top < frame.leftPx || top > right) return []
    const text = `+${formatSize(owned.start - cell!.start)}`
    const width = widthOf(text, BADGE) + 12
    const x = Math.max(frame.leftPx, Math.min(right - width, (top + Math.min(bottom, right)) / 2 - width / 2))
    if (taken.some(([from, to]) => x < to + 3 && x + width > from - 3)) return []
    taken.push([x, x + width])
    const isSelected = cell!.index === selected
    const y = row.y + row.height / 2
    return [
      {
        kind: 'box',
        x,
        y: y - 9,
        width,
        height: 18,
        radius: 9,
        fill: isSelected ? 'ink' : 'surface',
        stroke: isSelected ? 'ink' : 'line-strong',
      },
      { kind: 'label', x: x + width / 2, y, text, color: isSelected ? 'surface' : 'ink', font: BADGE, align: 'middle' },
    ]
  })
}

export function shiftShapes(frame: Frame, picture: MapPicture, pairs: Pair[], row: Row, selected: number): Shape[] {
  const [top, bottom] = [row.y, row.y + row.height]
  const x = (byte: number): number => xOf(frame, byte)
  const funnels = pairs.map(({ cell, owned, partition }): Shape => {
    const above = cell ?? { start: owned.start, end: Math.min(owned.end, picture.splits[0].start) }
    const points: Array<[number, number]> = [
      [x(above.start), top],
      [x(above.end), top],
      [x(owned.end), bottom],
      [x(owned.start), bottom],
    ]
    return { kind: 'path', points, fill: partitionColor(partition), opacity: 0.16 }
  })
  const joins = pairs.flatMap(({ cell, owned, range }): Shape[] => {
    if (!cell || cell.offset === 0 || range?.from === undefined) return []
    const isSelected = cell.index === selected
    return [
      {
        kind: 'path',
        points: [
          [x(cell.start), top],
          [x(owned.start), bottom],
        ],
        stroke: isSelected ? 'ink' : 'line-strong',
        strokePx: isSelected ? 2 : 1,
      },
    ]
  })
  const narrow = runsOf(frame, picture.splits).map((run) =>
    boxOf(frame, run, row, { fill: 'accent', opacity: 0.1, radius: 0 }),
  )
  return [...narrow, ...funnels, ...joins, ...badgeShapes(frame, pairs, row, selected)]
}

export function recordShapes(frame: Frame, picture: MapPicture, pairs: Pair[], row: Row, view: FormatView): Shape[] {
  const { units = [], flaws = [] } = picture.realigned ?? {}
  const drawnAsUnits = new Set(units.map((unit) => unit.split))
  const counted = numberWordings(view.words.recordCount, LABEL)
  let failsWordings: string[] | undefined
  const ranges = pairs.flatMap(({ owned, partition, range, ownsBytes }): Shape[] => {
    if (owned.end <= owned.start || (range && drawnAsUnits.has(range.split))) return []
    if (range?.fails)
      return [
        boxOf(frame, owned, row, { fill: 'danger', opacity: 0.16, stroke: 'danger' }),
        ...labelIn(frame, owned, row, () => (failsWordings ??= [t`its task fails`, t`fails`]), 'ink', LABEL, true),
      ]
    const color = partitionColor(partition)
    const count = range?.records
    const wordings = (roomPx: number): string[] => (count === undefined ? [] : counted(count, roomPx))
    const paint = ownsBytes ? { fill: color, opacity: 0.3 } : { stroke: color, dashed: true }
    return [boxOf(frame, owned, row, paint), ...labelIn(frame, owned, row, wordings, 'ink', LABEL, true)]
  })
  const narrow = units.length > 0 ? [] : runsOf(frame, picture.splits)
  /** Where two readers take the same bytes, the earlier one's unit lies above the later one's. */
  function rowOf(unit: MapUnit): Row {
    const touches = ({ start, end }: Span): boolean => start < unit.end && unit.start < end
    const overlapping = flaws.some(touches) && units.find((other) => other.split !== unit.split && touches(other))
    return overlapping
      ? { y: row.y + (overlapping.split < unit.split ? row.height / 2 : 0), height: row.height / 2 }
      : row
  }
  return [
    ...narrow.map((run) => boxOf(frame, run, row, { fill: 'accent', opacity: 0.28, radius: 0 })),
    ...ranges,
    ...units.flatMap((unit) => view.units.shapes(frame, unit, rowOf(unit))),
  ]
}

/** Bytes that no partition reads are hatched, and those that two read are underlined. */
export function flawShapes(frame: Frame, { realigned }: MapPicture, row: Row): Shape[] {
  return (realigned?.flaws ?? []).map((flaw) => {
    const box =
      flaw.kind === 'hole'
        ? boxOf(frame, flaw, row, { stroke: 'danger', hatch: 'danger' })
        : boxOf(frame, flaw, { y: row.y + row.height, height: 4 }, { fill: 'danger' })
    return { ...box, width: Math.max(3, box.width) }
  })
}

const POINTER_PX = 5

/** A bar along the top of each stretch of damaged records, with a pointer that shows however narrow it is. */
export function damageShapes(frame: Frame, damage: Span[], { y }: Row): Shape[] {
  return damage.flatMap((span): Shape[] => {
    const [left, right] = shownPart(frame, span)
    if (right < left) return []
    const x = (left + right) / 2
    const points: Array<[number, number]> = [
      [x - POINTER_PX, y - 2 * POINTER_PX],
      [x + POINTER_PX, y - 2 * POINTER_PX],
      [x, y],
    ]
    return [
      { kind: 'box', x: left, y: y - 1, width: Math.max(1, right - left), height: 3, fill: 'danger' },
      { kind: 'path', points, fill: 'danger', stroke: 'surface' },
    ]
  })
}

const NUMBER_GAP_PX = 44

function partitionName(partition: number): string {
  const number = formatCount(partition)
  return t`partition ${number}`
}

/** Names the partition under its records. Only some of the narrow ones are numbered, so that the numbers do not touch. */
export function captionShapes(frame: Frame, picture: MapPicture, pairs: Pair[], row: Row, view: FormatView): Shape[] {
  const hasUnits = !!picture.realigned?.units.length
  const named = numberWordings(partitionName, STRONG)
  let freeFromPx = -Infinity
  return pairs.flatMap(({ owned, partition, range }): Shape[] => {
    const [number, color] = [formatCount(partition), partitionColor(partition)]
    // Without units, the lane above shows the count.
    const details = (): string[] =>
      hasUnits && range?.records !== undefined ? [view.words.recordCount(range.records)] : []
    const [left, right] = shownPart(frame, owned)
    const fitting = labelIn(frame, owned, row, (roomPx) => named(partition, roomPx, details), color, STRONG, true)
    const x = (left + right) / 2
    const half = widthOf(number, STRONG) / 2
    if (fitting.length > 0) freeFromPx = right
    if (fitting.length > 0 || right <= left || x - half < Math.max(freeFromPx, frame.leftPx - 2)) return fitting
    freeFromPx = x + half + NUMBER_GAP_PX / 2
    return x + half > frame.leftPx + frame.widthPx
      ? []
      : [{ kind: 'label', x, y: row.y + row.height / 2, text: number, color, font: STRONG, align: 'middle' }]
  })
}
