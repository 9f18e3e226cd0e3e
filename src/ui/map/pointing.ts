import { plural, t } from '@lingui/core/macro'
import type { Span } from '../../core/model/bytes/source'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { FileCell, SplitCell } from '../../worker/map/layout'
import type { MapPicture } from '../../worker/queries/map'
import { formatViewOf } from '../formats/views'
import { visible } from '../shared/text'

export interface Pointed {
  /** Absent where splits are too narrow to draw one by one. The worker must then be asked. */
  split?: number
  words: string
}

const holding =
  (byte: number) =>
  ({ start, end }: Span): boolean =>
    start <= byte && byte < end

function placeWords({ name, start, count }: FileCell, byte: number): string {
  if (count > 1) return plural(count, { one: '# file', other: '# files' })
  const [fileName, offset] = [visible(name), formatCount(Math.floor(byte - start))]
  return t`${fileName}, byte ${offset}`
}

function readerAt(
  { format, realigned, groups }: MapPicture,
  cell: SplitCell,
  byte: number,
  isOnBars: boolean,
): Pointed | undefined {
  if (groups) return formatViewOf(format).groups?.pointedAt(groups, byte, isOnBars)
  if (!realigned) return undefined
  const flaw = realigned.flaws.find(holding(byte))
  if (flaw) {
    const words = flaw.kind === 'hole' ? t`no partition reads these bytes` : t`two partitions read these bytes`
    return { split: cell.index, words }
  }
  const unit = realigned.units.find(holding(byte))
  if (unit) return { split: unit.split, words: formatViewOf(format).units.describe(unit) }
  if (realigned.ranges.some(({ split, fails }) => fails && split === cell.index)) {
    const number = formatCount(cell.partition)
    return { split: cell.index, words: t`the task of partition ${number} fails in this split` }
  }
  const range = realigned.ranges.find(({ from = 0, to = 0 }) => from <= byte && byte < to)
  if (!range) return undefined
  const number = formatCount(range.partition)
  return { split: range.split, words: t`read by partition ${number}` }
}

function splitAt({ index, count, offset, start, end, partition }: SplitCell): Pointed {
  if (count > 1) return { words: plural(count, { one: '# split here', other: '# splits here' }) }
  const [range, size, number] = [`${offset}+${end - start}`, formatSize(end - start), formatCount(partition)]
  return { split: index, words: t`split ${range} (${size}), partition ${number}` }
}

/** What lies at a byte of the axis: among the records, the split that owns it; above them, the split that holds it. */
export function pointedAt(
  picture: MapPicture,
  byte: number,
  isOnRecords: boolean,
  isOnBars = false,
): Pointed | undefined {
  const [file, cell] = [picture.files.find(holding(byte)), picture.splits.find(holding(byte))]
  if (!file || !cell) return undefined
  const { split, words } = (isOnRecords && readerAt(picture, cell, byte, isOnBars)) || splitAt(cell)
  return { split, words: `${placeWords(file, byte)} · ${words}` }
}

/** The split in view that has the most rows where they are known, and else the most bytes. */
export function largestIn({ groups, profile, splits }: MapPicture): number {
  const weighed =
    profile?.bars.map(({ largest }) => [largest.split, largest.length]) ??
    groups?.rows.map(({ split, fullest }) => [fullest?.split ?? split, fullest?.weight ?? 0]) ??
    splits.map(({ index, start, end, count }) => [index, (end - start) / count])
  return weighed.reduce((a, b) => (b[1] > a[1] ? b : a), [0, -1])[0]
}

/** The picture in words, for a screen reader. */
export function describe(picture: MapPicture, { start, end }: Span): string {
  const countOf = (cells: Array<{ count: number }>): number => cells.reduce((sum, { count }) => sum + count, 0)
  const [files, blocks, splits] = [picture.files, picture.blocks, picture.splits].map(countOf)
  const [first, last, total] = [Math.floor(start), Math.ceil(end), picture.totalSize].map(formatCount)
  return t`Bytes ${first} to ${last} of ${total}: ${plural(files, { one: '# file', other: '# files' })}, ${plural(blocks, { one: '# block', other: '# blocks' })}, ${plural(splits, { one: '# split', other: '# splits' })}.`
}
