import { entryAt, type Input } from '../../core/splits/input'
import type { Splits } from '../../core/splits/splits'

/** One item on the input's axis, or a crowd of `count` items that are each too narrow to draw. */
export interface Cell {
  start: number
  end: number
  /** Of the item, or of the crowd's first. */
  index: number
  count: number
}

/** Items that tile the axis. */
interface Lane {
  indexAt(byte: number): number
  extentOf(index: number): [start: number, end: number]
}

export function fileLane({ offsets }: Input): Lane {
  return { indexAt: (byte) => entryAt(offsets, byte), extentOf: (index) => [offsets[index], offsets[index + 1]] }
}

export function splitLane(splits: Splits): Lane {
  const { offsets } = splits.input
  return {
    indexAt(byte) {
      const file = entryAt(offsets, byte)
      return splits.indexAt(file, byte - offsets[file])
    },
    extentOf(index) {
      const { fileIndex, start, length } = splits.at(index)
      return [offsets[fileIndex] + start, offsets[fileIndex] + start + length]
    },
  }
}

/** Walks a range in steps of at least `minBytes`, so that the cost follows the screen and not the number of items. */
export function cellsIn(lane: Lane, start: number, end: number, minBytes: number): Cell[] {
  const cells: Cell[] = []
  for (let at = Math.floor(start); at < end; at = cells[cells.length - 1].end) {
    const index = lane.indexAt(at)
    const [from, to] = lane.extentOf(index)
    let last = to - from >= minBytes ? index : lane.indexAt(Math.min(Math.ceil(from + minBytes), Math.ceil(end)) - 1)
    const [lastFrom, lastTo] = lane.extentOf(last)
    // A wide neighbour keeps a cell of its own.
    if (last > index && lastTo - lastFrom >= minBytes) last = lane.indexAt(lastFrom - 1)
    cells.push({ start: from, end: lane.extentOf(last)[1], index, count: last - index + 1 })
  }
  return cells
}
