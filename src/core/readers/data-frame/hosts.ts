import { CLUSTER_LIMITS } from '../../cluster/limits'
import { isPreference } from '../../cluster/location'
import { blocksOfSplit, hostsOfBlock } from '../../cluster/replicas'
import { checkLimit } from '../../model/limits'
import { scalaMapOrder } from '../../model/scala-map-order'
import type { Conf } from '../../model/settings/conf'
import { IGNORE_DATA_LOCALITY } from '../../model/settings/rows/data-frame'
import { blockSizesOf } from '../../splits/block-size'
import { splitsOf, type Plan } from '../../splits/plan'
import type { Split } from '../../splits/splits'

const MAX_HOSTS = 3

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
export function hostsOfPartition(plan: Plan, partition: number, conf: Conf): string[] {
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
    .slice(-MAX_HOSTS)
    .reverse()
}
