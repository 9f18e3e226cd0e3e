// A whole job's calls, in the order in which Spark makes them.
import { t } from '@lingui/core/macro'
import type { Failure } from '../../core/model/failure'
import { traitsOf } from '../../core/readers/traits'
import type { Tab } from '../../state/view/view'
import type { CallFacts } from '../../worker/queries/calls'
import type { CallStep, MaybeStep } from '../readers/chain/step'
import { chainOf } from '../readers/chains'
import { outputChainOf } from './output-chain'
import { stepCalls, stepPlans, stepTasks } from './step-chain'

export interface Row extends Omit<CallStep, 'calls'> {
  /** It stays the same while the sliders move. */
  id: string
  /** The title of the part of the job that it belongs to. */
  phase: string
  depth: number
  tab: Tab
  /** How many rows lie under it. */
  descendantCount: number
  failure?: Failure
}

function phasesOf(facts: CallFacts): Array<[title: string, steps: MaybeStep[]]> {
  const { setup, split, output } = facts
  const reader = chainOf(setup.read)(facts)
  const { start, task, commit } = outputChainOf(facts)
  const { before, last } = stepTasks(facts, split ? reader.read : [])
  const hasTasks = output.tasks?.max !== 0
  const offer: CallStep = {
    call: 'TaskSetManager.resourceOffer',
    does: t`It gives a free core a task that prefers its host if there is one, and the waves on the Tasks tab are a model of it.`,
    tab: 'tasks',
  }
  const runTask: CallStep = {
    call: 'ResultTask.runTask',
    does: t`A task gets an iterator over its partition and hands it to the writer, which pulls the records one by one.`,
    tab: 'tasks',
    calls: [...last, task],
  }
  const action: [string, MaybeStep[]] = [t`The action starts the job`, [start]]
  const plan: [string, MaybeStep[]] = [t`The driver plans the partitions`, [...reader.plan, ...stepPlans(facts)]]
  // A DataFrame is planned as it is turned into an RDD.
  const plansFirst = traitsOf(setup.read).isDataFrame && !output.isWrite
  return [
    [t`Your code describes the job`, [...reader.call, ...stepCalls(facts)]],
    ...(plansFirst ? [plan, action] : [action, plan]),
    [t`The scheduler places the tasks`, [split && { ...reader.hosts, tab: 'tasks', isEntry: true }, hasTasks && offer]],
    [t`The executors run the tasks`, [...before, hasTasks && runTask]],
    [t`The driver commits the job`, [commit]],
  ]
}

function flatten(phases: ReturnType<typeof phasesOf>): Row[] {
  const rows: Row[] = []
  const seen = new Map<string, number>()
  function add(steps: MaybeStep[], phase: string, depth: number, callerTab: Tab): void {
    for (const each of steps) {
      if (!each) continue
      const { calls = [], tab = callerTab, ...step } = each
      const nth = seen.get(step.call) ?? 0
      seen.set(step.call, nth + 1)
      const row: Row = { ...step, id: `${step.call}#${nth}`, phase, depth, tab, descendantCount: 0 }
      const end = rows.push(row)
      add(calls, phase, depth + 1, tab)
      row.descendantCount = rows.length - end
    }
  }
  for (const [title, steps] of phases) add(steps, title, 0, 'splits')
  return rows
}

/** Just past the row at `index` and the first `callCount` of its own calls. */
function endOf(rows: Row[], index: number, callCount: number): number {
  let end = index + 1
  for (let nth = 0; nth < callCount; nth++) end += 1 + rows[end].descendantCount
  return end
}

/** The rows end where the job first throws. */
export function rowsOf(facts: CallFacts): Row[] {
  const rows = flatten(phasesOf(facts))
  const [first] = facts.failures
    .map(({ stop, failure }) => {
      const thrower = rows.findIndex(({ throws }) => throws?.[stop] !== undefined)
      // What no step of this reader's claims is thrown as it plans.
      const index = thrower < 0 ? rows.findIndex(({ throws }) => throws?.plan !== undefined) : thrower
      return { index, failure, end: endOf(rows, index, rows[index].throws?.[stop] ?? 0) }
    })
    .sort((a, b) => a.end - b.end)
  if (!first) return rows
  rows[first.index].failure = first.failure
  return rows.slice(0, first.end)
}

/** Where a tab's foot opens the page: at its own step, or else at the one that throws. */
export const entryOf = (rows: Row[], tab: Tab): Row =>
  rows.find((row) => row.isEntry && row.tab === tab) ?? rows.find((row) => row.failure) ?? rows[0]
