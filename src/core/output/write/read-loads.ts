import type { Reading } from '../../formats/reading'
import type { Job } from '../../model/job'
import type { Split } from '../../splits/splits'
import { joinShares, loadOf, type Load, type Share } from './loads'
import { exactly, type Range } from './range'
import { hasARow, type SplitRows } from './split-rows'

/** All the rows that have one key, wherever they are. */
export interface KeyTotal extends Share {
  /** How many input files are known to give one of them. */
  minSourceFiles: number
}

export interface ReadLoads {
  tasks: Load[]
  totals: KeyTotal[]
}

/** `isFiltered` where a test of the rows themselves can drop any of them. */
export async function readLoadsOf(
  reading: Reading,
  { counts, bytes }: SplitRows,
  keyOf: (fileIndex: number) => number,
  isFiltered: boolean,
  job: Job,
): Promise<ReadLoads> {
  const { splits, packing, format } = reading

  function rowsOf(split: Split): Range {
    const count = counts[split.index]
    if (!Number.isNaN(count)) return isFiltered ? { min: 0, max: count } : exactly(count)
    const takesFirstRow = split.length === split.file.node.size || (split.start === 0 && format.name === 'text')
    return { min: Number(!isFiltered && takesFirstRow && hasARow(reading, split.file)), max: Infinity }
  }

  function shareOf(index: number): Share {
    const split = splits.at(index)
    const rows = rowsOf(split)
    const likelyRows = rows.max === Infinity && bytes[index] === 0 ? 0 : rows.max
    return { key: keyOf(split.fileIndex), rows, likelyRows, bytes: bytes[index], valueFraction: 1, maxSourceFiles: 1 }
  }

  const tasks: Load[] = []
  for (let task = 0; task < packing.partitionCount; task++) {
    if (task % 256 === 0) await job.pace()
    const shares = Array.from({ length: packing.sizeOf(task) }, (_, nth) => shareOf(packing.splitOf(task, nth)))
    const load = loadOf(joinShares(shares.filter(({ rows }) => rows.max > 0)))
    tasks.push(task > 0 && isAlike(load, tasks[task - 1]) ? tasks[task - 1] : load)
  }

  const totals = new Map<number, KeyTotal>()
  for (const [fileIndex, file] of splits.input.files.entries()) {
    if (fileIndex % 256 === 0) await job.pace()
    const first = splits.firstIn(fileIndex)
    const [share] = joinShares(Array.from({ length: splits.countIn(fileIndex) }, (_, nth) => shareOf(first + nth)))
    if (!share || share.rows.max === 0) continue
    if (share.rows.max === Infinity && !isFiltered && hasARow(reading, file)) share.rows.min ||= 1
    const before = totals.get(share.key)
    const minSourceFiles = (before?.minSourceFiles ?? 0) + Math.min(1, share.rows.min)
    totals.set(share.key, { ...joinShares(before ? [before, share] : [share])[0], minSourceFiles })
  }
  return { tasks, totals: [...totals.values()] }
}

function isAlike(a: Load, b: Load): boolean {
  if (a.bytes !== b.bytes || a.rows.min !== b.rows.min || a.rows.max !== b.rows.max) return false
  if (a.shares.length !== b.shares.length || a.shares.length > 1) return false
  const [one, other] = [a.shares[0], b.shares[0]]
  return one?.key === other?.key && one?.maxSourceFiles === other?.maxSourceFiles
}
