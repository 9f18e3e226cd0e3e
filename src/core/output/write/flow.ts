// The way from the read's tasks to the files, in so few groups that a picture costs the same for any job.
import { likelyValuesOf, type Cell } from './file-counts'
import { groupsOf, isLikelyEmpty, runsOf } from './loads'
import { NONE, exactValueOf, plus } from './range'
import type { Spread } from './spread'
import type { FileGroup, Flow, Link, TaskGroup } from './summary'
import type { WritePlan } from './write-plan'
import { filesOf } from './written-files'

export const MAX_TASK_GROUPS = 12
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
  for (const { load, ...run } of runsOf(spread.tasks)) {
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

function linksInto(spread: Spread, before: Spread, described: [from: TaskGroup[], to: TaskGroup[]]): Link[] {
  const [links, from, to] = [new Links(), taskGroupsOf(before), taskGroupsOf(spread)]
  const { move, taskOfKey } = spread
  if (move?.kind === 'coalesce') {
    for (let task = 0; task < spread.tasks.length; task++) {
      for (const parent of move.parentsOf(task)) links.add(from.of(parent), to.of(task), before.tasks[parent].bytes)
    }
  } else if (taskOfKey) {
    for (const { load, ...run } of runsOf(before.tasks)) {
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

function groupFiles(plan: WritePlan): Pick<Flow, 'files' | 'links'> {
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
  const likely = cells.filter(({ likelyFiles }) => likelyFiles > 0)
  const places = new Map([...new Set(likely.map(({ folder }) => folder))].map((folder, place) => [folder, place]))
  const folders = new Groups(places.size, MAX_FILE_GROUPS)
  const parts = likely.flatMap((cell) =>
    Array.from(tasks.across(cell.firstTask, cell.taskCount), ({ group, first, count }) => ({
      cell: { ...cell, firstTask: first, taskCount: count },
      from: group,
      to: places.size > 1 ? folders.of(places.get(cell.folder)!) : group,
    })),
  )
  const files = [...groupsOf(parts, ({ to }) => to).values()].map((members, index): FileGroup => {
    for (const { cell, from } of members) links.add(from, index, cell.bytes * cell.taskCount)
    const own: Cell[] = members.map(({ cell }) => cell)
    const [first, last] = [own[0], own.at(-1)!]
    const sum = (valueOf: (cell: Cell) => number): number =>
      own.reduce((total, cell) => total + valueOf(cell) * cell.taskCount, 0)
    const fileCount = Math.max(1, Math.round(sum(({ likelyFiles }) => likelyFiles)))
    const folderCount = new Set(own.map(({ folder }) => folder)).size * likelyValuesOf(rules.dataValues)
    const rows = exactValueOf({ min: sum(({ rows }) => rows.min), max: sum(({ rows }) => rows.max) })
    const isOneTask = own.every(({ firstTask, taskCount }) => taskCount === 1 && firstTask === first.firstTask)
    return {
      folder: rules.folders[first.folder],
      lastFolder: last.folder === first.folder ? undefined : rules.folders[last.folder],
      folderCount: Math.min(folderCount, fileCount),
      fileCount,
      task: isOneTask && !spread.uncertainty ? first.firstTask : undefined,
      rows: spread.uncertainty ? undefined : rows,
      bytes: sum(({ bytes }) => bytes),
    }
  })
  return { files, links: links.all }
}

export function flowOf(plan: WritePlan): Flow {
  const { spreads } = plan
  const groups = spreads.map(describeTasks)
  const stages = spreads.map((spread, nth) => ({
    step: spread.move?.step,
    isShuffle: !!spread.move && spread.move.kind !== 'coalesce',
    taskCount: spread.tasks.length,
    isModel: !!spread.uncertainty,
    groups: groups[nth],
    links: nth === 0 ? [] : linksInto(spread, spreads[nth - 1], [groups[nth - 1], groups[nth]]),
  }))
  return { stages, ...groupFiles(plan) }
}
