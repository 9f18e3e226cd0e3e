// The way from the read's tasks to the files, in so few groups that a picture costs the same for any job.
import type { Job } from '../../model/job'
import { paced, type Stepwise } from '../../model/stepwise'
import { CELLS_PER_PACE, likelyValuesOf, type Cell } from './file-counts'
import { isLikelyEmpty } from './loads'
import { NONE, exactValueOf, plus, type Range } from './range'
import type { Spread } from './spread'
import type { FileGroup, Flow, Link, TaskGroup } from './summary'
import { MAX_TASK_GROUPS } from './tasks'
import type { WritePlan } from './write-plan'
import { filesOf } from './written-files'

export const MAX_FILE_GROUPS = 16

/** Cuts `count` things into groups of equal size, of which the last may be smaller. */
class Groups {
  readonly size: number
  readonly length: number

  constructor(count: number, maxGroups: number) {
    this.size = Math.max(1, Math.ceil(count / maxGroups))
    this.length = Math.ceil(count / this.size)
  }

  of(index: number): number {
    return Math.floor(index / this.size)
  }

  /** The groups that a run of things lies in, each with its part of the run. */
  *across(first: number, count: number): Generator<{ group: number; first: number; count: number }> {
    for (let at = first; at < first + count;) {
      const end = Math.min(first + count, (this.of(at) + 1) * this.size)
      yield { group: this.of(at), first: at, count: end - at }
      at = end
    }
  }
}

class Links {
  private readonly links = new Map<number, Link>()

  add(from: number, to: number, bytes: number): void {
    const id = from * MAX_FILE_GROUPS + to
    if (!this.links.has(id)) this.links.set(id, { from, to, bytes: 0 })
    this.links.get(id)!.bytes += bytes
  }

  get all(): Link[] {
    return [...this.links.values()].sort((a, b) => a.from - b.from || a.to - b.to)
  }
}

const taskGroupsOf = ({ tasks }: Spread): Groups => new Groups(tasks.length, MAX_TASK_GROUPS)

function describeTasks(spread: Spread): TaskGroup[] {
  const groups = taskGroupsOf(spread)
  const sums = Array.from({ length: groups.length }, (_, group) => {
    return { first: group * groups.size, count: 0, emptyCount: 0, rows: NONE, bytes: 0 }
  })
  for (const { load, ...run } of spread.tasks.runs) {
    for (const { group, count } of groups.across(run.first, run.count)) {
      const sum = sums[group]
      sum.count += count
      sum.emptyCount += isLikelyEmpty(load) ? count : 0
      sum.rows = plus(sum.rows, load.rows, count)
      sum.bytes += load.bytes * count
    }
  }
  return sums.map((sum) => ({ ...sum, rows: spread.uncertainty ? undefined : exactValueOf(sum.rows) }))
}

function* linksInto(spread: Spread, before: Spread, described: [from: TaskGroup[], to: TaskGroup[]]): Stepwise<Link[]> {
  const [links, from, to] = [new Links(), taskGroupsOf(before), taskGroupsOf(spread)]
  const { move, taskOfKey } = spread
  if (move?.kind === 'coalesce') {
    for (let task = 0; task < spread.tasks.length; task++) {
      for (const parent of move.parentsOf(task)) {
        if (parent % CELLS_PER_PACE === 0) yield
        links.add(from.of(parent), to.of(task), before.tasks.bytesOf(parent))
      }
    }
  } else if (taskOfKey) {
    for (const { load, ...run } of before.tasks.runs) {
      yield
      for (const { group, count } of from.across(run.first, run.count)) {
        for (const { key, bytes } of load.shares) links.add(group, to.of(taskOfKey(key)), bytes * count)
      }
    }
  } else {
    const total = described[0].reduce((sum, { bytes }) => sum + bytes, 0)
    for (const [source, a] of described[0].entries()) {
      for (const [target, b] of described[1].entries()) {
        if (a.bytes > 0 && b.bytes > 0) links.add(source, target, (a.bytes * b.bytes) / total)
      }
    }
  }
  return links.all
}

/** The cells of one group of files, added up in their order. */
interface CellSum {
  first: Cell
  lastFolder: number
  folderCount: number
  files: number
  rows: Range
  bytes: number
  task?: number
}

function* groupFiles(plan: WritePlan): Stepwise<Pick<Flow, 'files' | 'links'>> {
  const { cells, rules, summary } = plan
  const spread = plan.spreads.at(-1)!
  const [links, tasks] = [new Links(), taskGroupsOf(spread)]
  if (summary.listedCount > 0 && summary.listedCount <= MAX_FILE_GROUPS) {
    const files = [...filesOf(plan)].map(({ folder, task, rows, bytes }, index) => {
      if (tasks.length > 0) links.add(tasks.of(task), index, bytes)
      return { folder, folderCount: 1, fileCount: 1, task, rows, bytes }
    })
    return { files, links: links.all }
  }

  // Several folders are grouped by folder, and a single one by task.
  const places = new Map<number, number>()
  for (let nth = 0; nth < cells.length; nth++) {
    if (nth % CELLS_PER_PACE === 0) yield
    if (cells[nth].likelyFiles > 0 && !places.has(cells[nth].folder)) places.set(cells[nth].folder, places.size)
  }
  const folders = new Groups(places.size, MAX_FILE_GROUPS)
  const sums: CellSum[] = []
  let latest = -1
  for (let nth = 0; nth < cells.length; nth++) {
    if (nth % CELLS_PER_PACE === 0) yield
    const cell = cells[nth]
    if (cell.likelyFiles === 0) continue
    for (const { group, first, count } of tasks.across(cell.firstTask, cell.taskCount)) {
      const to = places.size > 1 ? folders.of(places.get(cell.folder)!) : group
      if (to !== latest)
        sums.push({ first: cell, lastFolder: cell.folder, folderCount: 1, files: 0, rows: NONE, bytes: 0, task: first })
      latest = to
      const sum = sums.at(-1)!
      if (sum.lastFolder !== cell.folder) sum.folderCount++
      if (count > 1 || first !== sum.task) sum.task = undefined
      sum.lastFolder = cell.folder
      sum.files += cell.likelyFiles * count
      sum.rows = plus(sum.rows, cell.rows, count)
      sum.bytes += cell.bytes * count
      links.add(group, sums.length - 1, cell.bytes * count)
    }
  }
  const files = sums.map(({ first, lastFolder, ...sum }): FileGroup => {
    const fileCount = Math.max(1, Math.round(sum.files))
    return {
      folder: rules.folders[first.folder],
      lastFolder: lastFolder === first.folder ? undefined : rules.folders[lastFolder],
      folderCount: Math.min(sum.folderCount * likelyValuesOf(rules.dataValues), fileCount),
      fileCount,
      task: spread.uncertainty ? undefined : sum.task,
      rows: spread.uncertainty ? undefined : exactValueOf(sum.rows),
      bytes: sum.bytes,
    }
  })
  return { files, links: links.all }
}

export const flowOf = (plan: WritePlan, job: Job): Promise<Flow> => paced(flowSteps(plan), job)

function* flowSteps(plan: WritePlan): Stepwise<Flow> {
  const stages: Flow['stages'] = []
  for (const [nth, spread] of plan.spreads.entries()) {
    yield
    const groups = describeTasks(spread)
    stages.push({
      step: spread.move?.step,
      isShuffle: !!spread.move && spread.move.kind !== 'coalesce',
      taskCount: spread.tasks.length,
      isModel: !!spread.uncertainty,
      groups,
      links: nth === 0 ? [] : yield* linksInto(spread, plan.spreads[nth - 1], [stages[nth - 1].groups, groups]),
    })
  }
  return { stages, ...(yield* groupFiles(plan)) }
}
