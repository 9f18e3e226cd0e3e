import type { PlannedRead } from '../../formats/content-check'
import { Reading, type Count } from '../../formats/reading'
import type { Namespace } from '../../fs/namespace'
import type { ListingTrace } from '../../fs/trace'
import { isRefusal } from '../../model/errors'
import type { Finding } from '../../model/finding'
import { UNHURRIED, type Job } from '../../model/job'
import type { Conf } from '../../model/settings/conf'
import { readerOf, type Reasons } from '../../readers/readers'
import type { Plan } from '../../splits/plan'
import { tallyOf } from '../../splits/tally'
import { summaryOf } from '../paths/summary'
import { VerdictTree } from '../paths/tree'
import { codecFindings } from './codecs'
import { contentFindings } from './content'
import { countFindings } from './count'
import { importFindings } from './imports'
import { kindFindings } from './kinds'
import { mergeFindings, type Found } from './merge'
import { emptinessFindings, sizeFindings } from './partitions'
import { checksumFindings, listingFindings } from './paths'
import { planFindings } from './plan'

/** A refusal is the report's to give. As on the screen, it only takes away the findings that it prevents. */
async function unlessRefused<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work()
  } catch (error) {
    if (isRefusal(error)) return undefined
    throw error
  }
}

/** A count reports progress only when it has to read a file through, which is where this one may give up. */
export async function countOf({ reading }: Pick<PlannedRead, 'reading'>, mayScan: boolean): Promise<Count | undefined> {
  if (mayScan) return reading.countAll(UNHURRIED)
  const controller = new AbortController()
  const { signal } = controller
  try {
    return await reading.countAll({
      signal,
      pace: async () => signal.throwIfAborted(),
      progress: () => controller.abort(),
    })
  } catch (error) {
    if (signal.aborted) return undefined
    throw error
  }
}

/**
 * What the screen lists once it has come to rest, within the same bounds. Without `mayScan`, an input whose count would
 * have to read a file through is like one whose count the user has stopped.
 */
export async function allFindings(
  namespace: Namespace,
  conf: Conf,
  plan: Plan<Reasons>,
  { trace, mayScan, reading }: { trace: ListingTrace; mayScan: boolean; reading?: Reading },
): Promise<Finding[]> {
  const { input } = plan.splits
  const read: PlannedRead<Reasons> = {
    conf,
    input,
    plan,
    // A setting that only the reading uses may be refused, and the plan's findings do not depend on it.
    get reading() {
      return (reading ??= new Reading(plan.splits, readerOf(conf).format(conf), plan.packing))
    },
  }
  const group = async (
    find: (read: PlannedRead<Reasons>, job: Job<unknown>) => Promise<Found>,
  ): Promise<Finding[] | undefined> => (await unlessRefused(() => find(read, UNHURRIED)))?.findings
  const count = await unlessRefused(() => countOf(read, mayScan))
  return mergeFindings({
    kinds: await kindFindings(namespace, conf, input),
    plan: await unlessRefused(async () => planFindings(read)),
    count: count && countFindings(count, tallyOf(input).compressed, true),
    emptiness: await group(emptinessFindings),
    sizes: await group(sizeFindings),
    content: count && (await group((read, job) => contentFindings(read, 'bounded', job))),
    codecs: await group(codecFindings),
    checksums: await group(checksumFindings),
    listing: listingFindings(trace, summaryOf(new VerdictTree(namespace, trace)), conf),
    imports: await group(importFindings),
  })
}
