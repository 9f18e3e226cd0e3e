import type { Count } from '../../core/formats/reading'
import { tallyOf } from '../../core/splits/tally'
import type { QueryJob } from '../jobs'
import type { Session } from '../session'
import { count } from './plan'

/** The count, or `undefined` where it would take binary data for lines and the user has not asked for that. */
export async function records(
  session: Session,
  { takesAnyBytes }: { takesAnyBytes: boolean },
  job: QueryJob<Count>,
): Promise<Count | undefined> {
  const { input, conf } = session.current
  if (!takesAnyBytes && tallyOf(input).withBytes > 0) {
    const { readsBinaryAsText } = await import('../../core/explain/findings/kinds')
    if (await readsBinaryAsText(input, conf)) return undefined
    job.signal.throwIfAborted()
  }
  return count(session, null, job)
}
