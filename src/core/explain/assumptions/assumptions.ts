// What an answer rests on besides the call and the files, each given or assumed. Only what bears on it is listed.
import { hasReplicas } from '../../cluster/replicas'
import type { Namespace } from '../../fs/namespace'
import type { Job } from '../../model/job'
import type { Release } from '../../model/scenario'
import { withSetting, type Conf } from '../../model/settings/conf'
import { PARALLELISM } from '../../model/settings/rows/splitting'
import { detailsOf } from '../../readers/details'
import type { Reasons } from '../../readers/readers'
import { blockSizeSetting, isBlockSizeGiven } from '../../splits/block-size'
import { coresOf, type CoresGap } from '../../splits/parallelism'
import type { Plan } from '../../splits/plan'
import { pathInFixedOrder } from '../code/fixed-order'
import { MAX_CORES, coresRangeOf, type CoresRange } from './cores-range'
import { countsByOrder } from './folder-order'
import { countWith } from './replan'

export interface AssumedValues {
  /** `gap` and `range` are present where the count is assumed. */
  cores: { count: number; gap?: CoresGap; range?: CoresRange }
  blockSize: { scheme: string; key: string; size: number }
  /** The fewest and most partitions among the orders that were tried, and a path that leaves the disk no choice. */
  folderOrder: { minPartitionCount: number; maxPartitionCount: number; fixedPath?: string }
  /** The hosts of the model that places the replicas; 0 without one. */
  replicas: { hostCount: number }
  release: { release: Release }
}

export type Assumption = {
  [Code in keyof AssumedValues]: { code: Code; isAssumed: boolean; values: AssumedValues[Code] }
}[keyof AssumedValues]

/** The least of any store's defaults. */
const SMALL_BLOCK_SIZE = 32 * 2 ** 20

async function cores(plan: Plan<Reasons>, conf: Conf, job: Job): Promise<Assumption[]> {
  const rule = detailsOf(conf).byParallelism?.(plan, conf)
  if (!rule || conf.get(PARALLELISM) !== undefined || rule.keyOf(1) === rule.keyOf(MAX_CORES)) return []
  const { count, gap } = coresOf(conf)
  if (!gap) return [{ code: 'cores', isAssumed: false, values: { count } }]
  const range = await coresRangeOf(plan, conf, rule, job)
  if (range.min === 1 && range.max === undefined) return []
  return [{ code: 'cores', isAssumed: true, values: { count, gap, range } }]
}

async function blockSizes({ splits, packing }: Plan<Reasons>, conf: Conf, job: Job): Promise<Assumption[]> {
  if (!detailsOf(conf).code.usesBlockSize) return []
  const { input } = splits
  const found: Assumption[] = []
  const schemes = input.schemes.filter((_, index) =>
    input.schemeIndexes.some((scheme, file) => scheme === index && !input.ownBlockSizes[file]),
  )
  for (const [row, scheme] of new Map(schemes.map((scheme) => [blockSizeSetting(scheme), scheme]))) {
    const size = conf.get(row)
    const changesCount = async (other: number): Promise<boolean> =>
      other !== size && (await countWith(input, withSetting(conf.setup, row, other), job)) !== packing.partitionCount
    // Larger blocks never give more splits, so two sizes speak for all between them.
    if ((await changesCount(Number.MAX_SAFE_INTEGER)) || (await changesCount(Math.min(size, SMALL_BLOCK_SIZE)))) {
      found.push({
        code: 'blockSize',
        isAssumed: !isBlockSizeGiven(scheme, conf),
        values: { scheme, key: row.key, size },
      })
    }
  }
  return found
}

async function folderOrder(namespace: Namespace, plan: Plan<Reasons>, conf: Conf, job: Job): Promise<Assumption[]> {
  if (!detailsOf(conf).dependsOnOrder) return []
  const counts = await countsByOrder(namespace, plan, conf, job)
  if (counts.size === 1) return []
  const fixedPath = pathInFixedOrder(namespace, plan.splits.input, conf)
  const values = { minPartitionCount: Math.min(...counts), maxPartitionCount: Math.max(...counts), fixedPath }
  return [{ code: 'folderOrder', isAssumed: true, values }]
}

function replicas({ splits: { input } }: Plan<Reasons>, conf: Conf): Assumption[] {
  const { files } = input
  if (!detailsOf(conf).hostOrder || files.length < 2) return []
  if (!files.some((file) => hasReplicas(file) && !file.node.blocks && file.node.size > 0)) return []
  const { racks = 0, hostsPerRack = 0 } = conf.setup.cluster ?? {}
  return [{ code: 'replicas', isAssumed: true, values: { hostCount: racks * hostsPerRack } }]
}

/** Defaults, codecs and errors all differ by release, so it is always listed. */
function release(conf: Conf): Assumption {
  return { code: 'release', isAssumed: conf.setup.spark === undefined, values: { release: conf.release } }
}

export async function assumptionsOf(
  namespace: Namespace,
  conf: Conf,
  plan: Plan<Reasons>,
  job: Job,
): Promise<Assumption[]> {
  return [
    ...(await cores(plan, conf, job)),
    ...(await blockSizes(plan, conf, job)),
    ...(await folderOrder(namespace, plan, conf, job)),
    ...replicas(plan, conf),
    release(conf),
  ]
}
