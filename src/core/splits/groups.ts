import { entryAt } from './input'
import type { Grouping } from './plan'

/** The splits in the order in which they are dealt to partitions. A split's rank is its place in it. */
export interface Order {
  rankOf(splitIndex: number): number
  splitAt(rank: number): number
  /** The length of all splits of a lower rank. */
  bytesBefore(rank: number): number
}

/** Deals consecutive ranks to partitions. Partitions of equally many splits share one run. */
export class Groups {
  count = 0
  private ranks = 0
  private lastSize = 0
  private readonly sizes: number[] = []
  private readonly firstGroups: number[] = []
  private readonly firstRanks: number[] = []

  add(size: number, times = 1): void {
    if (size === 0 || times === 0) return
    if (size !== this.lastSize) {
      this.sizes.push((this.lastSize = size))
      this.firstGroups.push(this.count)
      this.firstRanks.push(this.ranks)
    }
    this.count += times
    this.ranks += size * times
  }

  packing(order: Order): Grouping {
    const { sizes } = this
    const [firstGroups, firstRanks] = [this.firstGroups.concat(this.count), this.firstRanks.concat(this.ranks)]
    const sizeOf = (partition: number): number => sizes[entryAt(firstGroups, partition)]
    function firstRankOf(partition: number): number {
      const run = entryAt(firstGroups, partition)
      return firstRanks[run] + (partition - firstGroups[run]) * sizes[run]
    }
    return {
      partitionCount: this.count,
      partitionOf(splitIndex) {
        const rank = order.rankOf(splitIndex)
        const run = entryAt(firstRanks, rank)
        return firstGroups[run] + Math.floor((rank - firstRanks[run]) / sizes[run])
      },
      sizeOf,
      splitOf: (partition, nth) => order.splitAt(firstRankOf(partition) + nth),
      bytesOf(partition) {
        const first = firstRankOf(partition)
        return order.bytesBefore(first + sizeOf(partition)) - order.bytesBefore(first)
      },
    }
  }
}
