// Mirrors NewHadoopRDD under ignoreCorruptFiles. It ends a task at the exception that it ignores, so wholeTextFiles loses
// the rest of that partition's files too.
import { SparkError } from '../model/errors'
import type { Job } from '../model/job'
import type { Plan } from '../splits/plan'
import type { Split } from '../splits/splits'
import type { FileRecords } from './file-records'

/** How far a task is known to get. */
interface Reach {
  splits: Set<number>
  hasEnded: boolean
}

type CountOf = (file: FileRecords, split: Split) => Promise<number | undefined>

export class EndedPartitions {
  private readonly reaches = new Map<number, Reach>()

  /** `recordsOf` gives a file's records as if it were read alone. */
  constructor(
    private readonly plan: Pick<Plan, 'splits' | 'packing'>,
    private readonly recordsOf: (fileIndex: number) => FileRecords | undefined,
  ) {}

  /** A file's records as its task gives them: none where the task has ended before it. */
  of(fileIndex: number): FileRecords | undefined {
    const file = this.recordsOf(fileIndex)
    if (!file) return undefined
    const index = this.plan.splits.firstIn(fileIndex)
    const isReached = (job: Job): Promise<boolean | undefined> =>
      this.isReached(index, job, (earlier, split) => earlier.count(split, job))
    return {
      countAll: async (job, ...listeners) => {
        const counted: CountOf = async (earlier, split) => {
          await earlier.countAll(job, ignore, ignore)
          return earlier.count(split, job)
        }
        return (await this.isReached(index, job, counted)) ? file.countAll(job, ...listeners) : { records: 0 }
      },
      count: async (split, job) => {
        const reached = await isReached(job)
        return reached === undefined ? undefined : reached ? file.count(split, job) : 0
      },
      records: async (split, first, max, job) => ((await isReached(job)) ? file.records(split, first, max, job) : []),
      owned: (split, job) => file.owned(split, job),
      readerBefore: (split, job) => file.readerBefore(split, job),
      unitsIn: async (start, end, job) => ((await isReached(job)) === false ? [] : file.unitsIn(start, end, job)),
    }
  }

  /** Absent while a file before the split is not yet counted. */
  private async isReached(index: number, job: Job, countOf: CountOf): Promise<boolean | undefined> {
    const { splits, packing } = this.plan
    const partition = packing.partitionOf(index)
    const reach = this.reaches.get(partition) ?? { splits: new Set([packing.splitOf(partition, 0)]), hasEnded: false }
    this.reaches.set(partition, reach)
    while (!reach.splits.has(index) && !reach.hasEnded) {
      await job.pace()
      const nth = reach.splits.size - 1
      const last = splits.at(packing.splitOf(partition, nth))
      const file = this.recordsOf(last.fileIndex)
      const count = file ? await countOf(file, last).catch(asNotIgnored) : 1
      if (count === undefined) return undefined
      if (count === 0) reach.hasEnded = true
      else if (nth + 1 < packing.sizeOf(partition)) reach.splits.add(packing.splitOf(partition, nth + 1))
    }
    return reach.splits.has(index)
  }
}

function ignore(): void {}

/** An exception that is not ignored fails the whole task, which its own split reports. */
function asNotIgnored(error: unknown): number {
  if (error instanceof SparkError) return 1
  throw error
}
