// Carries the rows of the read through each step, to the tasks that write.
import type { Job } from '../../model/job'
import { NO_LOAD, groupsOf, joinLoads, joinShares, loadOf, type Load, type Share } from './loads'
import { exactly, isExact, type Range } from './range'
import type { KeyTotal, ReadLoads } from './read-loads'
import type { Uncertainty } from './summary'

/** What a hash repartition keeps together. */
export interface Hashed {
  /** Numbers the values that a key has in the hashed folder columns. */
  groupOf(key: number): number
  /** How many values the hashed columns inside the files can have together, and those of them that are not in partitionBy. */
  dataValues: number
  otherDataValues: number
}

/** A step, as far as it decides where rows go. */
export type Move = { step: number; taskCount: number; taskRange: Range; uncertainty?: Uncertainty } & (
  | { kind: 'coalesce'; parentsOf(task: number): number[] }
  /** A parent's first row goes to the task `startOf` gives, and each further row to the next task. */
  | { kind: 'roundRobin'; startOf(parent: number): number }
  /** `taskOf` is present where all hashed columns are folder columns, and the count of tasks is fixed. */
  | { kind: 'hash'; hashed: Hashed; taskOf?(key: number): number }
)

export interface Spread {
  move?: Move
  /** Where there is an `uncertainty`, these are a model, and their bounds say nothing. */
  tasks: Load[]
  uncertainty?: Uncertainty
  taskRange: Range
  /** At least this many tasks have a row. */
  minBusyTasks: number
  hashed?: Hashed
  /** Present where a shuffle sends all rows of a key to one task. */
  taskOfKey?(key: number): number
  /** Whether round robin has dealt out the rows of several keys, so that a share is known only within bounds. */
  isMixed?: boolean
}

const busyCountOf = (tasks: Load[]): number => tasks.reduce((sum, { rows }) => sum + Math.min(1, rows.min), 0)

function placed(tasks: Load[]): Spread {
  return { tasks, taskRange: exactly(tasks.length), minBusyTasks: busyCountOf(tasks) }
}

/** One for the read, and one for each move. */
export async function spreadsOf({ tasks, totals }: ReadLoads, moves: Move[], job: Job): Promise<Spread[]> {
  const spreads = [placed(tasks)]
  for (const move of moves) {
    await job.pace()
    spreads.push({ ...spreadAfter(spreads.at(-1)!, move, totals), move })
  }
  return spreads
}

function spreadAfter(before: Spread, move: Move, totals: KeyTotal[]): Spread {
  if (move.taskRange.max === 1 && move.taskRange.min === 1) return placed([loadOf(totals)])
  if (move.kind === 'coalesce') return coalesced(before, move)
  return move.kind === 'hash' ? hashedBy(move, totals) : dealt(before, move, totals)
}

function coalesced(before: Spread, move: Move & { kind: 'coalesce' }): Spread {
  const tasks: Load[] = []
  let last: Load[] = []
  for (let task = 0; task < move.taskCount; task++) {
    const parents = move.parentsOf(task).map((parent) => before.tasks[parent])
    const isAsLast = task > 0 && parents.length === last.length && parents.every((load, nth) => load === last[nth])
    tasks.push(isAsLast ? tasks[task - 1] : joinLoads(parents))
    last = parents
  }
  const { hashed, isMixed } = before
  const uncertainty = before.uncertainty ?? move.uncertainty
  if (!uncertainty) return { ...placed(tasks), hashed, isMixed }
  // Every task gets a parent, so it is idle only if one of those is.
  const maxIdle = before.taskRange.max - before.minBusyTasks
  const minBusyTasks = Math.max(Math.min(1, before.minBusyTasks), move.taskRange.min - maxIdle)
  return { tasks, uncertainty, taskRange: move.taskRange, minBusyTasks, hashed, isMixed }
}

/** Past this many pairs of a task and a share, the tasks of a shuffle are taken to be alike. */
const MAX_DEALT_SHARES = 20_000

function dealt(before: Spread, move: Move & { kind: 'roundRobin' }, totals: KeyTotal[]): Spread {
  const { taskCount, taskRange } = move
  const [all, isMixed] = [loadOf(totals), totals.length > 1]
  function modelled(uncertainty: Uncertainty, minBusyTasks: number): Spread {
    // Fewer rows than tasks cannot reach them all.
    const busy = Math.min(taskCount, all.rows.max)
    const tasks = new Array<Load>(taskCount).fill(NO_LOAD).fill(evenLoadOf(totals, busy, 1), 0, busy)
    return { tasks, uncertainty, taskRange, minBusyTasks, isMixed }
  }
  if (before.uncertainty) {
    // Some parent has at least its part of the rows, and deals them to as many tasks.
    return modelled(before.uncertainty, Math.min(taskCount, Math.ceil(all.rows.min / before.taskRange.max)))
  }

  const rows = dealtRowsOf(before.tasks, move)
  if (!isMixed) {
    const tasks: Load[] = []
    for (const [task, range] of rows.entries()) {
      const part = isExact(all.rows) ? range.min / all.rows.min : 1 / taskCount
      if (task > 0 && range.min === rows[task - 1].min && range.max === rows[task - 1].max) tasks.push(tasks[task - 1])
      else tasks.push(range.max === 0 ? NO_LOAD : loadOf([partOf(totals[0], part, range)]))
    }
    return placed(tasks)
  }
  const shareCount = before.tasks.reduce((sum, { shares }) => sum + shares.length, 0)
  if (shareCount * taskCount > MAX_DEALT_SHARES) return modelled('roundRobin', rows.filter(({ min }) => min > 0).length)
  return { ...placed(rows.map((range, task) => ({ ...dealtLoadOf(before.tasks, move, task), rows: range }))), isMixed }
}

/** How many of `rows` rows reach the task that is `distance` after the first. */
const dealtCount = (rows: number, distance: number, taskCount: number): number =>
  Math.max(0, Math.ceil((rows - distance) / taskCount))

/** In one pass over the parents and one over the tasks. */
function dealtRowsOf(parents: Load[], { taskCount, startOf }: Move & { kind: 'roundRobin' }): Range[] {
  const [mins, maxes] = (['min', 'max'] as const).map((bound) => {
    if (parents.some(({ rows }) => rows[bound] === Infinity)) return new Array<number>(taskCount).fill(Infinity)
    const changes = new Float64Array(2 * taskCount)
    let rounds = 0
    parents.forEach(({ rows }, parent) => {
      if (rows[bound] === 0) return
      const start = startOf(parent)
      rounds += Math.floor(rows[bound] / taskCount)
      changes[start]++
      changes[start + (rows[bound] % taskCount)]--
    })
    for (let at = 1; at < changes.length; at++) changes[at] += changes[at - 1]
    return Array.from({ length: taskCount }, (_, task) => rounds + changes[task] + changes[task + taskCount])
  })
  return mins.map((min, task) => ({ min, max: maxes[task] }))
}

function dealtLoadOf(parents: Load[], { taskCount, startOf }: Move & { kind: 'roundRobin' }, task: number): Load {
  const parts = parents.flatMap(({ rows, shares }, parent) => {
    const distance = (task - startOf(parent) + taskCount) % taskCount
    const got = { min: dealtCount(rows.min, distance, taskCount), max: dealtCount(rows.max, distance, taskCount) }
    if (got.max === 0) return []
    const part = isExact(rows) ? got.min / rows.min : 1 / taskCount
    return shares.map((share) => partOf(share, part, shares.length === 1 ? got : boundsOfPart(share.rows, rows, got)))
  })
  return loadOf(joinShares(parts))
}

/** How many of `taken` rows out of `all` can be among `some` of them. */
function boundsOfPart(some: Range, all: Range, taken: Range): Range {
  return { min: Math.max(0, taken.min - (all.max - some.min)), max: Math.min(some.max, taken.max) }
}

function partOf({ key, likelyRows, bytes }: Share, part: number, rows: Range, valueFraction = 1): Share {
  return { key, rows, likelyRows: likelyRows * part, bytes: bytes * part, valueFraction, maxSourceFiles: Infinity }
}

function evenLoadOf(totals: Share[], taskCount: number, valueFraction: number): Load {
  return loadOf(totals.map((total) => partOf(total, 1 / taskCount, { min: 0, max: total.rows.max }, valueFraction)))
}

function hashedBy(move: Move & { kind: 'hash' }, totals: KeyTotal[]): Spread {
  const { taskCount, taskRange, hashed, uncertainty } = move
  const groups = new Map([...new Set(totals.map(({ key }) => hashed.groupOf(key)))].map((group, nth) => [group, nth]))
  const modelled = { uncertainty, taskRange, hashed, minBusyTasks: Math.min(1, loadOf(totals).rows.min) }

  if (hashed.dataValues === 1) {
    const evenly = (key: number): number => Math.floor((groups.get(hashed.groupOf(key))! * taskCount) / groups.size)
    const taskOfKey = move.taskOf ?? evenly
    const tasks = new Array<Load>(taskCount).fill(NO_LOAD)
    for (const [task, shares] of groupsOf(totals, ({ key }) => taskOfKey(key))) tasks[task] = loadOf(shares)
    return { ...(uncertainty ? { ...modelled, tasks } : { ...placed(tasks), hashed }), taskOfKey }
  }

  // As many tasks get a value as a fair hash gives on average.
  const values = groups.size * hashed.dataValues
  const busy = Math.max(1, Math.round(taskCount * (1 - (1 - 1 / taskCount) ** values)))
  const load = evenLoadOf(totals, busy, Math.min(busy, hashed.otherDataValues) / busy)
  return { ...modelled, tasks: new Array<Load>(taskCount).fill(NO_LOAD).fill(load, 0, busy) }
}
