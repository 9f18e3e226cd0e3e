// The sizes of the splits along the axis. It takes one pass over the files in view, however many splits they have.
import { nameOf } from '../../core/fs/path'
import type { Span } from '../../core/model/bytes/source'
import { entryAt } from '../../core/splits/input'
import type { Splits } from '../../core/splits/splits'
import type { Cell } from './lanes'

/** Stands for the splits of one cell of the map. */
export interface ProfileBar extends Span {
  count: number
  largest: { split: number; length: number; name: string }
  /** How many are shorter than `smallBelow`, and how many of those have no bytes. */
  smallCount: number
  emptyCount: number
  firstSmall?: number
}

export interface Profile {
  bars: ProfileBar[]
  /** Half of the bars stand for splits of at most this length on average. */
  typical: number
  smallBelow: number
}

const SMALL_SHARE = 1 / 16
/** A split of this length is worth its task, however large the others are. */
const MAX_SMALL_BYTES = 8 * 2 ** 20

function typicalIn(cells: Cell[]): number {
  const means = Float64Array.from(cells, ({ start, end, count }) => (end - start) / count).sort()
  return Math.round(means[(means.length - 1) >> 1] ?? 0)
}

/** Of the splits from `first` to before `end`. */
function barOf(splits: Splits, cell: Cell, first: number, end: number, smallBelow: number): ProfileBar {
  const { firsts, sizes, input } = splits
  const { offsets } = input
  let [largest, length, smallCount, emptyCount, firstSmall] = [first, -1, 0, 0, -1]
  for (let file = entryAt(firsts, first); firsts[file] < end; file++) {
    const last = firsts[file + 1] - 1
    if (last < firsts[file]) continue
    // A file has a run of full splits, and then one that takes the rest.
    const from = Math.max(first, firsts[file])
    const fullCount = Math.min(end, last) - from
    if (fullCount > 0 && sizes[file] > length) [largest, length] = [from, sizes[file]]
    if (fullCount > 0 && sizes[file] < smallBelow) {
      if (smallCount === 0) firstSmall = from
      smallCount += fullCount
    }
    if (last >= end) break
    const rest = offsets[file + 1] - offsets[file] - (last - firsts[file]) * sizes[file]
    if (rest > length) [largest, length] = [last, rest]
    if (rest < smallBelow && smallCount++ === 0) firstSmall = last
    if (rest === 0) emptyCount++
  }
  return {
    start: cell.start,
    end: cell.end,
    count: end - first,
    largest: { split: largest, length, name: nameOf(splits.at(largest).file.path) },
    smallCount,
    emptyCount,
    firstSmall: smallCount > 0 ? firstSmall : undefined,
  }
}

export function profileOf(splits: Splits, cells: Cell[]): Profile {
  const typical = typicalIn(cells)
  const smallBelow = Math.min(MAX_SMALL_BYTES, 2 ** Math.floor(Math.log2(Math.max(1, typical * SMALL_SHARE))))
  // An empty split has no width and can lie between two cells, so each bar reaches to the next one's first split.
  const bars = cells.map((cell, nth) => {
    const first = cell.start === 0 ? 0 : cell.index
    const end = cell.end === splits.input.totalSize ? splits.count : (cells[nth + 1]?.index ?? cell.index + cell.count)
    return barOf(splits, cell, first, end, smallBelow)
  })
  return { bars, typical, smallBelow }
}
