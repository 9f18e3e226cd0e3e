import type { Job } from '../../core/model/job'
import { checkWrite } from '../../core/output/write/check-write'
import { planWrite, writeSourceOf } from '../../core/output/write/write-plan'
import type { WritePlan, WriteSource } from '../../core/output/write/write-plan'
import type { Session, Snapshot } from '../session'

/** docs/saving.md states it. */
const MAX_COUNTED_SPLITS = 20_000

interface PlannedWrite {
  source: WriteSource
  plan: WritePlan
}

const planned = new WeakMap<Snapshot, PlannedWrite>()
const lastAsked = new WeakMap<Snapshot, Promise<PlannedWrite>>()

/** Several parts of the screen ask at once. They take turns, so that all but the first find the plan made. */
export function plannedWriteOf(session: Session, snapshot: Snapshot, job: Job): Promise<PlannedWrite> {
  const inTurn = (): Promise<PlannedWrite> => planOnce(session, snapshot, job)
  const asked = lastAsked.get(snapshot)?.then(inTurn, inTurn) ?? inTurn()
  lastAsked.set(snapshot, asked)
  return asked
}

/** It is kept once the count of rows can no longer change it. */
async function planOnce({ workspace }: Session, snapshot: Snapshot, job: Job): Promise<PlannedWrite> {
  job.signal.throwIfAborted()
  if (planned.has(snapshot)) return planned.get(snapshot)!
  const { conf } = snapshot
  const source = await writeSourceOf(snapshot, { maxCountedSplits: MAX_COUNTED_SPLITS }, job)
  if (await snapshot.isWithheld()) source.rows.isComplete = true
  const plan = await planWrite(source, conf, job)
  checkWrite(workspace.namespace, conf, source.schema)
  if (plan.summary.isComplete) planned.set(snapshot, { source, plan })
  return { source, plan }
}
