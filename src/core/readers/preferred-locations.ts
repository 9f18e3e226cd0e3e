import { checkLimit } from '../model/limits'
import type { ReadApi } from '../model/scenario'
import type { Conf } from '../model/settings/conf'
import { IGNORE_DATA_LOCALITY } from '../model/settings/rows/data-frame'
import { blockSizesOf } from '../splits/block-size'
import { splitsOf, type Plan } from '../splits/plan'
import type { Split } from '../splits/splits'
import { hostsOfGroup } from './whole-files/combine'
import { CLUSTER_LIMITS } from '../cluster/limits'
import { CACHE_TAG } from '../cluster/location'
import { blocksOfSplit, cachedHostsOfBlock, hostsOfBlock } from '../cluster/replicas'
import { scalaMapOrder } from '../model/scala-map-order'
import { hostsOfSpan } from '../cluster/split-hosts'

const MOST_DATA_FRAME_HOSTS = 3

type Rule = (plan: Plan, partition: number, conf: Conf) => string[]

const isPreference = (host: string): boolean => host !== 'localhost'

function taggedHosts({ file }: Split, block: number, conf: Conf): string[] {
  const cached = cachedHostsOfBlock(file, block, conf)
  return hostsOfBlock(file, block, conf)
    .filter(isPreference)
    .map((host) => (cached.includes(host) ? CACHE_TAG + host : host))
}

/** Both of Hadoop's FileInputFormats make one split a partition, and give an empty file no hosts. */
function ofOneSplit(rule: (split: Split, blockSize: number, conf: Conf) => string[]): Rule {
  return (plan, partition, conf) => {
    const [split] = splitsOf(plan, partition)
    return split.length === 0 ? [] : rule(split, blockSizesOf(plan.splits.input, conf)(split.fileIndex), conf)
  }
}

/** Mirrors PartitionedFileUtil.getBlockHosts: the first of the blocks that hold most of the piece. */
function hostsOfPiece(piece: Split, blockSize: number, conf: Conf): string[] {
  const { first, end } = blocksOfSplit(piece, blockSize)
  const pieceEnd = piece.start + piece.length
  const inFirst = (first + 1) * blockSize - piece.start
  const secondEnd = Math.min((first + 2) * blockSize, piece.file.node.size)
  // Spark 2.4 overlooks a block in which the piece ends early.
  const isOverlooked = conf.release === '2.4' && pieceEnd < secondEnd
  const inSecond = end - first < 2 || isOverlooked ? 0 : Math.min(secondEnd, pieceEnd) - (first + 1) * blockSize
  return piece.length === 0 ? [] : hostsOfBlock(piece.file, inSecond > inFirst ? first + 1 : first, conf)
}

/** Mirrors FilePartition.preferredLocations: the three hosts with the most bytes, where a piece counts whole. */
const ofPackedPieces: Rule = (plan, partition, conf) => {
  if (conf.get(IGNORE_DATA_LOCALITY)) return []
  checkLimit(CLUSTER_LIMITS.pieces, plan.packing.sizeOf(partition))
  const blockSizeOf = blockSizesOf(plan.splits.input, conf)
  const bytes = new Map<string, number>()
  const writes: string[] = []
  for (const piece of splitsOf(plan, partition)) {
    for (const host of hostsOfPiece(piece, blockSizeOf(piece.fileIndex), conf).filter(isPreference)) {
      bytes.set(host, (bytes.get(host) ?? 0) + piece.length)
      writes.push(host)
    }
  }
  return scalaMapOrder(writes, conf.release)
    .sort((a, b) => bytes.get(a)! - bytes.get(b)!)
    .slice(-MOST_DATA_FRAME_HOSTS)
}

const RULES: Record<ReadApi, Rule> = {
  textFile: ofOneSplit((split, blockSize, conf) => {
    const { first, end } = blocksOfSplit(split, blockSize)
    // Hadoop forgets the cache for a split that spans blocks.
    return end - first > 1 ? hostsOfSpan(split, blockSize, conf).filter(isPreference) : taggedHosts(split, first, conf)
  }),
  newAPIHadoopFile: ofOneSplit((split, blockSize, conf) =>
    taggedHosts(split, blocksOfSplit(split, blockSize).first, conf),
  ),
  dataFrame: ofPackedPieces,
  wholeTextFiles: ({ packing }, partition) => hostsOfGroup(packing, partition).filter(isPreference),
}

/** The hosts on which Spark's scheduler would rather run a partition's task, sorted. */
export function taskLocations(plan: Plan, partition: number, conf: Conf): string[] {
  return [...new Set(RULES[conf.setup.read.api](plan, partition, conf))].sort()
}

/** These readers return an RDD that wraps the one that reads. It prefers nothing, and the scheduler looks through it. */
export function isWrapped(api: ReadApi): boolean {
  return api === 'dataFrame' || api === 'wholeTextFiles'
}

/** Mirrors RDD.preferredLocations, sorted. */
export function preferredLocations(plan: Plan, partition: number, conf: Conf): string[] {
  return isWrapped(conf.setup.read.api) ? [] : taskLocations(plan, partition, conf)
}
