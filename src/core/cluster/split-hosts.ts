// Mirrors mapred.FileInputFormat.getSplitHostsAndCachedHosts, for the splits that span blocks.
import { SparkError } from '../model/errors'
import type { Conf } from '../model/settings/conf'
import { blockSizesOf } from '../splits/block-size'
import type { Split, Splits } from '../splits/splits'
import { listedReplicasOf } from './listed-replicas'
import { depthOf } from '../splits/placement'
import { blocksOfSplit, hostsOfBlock, rackOf, sharesOf } from './replicas'

/** Hadoop breaks a tie at random. Here the first to be met wins. */
const mostBytesFirst = (bytes: Map<string, number>): string[] =>
  [...bytes].sort((a, b) => b[1] - a[1]).map(([name]) => name)

function add(bytes: Map<string, number>, name: string, more: number): void {
  bytes.set(name, (bytes.get(name) ?? 0) + more)
}

function bytesHeld(split: Split, blockSize: number, conf: Conf): Record<'byRack' | 'byHost', Map<string, number>> {
  const byRack = new Map<string, number>()
  const byHost = new Map<string, number>()
  for (const { hosts, bytes } of sharesOf(split, blockSize, conf)) {
    for (const host of new Set(hosts)) add(byHost, host, bytes)
    for (const rack of new Set(hosts.map((host) => rackOf(host, conf)))) add(byRack, rack, bytes)
  }
  return { byRack, byHost }
}

/** Whether two racks, or two hosts of one rack, hold equally much of a split that spans blocks. */
export function hasTiedHosts(split: Split, blockSize: number, conf: Conf): boolean {
  const { first, end } = blocksOfSplit(split, blockSize)
  if (end - first < 2) return false
  const { byRack, byHost } = bytesHeld(split, blockSize, conf)
  const hostShares = Array.from(byHost, ([host, bytes]) => `${bytes} ${rackOf(host, conf)}`)
  return new Set(byRack.values()).size < byRack.size || new Set(hostShares).size < byHost.size
}

/** Racks by the bytes they hold, then each rack's hosts likewise, cut off at the last block's number of replicas. */
export function hostsOfSpan(split: Split, blockSize: number, conf: Conf): string[] {
  const { byRack, byHost } = bytesHeld(split, blockSize, conf)
  const ranks = new Map(mostBytesFirst(byRack).map((rack, rank) => [rack, rank]))
  const rankOf = (host: string): number => ranks.get(rackOf(host, conf))!
  return mostBytesFirst(byHost)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, hostsOfBlock(split.file, blocksOfSplit(split, blockSize).end - 1, conf).length)
    .map((host) => host.split(':')[0])
}

/** Carried by the errors that placing a split can raise. */
export interface BadReplicas {
  kind: 'unevenRacks' | 'blockWithoutHosts'
  path: string
}

/** The splits that span blocks, up to the last block that names its own replicas. */
function* listedSpans(splits: Splits, conf: Conf): Generator<{ split: Split; blockSize: number }> {
  const blockSizeOf = blockSizesOf(splits.input, conf)
  for (const fileIndex of listedReplicasOf(splits.input).fileIndexes) {
    const { size, blocks = [] } = splits.input.files[fileIndex].node
    const blockSize = blockSizeOf(fileIndex)
    for (let block = 1; block <= blocks.length && block * blockSize < size;) {
      const split = splits.at(splits.indexAt(fileIndex, block * blockSize - 1))
      const { first, end } = blocksOfSplit(split, blockSize)
      if (end - first > 1) yield { split, blockSize }
      block = Math.max(block + 1, end)
    }
  }
}

/** Throws where getSplits does: on racks at two depths, and on a span that ends in a block which no host holds. */
export function checkSplitHosts(splits: Splits, conf: Conf): void {
  const { hosts, mayLackHosts } = listedReplicasOf(splits.input)
  const isEven = new Set(hosts.map((host) => depthOf(rackOf(host, conf)))).size <= 1
  if (isEven && !mayLackHosts) return
  let depth: number | undefined
  for (const { split, blockSize } of listedSpans(splits, conf)) {
    const { path } = split.file
    const held = [...sharesOf(split, blockSize, conf)].flatMap((share) => share.hosts)
    for (const host of held) {
      const rack = rackOf(host, conf)
      if ((depth ??= depthOf(rack)) === depthOf(rack)) continue
      const message = `Failed to add ${rack}/${host}: You cannot have a rack and a non-rack node at the same level of the network topology.`
      throw new SparkError<BadReplicas>('InvalidTopologyException', message, { kind: 'unevenRacks', path })
    }
    if (held.length > 0 && hostsOfBlock(split.file, blocksOfSplit(split, blockSize).end - 1, conf).length === 0) {
      const reason: BadReplicas = { kind: 'blockWithoutHosts', path }
      throw new SparkError('ArrayIndexOutOfBoundsException', 'Index 0 out of bounds for length 0', reason)
    }
  }
}
