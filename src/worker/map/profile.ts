// The sizes of the splits along the axis. It visits runs of files, however many splits they have.
import { nameOf } from '../../core/fs/path'
import type { Reading } from '../../core/formats/reading'
import type { Job } from '../../core/model/job'
import type { Span } from '../../core/model/bytes/source'
import type { Splits } from '../../core/splits/splits'
import { FILES_PER_CHUNK, MAX_SMALL_POWER, chunksOf, type Chunk } from './file-chunks'
import { splitLane, type Cell } from './lanes'

/** Stands for the splits of one cell of the map. */
export interface ProfileBar extends Span {
  count: number
  largest: { split: number; length: number; name: string }
  /** How many of their files are smaller than `smallBelow`, and how many of those have no bytes. */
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
/** Each takes a read or two at its edges. docs/screen.md states it. */
const MAX_SPLITS_CHECKED = 5000

const [counts, sizes] = [new Float64Array(FILES_PER_CHUNK), new Float64Array(FILES_PER_CHUNK)]

function typicalIn(splits: Splits, cells: Cell[]): number {
  const lane = splitLane(splits)
  const lengths = Float64Array.from(
    cells,
    ({ start, end }) => splits.at(lane.indexAt(Math.floor((start + end) / 2))).length,
  )
  return lengths.sort()[lengths.length >> 1] ?? 0
}

/**
 * Of the splits from `first` to before `end`. Within a whole chunk only the largest file of each kind is looked at. A last
 * split that is missed there is longer than the one found by no more than Hadoop's tenth.
 */
function barOf(splits: Splits, cell: Cell, first: number, end: number, smallPower: number): ProfileBar {
  const { offsets } = splits.input
  const [firstFile, lastFile] = [splits.at(first).fileIndex, splits.at(end - 1).fileIndex]
  const smallBelow = 2 ** smallPower
  let largest = { file: firstFile, nth: 0, length: -1 }
  let [smallCount, emptyCount] = [0, 0]
  let firstSmall: number | undefined

  /** A file has a run of full splits, and then one that takes the rest. */
  function measure(file: number, from: number, to: number, count: number, full: number): void {
    const rest = offsets[file + 1] - offsets[file] - (count - 1) * full
    if (from < count - 1 && full > largest.length) largest = { file, nth: from, length: full }
    if (to >= count && rest > largest.length) largest = { file, nth: count - 1, length: rest }
  }

  function addFile(file: number, count: number, full: number): void {
    const size = offsets[file + 1] - offsets[file]
    if (count === 0) return
    const from = file === firstFile ? first - splits.firstIn(file) : 0
    measure(file, from, file === lastFile ? end - splits.firstIn(file) : count, count, full)
    if (from > 0 || size >= smallBelow) return
    firstSmall ??= splits.firstIn(file)
    smallCount++
    if (size === 0) emptyCount++
  }

  function addChunk({ kinds, countsBelow }: Chunk): boolean {
    let empty = 0
    for (const { largest: file, count: fileCount } of kinds) {
      const size = offsets[file + 1] - offsets[file]
      splits.cut(file, file + 1, counts, sizes)
      const count = counts[0]
      if (count > 0) measure(file, 0, count, count, sizes[0])
      if (count > 0 && size === 0) empty += fileCount
    }
    const small = countsBelow[smallPower] + empty
    // The first small file has to be found among the files themselves.
    if (small > 0 && firstSmall === undefined) return false
    smallCount += small
    emptyCount += empty
    return true
  }

  const chunks = chunksOf(splits.input)
  for (let file = firstFile; file <= lastFile;) {
    const startsChunk = file % FILES_PER_CHUNK === 0 && file > firstFile && file + FILES_PER_CHUNK <= lastFile
    const next = Math.min(lastFile + 1, file - (file % FILES_PER_CHUNK) + FILES_PER_CHUNK)
    if (!startsChunk || !addChunk(chunks[file / FILES_PER_CHUNK])) {
      splits.cut(file, next, counts, sizes)
      for (let nth = 0; nth < next - file; nth++) addFile(file + nth, counts[nth], sizes[nth])
    }
    file = next
  }
  const { file, nth, length } = largest
  return {
    start: cell.start,
    end: cell.end,
    count: end - first,
    largest: { split: splits.firstIn(file) + nth, length, name: nameOf(splits.input.files[file].path) },
    smallCount,
    emptyCount,
    firstSmall,
  }
}

export function profileOf(splits: Splits, cells: Cell[]): Profile {
  const typical = typicalIn(splits, cells)
  const smallPower = Math.min(MAX_SMALL_POWER, Math.floor(Math.log2(Math.max(1, typical * SMALL_SHARE))))
  // An empty split has no width and can lie between two cells, so each bar reaches to the next one's first split.
  const bars = cells.map((cell, nth) => {
    const first = cell.start === 0 ? 0 : cell.index
    const end = cell.end === splits.input.totalSize ? splits.count : (cells[nth + 1]?.index ?? cell.index + cell.count)
    return barOf(splits, cell, first, end, smallPower)
  })
  return { bars, typical, smallBelow: 2 ** smallPower }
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
