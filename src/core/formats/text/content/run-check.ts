import { applying, finding, type Finding } from '../../../model/finding'
import type { Job } from '../../../model/job'
import type { CheckedBytes, Effort } from '../../content-check'
import type { Coverage, Pass } from './pass'

/** Takes a pass as far as the effort allows. `maxBytes` is what it reads before the user is asked. */
export async function runCheck<Found>(
  pass: Pass<Found>,
  { effort, maxBytes }: { effort: Effort; maxBytes: number },
  job: Job<Finding[]>,
  findingsIn: (found: Found & Coverage, checked: CheckedBytes) => Finding[],
): Promise<Finding[]> {
  function report(found: Found & Coverage): Finding[] {
    const checked = { checkedBytes: found.checkedBytes, totalBytes: found.totalBytes }
    const isPastBound = !found.isDone && pass.spent >= maxBytes
    return applying(...findingsIn(found, checked), isPastBound && finding('partlyChecked', 'info', checked))
  }
  const budget = { none: 0, bounded: maxBytes, all: Infinity }[effort]
  return report(await pass.run(budget, { ...job, progress: (found) => job.progress(report(found)) }))
}
