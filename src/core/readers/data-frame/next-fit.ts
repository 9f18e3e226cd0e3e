import { Groups } from '../../splits/groups'
import type { Pieces } from './pieces'

/**
 * Spark's packing, a run of equal pieces at a time. A piece joins the open partition if its own bytes still fit, and
 * its cost of opening counts only against those that follow.
 */
export function nextFit(pieces: Pick<Pieces, 'giveTo'>, capacity: number, openCost: number): Groups {
  const groups = new Groups()
  const open = { count: 0, load: 0 }

  function roomFor(length: number, load: number): number {
    if (load + length > capacity) return 0
    return length + openCost > 0 ? Math.floor((capacity - length - load) / (length + openCost)) + 1 : Infinity
  }

  function takeEach(lengths: Float64Array, from: number, to: number): void {
    let { count, load } = open
    for (let at = from; at < to; at++) {
      if (load + lengths[at] > capacity) {
        groups.add(count)
        count = load = 0
      }
      count++
      load += lengths[at] + openCost
    }
    open.count = count
    open.load = load
  }

  function takeRun(length: number, count: number): void {
    const joining = Math.min(count, roomFor(length, open.load))
    open.count += joining
    open.load += joining * (length + openCost)
    const left = count - joining
    if (left === 0) return
    // A new partition takes its first piece however long that is.
    const each = Math.min(left, 1 + roomFor(length, length + openCost))
    const filled = Math.ceil(left / each) - 1
    groups.add(open.count)
    groups.add(each, filled)
    open.count = left - filled * each
    open.load = open.count * (length + openCost)
  }

  pieces.giveTo({ takeEach, takeRun })
  groups.add(open.count)
  return groups
}
