import { toBase64 } from '../core/model/bytes/base64'
import { preferredLocations } from '../core/readers/preferred-locations'
import { hostsOfBlock } from '../core/cluster/replicas'
import { isRefusal } from '../core/model/errors'
import type { Job } from '../core/model/job'
import type { Algorithm } from '../core/output/committer'
import type { RecordPreview } from '../core/formats/file-records'
import type { Reading } from '../core/formats/reading'
import type { Conf } from '../core/model/settings/conf'
import { MIN_SIZE } from '../core/model/settings/rows/splitting'
import { blockSizesOf } from '../core/splits/block-size'
import { blocksOf } from '../core/splits/blocks'
import type { Input } from '../core/splits/input'
import { splitsOf, type Plan } from '../core/splits/plan'
import type { Reasons } from '../core/readers/readers'
import type { Setup } from '../core/model/scenario'

interface PartitionFacts {
  /** Of its first split. */
  start: number
  length: number
  records: number
  firstRecord?: RecordPreview
  hosts: string[]
}

/** The results of a scenario that a lesson may quote, or test in its goal. */
export interface Facts {
  setup: Setup
  minPartitions: number
  /** Where Spark would fail, these two are absent, and below them the numbers are 0 and the lists are empty. */
  reasons?: Reasons
  formatId?: string
  paths: string[]
  /** Equal for two inputs that have the same paths and sizes and, where they are small, the same bytes. */
  inputId: string
  totalSize: number
  /** Hadoop's setting, whether or not the reader uses it. */
  minSize: number
  /** These two are of the first file. */
  blockSize: number
  splitSize: number
  blockCount: number
  firstBlockHosts: string[]
  /** The row groups or stripes of the first file. */
  groupCount: number
  splitCount: number
  count: number
  /** These three need the bytes, so they are empty and 0 unless the input is small and has few splits. */
  partitions: PartitionFacts[]
  recordCount: number
  emptyCount: number
  /** How many files the scenario's write makes, where that is exact. */
  writtenCount?: number
  /** The output of a save, where the scenario's output path holds one. */
  saved?: { algorithm: Algorithm; partCount: number; hasSuccess: boolean }
}

/** Every lesson that quotes records stays within these at any value of its sliders. */
const MAX_SPLITS_READ = 4096
const MAX_BYTES_READ = 2 ** 16

export const isSmall = ({ splitCount, totalSize }: Pick<Facts, 'splitCount' | 'totalSize'>): boolean =>
  splitCount > 0 && splitCount <= MAX_SPLITS_READ && totalSize <= MAX_BYTES_READ

async function inputIdOf({ files, totalSize }: Input): Promise<string> {
  const described: unknown[] = []
  for (const { path, node } of files) {
    const bytes = totalSize <= MAX_BYTES_READ ? await node.source?.read(0, node.size) : undefined
    described.push([path, node.size, bytes && toBase64(bytes)])
  }
  return JSON.stringify(described)
}

async function partitionsOf(plan: Plan, reading: Reading, conf: Conf, job: Job): Promise<PartitionFacts[]> {
  if (!isSmall({ splitCount: plan.splits.count, totalSize: plan.splits.input.totalSize })) return []
  const partitions: PartitionFacts[] = []
  for (let partition = 0; partition < plan.packing.partitionCount; partition++) {
    await job.pace()
    const splits = [...splitsOf(plan, partition)]
    const [first] = splits
    let records = 0
    for (const split of splits) {
      const count = await reading.of(split.fileIndex)?.count(split, job)
      // A split that is not counted must not pass for an empty one.
      if (count === undefined) return []
      records += count
    }
    const [firstRecord] = await reading.of(first.fileIndex)!.records(first, 0, 1, job)
    const hosts = preferredLocations(plan, partition, conf)
    partitions.push({ start: first.start, length: first.length, records, firstRecord, hosts })
  }
  return partitions
}

export async function factsOf(
  scenario: { conf: Conf; plan: Plan<Reasons>; reading: Reading },
  job: Job,
): Promise<Facts> {
  const { conf } = scenario
  const nothing: Facts = {
    setup: conf.setup,
    minPartitions: conf.setup.read.minPartitions ?? 0,
    paths: [],
    inputId: '',
    totalSize: 0,
    minSize: 0,
    blockSize: 0,
    splitSize: 0,
    blockCount: 0,
    firstBlockHosts: [],
    groupCount: 0,
    splitCount: 0,
    count: 0,
    partitions: [],
    recordCount: 0,
    emptyCount: 0,
  }
  try {
    const { plan, reading } = scenario
    const { input, count } = plan.splits
    if (count === 0) return nothing
    const partitions = await partitionsOf(plan, reading, conf, job)
    const blockSizeOf = blockSizesOf(input, conf)
    return {
      ...nothing,
      reasons: plan.reasons,
      formatId: reading.format.id,
      paths: input.files.map((file) => file.path),
      inputId: await inputIdOf(input),
      totalSize: input.totalSize,
      minSize: conf.get(MIN_SIZE),
      blockSize: blockSizeOf(0),
      splitSize: plan.splits.splitSizeOf(0),
      blockCount: blocksOf(input, blockSizeOf).count,
      firstBlockHosts: hostsOfBlock(input.files[0], 0, conf),
      groupCount: (await reading.format.layoutOf?.(input.files[0]))?.groups.length ?? 0,
      splitCount: count,
      count: plan.packing.partitionCount,
      partitions,
      recordCount: partitions.reduce((sum, { records }) => sum + records, 0),
      emptyCount: partitions.filter(({ records }) => records === 0).length,
    }
  } catch (error) {
    if (!isRefusal(error)) throw error
    return nothing
  }
}
