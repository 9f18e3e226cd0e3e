import type { Job } from '../model/job'
import { oncePer } from '../model/recent'
import type { Input } from './input'
import { isPacked, type Grouping, type Plan } from './plan'

/** How large the partitions are, by the lengths of their splits. */
export interface Sizes {
  /** Entry n counts the partitions of less than 2^n bytes and at least half that; entry 0, those of none. */
  histogram: number[]
  median: number
  /** The median without the largest, which would otherwise hide its own skew among few partitions. Absent if it is alone. */
  medianOfOthers?: number
  largest: { bytes: number; partition: number; split: number }
  /** Packed partitions past a number are judged by an even sample. */
  isSampled: boolean
}

const MAX_MEASURED = 50_000
const FILES_PER_TURN = 2 ** 15

/** Calls back with each size, how many partitions have it, and a split of one of them. */
type OnSize = (bytes: number, count: number, split: number) => void

async function eachRun({ splits }: Plan, job: Job, onSize: OnSize): Promise<void> {
  const { offsets } = splits.input
  for (let file = 0; file < splits.sizes.length; file++) {
    if (file % FILES_PER_TURN === 0) await job.pace()
    const full = splits.countIn(file) - 1
    if (full > 0) onSize(splits.sizes[file], full, splits.firsts[file])
    if (full >= 0) onSize(offsets[file + 1] - offsets[file] - full * splits.sizes[file], 1, splits.firsts[file] + full)
  }
}

async function eachPacked(packing: Grouping, job: Job, onSize: OnSize): Promise<void> {
  const { partitionCount } = packing
  const count = Math.min(partitionCount, MAX_MEASURED)
  for (let nth = 0; nth < count; nth++) {
    if (nth % 256 === 0) await job.pace()
    const partition = Math.floor((nth * partitionCount) / count)
    onSize(packing.bytesOf(partition), partitionCount / count, packing.splitOf(partition, 0))
  }
}

/** Of `count` values in rising order. An even count has two middle values, and the median lies halfway between them. */
const medianOf = (count: number, at: (rank: number) => number): number =>
  count > 0 ? (at(Math.floor((count - 1) / 2)) + at(Math.floor(count / 2))) / 2 : 0

export async function sizesOf(plan: Plan, job: Job): Promise<Sizes> {
  const { packing } = plan
  const { partitionCount } = packing
  const counts = new Map<number, number>()
  const largest = { bytes: -1, split: 0 }
  const onSize: OnSize = (bytes, count, split) => {
    counts.set(bytes, (counts.get(bytes) ?? 0) + count)
    if (bytes > largest.bytes) Object.assign(largest, { bytes, split })
  }
  await (isPacked(packing) ? eachPacked(packing, job, onSize) : eachRun(plan, job, onSize))
  const histogram: number[] = Array(55).fill(0)
  const rising = Float64Array.from(counts.keys()).sort()
  for (const bytes of rising) histogram[bytes === 0 ? 0 : Math.floor(Math.log2(bytes)) + 1] += counts.get(bytes)!
  function sizeAt(rank: number): number {
    let passed = 0
    return rising.find((bytes) => (passed += counts.get(bytes)!) > rank) ?? largest.bytes
  }
  const partition = partitionCount > 0 ? packing.partitionOf(largest.split) : 0
  const isSampled = isPacked(packing) && partitionCount > MAX_MEASURED
  return {
    histogram,
    median: medianOf(partitionCount, sizeAt),
    medianOfOthers: partitionCount > 1 ? medianOf(partitionCount - 1, sizeAt) : undefined,
    largest: { ...largest, bytes: Math.max(0, largest.bytes), partition },
    isSampled,
  }
}

const SKEWED_FROM = 4

/** One file is cut evenly, so the short rest at its end is no skew. */
export function isSkewed({ largest, medianOfOthers }: Sizes, { files }: Input): boolean {
  return files.length > 1 && medianOfOthers !== undefined && largest.bytes >= SKEWED_FROM * Math.max(1, medianOfOthers)
}

export const medianFileSize = oncePer(({ offsets, files }: Input): number => {
  const sizes = offsets.subarray(1).map((end, file) => end - offsets[file])
  sizes.sort()
  return medianOf(files.length, (rank) => sizes[rank])
})
