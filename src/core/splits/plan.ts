import type { Split, Splits } from './splits'

/** Which splits make up which partition. */
export interface Packing {
  partitionCount: number
  partitionOf(splitIndex: number): number
  /** How many splits a partition has. */
  sizeOf(partition: number): number
  /** The index of a partition's nth split, in the order of reading. */
  splitOf(partition: number, nth: number): number
}

/** Of a reader that puts several splits into one partition where they fit. */
export interface Grouping extends Packing {
  /** The length of a partition's splits, at once however many they are. */
  bytesOf(partition: number): number
}

/** Whether the reader packs splits, even if this plan has only one in each partition. */
export function isPacked(packing: Packing): packing is Grouping {
  return 'bytesOf' in packing
}

export function oneSplitEach({ count }: Splits): Packing {
  return { partitionCount: count, partitionOf: (split) => split, sizeOf: () => 1, splitOf: (partition) => partition }
}

/** What getPartitions gives, from sizes alone. `Reasons` is plain data, and differs by reader. */
export interface Plan<Reasons = unknown> {
  splits: Splits
  packing: Packing
  reasons: Reasons
}

export function* splitsOf({ splits, packing }: Omit<Plan, 'reasons'>, partition: number): Generator<Split> {
  for (let nth = 0, size = packing.sizeOf(partition); nth < size; nth++)
    yield splits.at(packing.splitOf(partition, nth))
}

/** Records are added up over no more of a partition's pieces than this. Each piece gives its own count when opened. */
export const MAX_PIECES_COUNTED = 5000
