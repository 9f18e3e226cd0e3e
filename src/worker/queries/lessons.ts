import { isRefusal } from '../../core/model/errors'
import type { Job } from '../../core/model/job'
import { SUCCESS } from '../../core/output/names'
import { targetOf } from '../../core/output/save'
import { factsOf, type Facts } from '../../lessons/facts'
import { namespaceOf } from '../../core/fs/scenario-files'
import type { Scenario } from '../../core/model/scenario'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { outputFiles } from '../save/output-files'
import { Session } from '../session'

/** A step as it starts, and as its solution leaves it: over the lesson's own files, whatever the learner has done to theirs. */
export async function step(
  _: Session,
  { before, after }: Record<'before' | 'after', Scenario>,
  job: Job,
): Promise<Record<'before' | 'after', Facts>> {
  const apart = new Session(() => {})
  apart.home = new MemoryWorkspace(namespaceOf(before.files))
  return { before: await factsOf(apart.snapshotOf(before), job), after: await factsOf(apart.snapshotOf(after), job) }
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
  return { ...(await factsOf(session.current, job)), saved }
}
