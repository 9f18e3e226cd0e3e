import { Groups } from '../../splits/groups'
import type { Pieces } from './pieces'

/**
 * Spark's packing. A piece joins the open partition if its own bytes still fit, and its cost of opening counts only
 * against those that follow. Pieces come longest first, so partitions of equally many pieces lie side by side, and the
 * work follows the number of such runs, not the number of pieces.
 */
export function nextFit(pieces: Pieces, capacity: number, openCost: number): Groups {
  const { count } = pieces.splits

  /** How many pieces of one length fit beside a load. At least as many shorter ones do. */
  function roomFor(length: number, load: number): number {
    if (load + length > capacity) return 0
    return length + openCost > 0 ? Math.floor((capacity - length - load) / (length + openCost)) + 1 : Infinity
  }

  /** A new partition takes its first piece however long that is. */
  const sizeWith = (length: number): number => 1 + roomFor(length, length + openCost)

  function endOfPartition(first: number): number {
    const bytesBefore = pieces.bytesBefore(first)
    let end = first + 1
    while (end < count) {
      const room = roomFor(pieces.lengthAt(end), pieces.bytesBefore(end) - bytesBefore + (end - first) * openCost)
      if (room === 0) return end
      end += room
    }
    return count
  }

  const groups = new Groups()
  for (let rank = 0; rank < count;) {
    const size = sizeWith(pieces.lengthAt(rank))
    const alikeEnd = pieces.countWhile((length) => sizeWith(length) <= size)
    // The last partition of the run may have room for the shorter pieces that follow.
    const times = Math.floor((alikeEnd - rank - 1) / size)
    groups.add(size, times)
    if (times > 0) rank += size * times
    const end = alikeEnd === count ? count : endOfPartition(rank)
    groups.add(end - rank)
    rank = end
  }
  return groups
}
