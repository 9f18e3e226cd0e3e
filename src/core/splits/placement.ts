import { randomLcg } from 'd3'
import type { Cluster } from '../model/scenario'
import { largestFirst } from './longest-first'

/** Placements repeat after this many blocks, so that a sum over any number of blocks has this many terms. */
export const PLACEMENT_PERIOD = 1024

const hostName = (host: number): string => `dn${host + 1}`

export function hostsOfCluster({ racks, hostsPerRack }: Cluster): string[] {
  return Array.from({ length: racks * hostsPerRack }, (_, host) => hostName(host))
}

export function rackInCluster(host: string, { racks, hostsPerRack }: Cluster): string | undefined {
  const rack = Math.ceil(Number(/^dn([1-9]\d*)$/.exec(host)?.[1]) / hostsPerRack)
  return rack <= racks ? `/rack${rack}` : undefined
}

/**
 * HDFS's default policy, for a writer outside the cluster: any host, then one on another rack, then that one's
 * neighbour, then any whose rack has no more than its share.
 */
function placeBlock({ racks, hostsPerRack, replication }: Cluster, random: () => number): string[] {
  const copies = Math.min(replication, racks * hostsPerRack)
  const maxPerRack = Math.floor((copies - 1) / racks) + 2
  const rackOf = (host: number): number => Math.floor(host / hostsPerRack)
  const chosen = new Set<number>()
  const perRack = new Uint16Array(racks)
  let lastRack = 0
  while (chosen.size < copies) {
    const isNeighbour = chosen.size === 2 && hostsPerRack > 1
    const host = isNeighbour
      ? lastRack * hostsPerRack + Math.floor(random() * hostsPerRack)
      : Math.floor(random() * racks * hostsPerRack)
    const mustLeaveRack = chosen.size === 1 && racks > 1 && rackOf(host) === lastRack
    if (chosen.has(host) || mustLeaveRack || perRack[rackOf(host)] >= maxPerRack) continue
    chosen.add(host)
    lastRack = rackOf(host)
    perRack[lastRack]++
  }
  return Array.from(chosen, hostName)
}

let latest: { shape: string; placements: string[][] } | undefined

/** The hosts of each block of one period. The same shape of cluster always gives the same. */
export function placementsOf(cluster: Cluster): string[][] {
  const shape = `${cluster.racks} ${cluster.hostsPerRack} ${cluster.replication}`
  if (latest?.shape !== shape) {
    const random = randomLcg(0.5)
    latest = { shape, placements: Array.from({ length: PLACEMENT_PERIOD }, () => placeBlock(cluster, random)) }
  }
  return latest.placements
}

/** It is odd, so that files of one size take every placement before any repeats. */
const PLACEMENT_STRIDE = 389

/**
 * Which placement the first block of each file takes, by its size and by how many files of that size come before it. No
 * name has a say, so a link without names keeps the replicas. A file that is listed twice keeps its first placement.
 */
export function placementsBySize(offsets: Float64Array, pathOf: (file: number) => string): Uint16Array {
  const placements = new Uint16Array(offsets.length - 1)
  const { files: order, lengths } = largestFirst(offsets)
  let nths: Map<string, number> | undefined
  for (let place = 0; place < order.length; place++) {
    const size = lengths[place]
    let nth = 0
    if (place === 0 || lengths[place - 1] !== size) nths = undefined
    else {
      nths ??= new Map([[pathOf(order[place - 1]), 0]])
      const path = pathOf(order[place])
      nths.set(path, (nth = nths.get(path) ?? nths.size))
    }
    // Sizes are often multiples of a power of two, so the remainder is taken by a prime.
    const remainder = (size - Math.floor(size / 1021) * 1021) | 0
    placements[order[place]] = ((remainder + nth) * PLACEMENT_STRIDE) % PLACEMENT_PERIOD
  }
  return placements
}

export const depthOf = (rack: string): number => rack.split('/').filter(Boolean).length
