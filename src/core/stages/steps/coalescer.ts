// Mirrors DefaultPartitionCoalescer, in time that grows only with the number of partitions.
import type { Job } from '../../model/job'
import { groupsOf, type Groups } from './groups'
import { javaRandom } from './random'

const SEED = 7919
const BALANCE_SLACK = 0.1
/** Groups are placed by each partition's first few hosts only. */
const PLACING_HOSTS = 3
const PARTITIONS_PER_PACE = 1024

export interface Coalesced extends Groups {
  /** Absent where no partition prefers a host. */
  hostOf?(group: number): string
}

export function joinNeighbours(parentCount: number, maxCount: number): Coalesced {
  const count = Math.min(parentCount, maxCount)
  const groupByParent = new Uint32Array(parentCount)
  const startOf = (group: number): number => Math.floor((group * parentCount) / count)
  for (let group = 0; group < count; group++) groupByParent.fill(group, startOf(group), startOf(group + 1))
  return groupsOf(groupByParent, count)
}

/** The groups that prefer one host. */
class HostGroups {
  readonly groups: number[] = []
  private leastSize = 0
  private at = 0

  /** The first of the smallest. Sizes only grow, so the search goes on from where it last stopped. */
  least(sizes: Uint32Array): number {
    while (sizes[this.groups[this.at]] > this.leastSize) {
      this.at = (this.at + 1) % this.groups.length
      if (this.at === 0) this.leastSize++
    }
    return this.groups[this.at]
  }
}

/** `hostsByParent` has each partition's hosts in the order in which the scheduler gives them. */
export async function coalesceByHost(hostsByParent: string[][], maxCount: number, job: Job): Promise<Coalesced> {
  const parentCount = hostsByParent.length
  const count = Math.min(parentCount, maxCount)
  // Every partition's first host, then every second and third. An entry is rank × parentCount + parent.
  const room = new Uint32Array(PLACING_HOSTS * parentCount)
  let replicaCount = 0
  for (let rank = 0; rank < PLACING_HOSTS; rank++) {
    await job.pace()
    for (let parent = 0; parent < parentCount; parent++) {
      if (rank < hostsByParent[parent].length) room[replicaCount++] = rank * parentCount + parent
    }
  }
  const replicas = room.subarray(0, replicaCount)
  if (replicas.length === 0) return joinNeighbours(parentCount, maxCount)
  const parentOf = (replica: number): number => replica % parentCount
  const hostOf = (replica: number): string => hostsByParent[parentOf(replica)][Math.floor(replica / parentCount)]

  const nextInt = javaRandom(SEED)
  const hostByGroup: string[] = []
  const byHost = new Map<string, HostGroups>()
  const sizes = new Uint32Array(count)
  const groupByParent = new Uint32Array(parentCount)
  const isPlaced = new Uint8Array(parentCount)
  const order = new Uint32Array(parentCount)
  let placedCount = 0

  function place(parent: number, group: number): void {
    if (isPlaced[parent]) return
    isPlaced[parent] = 1
    groupByParent[parent] = group
    sizes[group]++
    order[placedCount++] = parent
  }

  function openGroup(replica: number): void {
    const host = hostOf(replica)
    const group = hostByGroup.push(host) - 1
    if (!byHost.has(host)) byHost.set(host, new HostGroups())
    byHost.get(host)!.groups.push(group)
    place(parentOf(replica), group)
  }

  const maxTries = 2 * Math.trunc(Math.log(count) * count + count + 0.5)
  for (let tries = 0; tries < Math.min(maxTries, replicas.length) && hostByGroup.length < count; tries++) {
    if (tries % PARTITIONS_PER_PACE === 0) await job.pace()
    if (!byHost.has(hostOf(replicas[tries]))) openGroup(replicas[tries])
  }
  while (hostByGroup.length < count) {
    if (hostByGroup.length % PARTITIONS_PER_PACE === 0) await job.pace()
    openGroup(replicas[nextInt(replicas.length)])
  }

  // Every group gets a partition, and those with hosts go first.
  for (let group = 0, replica = 0, parent = 0; group < count; group++) {
    if (group % PARTITIONS_PER_PACE === 0) await job.pace()
    while (sizes[group] === 0) place(replica < replicas.length ? parentOf(replicas[replica++]) : parent++, group)
  }

  const slack = Math.trunc(BALANCE_SLACK * parentCount)
  for (let parent = 0; parent < parentCount; parent++) {
    if (parent % PARTITIONS_PER_PACE === 0) await job.pace()
    if (isPlaced[parent]) continue
    let local: number | undefined
    for (const host of hostsByParent[parent]) {
      const least = byHost.get(host)?.least(sizes)
      if (least !== undefined && (local === undefined || sizes[least] < sizes[local])) local = least
    }
    const [first, second] = [nextInt(count), nextInt(count)]
    const drawn = sizes[first] < sizes[second] ? first : second
    place(parent, local === undefined || sizes[drawn] + slack <= sizes[local] ? drawn : local)
  }
  return { ...groupsOf(groupByParent, count, order), hostOf: (group) => hostByGroup[group] }
}
