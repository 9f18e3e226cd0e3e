import type { Reading } from '../../formats/reading'
import type { Job } from '../../model/job'
import { isPacked, type Grouping } from '../../splits/plan'
import type { Split } from '../../splits/splits'
import { NO_LOAD, ShareSums, loadOf, type Load, type Share } from './loads'
import { MAX_PLANNED, checkCount } from './limits'
import { exactly, type Range } from './range'
import { hasARow, type SplitRows } from './split-rows'
import { MAX_DISTINCT_TASKS, Tasks } from './tasks'

/** All the rows that have one key, wherever they are. */
export interface KeyTotal extends Share {
  /** How many input files are known to give one of them. */
  minSourceFiles: number
}

export interface ReadLoads {
  tasks: Tasks
  totals: KeyTotal[]
}

const ITEMS_PER_PACE = 1024

function uncountedShare(key: number, bytes: number, maxSourceFiles: number): Share {
  return { key, rows: { min: 0, max: Infinity }, likelyRows: Infinity, bytes, valueFraction: 1, maxSourceFiles }
}

const uncountedLoad = (bytes: number, splitCount: number): Load =>
  bytes === 0 ? NO_LOAD : loadOf([uncountedShare(0, bytes, splitCount)])

/** A task for each split. All splits of a file but the last are equal. */
async function tasksByFile({ splits }: Reading, job: Job): Promise<Tasks> {
  const { offsets, files } = splits.input
  const tasks = new Tasks(splits.count, (task) => splits.at(task).length)
  for (let file = 0; file < files.length; file++) {
    if (file % ITEMS_PER_PACE === 0) await job.pace()
    const cuts = splits.countIn(file) - 1
    const splitSize = cuts > 0 ? splits.splitSizeOf(file) : 0
    if (cuts > 0) tasks.add(uncountedLoad(splitSize, 1), cuts)
    if (cuts >= 0) tasks.add(uncountedLoad(offsets[file + 1] - offsets[file] - cuts * splitSize, 1))
  }
  return tasks
}

/** Pieces are packed longest first, so all partitions between two equal ones are equal too. */
async function tasksByRun(packing: Grouping, job: Job): Promise<Tasks> {
  const { partitionCount } = packing
  const tasks = new Tasks(partitionCount, (task) => packing.bytesOf(task))
  for (let first = 0, runs = 0; first < partitionCount; runs++) {
    if (runs % ITEMS_PER_PACE === 0) await job.pace()
    const [bytes, size] = [packing.bytesOf(first), packing.sizeOf(first)]
    const isEqual = (task: number): boolean =>
      task < partitionCount && packing.sizeOf(task) === size && packing.bytesOf(task) === bytes
    let count = 1
    while (isEqual(first + 2 * count - 1)) count *= 2
    tasks.add(uncountedLoad(bytes, size), count)
    first += count
  }
  return tasks
}

/**
 * `keyOf` is absent where no folder column tells rows apart. `isFiltered` where a test of the rows themselves can drop any
 * of them.
 */
export async function readLoadsOf(
  reading: Reading,
  { bySplit }: SplitRows,
  keyOf: ((fileIndex: number) => number) | undefined,
  isFiltered: boolean,
  job: Job,
): Promise<ReadLoads> {
  const { splits, packing, format } = reading
  const { files, offsets } = splits.input

  function rowsOf(split: Split): Range {
    const count = bySplit ? bySplit.counts[split.index] : split.length === 0 ? 0 : NaN
    if (!Number.isNaN(count)) return isFiltered ? { min: 0, max: count } : exactly(count)
    const takesFirstRow = split.length === split.file.node.size || (split.start === 0 && format.name === 'text')
    return { min: Number(!isFiltered && takesFirstRow && hasARow(reading, split.file)), max: Infinity }
  }

  function shareOf(index: number): Share {
    const split = splits.at(index)
    const [rows, bytes] = [rowsOf(split), bySplit ? bySplit.bytes[index] : split.length]
    const likelyRows = rows.max === Infinity && bytes === 0 ? 0 : rows.max
    return { key: keyOf?.(split.fileIndex) ?? 0, rows, likelyRows, bytes, valueFraction: 1, maxSourceFiles: 1 }
  }

  let visited = 0
  async function tasksBySplit(): Promise<Tasks> {
    checkCount(splits.count)
    const tasks = new Tasks(packing.partitionCount)
    for (let task = 0; task < packing.partitionCount; task++) {
      const sums = new ShareSums()
      for (let nth = 0, size = packing.sizeOf(task); nth < size; nth++) {
        if (visited++ % ITEMS_PER_PACE === 0) await job.pace()
        const share = shareOf(packing.splitOf(task, nth))
        if (share.rows.max > 0) sums.add(share)
      }
      tasks.add(loadOf(sums.all))
    }
    return tasks
  }

  async function tasksOf(): Promise<Tasks> {
    if (bySplit || keyOf) return tasksBySplit()
    if (isPacked(packing)) return splits.count > MAX_PLANNED ? tasksByRun(packing, job) : tasksBySplit()
    return splits.count > MAX_DISTINCT_TASKS ? tasksByFile(reading, job) : tasksBySplit()
  }

  const tasks = await tasksOf()
  const totals = new ShareSums()
  const sourceFiles: number[] = []
  for (let file = 0; file < files.length; file++) {
    if (file % ITEMS_PER_PACE === 0) await job.pace()
    const size = offsets[file + 1] - offsets[file]
    let share = size > 0 ? uncountedShare(keyOf?.(file) ?? 0, size, 1) : undefined
    if (bySplit) {
      const sums = new ShareSums()
      for (let index = splits.firstIn(file), end = splits.firstIn(file + 1); index < end; index++) {
        if (visited++ % ITEMS_PER_PACE === 0) await job.pace()
        sums.add(shareOf(index))
      }
      share = sums.all[0]
    }
    if (!share || share.rows.max === 0) continue
    if (share.rows.max === Infinity && !isFiltered && hasARow(reading, files[file])) share.rows.min ||= 1
    totals.add(share)
    sourceFiles[share.key] = (sourceFiles[share.key] ?? 0) + Math.min(1, share.rows.min)
  }
  return { tasks, totals: totals.all.map((total) => ({ ...total, minSourceFiles: sourceFiles[total.key] })) }
}
