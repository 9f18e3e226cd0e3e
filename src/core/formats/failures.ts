// A split whose reader throws fails its own task. The other partitions are read all the same.
import { SparkError } from '../model/errors'
import type { Job } from '../model/job'
import type { Packing, Plan } from '../splits/plan'
import type { Split } from '../splits/splits'
import type { Reading } from './reading'

/** What Spark throws while it reads a split, as plain data. */
export interface TaskFailure {
  split: number
  path: string
  javaClass: string
  message: string
}

/** The partitions whose tasks fail. */
export interface Failing {
  partitionCount: number
  fileCount: number
  /** The first few files, each with its first failure and with how many of its splits fail. */
  files: Array<TaskFailure & { partition: number; splitCount: number }>
}

const MAX_NAMED_FILES = 5
/** Past this the whole input is at fault, and the count ends with Spark's error. docs/compression.md states it. */
const MAX_FAILING_SPLITS = 10_000

export const taskFailureOf = ({ index, file }: Split, { javaClass, message }: SparkError): TaskFailure => ({
  split: index,
  path: file.path,
  javaClass,
  message,
})

/** Each takes a read. */
const MAX_CHECKED_SPLITS = 1000

/** How many partitions are known to fail under a plan that need not be counted. With `isExact`, no other does. */
export async function failingCountOf(
  { splits, packing }: Plan,
  reading: Reading,
  job: Job,
): Promise<{ count: number; isExact: boolean }> {
  if (reading.isCounted) return { count: reading.failingCount, isExact: true }
  const failing = new Set<number>()
  let [isExact, splitsLeft] = [true, MAX_CHECKED_SPLITS]
  for (const file of reading.filesThatCanFail) {
    for (let index = splits.firstIn(file); index < splits.firstIn(file + 1); index++) {
      if (splitsLeft-- === 0) return { count: failing.size, isExact: false }
      await job.pace()
      const { count, failure } = await reading.countOrFailure(splits.at(index), job)
      if (failure) failing.add(packing.partitionOf(index))
      else if (count === undefined) isExact = false
    }
  }
  return { count: failing.size, isExact }
}

/** The failures that one count meets, file by file. */
export class FailureLog {
  readonly byPartition = new Map<number, TaskFailure>()
  private readonly files: Failing['files'] = []
  private fileCount = 0
  private splitCount = 0
  private lastFile?: number

  constructor(private readonly packing: Packing) {}

  get summary(): Failing | undefined {
    const { byPartition, fileCount, files } = this
    return fileCount > 0 ? { partitionCount: byPartition.size, fileCount, files } : undefined
  }

  add(split: Split, failure: TaskFailure): void {
    if (++this.splitCount > MAX_FAILING_SPLITS) throw new SparkError(failure.javaClass, failure.message)
    const partition = this.packing.partitionOf(split.index)
    if (!this.byPartition.has(partition)) this.byPartition.set(partition, failure)
    if (split.fileIndex !== this.lastFile) this.fileCount++
    this.lastFile = split.fileIndex
    if (this.fileCount > MAX_NAMED_FILES) return
    const named = (this.files[this.fileCount - 1] ??= { ...failure, partition, splitCount: 0 })
    named.splitCount++
  }
}
