import { isRefusal } from '../../core/model/errors'
import type { Job } from '../../core/model/job'
import { SUCCESS } from '../../core/output/names'
import { targetOf } from '../../core/output/save'
import { factsOf, isSmall, type Facts } from '../../lessons/facts'
import { namespaceOf } from '../../core/fs/scenario-files'
import type { Question } from '../../core/model/question'
import type { Scenario, Setup } from '../../core/model/scenario'
import { loadReader } from '../../core/readers/readers'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { outputFiles } from '../save/output-files'
import { answerOf, counted, type Answer } from '../exercise-answer'
import { Session, type Snapshot } from '../session'

async function factsIn(session: Session, snapshot: Snapshot, job: Job): Promise<Facts> {
  let facts = await factsOf(snapshot, job)
  // Rows that span lines are known only after a pass over the file.
  if (facts.partitions.length === 0 && isSmall(facts)) facts = await factsOf(await counted(snapshot, job), job)
  if (!facts.setup.write) return facts
  const files = await answerOf(session, snapshot, 'files', job)
  return { ...facts, writtenCount: files !== 'fails' && files?.min === files?.max ? files?.min : undefined }
}

/** A step as it starts, and as its solution leaves it: over the lesson's own files, whatever the learner has done to theirs. */
export async function step(
  _: Session,
  { before, after }: Record<'before' | 'after', Scenario>,
  job: Job,
): Promise<Record<'before' | 'after', Facts>> {
  const apart = new Session(() => {})
  apart.home = new MemoryWorkspace(namespaceOf(before.files))
  await Promise.all([loadReader(before), loadReader(after)])
  return {
    before: await factsIn(apart, apart.snapshotOf(before), job),
    after: await factsIn(apart, apart.snapshotOf(after), job),
  }
}

function savedOf(session: Session): Facts['saved'] {
  const { namespace } = session.workspace
  const { conf } = session.current
  if (!conf.setup.save) return undefined
  try {
    const { uri } = targetOf(namespace, conf, conf.setup.save.path)
    const folder = namespace.get(uri)
    const record = folder && session.commitLogs.get(folder)
    if (!record) return undefined
    const hasSuccess = outputFiles(namespace, uri).some(({ name }) => name === SUCCESS)
    return { algorithm: record.algorithm, partCount: record.partCount, hasSuccess }
  } catch (error) {
    // Nothing was saved to a path that Spark refuses.
    if (isRefusal(error)) return undefined
    throw error
  }
}

/** The scenario as it stands. */
export async function now(session: Session, _: null, job: Job): Promise<Facts> {
  const saved = savedOf(session)
  return { ...(await factsIn(session, session.current, job)), saved }
}

/** The planner's answer to an exercise, over the files that are shown. */
export async function answer(
  session: Session,
  { setup, question }: { setup: Setup; question: Question },
  job: Job,
): Promise<Answer> {
  await loadReader(setup)
  return answerOf(session, session.snapshotOf(setup), question, job)
}
