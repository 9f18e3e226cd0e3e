// How many rows each split gives, as far as that can be known, and how many of its file's bytes they stand for.
import { canCount } from '../../formats/format'
import type { Reading } from '../../formats/reading'
import type { Job } from '../../model/job'
import { MAX_INT } from '../../model/settings/parsers'
import type { InputFile } from '../../splits/input'
import type { Split } from '../../splits/splits'
import { MAX_PLANNED, checkCount } from './limits'

export interface SplitRows {
  /** A count is NaN where the rows are not counted. Absent where none are, and each split stands for its own length. */
  bySplit?: { counts: Float64Array; bytes: Float64Array }
  hasListedFiles: boolean
  hasUncountedFiles: boolean
  failingSplit?: number
  isComplete: boolean
}

export interface Counting {
  /** Each split takes a read or two, so the rows of a plan with more are not counted. */
  maxCountedSplits: number
}

/** Below this, a file that is not plain text can be all header, footer or schema. docs/saving.md states it. */
const MIN_BYTES_WITH_A_ROW = 2 ** 20

/** Whether a file whose rows are not counted is taken to have one. */
export function hasARow({ format }: Reading, { node, codec }: InputFile): boolean {
  const isEveryLineARow = format.name === 'text' && !codec && format.lines?.maxLineLength === MAX_INT
  return node.size >= (isEveryLineARow ? MIN_BYTES_WITH_A_LINE : MIN_BYTES_WITH_A_ROW)
}

/** A file of a byte order mark alone has no line. */
const MIN_BYTES_WITH_A_LINE = 4

export async function splitRowsOf(reading: Reading, { maxCountedSplits }: Counting, job: Job): Promise<SplitRows> {
  const { splits, format } = reading
  const found: SplitRows = { hasListedFiles: false, hasUncountedFiles: false, isComplete: true }
  const { files } = splits.input
  let hasBytes = false
  for (let file = 0; file < files.length; file++) {
    if (file % 1024 === 0) await job.pace()
    if (canCount(format, files[file])) hasBytes = true
    else found.hasListedFiles ||= files[file].node.size > 0
  }
  const modelled = await splitsWithModelledRows(reading, job)
  const mayCount = splits.count <= Math.min(maxCountedSplits, MAX_PLANNED)
  if (!modelled && !format.knownUnits && !(hasBytes && mayCount)) return { ...found, hasUncountedFiles: hasBytes }
  checkCount(splits.count)
  const [counts, bytes] = [new Float64Array(splits.count).fill(NaN), new Float64Array(splits.count)]

  async function countOf(split: Split): Promise<number | undefined> {
    const known = format.knownUnits?.(split)
    if (known && canCount(format, split.file)) return known.reduce((sum, { records }) => sum + records, 0)
    if (!canCount(format, split.file)) return split.length === 0 ? 0 : undefined
    if (!mayCount) return void (found.hasUncountedFiles = true)
    await job.pace()
    const { count, failure } = await reading.countOrFailure(split, job)
    if (failure) found.failingSplit ??= split.index
    if (count === undefined) found.hasUncountedFiles = true
    if (count === undefined && !failure && !reading.isCounted) found.isComplete = false
    return count
  }

  async function weightOf(split: Split, count: number | undefined): Promise<number> {
    if (count === undefined) return modelled && !modelled.has(split.index) ? 0 : split.length
    const owned = count > 0 && format.lines ? await reading.of(split.fileIndex)?.owned(split, job) : undefined
    return owned ? owned.to - owned.from : count
  }

  for (const [file, { node }] of files.entries()) {
    const [first, end] = [splits.firstIn(file), splits.firstIn(file + 1)]
    let [weight, countedSplits] = [0, 0]
    for (let index = first; index < end; index++) {
      if (index % 1024 === 0) await job.pace()
      const split = splits.at(index)
      const count = await countOf(split)
      if (count !== undefined) [counts[index], countedSplits] = [count, countedSplits + 1]
      weight += bytes[index] = await weightOf(split, count)
    }
    const isPartlyCounted = countedSplits > 0 && countedSplits < end - first
    for (let index = first; index < end; index++) {
      if (isPartlyCounted) bytes[index] = counts[index] === 0 ? 0 : splits.at(index).length
      else if (weight > 0) bytes[index] *= node.size / weight
    }
  }
  return { ...found, bySplit: { counts, bytes } }
}

/** Present where the user assumes a size of row groups. */
async function splitsWithModelledRows(reading: Reading, job: Job): Promise<Set<number> | undefined> {
  if (!reading.format.layoutOf || !reading.format.rowGroupSize) return undefined
  const { taskRowsOf } = await import('../../formats/columnar/task-rows')
  const { nonEmptySplits } = await taskRowsOf(reading, job)
  return nonEmptySplits && new Set(nonEmptySplits)
}
