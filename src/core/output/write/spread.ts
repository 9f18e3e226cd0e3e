// Carries the rows of the read through each step, to the tasks that write.
import type { Job } from '../../model/job'
import { NO_LOAD, groupsOf, joinLoads, joinShares, loadOf, type Load, type Share } from './loads'
import { exactly, isExact, type Range } from './range'
import type { KeyTotal, ReadLoads } from './read-loads'
import type { Uncertainty } from './summary'
import { Tasks } from './tasks'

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
  | { kind: 'coalesce'; parentsOf(task: number): Uint32Array }
  /** A parent's first row goes to the task `startOf` gives, and each further row to the next task. */
  | { kind: 'roundRobin'; startOf(parent: number): number }
  /** `taskOf` is present where all hashed columns are folder columns, and the count of tasks is fixed. */
  | { kind: 'hash'; hashed: Hashed; taskOf?(key: number): number }
)

export interface Spread {
  move?: Move
  /** Where there is an `uncertainty`, these are a model, and their bounds say nothing. */
  tasks: Tasks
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

const TASKS_PER_PACE = 1024

function placed(tasks: Tasks): Spread {
  return { tasks, taskRange: exactly(tasks.length), minBusyTasks: tasks.sum(({ rows }) => Math.min(1, rows.min)) }
}

/** One for the read, and one for each move. */
export async function spreadsOf({ tasks, totals }: ReadLoads, moves: Move[], job: Job): Promise<Spread[]> {
  const spreads = [placed(tasks)]
  for (const move of moves) {
    await job.pace()
    spreads.push({ ...(await spreadAfter(spreads.at(-1)!, move, totals, job)), move })
  }
  return spreads
}

async function spreadAfter(before: Spread, move: Move, totals: KeyTotal[], job: Job): Promise<Spread> {
  if (move.taskRange.max === 1 && move.taskRange.min === 1) return placed(Tasks.even(1, loadOf(totals)))
  if (move.kind === 'coalesce') return coalesced(before, move, job)
  return move.kind === 'hash' ? hashedBy(move, totals) : dealt(before, move, totals, job)
}

async function coalesced(before: Spread, move: Move & { kind: 'coalesce' }, job: Job): Promise<Spread> {
  const tasks = new Tasks(move.taskCount)
  for (let task = 0, visited = 0; task < move.taskCount; task++) {
    const parents = move.parentsOf(task)
    const parts: Load[] = []
    for (let from = 0; from < parents.length; from += TASKS_PER_PACE) {
      const some = parents.subarray(from, from + TASKS_PER_PACE)
      parts.push(joinLoads(before.tasks.loadsOf(some)))
      if ((visited += some.length) < TASKS_PER_PACE) continue
      visited = 0
      await job.pace()
    }
    tasks.add(joinLoads(parts))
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

async function dealt(
  before: Spread,
  move: Move & { kind: 'roundRobin' },
  totals: KeyTotal[],
  job: Job,
): Promise<Spread> {
  const { taskCount, taskRange } = move
  const [all, isMixed] = [loadOf(totals), totals.length > 1]
  function modelled(uncertainty: Uncertainty, minBusyTasks: number): Spread {
    // Fewer rows than tasks cannot reach them all.
    const busy = Math.min(taskCount, all.rows.max)
    const tasks = Tasks.even(taskCount, evenLoadOf(totals, busy, 1), busy)
    return { tasks, uncertainty, taskRange, minBusyTasks, isMixed }
  }
  if (before.uncertainty) {
    // Some parent has at least its part of the rows, and deals them to as many tasks.
    return modelled(before.uncertainty, Math.min(taskCount, Math.ceil(all.rows.min / before.taskRange.max)))
  }

  const [mins, maxes] = [
    await dealtRowsOf(before.tasks, move, 'min', job),
    await dealtRowsOf(before.tasks, move, 'max', job),
  ]
  const rowsOf = (task: number): Range => ({ min: mins[task], max: maxes[task] })
  const tasks = new Tasks(taskCount)
  if (!isMixed) {
    for (let first = 0, end = 1, runs = 0; first < taskCount; first = end++) {
      if (runs++ % TASKS_PER_PACE === 0) await job.pace()
      while (end < taskCount && mins[end] === mins[first] && maxes[end] === maxes[first]) end++
      const part = isExact(all.rows) ? mins[first] / all.rows.min : 1 / taskCount
      tasks.add(maxes[first] === 0 ? NO_LOAD : loadOf([partOf(totals[0], part, rowsOf(first))]), end - first)
    }
    return placed(tasks)
  }
  if (before.tasks.sum(({ shares }) => shares.length) * taskCount > MAX_DEALT_SHARES) {
    return modelled('roundRobin', mins.filter((min) => min > 0).length)
  }
  const parents = Array.from({ length: before.tasks.length }, (_, parent) => before.tasks.runOf(parent).load)
  for (let task = 0; task < taskCount; task++) tasks.add({ ...dealtLoadOf(parents, move, task), rows: rowsOf(task) })
  return { ...placed(tasks), isMixed }
}

/** How many of `rows` rows reach the task that is `distance` after the first. */
const dealtCount = (rows: number, distance: number, taskCount: number): number =>
  Math.max(0, Math.ceil((rows - distance) / taskCount))

/** In one pass over the parents and one over the tasks. */
async function dealtRowsOf(
  parents: Tasks,
  { taskCount, startOf }: Move & { kind: 'roundRobin' },
  bound: keyof Range,
  job: Job,
): Promise<Float64Array> {
  const dealt = new Float64Array(taskCount)
  if (parents.runs.some(({ load }) => load.rows[bound] === Infinity)) return dealt.fill(Infinity)
  const changes = new Float64Array(2 * taskCount)
  let rounds = 0
  for (const { load, first, count } of parents.runs) {
    const rows = load.rows[bound]
    for (let parent = first; rows > 0 && parent < first + count; parent++) {
      if (parent % TASKS_PER_PACE === 0) await job.pace()
      const start = startOf(parent)
      rounds += Math.floor(rows / taskCount)
      changes[start]++
      changes[start + (rows % taskCount)]--
    }
  }
  for (let at = 1; at < changes.length; at++) changes[at] += changes[at - 1]
  return dealt.map((_, task) => rounds + changes[task] + changes[task + taskCount])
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
    const tasks = new Tasks(taskCount)
    let next = 0
    for (const [task, shares] of [...groupsOf(totals, ({ key }) => taskOfKey(key))].sort(([a], [b]) => a - b)) {
      tasks.add(NO_LOAD, task - next).add(loadOf(shares))
      next = task + 1
    }
    tasks.add(NO_LOAD, taskCount - next)
    return { ...(uncertainty ? { ...modelled, tasks } : { ...placed(tasks), hashed }), taskOfKey }
  }

  // As many tasks get a value as a fair hash gives on average.
  const values = groups.size * hashed.dataValues
  const busy = Math.max(1, Math.round(taskCount * (1 - (1 - 1 / taskCount) ** values)))
  const load = evenLoadOf(totals, busy, Math.min(busy, hashed.otherDataValues) / busy)
  return { ...modelled, tasks: Tasks.even(taskCount, load, busy) }
}
