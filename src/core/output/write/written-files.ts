import type { Job } from '../../model/job'
import { CELLS_PER_PACE, type Cell } from './file-counts'
import { isExact } from './range'
import type { FileSizes, WrittenFile } from './summary'
import { MAX_DISTINCT_TASKS, countSize, type Size } from './tasks'
import type { WritePlan } from './write-plan'

function fileOf({ rows, bytes, files }: Cell, nth: number, maxRecords: number): Pick<WrittenFile, 'rows' | 'bytes'> {
  if (!isExact(rows)) return { bytes: bytes / files.min }
  const own = nth === 0 ? Math.min(maxRecords, rows.min) : Math.min(maxRecords, rows.min - nth * maxRecords)
  return { rows: own, bytes: own === 0 ? 0 : (bytes * own) / rows.min }
}

/** From the `first` on, sorted by folder, task and order of writing. There are `summary.listedCount` in all. */
export function* filesOf({ cells, rules, summary, spreads }: WritePlan, first = 0): Generator<WrittenFile> {
  if (summary.listedCount === 0) return
  let skipped = first
  for (const cell of cells) {
    const [inTask, count] = [cell.files.min, cell.files.min * cell.taskCount]
    for (let index = skipped; index < count; index++) {
      const [task, nth] = [cell.firstTask + Math.floor(index / inTask), index % inTask]
      const own = cell.sizes ? { ...cell, bytes: spreads.at(-1)!.tasks.bytesOf(task) } : cell
      yield { folder: rules.folders[cell.folder], task, nth, ...fileOf(own, nth, rules.maxRecords) }
    }
    skipped = Math.max(0, skipped - count)
  }
}

function* sizesIn(cell: Cell, maxRecords: number): Generator<Size> {
  const { files, rows, likelyFiles, taskCount } = cell
  if (isExact(files) && isExact(rows) && files.min > 1) {
    yield { bytes: fileOf(cell, 0, maxRecords).bytes, count: (files.min - 1) * taskCount }
    yield { bytes: fileOf(cell, files.min - 1, maxRecords).bytes, count: taskCount }
  } else if (likelyFiles > 0) {
    for (const { bytes, count } of cell.sizes?.values() ?? [{ bytes: cell.bytes, count: taskCount }])
      yield { bytes: bytes / likelyFiles, count: likelyFiles * count }
  }
}

async function allSizesOf(cells: Cell[], maxRecords: number, job: Job): Promise<Size[]> {
  if (cells.length <= MAX_DISTINCT_TASKS) return cells.flatMap((cell) => [...sizesIn(cell, maxRecords)])
  const sizes = new Map<number, Size>()
  for (let nth = 0; nth < cells.length; nth++) {
    if (nth % CELLS_PER_PACE === 0) await job.pace()
    for (const { bytes, count } of sizesIn(cells[nth], maxRecords)) countSize(sizes, bytes, count)
  }
  return [...sizes.values()]
}

export async function sizesOf(cells: Cell[], maxRecords: number, job: Job): Promise<FileSizes | undefined> {
  const sizes = (await allSizesOf(cells, maxRecords, job)).sort((a, b) => a.bytes - b.bytes)
  if (sizes.length === 0) return undefined
  const fileCount = sizes.reduce((sum, { count }) => sum + count, 0)
  const bins: FileSizes['bins'] = []
  let [total, seen, median] = [0, 0, 0]
  for (const { bytes: unrounded, count } of sizes) {
    const bytes = Math.round(unrounded)
    if (seen <= fileCount / 2) median = bytes
    const from = bytes === 0 ? 0 : 4 ** Math.floor(Math.log2(bytes) / 2)
    if (bins.at(-1)?.from !== from) bins.push({ from, to: from * 4 || 1, count: 0 })
    // Likely counts have fractions, and rounding their running sum keeps the total.
    bins.at(-1)!.count += Math.round(seen + count) - Math.round(seen)
    seen += count
    total += unrounded * count
  }
  const [min, max] = [sizes[0], sizes.at(-1)!].map(({ bytes }) => Math.round(bytes))
  return { total: Math.round(total), min, median, max, bins: bins.filter(({ count }) => count > 0) }
}
