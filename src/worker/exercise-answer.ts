import { isRefusal, SparkError } from '../core/model/errors'
import type { Job } from '../core/model/job'
import type { Question } from '../core/model/question'
import { plannedWriteOf } from './save/planned-write'
import { Snapshot, type Session } from './session'

/** A range, where the count depends on the rows. `undefined` where Splitscope itself refuses the scenario. */
export type Answer = { min: number; max: number } | 'fails' | undefined

/** A copy with scans of its own, so that its count does not meet the page's. A large input is left uncounted. */
export async function counted(snapshot: Snapshot, job: Job): Promise<Snapshot> {
  const copy = new Snapshot(snapshot.conf, () => snapshot.input)
  if (!copy.isLarge) await copy.reading.countAll(job)
  return copy
}

export async function answerOf(session: Session, snapshot: Snapshot, question: Question, job: Job): Promise<Answer> {
  try {
    const count = snapshot.plan.packing.partitionCount
    if (question === 'partitions') return { min: count, max: count }
    const { min, max } = (await plannedWriteOf(session, await counted(snapshot, job), job)).plan.summary.files
    return { min, max }
  } catch (error) {
    if (!isRefusal(error)) throw error
    return error instanceof SparkError ? 'fails' : undefined
  }
}
