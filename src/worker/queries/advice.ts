import { adviseCount, adviseSize, type Advice } from '../../core/explain/advice/advise'
import { coresOf } from '../../core/splits/parallelism'
import { slotsOf, wavesOf } from '../../core/stages/waves'
import { isRefusal } from '../../core/model/errors'
import type { Job } from '../../core/model/job'
import { emptinessOf, type Emptiness } from '../../core/formats/emptiness'
import { failingCountOf } from '../../core/formats/failures'
import type { Setup } from '../../core/model/scenario'
import type { FileCount } from '../../core/output/write/summary'
import { fitOutput } from '../../core/readers/fit-output'
import type { ReaderChoice } from '../../core/readers/reader'
import { loadReader, readerOf } from '../../core/readers/readers'
import { choiceOf } from '../../core/readers/traits'
import { sizesOf, type Sizes } from '../../core/splits/shape'
import { failureOf, type Failure } from '../../core/model/failure'
import type { Session, Snapshot } from '../session'

export async function find(session: Session, wish: { count: number } | { bytes: number }, job: Job): Promise<Advice> {
  const { current } = session
  const { input, conf } = current
  if (readerOf(conf).format(conf).layoutOf) {
    const { adviseGroups } = await import('../../core/explain/advice/advise-groups')
    return adviseGroups(current, wish, job)
  }
  return 'count' in wish ? adviseCount(input, conf, wish.count, job) : adviseSize(input, conf, wish.bytes, job)
}

/** The partition count of each setup, or `null` where it cannot be planned. */
export async function counts(session: Session, setups: Setup[], job: Job): Promise<Array<number | null>> {
  const found: Array<number | null> = []
  for (const setup of setups) {
    await job.pace()
    await loadReader(setup)
    try {
      found.push(session.snapshotOf(setup).plan.packing.partitionCount)
    } catch (error) {
      if (!isRefusal(error)) throw error
      found.push(null)
    }
  }
  return found
}

export interface Measures {
  partitionCount: number
  sizes: Sizes
  empty: Emptiness
  failing: Awaited<ReturnType<typeof failingCountOf>>
  waves: number
  cores: number
}

export interface Column {
  setup: Setup
  measures?: Measures
  failure?: Failure
  /** Absent where the read fails. */
  output?: { files: FileCount; readTasks: number; isComplete: boolean } | { failure: Failure }
}

/** The steps and the write may fail where the read does not. */
async function outputOf(session: Session, snapshot: Snapshot, job: Job): Promise<NonNullable<Column['output']>> {
  const { conf, plan } = snapshot
  try {
    const { plannedWriteOf } = await import('../save/planned-write')
    const { planStages } = await import('../../core/stages/stages')
    const { files, isComplete } = (await plannedWriteOf(session, snapshot, job)).plan.summary
    return {
      files,
      isComplete,
      readTasks: (await planStages(plan, conf, job)).mapSide.partitionCount,
    }
  } catch (error) {
    if (!isRefusal(error)) throw error
    return { failure: failureOf(error) }
  }
}

async function columnOf(session: Session, snapshot: Snapshot, job: Job): Promise<Column> {
  const { setup } = snapshot.conf
  try {
    await loadReader(setup)
    await readerOf(snapshot.conf).inferSchema?.(snapshot.input, snapshot.conf, job)
    const { plan, reading } = snapshot
    const { partitionCount } = plan.packing
    const [sizes, empty] = [await sizesOf(plan, job), await emptinessOf(plan, reading, job)]
    const failing = await failingCountOf(plan, reading, job)
    const cores = coresOf(snapshot.conf).count
    const output = await outputOf(session, snapshot, job)
    const waves = wavesOf(
      'readTasks' in output ? output.readTasks : partitionCount,
      slotsOf(snapshot.conf).count,
    ).waveCount
    return { setup, measures: { partitionCount, sizes, empty, failing, waves, cores }, output }
  } catch (error) {
    job.signal.throwIfAborted()
    return { setup, failure: failureOf(error) }
  }
}

/** Only the current reader is counted, so what the others lack after that count will not come. */
function isCounted(snapshot: Snapshot): boolean {
  try {
    return snapshot.reading.isCounted
  } catch (error) {
    if (!isRefusal(error)) throw error
    return true
  }
}

/** The current scenario under each of these readers. */
export async function compare(
  session: Session,
  choices: ReaderChoice[],
  job: Job,
): Promise<{ columns: Column[]; isComplete: boolean }> {
  const { current } = session
  const { setup } = current.conf
  const wasCounted = isCounted(current)
  const columns: Column[] = []
  for (const { id, read } of choices) {
    const snapshot =
      id === choiceOf(setup.read).id
        ? current
        : session.snapshotOf(fitOutput(setup, { ...setup, read: { ...setup.read, ...read } }))
    columns.push(await columnOf(session, snapshot, job))
  }
  const isKnown = ({ measures, output }: Column): boolean =>
    !measures ||
    (measures.empty.isComplete && measures.failing.isExact && (!output || 'failure' in output || output.isComplete))
  return { columns, isComplete: wasCounted || columns.every(isKnown) }
}
