import { isRefusal } from '../../model/errors'
import type { Job } from '../../model/job'
import type { Setup } from '../../model/scenario'
import { Conf } from '../../model/settings/conf'
import { readerOf } from '../../readers/readers'
import type { Input } from '../../splits/input'

const MAX_PLANS = 400
const MAX_PLANNED_FILES = 2_000_000

/** How many other plans one assumption may try. A plan's cost follows the number of files, whatever their sizes. */
export function planBudget({ files }: Input, min: number): number {
  return Math.max(min, Math.min(MAX_PLANS, Math.floor(MAX_PLANNED_FILES / files.length)))
}

/** The count under another setup. `undefined` where that has no plan. */
export async function countWith(input: Input, setup: Setup, job: Job): Promise<number | undefined> {
  await job.pace()
  const conf = new Conf(setup)
  try {
    return readerOf(conf).plan(input, conf).packing.partitionCount
  } catch (error) {
    if (!isRefusal(error)) throw error
    return undefined
  }
}
