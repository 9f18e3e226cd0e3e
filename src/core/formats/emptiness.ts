import type { Job } from '../model/job'
import { splitsOf, type Plan } from '../splits/plan'
import type { Reading } from './reading'

export interface EmptyPartition {
  partition: number
  split: number
  length: number
  cause: 'emptyFile' | 'noLineStart' | 'noBlock' | 'noRecord'
}

export interface Emptiness {
  /** How many partitions were looked at, of `partitionCount`. */
  checked: number
  partitionCount: number
  count: number
  first?: EmptyPartition
  /** The partition that owns the most bytes, where a long line makes that far more than its split. */
  swollen?: { partition: number; split: number; ownedBytes: number; length: number }
  /** The count rests on an assumed size of row groups. */
  isModel?: boolean
  isComplete: boolean
}

/** Each takes a read, so a plan of millions is judged by its first ones and its last. */
const MAX_CHECKED = 1000
const SWOLLEN_FROM = 3

export async function emptinessOf(plan: Plan, reading: Reading, job: Job): Promise<Emptiness> {
  const { partitionCount } = plan.packing
  if (reading.format.layoutOf) {
    const { taskRowsOf } = await import('./columnar/task-rows')
    const { empty, unknown, isModel } = await taskRowsOf(reading, job)
    return { checked: partitionCount - unknown, partitionCount, count: empty, isModel, isComplete: true }
  }
  const found: Emptiness = { checked: 0, partitionCount, count: 0, isComplete: true }
  for (let nth = 0; nth < Math.min(partitionCount, MAX_CHECKED); nth++) {
    const partition = nth === MAX_CHECKED - 1 ? partitionCount - 1 : nth
    let empty: EmptyPartition | undefined
    let isKnown = true
    let piecesLeft = MAX_CHECKED
    for (const split of splitsOf(plan, partition)) {
      await job.pace()
      if (piecesLeft-- === 0) {
        ;[isKnown, empty] = [false, undefined]
        break
      }
      const { index, length, file } = split
      const records = reading.of(split.fileIndex)
      const known = reading.format.knownUnits?.(split).reduce((sum, unit) => sum + unit.records, 0)
      const { count: counted, failure } =
        known === undefined ? await reading.countOrFailure(split, job) : { count: known }
      const count = length === 0 && !failure ? (counted ?? 0) : counted
      if (count === undefined && !failure) isKnown = false
      if (count === undefined && !failure && records) found.isComplete = false
      const owned = count === undefined || known !== undefined ? undefined : await records?.owned(split, job)
      const ownedBytes = owned ? owned.to - owned.from : 0
      if (reading.format.lines && ownedBytes > Math.max(SWOLLEN_FROM * length, found.swollen?.ownedBytes ?? 1024)) {
        found.swollen = { partition, split: index, ownedBytes, length }
      }
      const inFile = file.codec?.splittable
        ? 'noBlock'
        : reading.format.lines && split.start > 0 && ownedBytes === 0
          ? 'noLineStart'
          : 'noRecord'
      empty =
        count === 0
          ? (empty ?? { partition, split: index, length, cause: length === 0 ? 'emptyFile' : inFile })
          : undefined
      if (!empty) break
    }
    if (isKnown) found.checked++
    if (empty) found.count++
    found.first ??= empty
  }
  return found
}
