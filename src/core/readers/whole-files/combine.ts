import { oncePer } from '../../model/recent'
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
interface Queue {
  /** Its place among the hosts, or among the racks. */
  owner: number
  files: Uint32Array
  next: number
  hasGroup: boolean
}

const queuesOf = (holders: Array<Pick<Holder, 'files'>>): Queue[] =>
  holders.map(({ files }, owner) => ({ owner, files, next: 0, hasGroup: false }))

/** Deals files to groups, one open group at a time. Its arrays have room for a group for each file, and are used again. */
class Dealer {
  groupCount = 0
  /** The files of closed groups, and then those of the open one up to `end`. */
  readonly order: Uint32Array
  /** Where each group starts in `order`, the open one included. */
  readonly starts: Uint32Array
  readonly owners: Uint32Array
  readonly bytes: Float64Array
  /** The group that has taken each file, counted from 1, or 0 for a free file. */
  readonly takers: Uint32Array
  /** What the groups that it holds were made for. */
  sizes?: GroupSizes
  private maxSize = 0
  private unplacedSize = 0
  private end = 0
  private openSize = 0

  constructor(private readonly offsets: Float64Array) {
    const fileCount = offsets.length - 1
    this.order = new Uint32Array(fileCount)
    this.starts = new Uint32Array(fileCount + 1)
    this.owners = new Uint32Array(fileCount)
    this.bytes = new Float64Array(fileCount)
    this.takers = new Uint32Array(fileCount)
  }

  deal(holders: Holders, sizes: GroupSizes): Combination['groupsBy'] {
    this.sizes = sizes
    this.maxSize = sizes.maxSize
    this.unplacedSize = this.offsets.at(-1)!
    this.groupCount = this.end = this.openSize = 0
    this.takers.fill(0)

    const onShortHost = (host: Queue): void =>
      !host.hasGroup && this.reaches(sizes.minSizePerNode) ? this.close(host) : this.free(this.abandon())
    this.takeTurns(queuesOf(holders.hosts), onShortHost, true)
    const byHost = this.groupCount

    const abandoned: number[] = []
    this.takeTurns(queuesOf(holders.racks), (rack) => {
      if (this.reaches(sizes.minSizePerRack)) this.close(rack)
      else for (const file of this.abandon()) abandoned.push(file)
    })
    const byRack = this.groupCount - byHost

    const leftOver = Uint32Array.from(abandoned)
    this.free(leftOver)
    this.takeTurns(queuesOf([{ files: leftOver }]), (rest) => this.isOpen && this.close(rest))
    return { host: byHost, rack: byRack, leftOver: this.groupCount - byHost - byRack }
  }

  /** Each queue makes one group in its turn, until it runs short. `queues` is used up. */
  private takeTurns(queues: Queue[], onShort: (queue: Queue) => void, endsWhenPlaced = false): void {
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

  private get isOpen(): boolean {
    return this.end > this.starts[this.groupCount]
  }

  private reaches(least: number): boolean {
    return this.isOpen && least !== 0 && this.openSize >= least
  }

  private close(queue: Queue): void {
    this.owners[this.groupCount] = queue.owner
    this.bytes[this.groupCount] = this.openSize
    this.starts[++this.groupCount] = this.end
    queue.hasGroup = true
    this.unplacedSize -= this.openSize
    this.openSize = 0
  }

  /** Gives the open group's files, which stay taken. */
  private abandon(): Uint32Array {
    const abandoned = this.order.subarray(this.starts[this.groupCount], this.end)
    this.end = this.starts[this.groupCount]
    this.openSize = 0
    return abandoned
  }

  private free(files: Uint32Array): void {
    for (let at = 0; at < files.length; at++) this.takers[files[at]] = 0
  }

  /** Starts a group with a queue's free files, and says whether it came to the full size. */
  private fill(queue: Queue): boolean {
    const { offsets, takers, order, maxSize } = this
    const { files } = queue
    let { next } = queue
    let { end, openSize } = this
    const start = end
    const group = this.groupCount + 1
    const fullSize = maxSize || Infinity
    let isFull = false
    while (next < files.length && end < order.length && !isFull) {
      const file = files[next++]
      // Whether a file is taken is as good as random, and a branch on it would often be mispredicted.
      const isFree = (takers[file] - 1) >>> 31
      takers[file] |= group & -isFree
      order[end] = file
      end += isFree
      openSize += isFree * (offsets[file + 1] - offsets[file])
      isFull = openSize >= fullSize && end > start
    }
    queue.next = next
    this.end = end
    this.openSize = openSize
    return isFull
  }
}

/** One for the same files, because at a million each slider step would otherwise leave 24 MB behind. */
const dealerOf = oncePer((offsets: Float64Array) => new Dealer(offsets))

/** Gives the groups that CombineFileInputFormat makes of files that it may not cut. */
export function combine({ offsets }: Input, holders: Holders, given: GroupSizes): Combination {
  const [dealer, sizes] = [dealerOf(offsets), { ...given }]
  const groupsBy = dealer.deal(holders, sizes)
  const { order, starts, owners, bytes, takers, groupCount } = dealer

  /** Deals again first, if another plan has used the dealer since. */
  const dealt =
    <Result>(answer: (index: number, nth: number) => Result) =>
    (index: number, nth = 0): Result => {
      if (dealer.sizes !== sizes) dealer.deal(holders, sizes)
      return answer(index, nth)
    }
  return {
    partitionCount: groupCount,
    partitionOf: dealt((file) => takers[file] - 1),
    sizeOf: dealt((partition) => starts[partition + 1] - starts[partition]),
    splitOf: dealt((partition, nth) => order[starts[partition] + nth]),
    bytesOf: dealt((partition) => bytes[partition]),
    groupsBy,
    hostsOf: dealt((partition) => {
      if (partition < groupsBy.host) return [holders.hosts[owners[partition]].name]
      if (partition < groupsBy.host + groupsBy.rack) return holders.hostsOn(holders.racks[owners[partition]].name)
      const members = [...order.subarray(starts[partition], starts[partition + 1])]
      return inSetOrder([...new Set(members.flatMap(holders.racksOf))].flatMap(holders.hostsOn))
    }),
  }
}

/** The locations that Hadoop gave one of wholeTextFiles's partitions, in no order. */
export function hostsOfGroup(packing: Packing, partition: number): string[] {
  return (packing as Combination).hostsOf(partition)
}
