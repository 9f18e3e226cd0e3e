// What Spark's own methods would be given and would return, for the page that follows the call.
import type { ListingSummary } from '../../core/explain/paths/summary'
import type { FormatName } from '../../core/formats/table'
import type { Lookup } from '../../core/fs/file-systems'
import type { InputTrace } from '../../core/fs/trace'
import { decodeText } from '../../core/model/bytes/utf8'
import { isRefusal } from '../../core/model/errors'
import { failureOf, type Failure } from '../../core/model/failure'
import type { Job } from '../../core/model/job'
import type { Release, Setup } from '../../core/model/scenario'
import { COMMIT_ALGORITHM, MARK_SUCCESS } from '../../core/model/settings/rows/saving'
import type { Algorithm } from '../../core/output/committer'
import { checkIsFree, targetOf } from '../../core/output/save'
import { commitOptionsOf, outputCodecOf } from '../../core/output/save-settings'
import type { Range } from '../../core/output/write/range'
import { readerOf, type Reasons } from '../../core/readers/readers'
import { planStages } from '../../core/stages/stages'
import { firstFailureOf, recordFactsOf, splitFactsOf, type RecordFacts, type SplitFacts } from '../calls/split-facts'
import { filterStop, listingStop, planStop, stepStop, taskStop, writeStop, type Stop } from '../calls/stops'
import { fromTracedListing, type TracedListing } from '../paths/traced-listing'
import { plannedWriteOf } from '../save/planned-write'
import type { Session, Snapshot } from '../session'

/** Each part is absent where the job throws before it. */
export interface CallFacts<OwnReasons = Reasons> extends RecordFacts {
  setup: Setup
  release: Release
  inputCount: number
  /** The first input path, or else the one that fails. */
  input?: InputTrace
  lookup?: Lookup
  hiddenCount: number
  listedCount?: number
  plan?: { reasons: OwnReasons; fileCount: number; partitionCount: number }
  split?: SplitFacts
  format?: { name: FormatName; delimiter?: string; bufferSize: number }
  /** The steps that Spark carries out, by their places in the setup. */
  stages?: Array<{ stepIndex: number; partitions: Range }>
  output: {
    isWrite: boolean
    path: string
    codec?: string
    algorithm?: Algorithm
    marksSuccess?: boolean
    tasks?: Range
    files?: Range
  }
  /** Spark meets only one of them: the first in the order of its calls. */
  failures: Array<{ stop: Stop; failure: Failure }>
  isComplete: boolean
}

/** Whether `work` came to its end. If not, its refusal is among the facts. */
async function attempt(
  { failures }: CallFacts,
  stop: Stop | ((failure: Failure) => Stop),
  work: () => unknown,
): Promise<boolean> {
  try {
    await work()
    return true
  } catch (error) {
    if (!isRefusal(error)) throw error
    const failure = failureOf(error)
    failures.push({ stop: typeof stop === 'function' ? stop(failure) : stop, failure })
    return false
  }
}

async function addListing(
  facts: CallFacts,
  { listed, trace }: TracedListing,
  summary: ListingSummary,
  snapshot: Snapshot,
): Promise<boolean> {
  const { inputs, lookups } = trace
  const unfinished = lookups.find(({ instance }) => instance === undefined)
  const index = typeof unfinished?.purpose === 'number' ? unfinished.purpose : undefined
  const missing = isRefusal(listed) ? inputs.findIndex(({ matchCount }) => matchCount === 0) : -1
  const shown = index ?? Math.max(0, missing)
  facts.inputCount = inputs.length
  facts.input = inputs[shown]
  facts.lookup = unfinished ?? lookups.find(({ purpose }) => purpose === shown)
  facts.hiddenCount = summary.groups.hidden ?? 0
  const stop = isRefusal(listed) ? (failure: Failure) => listingStop(failure, unfinished) : filterStop
  return attempt(
    facts,
    stop,
    () => (facts.listedCount = (snapshot.input.pruned?.listed ?? snapshot.input).files.length),
  )
}

async function addTask(facts: CallFacts, snapshot: Snapshot, selected: number, job: Job): Promise<void> {
  const { splits } = snapshot.plan
  if (splits.count === 0) return
  facts.split = splitFactsOf(snapshot, splits.nearest(selected))
  if (!(await attempt(facts, 'open', () => snapshot.reading))) return
  const { reading } = snapshot
  const { name, lines, access } = reading.format
  facts.format = { name, delimiter: lines?.delimiter && decodeText(lines.delimiter), bufferSize: access.bufferSize }
  facts.isComplete = reading.isCounted
  // One failing task fails the job, so that task is the one to follow.
  const failing = firstFailureOf(reading)
  if (failing) {
    const failure: Failure = { kind: 'spark', javaClass: failing.javaClass, message: failing.message }
    facts.split = splitFactsOf(snapshot, splits.at(failing.split))
    facts.failures.push({ stop: taskStop(failure), failure })
  } else {
    const { partition } = facts.split
    await attempt(facts, 'read', async () => Object.assign(facts, await recordFactsOf(snapshot, partition, job)))
  }
}

async function addCommitter(facts: CallFacts, session: Session, { conf }: Snapshot): Promise<void> {
  const { output } = facts
  const { namespace } = session.workspace
  await attempt(facts, 'outputPath', () => {
    const target = targetOf(namespace, conf, output.path)
    const existing = namespace.get(target.uri)
    // A folder that this page has just saved is the job's own result.
    if (conf.setup.save && !(existing && session.commitLogs.has(existing))) checkIsFree(namespace, target)
  })
  await attempt(facts, 'committer', () => {
    if (!output.isWrite) ({ algorithm: output.algorithm, marksSuccess: output.marksSuccess } = commitOptionsOf(conf))
    else {
      output.algorithm = ({ 1: 'v1', 2: 'v2' } as const)[conf.get(COMMIT_ALGORITHM)]
      output.marksSuccess = conf.get(MARK_SUCCESS)
    }
  })
}

async function addOutput(facts: CallFacts, session: Session, snapshot: Snapshot, job: Job): Promise<void> {
  const { plan, conf } = snapshot
  const { output } = facts
  const hasStages = await attempt(facts, stepStop, async () => {
    facts.stages = (await planStages(plan, conf, job)).steps.map(({ stepIndex, partitionCount, countRange }) => {
      const [min, max] = countRange ?? [partitionCount, partitionCount]
      return { stepIndex, partitions: { min, max } }
    })
  })
  if (!hasStages || facts.failures.some(({ stop }) => stop === 'open')) return
  await attempt(facts, writeStop, async () => {
    const { tasks, files, isComplete } = (await plannedWriteOf(session, snapshot, job)).plan.summary
    output.tasks = { min: tasks.min, max: tasks.max }
    output.files = { min: files.min, max: files.max }
    facts.isComplete &&= isComplete
  })
  // Spark looks the codec up only in a task.
  if (!output.isWrite && output.tasks?.max)
    await attempt(facts, 'outputCodec', () => (output.codec = outputCodecOf(conf)))
}

export async function facts(
  session: Session,
  { split, ...output }: { split: number; isWrite: boolean; path: string },
  job: Job,
): Promise<CallFacts> {
  // The snapshot is taken with the listing, because the scenario can change while that is summed up.
  const [listing, summary, snapshot] = await fromTracedListing(
    session,
    job,
    (...traced) => [...traced, session.current] as const,
  )
  const { conf } = snapshot
  const { setup, release } = conf
  const known: CallFacts = { setup, release, inputCount: 0, hiddenCount: 0, output, failures: [], isComplete: true }
  const isPlanned =
    (await addListing(known, listing, summary, snapshot)) &&
    (await attempt(known, 'schema', () => readerOf(conf).inferSchema?.(snapshot.input, conf, job))) &&
    (await attempt(known, planStop, () => {
      const { reasons, packing } = snapshot.plan
      known.plan = { reasons, fileCount: snapshot.input.files.length, partitionCount: packing.partitionCount }
    }))
  await addCommitter(known, session, snapshot)
  if (isPlanned) {
    await addTask(known, snapshot, split, job)
    await addOutput(known, session, snapshot, job)
  }
  return known
}
