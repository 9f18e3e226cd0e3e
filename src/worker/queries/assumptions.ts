import { assumptionsOf, type Assumption } from '../../core/explain/assumptions/assumptions'
import type { QueryJob } from '../jobs'
import type { Session } from '../session'

/** With more files than this, the other plans that are tried would hold up a slider. */
const MAX_FILES_WHILE_MOVING = 100

export async function list(session: Session, _: null, job: QueryJob): Promise<Assumption[]> {
  const { conf, input, plan } = session.current
  const { namespace } = session.workspace
  if (input.files.length > MAX_FILES_WHILE_MOVING) await job.untilRest()
  return assumptionsOf(namespace, conf, plan, job)
}
