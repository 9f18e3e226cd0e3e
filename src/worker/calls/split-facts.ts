import { blocksOfSplit } from '../../core/cluster/replicas'
import type { TaskFailure } from '../../core/formats/failures'
import type { Reading } from '../../core/formats/reading'
import type { Line } from '../../core/formats/text/line-reader'
import type { Job } from '../../core/model/job'
import { taskLocations } from '../../core/readers/preferred-locations'
import { readerOf } from '../../core/readers/readers'
import { blockSizesOf } from '../../core/splits/block-size'
import { MAX_PIECES_COUNTED, splitsOf } from '../../core/splits/plan'
import type { Split } from '../../core/splits/splits'
import { readStage } from '../../core/stages/read/read-stage'
import type { Snapshot } from '../session'

/** The split that the page follows, with its file and its partition. */
export interface SplitFacts {
  index: number
  path: string
  start: number
  length: number
  fileSize: number
  codec?: string
  isSplittable: boolean
  blockSize: number
  splitSize: number
  countInFile: number
  lastLength: number
  firstBlock: number
  lastBlock: number
  partition: number
  countInPartition: number
  hosts: string[]
}

export function splitFactsOf({ input, plan, conf }: Snapshot, split: Split): SplitFacts {
  const { splits, packing } = plan
  const { index, file, fileIndex, start, length } = split
  const blockSize = blockSizesOf(input, conf)(fileIndex)
  const { first, end } = blocksOfSplit(split, blockSize)
  const partition = packing.partitionOf(index)
  return {
    index,
    path: file.path,
    start,
    length,
    fileSize: file.node.size,
    codec: file.codec?.name,
    isSplittable: !input.unsplittable[fileIndex],
    blockSize,
    splitSize: splits.splitSizeOf(fileIndex),
    countInFile: splits.countIn(fileIndex),
    lastLength: splits.at(splits.firstIn(fileIndex + 1) - 1).length,
    firstBlock: first,
    lastBlock: Math.max(first, end - 1),
    partition,
    countInPartition: packing.sizeOf(partition),
    hosts: taskLocations(plan, partition, conf),
  }
}

/** Of the first partition that fails. It is known once the count has come to its end. */
export function firstFailureOf(reading: Reading): TaskFailure | undefined {
  if (reading.failingCount === 0) return undefined
  const { splits, packing } = reading
  let first = Infinity
  for (const file of reading.filesThatCanFail) {
    for (let index = splits.firstIn(file); index < splits.firstIn(file + 1); index++) {
      const partition = packing.partitionOf(index)
      if (partition < first && reading.failureIn(partition)) first = partition
    }
  }
  return reading.failureIn(first)
}

async function firstKeyOf({ plan, conf }: Snapshot, partition: number, job: Job): Promise<number | undefined> {
  let firstKey: number | undefined
  const line = ({ key, fate }: Line): void => void (fate === 'record' && (firstKey ??= key))
  const runner = readStage(plan, conf).openRunner(job)
  try {
    for await (const _ of runner.run(partition, { line })) if (firstKey !== undefined) break
  } finally {
    await runner.close()
  }
  return firstKey
}

export interface RecordFacts {
  recordCount?: number
  firstKey?: number
}

/** Nothing without bytes, or until the count has come far enough. */
export async function recordFactsOf(snapshot: Snapshot, partition: number, job: Job): Promise<RecordFacts> {
  const { plan, reading, conf } = snapshot
  if (plan.packing.sizeOf(partition) > MAX_PIECES_COUNTED) return {}
  let recordCount = 0
  for (const split of splitsOf(plan, partition)) {
    await job.pace()
    const { count } = await reading.countOrFailure(split, job)
    if (count === undefined) return {}
    recordCount += count
  }
  const hasKey = readerOf(conf).hasKeys && recordCount > 0
  return { recordCount, firstKey: hasKey ? await firstKeyOf(snapshot, partition, job) : undefined }
}
