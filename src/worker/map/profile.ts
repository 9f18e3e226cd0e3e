// The sizes of the splits along the axis. It takes one pass over the files in view, however many splits they have.
import { nameOf } from '../../core/fs/path'
import type { Reading } from '../../core/formats/reading'
import type { Job } from '../../core/model/job'
import type { Span } from '../../core/model/bytes/source'
import { entryAt } from '../../core/splits/input'
import type { Splits } from '../../core/splits/splits'
import { splitLane, type Cell } from './lanes'

/** Stands for the splits of one cell of the map. */
export interface ProfileBar extends Span {
  count: number
  largest: { split: number; length: number; name: string }
  /** How many are shorter than `smallBelow`, and how many of those have no bytes. */
  smallCount: number
  emptyCount: number
  firstSmall?: number
}

/** The splits of one cell that have bytes but no record. */
export interface IdleSplits extends Span {
  count: number
  first: number
}

export interface Profile {
  bars: ProfileBar[]
  /** The median, over the bars, of the length of the split at a bar's middle. */
  typical: number
  smallBelow: number
  idle?: IdleSplits[]
}

const SMALL_SHARE = 1 / 16
/** A split of this length is worth its task, however large the others are. */
const MAX_SMALL_BYTES = 8 * 2 ** 20

/** Each takes a read or two at its edges. docs/using.md states it. */
const MAX_SPLITS_CHECKED = 5000

function typicalIn(splits: Splits, cells: Cell[]): number {
  const lane = splitLane(splits)
  const lengths = Float64Array.from(
    cells,
    ({ start, end }) => splits.at(lane.indexAt(Math.floor((start + end) / 2))).length,
  )
  return lengths.sort()[lengths.length >> 1] ?? 0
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
  const typical = typicalIn(splits, cells)
  const smallBelow = Math.min(MAX_SMALL_BYTES, 2 ** Math.floor(Math.log2(Math.max(1, typical * SMALL_SHARE))))
  // An empty split has no width and can lie between two cells, so each bar reaches to the next one's first split.
  const bars = cells.map((cell, nth) => {
    const first = cell.start === 0 ? 0 : cell.index
    const end = cell.end === splits.input.totalSize ? splits.count : (cells[nth + 1]?.index ?? cell.index + cell.count)
    return barOf(splits, cell, first, end, smallBelow)
  })
  return { bars, typical, smallBelow }
}

/** It looks for none where the cells have too many splits. */
export async function idleSplitsIn(reading: Reading, cells: Cell[], job: Job): Promise<IdleSplits[]> {
  if (cells.reduce((sum, { count }) => sum + count, 0) > MAX_SPLITS_CHECKED) return []
  const found: IdleSplits[] = []
  for (const { start, end, index, count } of cells) {
    const idle: number[] = []
    for (let nth = 0; nth < count; nth++) {
      await job.pace()
      const split = reading.splits.at(index + nth)
      if (split.length > 0 && (await reading.countOrFailure(split, job)).count === 0) idle.push(split.index)
    }
    if (idle.length > 0) found.push({ start, end, count: idle.length, first: idle[0] })
  }
  return found
}
