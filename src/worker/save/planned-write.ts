import type { Job } from '../../core/model/job'
import { checkWrite } from '../../core/output/write/check-write'
import type { FileCount } from '../../core/output/write/summary'
import { planWrite, writeSourceOf } from '../../core/output/write/write-plan'
import type { WritePlan, WriteSource } from '../../core/output/write/write-plan'
import type { Session, Snapshot } from '../session'

/** docs/saving.md states it. */
const MAX_COUNTED_SPLITS = 20_000

const planned = new WeakMap<Snapshot, { source: WriteSource; plan: WritePlan }>()

/** It is kept once the count of rows can no longer change it. */
export async function plannedWriteOf(
  { workspace }: Session,
  snapshot: Snapshot,
  job: Job,
): Promise<{ source: WriteSource; plan: WritePlan }> {
  if (planned.has(snapshot)) return planned.get(snapshot)!
  const { conf } = snapshot
  const source = await writeSourceOf(snapshot, { maxCountedSplits: MAX_COUNTED_SPLITS }, job)
  if (await snapshot.isWithheld()) source.rows.isComplete = true
  const plan = await planWrite(source, conf, job)
  checkWrite(workspace.namespace, conf, source.schema)
  if (plan.summary.isComplete) planned.set(snapshot, { source, plan })
  return { source, plan }
}

export async function fileCountOf(session: Session, snapshot: Snapshot, job: Job): Promise<FileCount> {
  return (await plannedWriteOf(session, snapshot, job)).plan.summary.files
}
