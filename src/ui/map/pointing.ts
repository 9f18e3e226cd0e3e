import type { Span } from '../../core/model/bytes/source'
import { formatCount, formatSize, plural } from '../../core/model/sizes'
import type { MapPicture } from '../../worker/queries/map'
import { visible } from '../shared/text'

export interface Pointed {
  /** Absent in a crowd, where only the worker can tell. */
  split?: number
  words: string
}

/** What lies at a byte of the axis: among the records, the split that owns it; above them, the split that holds it. */
export function pointedAt(
  { files, splits, realigned }: MapPicture,
  byte: number,
  isOnRecords: boolean,
): Pointed | undefined {
  const holds = ({ start, end }: Span): boolean => start <= byte && byte < end
  const [file, cell] = [files.find(holds), splits.find(holds)]
  if (!file || !cell) return undefined
  const where =
    file.count > 1
      ? plural(file.count, 'file')
      : `${visible(file.name)}, byte ${formatCount(Math.floor(byte - file.start))}`
  const say = (what: string, split?: number): Pointed => ({ split, words: `${where} · ${what}` })

  if (isOnRecords && realigned) {
    const flaw = realigned.flaws.find(holds)
    if (flaw)
      return say(
        flaw.kind === 'hole' ? 'no partition reads these bytes' : 'two partitions read these bytes',
        cell.index,
      )
    const line = realigned.lines.find(holds)
    if (line?.isDropped) return say('dropped for reaching the maximum line length', line.split)
    if (line)
      return say(`record with key ${formatCount(line.key)}, in partition ${formatCount(line.partition)}`, line.split)
    if (realigned.ranges.some(({ split, fails }) => fails && split === cell.index))
      return say(`the task of partition ${formatCount(cell.partition)} fails in this split`, cell.index)
    const range = realigned.ranges.find(({ from = 0, to = 0 }) => holds({ start: from, end: to }))
    if (range) return say(`read by partition ${formatCount(range.partition)}`, range.split)
  }
  if (cell.count > 1) return say(`${plural(cell.count, 'split')} here`)
  return say(
    `split ${cell.offset}+${cell.end - cell.start} (${formatSize(cell.end - cell.start)}), partition ${formatCount(cell.partition)}`,
    cell.index,
  )
}

/** The picture in words, for a screen reader. */
export function describe({ files, blocks, splits, totalSize }: MapPicture, { start, end }: Span): string {
  const total = (cells: Array<{ count: number }>): number => cells.reduce((sum, { count }) => sum + count, 0)
  const range = `Bytes ${formatCount(Math.floor(start))} to ${formatCount(Math.ceil(end))} of ${formatCount(totalSize)}`
  return `${range}: ${plural(total(files), 'file')}, ${plural(total(blocks), 'block')}, ${plural(total(splits), 'split')}.`
}
