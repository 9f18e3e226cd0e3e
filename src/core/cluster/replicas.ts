import { storeFor } from '../fs/stores'
import { encodeText } from '../model/bytes/utf8'
import { crc32 } from '../model/bytes/crc32'
import type { Cluster } from '../model/scenario'
import type { Conf } from '../model/settings/conf'
import type { InputFile } from '../splits/input'
import type { Split } from '../splits/splits'
import { PLACEMENT_PERIOD, placementsOf, rackInCluster } from '../splits/placement'

export const DEFAULT_RACK = '/default-rack'

export function hasReplicas(file: InputFile): boolean {
  return !!storeFor(file.scheme).hasReplicas
}

/** Which of the cluster's placements a file's first block takes. */
function placementOf(file: InputFile, { placeBy }: Cluster): number {
  const placement =
    file.node.placement ?? (placeBy === 'size' ? file.placementBySize : Math.abs(crc32(encodeText(file.path), 0)))
  return placement % PLACEMENT_PERIOD
}

function hostsByBlock(file: InputFile, { setup: { cluster } }: Conf): (block: number) => string[] {
  const { blocks } = file.node
  if (!hasReplicas(file)) return () => []
  if (blocks || !cluster) return (block) => blocks?.[block]?.hosts ?? []
  const placements = placementsOf(cluster)
  const phase = placementOf(file, cluster)
  return (block) => placements[(phase + (block % PLACEMENT_PERIOD)) % PLACEMENT_PERIOD]
}

/** The hosts that hold a block, in the order in which they were written. */
export function hostsOfBlock(file: InputFile, blockIndex: number, conf: Conf): string[] {
  return hostsByBlock(file, conf)(blockIndex)
}

/** Those of a block's hosts that hold it in memory. */
export function cachedHostsOfBlock(file: InputFile, blockIndex: number, conf: Conf): string[] {
  const marks = conf.setup.cluster?.cached?.filter(({ path, block }) => block === blockIndex && path === file.path)
  const own = file.node.blocks?.[blockIndex]?.cachedHosts
  return hostsOfBlock(file, blockIndex, conf).filter(
    (host) => own?.includes(host) || marks?.some((mark) => mark.host === host),
  )
}

export function rackOf(host: string, { setup: { racks, cluster } }: Conf): string {
  if (racks && Object.hasOwn(racks, host)) return racks[host]
  return (cluster && rackInCluster(host, cluster)) ?? DEFAULT_RACK
}

/** Some of a split's bytes, and the hosts that hold them. */
export interface Share {
  hosts: string[]
  bytes: number
}

export function blocksOfSplit({ start, length }: Split, blockSize: number): { first: number; end: number } {
  return { first: Math.floor(start / blockSize), end: Math.ceil((start + length) / blockSize) }
}

/** Who holds a split, block by block. Blocks a period apart come as one share; blocks without hosts may be left out. */
export function* sharesOf(split: Split, blockSize: number, conf: Conf): Generator<Share> {
  const { file, start, length } = split
  const { first, end } = blocksOfSplit(split, blockSize)
  const hostsOf = hostsByBlock(file, conf)
  const period = file.node.blocks ? Math.max(file.node.blocks.length, 1) : PLACEMENT_PERIOD
  for (let block = first; block < Math.min(end, first + period); block++) {
    const repeats = file.node.blocks ? 1 : Math.ceil((end - block) / period)
    const before = block === first ? start - first * blockSize : 0
    const after = block + (repeats - 1) * period === end - 1 ? end * blockSize - (start + length) : 0
    yield { hosts: hostsOf(block), bytes: repeats * blockSize - before - after }
  }
}
