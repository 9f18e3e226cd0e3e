import { Groups, placesIn, runningSums } from '../../splits/groups'
import type { Input } from '../../splits/input'
import type { Grouping, Packing } from '../../splits/plan'
import { inSetOrder, type Holder, type Holders } from './holders'

/** In bytes. As in Hadoop, 0 switches one off. */
export interface GroupSizes {
  maxSize: number
  minSizePerNode: number
  minSizePerRack: number
}

/** Groups are made of one host's files first, then of one rack's, then of what is left. */
export interface Combination extends Grouping {
  groupsBy: { host: number; rack: number; leftOver: number }
  hostsOf(partition: number): string[]
}

/** A holder's files, and how far they have been gone through. */
interface Queue extends Holder {
  next: number
  hasGroup: boolean
}

const queuesOf = (holders: Holder[]): Queue[] => holders.map((holder) => ({ ...holder, next: 0, hasGroup: false }))

/** Gives the groups that CombineFileInputFormat makes of files that it may not cut. */
export function combine({ offsets, files, totalSize }: Input, holders: Holders, sizes: GroupSizes): Combination {
  const { maxSize, minSizePerNode, minSizePerRack } = sizes
  const sizeOf = (file: number): number => offsets[file + 1] - offsets[file]
  const groups = new Groups()
  const isTaken = new Uint8Array(files.length)
  /** The files of closed groups up to `closed`, and then those of the open one up to `end`. */
  const order = new Uint32Array(files.length)
  /** The host or rack of each group, but for those of left-over files. */
  const owners: string[] = []
  let [closed, end, openSize, unplacedSize] = [0, 0, 0, totalSize]

  /** Starts a group with a queue's free files, and says whether it came to the full size. */
  function fill(queue: Queue): boolean {
    while (queue.next < queue.files.length) {
      const file = queue.files[queue.next++]
      if (isTaken[file]) continue
      isTaken[file] = 1
      order[end++] = file
      openSize += sizeOf(file)
      if (maxSize !== 0 && openSize >= maxSize) return true
    }
    return false
  }

  function close(queue: Queue): void {
    groups.add(end - closed)
    owners.push(queue.name)
    queue.hasGroup = true
    unplacedSize -= openSize
    closed = end
    openSize = 0
  }

  function abandon(): Uint32Array {
    const abandoned = order.subarray(closed, end)
    end = closed
    openSize = 0
    return abandoned
  }

  const reaches = (least: number): boolean => end > closed && least !== 0 && openSize >= least

  /** Each queue makes one group in its turn, until it runs short. */
  function takeTurns(all: Queue[], onShort: (queue: Queue) => void, goesOn = (): boolean => true): void {
    let queues = all
    do {
      queues = queues.filter((queue) => {
        const isFull = fill(queue)
        if (isFull) close(queue)
        else onShort(queue)
        return isFull
      })
    } while (queues.length > 0 && goesOn())
  }

  takeTurns(
    queuesOf(holders.hosts),
    (host) => {
      if (!host.hasGroup && reaches(minSizePerNode)) close(host)
      else for (const file of abandon()) isTaken[file] = 0
    },
    () => unplacedSize > 0,
  )
  const byHost = groups.count

  const leftOver: number[] = []
  takeTurns(queuesOf(holders.racks), (rack) => {
    if (reaches(minSizePerRack)) close(rack)
    else for (const file of abandon()) leftOver.push(file)
  })
  const byRack = groups.count - byHost

  for (const file of leftOver) isTaken[file] = 0
  takeTurns(queuesOf([{ name: '', addedAs: 0, files: leftOver }]), (rest) => end > closed && close(rest))

  let ranks: Uint32Array | undefined
  let sums: Float64Array | undefined
  const packing = groups.packing({
    splitAt: (rank) => order[rank],
    rankOf: (file) => (ranks ??= placesIn(order, files.length))[file],
    bytesBefore: (rank) => (sums ??= runningSums(order.length, (place) => sizeOf(order[place])))[rank],
  })
  return {
    ...packing,
    groupsBy: { host: byHost, rack: byRack, leftOver: groups.count - byHost - byRack },
    hostsOf(partition) {
      if (partition < byHost) return [owners[partition]]
      if (partition < byHost + byRack) return holders.hostsOn(owners[partition])
      const members = Array.from({ length: packing.sizeOf(partition) }, (_, nth) => packing.splitOf(partition, nth))
      return inSetOrder([...new Set(members.flatMap(holders.racksOf))].flatMap(holders.hostsOn))
    },
  }
}

/** The locations that Hadoop gave one of wholeTextFiles's partitions, in no order. */
export function hostsOfGroup(packing: Packing, partition: number): string[] {
  return (packing as Combination).hostsOf(partition)
}
