// Mirrors the data writers of FileFormatWriter: a task opens a file for each folder in which it has rows, and another
// after every maxRecordsPerFile rows.
import { bisector } from 'd3'
import type { Job } from '../../model/job'
import { NO_LOAD, joinShares, type Load, type Share } from './loads'
import { NONE, clamp, exactly, intersection, isExact, plus, type Range } from './range'
import type { KeyTotal } from './read-loads'
import type { Spread } from './spread'
import type { FileCount } from './summary'
import type { Run } from './tasks'

export interface WriteRules {
  /** Which tasks write a file even without a row. */
  writesEmpty: 'everyTask' | 'firstTask' | 'noTask'
  /** Infinity for no limit. */
  maxRecords: number
  /** How many combinations of values the columns of partitionBy that lie inside the files have. It is 1 without any. */
  dataValues: Range
  /** The folders that the folder columns give, sorted, and the place of each key among them. */
  folders: string[]
  folderOf(key: number): number
}

/** What each of some neighbouring tasks writes for one of `WriteRules.folders`. */
export interface Cell {
  folder: number
  firstTask: number
  taskCount: number
  rows: Range
  bytes: number
  maxSourceFiles: number
  /** These are of one task. The likely count can have a fraction. */
  files: Range
  likelyFiles: number
  /** Present where the tasks differ in size, and `bytes` is their mean. */
  sizes?: Run['sizes']
}

export const CELLS_PER_PACE = 1024

const filesFor = (rows: number, maxRecords: number): number =>
  maxRecords === Infinity ? Math.min(1, rows) : Math.ceil(rows / maxRecords)

/** The most files come from as many writers as can be, of which all but one get a single row. */
function maxFilesFor(rows: number, writers: number, maxRecords: number): number {
  const opened = Math.min(rows, writers)
  if (maxRecords === Infinity || opened === Infinity) return opened
  return opened + Math.floor((rows - opened) / maxRecords)
}

/** The likely count takes as many values as the user gave. */
export const likelyValuesOf = ({ min, max }: Range): number => (max === Infinity ? min : max)

function cellOf(share: Share, firstTask: number, taskCount: number, { maxRecords, dataValues }: WriteRules): Cell {
  const { key, rows, likelyRows, bytes, valueFraction, maxSourceFiles } = share
  const writers = Math.min(likelyRows, likelyValuesOf(dataValues) * valueFraction)
  const isCut = writers > 0 && likelyRows < Infinity
  return {
    folder: key,
    firstTask,
    taskCount,
    rows,
    bytes,
    maxSourceFiles,
    sizes: undefined,
    files: { min: filesFor(rows.min, maxRecords), max: maxFilesFor(rows.max, dataValues.max, maxRecords) },
    likelyFiles: isCut ? writers * filesFor(likelyRows / writers, maxRecords) : writers,
  }
}

const EMPTY_SHARE: Share = { key: 0, rows: NONE, likelyRows: 0, bytes: 0, valueFraction: 1, maxSourceFiles: 0 }

/** Sorted by folder, and then by task. */
export async function cellsOf({ tasks }: Spread, rules: WriteRules, job: Job): Promise<Cell[]> {
  const byFolder: Cell[][] = rules.folders.map(() => [])
  function add(load: Load, firstTask: number, taskCount: number, alwaysWrites: boolean, sizes?: Run['sizes']): void {
    const shares = joinShares(load.shares, rules.folderOf)
    // With one folder, the task's own bounds are the closer ones.
    if (shares.length === 1) shares[0].rows = intersection(shares[0].rows, load.rows)
    if (shares.length === 0 && alwaysWrites) shares.push(EMPTY_SHARE)
    for (const share of shares) {
      const cell = cellOf(share, firstTask, taskCount, rules)
      if (alwaysWrites) {
        cell.files = { min: Math.max(1, cell.files.min), max: Math.max(1, cell.files.max) }
        cell.likelyFiles = Math.max(1, cell.likelyFiles)
      }
      cell.sizes = sizes
      if (cell.files.max > 0) byFolder[cell.folder].push(cell)
    }
  }
  // A DataFrame without partitions is written by one task that has no row.
  const isFirstApart = rules.writesEmpty === 'firstTask'
  if (isFirstApart) add(tasks.runs[0]?.load ?? NO_LOAD, 0, 1, true)
  let visited = 0
  for (const { load, first, count, sizes } of tasks.runs) {
    if ((visited += 1 + load.shares.length) >= CELLS_PER_PACE) {
      visited = 0
      await job.pace()
    }
    const skipped = Number(isFirstApart && first === 0)
    if (count > skipped) add(load, first + skipped, count - skipped, rules.writesEmpty === 'everyTask', sizes)
  }
  const cells: Cell[] = []
  for (const own of byFolder) for (const cell of own) cells.push(cell)
  return cells
}

const BY_FOLDER = bisector((cell: Cell) => cell.folder)

interface FolderTotal {
  rows: Range
  minSourceFiles: number
  keys: number[]
}

function folderTotalsOf(totals: KeyTotal[], { folderOf }: WriteRules): Map<number, FolderTotal> {
  const folders = new Map<number, FolderTotal>()
  for (const { key, rows, minSourceFiles } of totals) {
    const total = folders.get(folderOf(key)) ?? { rows: NONE, minSourceFiles: 0, keys: [] }
    folders.set(folderOf(key), total)
    total.rows = plus(total.rows, rows)
    total.minSourceFiles += minSourceFiles
    total.keys.push(key)
  }
  return folders
}

export function folderCountOf(totals: KeyTotal[], rules: WriteRules): FileCount {
  const { dataValues } = rules
  const all = [...folderTotalsOf(totals, rules).values()]
  const sum = (valuesIn: (rows: Range) => number): number => all.reduce((count, { rows }) => count + valuesIn(rows), 0)
  const max = sum(({ max }) => Math.min(max, dataValues.max))
  const sure = sum(({ min }) => Math.min(min, 1))
  // That a column has several values says that there are rows.
  const range = { min: Math.min(max, Math.max(sure, dataValues.min > 1 ? dataValues.min : 0)), max }
  return dataValues.max === Infinity ? range : { ...range, likely: max }
}

/** The bounds that hold for one folder wherever its rows go. */
function boundsOfFolder({ rows, keys }: FolderTotal, { taskRange, hashed }: Spread, rules: WriteRules): Range {
  const hashes = hashed ? new Set(keys.map(hashed.groupOf)).size * hashed.otherDataValues : Infinity
  const writers = rules.dataValues.max * Math.min(taskRange.max, hashes)
  return { min: filesFor(rows.min, rules.maxRecords), max: maxFilesFor(rows.max, writers, rules.maxRecords) }
}

/** The bounds of one folder that follow from what each task holds. */
function boundsOfCells(cells: Cell[], { rows, minSourceFiles }: FolderTotal): Range {
  const sum = cells.reduce((range, { files, taskCount }) => plus(range, files, taskCount), NONE)
  const tasksFor = (amount: number, inOneTask: (cell: Cell) => number): number =>
    Math.ceil(amount / cells.reduce((max, cell) => Math.max(max, inOneTask(cell)), 1))
  const minTasks = Math.max(
    tasksFor(rows.min, (cell) => cell.rows.max),
    tasksFor(minSourceFiles, (cell) => cell.maxSourceFiles),
  )
  return { ...sum, min: Math.max(sum.min, minTasks) }
}

async function rangeOf(cells: Cell[], spread: Spread, totals: KeyTotal[], rules: WriteRules, job: Job): Promise<Range> {
  if (rules.writesEmpty === 'everyTask') return spread.taskRange
  const isPlaced = !spread.uncertainty
  const cellsIn = (folder: number): Cell[] => {
    const [from, to] = [folder, folder + 1].map((bound) => BY_FOLDER.left(cells, bound))
    return cells.slice(from, to)
  }
  const hasFirstFile = rules.writesEmpty === 'firstTask'
  let range = NONE
  for (const [folder, total] of folderTotalsOf(totals, rules)) {
    await job.pace()
    const anywhere = boundsOfFolder(total, spread, rules)
    // The first task's file is one more if it is empty, and then that task is not among the writers.
    if (hasFirstFile) {
      const others = { ...spread, taskRange: plus(spread.taskRange, exactly(-1)) }
      if (others.taskRange.max > 0) anywhere.max = Math.max(anywhere.max, boundsOfFolder(total, others, rules).max + 1)
    }
    range = plus(range, isPlaced ? intersection(anywhere, boundsOfCells(cellsIn(folder), total)) : anywhere)
  }
  let byTasks = { min: spread.minBusyTasks, max: Infinity }
  if (isPlaced && !hasFirstFile) {
    byTasks = NONE
    for (const { load, count } of spread.tasks.runs) {
      byTasks = plus(byTasks, { min: filesFor(load.rows.min, rules.maxRecords), max: load.rows.max }, count)
    }
  }
  const min = Math.max(range.min, byTasks.min, folderCountOf(totals, rules).min, Number(hasFirstFile))
  return { min, max: Math.max(min, Math.min(range.max, byTasks.max)) }
}

export async function fileCountOf(
  cells: Cell[],
  spread: Spread,
  totals: KeyTotal[],
  rules: WriteRules,
  job: Job,
): Promise<FileCount> {
  const range = await rangeOf(cells, spread, totals, rules, job)
  if (isExact(range)) return { ...range, likely: range.min }
  const needsRows = rules.maxRecords < Infinity && totals.some(({ likelyRows }) => likelyRows === Infinity)
  if (needsRows || rules.dataValues.max === Infinity) return range
  const likely = cells.reduce((sum, { likelyFiles, taskCount }) => sum + likelyFiles * taskCount, 0)
  return { ...range, likely: clamp(Math.round(likely), range) }
}
