// Which tasks of a plan get rows. The work follows the groups or the splits, whichever are fewer.
import type { Job } from '../../model/job'
import type { Split } from '../../splits/splits'
import type { Reading } from '../reading'
import { inputGroupsOf, type InputGroups } from './input-groups'

/** docs/parquet-and-orc.md states it. */
export const MAX_SPLITS_WITH_ROWS = 1_000_000

export interface TaskCounts {
  partitionCount: number
  withRows: number
  empty: number
  /** They fail, or have no rows but for a file whose groups are not known. */
  unknown: number
  isModel: boolean
}

export interface TaskRows extends TaskCounts {
  groups: InputGroups
  firstEmpty?: number
  /** In rising order, every split that is not known to be empty. Absent where no split is known either way. */
  nonEmptySplits?: number[]
  /** For each of those, its rows, or its groups where they are a model. */
  weights?: number[]
  isEmpty(partition: number): boolean
}

const [EMPTY, UNKNOWN, HAS_ROWS] = [undefined, 1, 2] as const
type State = typeof UNKNOWN | typeof HAS_ROWS

async function stateOfDamaged(reading: Reading, split: Split, job: Job): Promise<State | undefined> {
  const { count } = await reading.countOrFailure(split, job)
  return count === undefined ? UNKNOWN : count > 0 ? HAS_ROWS : EMPTY
}

async function work(reading: Reading, job: Job): Promise<TaskRows> {
  const { splits, packing, format } = reading
  const { partitionCount } = packing
  const groups = await inputGroupsOf(format, splits.input, job)
  const shared = { groups, partitionCount, isModel: groups.isModel }
  const notKnown = { ...shared, withRows: 0, empty: 0, unknown: partitionCount, isEmpty: () => false }
  if (groups.unknownFileCount > 0 && groups.unknownFileCount === groups.fileCount) return notKnown

  const states = new Map<number, State>()
  const nonEmptySplits: number[] = []
  const weights: number[] = []
  let steps = 0
  for (const [file, inFile] of groups.files.entries()) {
    const isDamaged = groups.damaged.has(file)
    const [first, end] = [splits.firstIn(file), splits.firstIn(file + 1)]
    for (let index = first; index < end; index++) {
      if (++steps > MAX_SPLITS_WITH_ROWS) return notKnown
      if (steps % 256 === 0) await job.pace()
      let state: State | undefined = UNKNOWN
      let weight = 0
      if (isDamaged) state = await stateOfDamaged(reading, splits.at(index), job)
      else if (inFile) {
        // Goes straight to the split that takes the next group.
        const next = inFile.countBefore((index - first) * splits.splitSizeOf(file))
        if (next === inFile.count) break
        index = splits.indexAt(file, inFile.at(next).decidingByte)
        const { start, length } = splits.at(index)
        const { hasRows, rows, groupCount } = inFile.takenBy(start, length)
        state = hasRows ? HAS_ROWS : EMPTY
        weight = inFile.layout ? rows : groupCount
      }
      // A file that is skipped for its footer is skipped in every split.
      if (!state && !inFile) break
      if (!state) continue
      nonEmptySplits.push(index)
      weights.push(weight)
      const partition = packing.partitionOf(index)
      if (states.get(partition) !== HAS_ROWS) states.set(partition, state)
    }
  }
  let [withRows, firstEmpty] = [0, 0]
  for (const state of states.values()) if (state === HAS_ROWS) withRows++
  while (states.has(firstEmpty)) firstEmpty++
  return {
    ...shared,
    withRows,
    empty: partitionCount - states.size,
    unknown: states.size - withRows,
    firstEmpty: firstEmpty < partitionCount ? firstEmpty : undefined,
    nonEmptySplits,
    weights,
    isEmpty: (partition) => !states.has(partition),
  }
}

const known = new WeakMap<Reading, TaskRows>()

export async function taskRowsOf(reading: Reading, job: Job): Promise<TaskRows> {
  if (!known.has(reading)) known.set(reading, await work(reading, job))
  return known.get(reading)!
}
