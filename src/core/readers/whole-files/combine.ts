import { placesIn } from '../../splits/groups'
import { entryAt, type Input } from '../../splits/input'
import type { Grouping, Packing } from '../../splits/plan'
import { Sums } from '../../splits/sums'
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
interface Queue {
  /** Its place among the hosts, or among the racks. */
  owner: number
  files: Uint32Array
  next: number
  hasGroup: boolean
}

const queuesOf = (holders: Array<Pick<Holder, 'files'>>): Queue[] =>
  holders.map(({ files }, owner) => ({ owner, files, next: 0, hasGroup: false }))

/** Deals files to groups, one open group at a time. Its arrays have room for a group for each file. */
class Dealer {
  groupCount = 0
  /** The files of closed groups, and then those of the open one up to `end`. */
  readonly order: Uint32Array
  /** Where each group starts in `order`, the open one included. */
  readonly starts: Uint32Array
  readonly owners: Uint32Array
  readonly isTaken: Uint8Array
  unplacedSize: number
  private end = 0
  private openSize = 0
  private readonly offsets: Float64Array

  constructor(
    { offsets, files, totalSize }: Input,
    private readonly maxSize: number,
  ) {
    this.offsets = offsets
    this.unplacedSize = totalSize
    this.order = new Uint32Array(files.length)
    this.starts = new Uint32Array(files.length + 1)
    this.owners = new Uint32Array(files.length)
    this.isTaken = new Uint8Array(files.length)
  }

  /** Each queue makes one group in its turn, until it runs short. `queues` is used up. */
  takeTurns(queues: Queue[], onShort: (queue: Queue) => void, endsWhenPlaced = false): void {
    let count = queues.length
    do {
      let left = 0
      for (let at = 0; at < count; at++) {
        const queue = queues[at]
        if (this.fill(queue)) this.close((queues[left++] = queue))
        else onShort(queue)
      }
      count = left
    } while (count > 0 && !(endsWhenPlaced && this.unplacedSize <= 0))
  }

  get isOpen(): boolean {
    return this.end > this.starts[this.groupCount]
  }

  reaches(least: number): boolean {
    return this.isOpen && least !== 0 && this.openSize >= least
  }

  close(queue: Queue): void {
    this.owners[this.groupCount] = queue.owner
    this.starts[++this.groupCount] = this.end
    queue.hasGroup = true
    this.unplacedSize -= this.openSize
    this.openSize = 0
  }

  /** Gives the open group's files, which stay taken. */
  abandon(): Uint32Array {
    const abandoned = this.order.subarray(this.starts[this.groupCount], this.end)
    this.end = this.starts[this.groupCount]
    this.openSize = 0
    return abandoned
  }

  free(files: Uint32Array): void {
    for (let at = 0; at < files.length; at++) this.isTaken[files[at]] = 0
  }

  /** Starts a group with a queue's free files, and says whether it came to the full size. */
  private fill(queue: Queue): boolean {
    const { offsets, isTaken, order, maxSize } = this
    const { files } = queue
    let { next } = queue
    let { end, openSize } = this
    let isFull = false
    while (next < files.length && !isFull) {
      const file = files[next++]
      if (isTaken[file]) continue
      isTaken[file] = 1
      order[end++] = file
      openSize += offsets[file + 1] - offsets[file]
      isFull = maxSize !== 0 && openSize >= maxSize
    }
    queue.next = next
    this.end = end
    this.openSize = openSize
    return isFull
  }
}

/** Gives the groups that CombineFileInputFormat makes of files that it may not cut. */
export function combine(input: Input, holders: Holders, sizes: GroupSizes): Combination {
  const dealer = new Dealer(input, sizes.maxSize)
  const onShortHost = (host: Queue): void =>
    !host.hasGroup && dealer.reaches(sizes.minSizePerNode) ? dealer.close(host) : dealer.free(dealer.abandon())
  dealer.takeTurns(queuesOf(holders.hosts), onShortHost, true)
  const byHost = dealer.groupCount

  const abandoned: number[] = []
  dealer.takeTurns(queuesOf(holders.racks), (rack) => {
    if (dealer.reaches(sizes.minSizePerRack)) dealer.close(rack)
    else for (const file of dealer.abandon()) abandoned.push(file)
  })
  const byRack = dealer.groupCount - byHost

  const leftOver = Uint32Array.from(abandoned)
  dealer.free(leftOver)
  dealer.takeTurns(queuesOf([{ files: leftOver }]), (rest) => dealer.isOpen && dealer.close(rest))

  const { order, owners, groupCount } = dealer
  const starts = dealer.starts.subarray(0, groupCount + 1)
  const { offsets } = input
  let ranks: Uint32Array | undefined
  let sums: Sums | undefined
  function sizeOfRanks(from: number, to: number): number {
    let size = 0
    for (let rank = from; rank < to; rank++) size += offsets[order[rank] + 1] - offsets[order[rank]]
    return size
  }
  return {
    partitionCount: groupCount,
    partitionOf: (file) => entryAt(starts, (ranks ??= placesIn(order, order.length))[file]),
    sizeOf: (partition) => starts[partition + 1] - starts[partition],
    splitOf: (partition, nth) => order[starts[partition] + nth],
    bytesOf(partition) {
      sums ??= new Sums(order.length, sizeOfRanks)
      return sums.before(starts[partition + 1]) - sums.before(starts[partition])
    },
    groupsBy: { host: byHost, rack: byRack, leftOver: groupCount - byHost - byRack },
    hostsOf(partition) {
      if (partition < byHost) return [holders.hosts[owners[partition]].name]
      if (partition < byHost + byRack) return holders.hostsOn(holders.racks[owners[partition]].name)
      const members = [...order.subarray(starts[partition], starts[partition + 1])]
      return inSetOrder([...new Set(members.flatMap(holders.racksOf))].flatMap(holders.hostsOn))
    },
  }
}

/** The locations that Hadoop gave one of wholeTextFiles's partitions, in no order. */
export function hostsOfGroup(packing: Packing, partition: number): string[] {
  return (packing as Combination).hostsOf(partition)
}
