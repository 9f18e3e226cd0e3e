import type { Job } from '../model/job'
import type { Input } from './input'
import { largestFirst } from './longest-first'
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
const FILES_PER_TURN = 2 ** 13

/** Calls back with each size, how many of the measured partitions have it, and a split of one of them. */
type OnSize = (bytes: number, count: number, split: number) => void

async function eachRun({ splits }: Plan, job: Job, onSize: OnSize): Promise<void> {
  const { offsets, files } = splits.input
  const [counts, sizes] = [0, 0].map(() => new Float64Array(Math.min(files.length, FILES_PER_TURN)))
  for (let from = 0, first = 0; from < files.length; from += FILES_PER_TURN) {
    await job.pace()
    const to = Math.min(files.length, from + FILES_PER_TURN)
    splits.cut(from, to, counts, sizes)
    for (let file = from; file < to; file++) {
      const full = counts[file - from] - 1
      const splitSize = sizes[file - from]
      if (full > 0) onSize(splitSize, full, first)
      if (full >= 0) onSize(offsets[file + 1] - offsets[file] - full * splitSize, 1, first + full)
      first += full + 1
    }
  }
}

async function eachPacked(packing: Grouping, job: Job, onSize: OnSize): Promise<void> {
  const { partitionCount } = packing
  const count = Math.min(partitionCount, MAX_MEASURED)
  for (let nth = 0; nth < count; nth++) {
    if (nth % 256 === 0) await job.pace()
    const partition = Math.floor((nth * partitionCount) / count)
    onSize(packing.bytesOf(partition), 1, packing.splitOf(partition, 0))
  }
}

/** Of `count` values in rising order. An even count has two middle values, and the median lies halfway between them. */
const medianOf = (count: number, at: (rank: number) => number): number =>
  count > 0 ? (at(Math.floor((count - 1) / 2)) + at(Math.floor(count / 2))) / 2 : 0

const BANDS_PER_DOUBLING = 64
const DOUBLINGS = 55

const bandOf = (bytes: number): number =>
  bytes === 0 ? 0 : Math.floor(Math.log2(bytes) * BANDS_PER_DOUBLING) + BANDS_PER_DOUBLING

/** It goes through the sizes twice, first by bands and then within those of the median, so as not to hold a million. */
export async function sizesOf(plan: Plan, job: Job): Promise<Sizes> {
  const { packing } = plan
  const { partitionCount } = packing
  const isSampled = isPacked(packing) && partitionCount > MAX_MEASURED
  const weight = isSampled ? partitionCount / MAX_MEASURED : 1
  const each = (onSize: OnSize): Promise<void> =>
    isPacked(packing) ? eachPacked(packing, job, onSize) : eachRun(plan, job, onSize)

  const bands = new Float64Array(DOUBLINGS * BANDS_PER_DOUBLING)
  const largest = { bytes: -1, split: 0 }
  await each((bytes, count, split) => {
    bands[bandOf(bytes)] += count
    if (bytes > largest.bytes) Object.assign(largest, { bytes, split })
  })
  const histogram: number[] = Array(DOUBLINGS).fill(0)
  bands.forEach((count, band) => (histogram[Math.floor(band / BANDS_PER_DOUBLING)] += count * weight))

  function bandAt(rank: number): number {
    let passed = 0
    return bands.findIndex((count) => (passed += count) * weight > rank)
  }
  const [low, high] = [bandAt(Math.floor(partitionCount / 2) - 1), bandAt(Math.floor(partitionCount / 2))]
  const counts = new Map<number, number>()
  await each((bytes, count) => {
    const band = bandOf(bytes)
    if (band >= low && band <= high) counts.set(bytes, (counts.get(bytes) ?? 0) + count)
  })
  const rising = Float64Array.from(counts.keys()).sort()
  const below = bands.subarray(0, Math.max(0, low)).reduce((sum, count) => sum + count, 0)
  function sizeAt(rank: number): number {
    let passed = below
    return rising.find((bytes) => (passed += counts.get(bytes)!) * weight > rank) ?? largest.bytes
  }
  const partition = partitionCount > 0 ? packing.partitionOf(largest.split) : 0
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

export function medianFileSize({ offsets }: Input): number {
  const { lengths } = largestFirst(offsets)
  return medianOf(lengths.length, (rank) => lengths[rank])
}
