import { sourceOf } from './file-access'
import { Scans } from './scans'
import { StopLog } from './stops'
import { SparkError } from '../model/errors'
import { FOLDER_AS_FILE } from '../fs/list-status'
import { ReadAhead } from '../model/bytes/read-ahead'
import type { ByteSource } from '../model/bytes/source'
import type { Job } from '../model/job'
import { Recent, oncePer } from '../model/recent'
import type { Input } from '../splits/input'
import { oneSplitEach, splitsOf, type Packing } from '../splits/plan'
import type { Split, Splits } from '../splits/splits'
import { EndedPartitions } from './ended-partitions'
import { FailureLog, taskFailureOf, type Failing, type TaskFailure } from './failures'
import type { FileRecords, OnCounted } from './file-records'
import { canCount, type Format } from './format'

export interface Count {
  /** Of the partitions that do not fail. */
  records: number
  /** Less than `totalBytes` for as long as `records` can still change. */
  doneBytes: number
  /** Of the files that have bytes to read. */
  totalBytes: number
  filesWithoutBytes: number
  /** Of the compressed files counted so far: their size as stored, and expanded. */
  compressedBytes: number
  expandedBytes: number
  /** A place in a line of 2 GiB or more, which no Spark task can hold. */
  giantLine?: { file: number; offset: number }
  failing?: Failing
}

const MAX_OPEN_FILES = 4096

interface FilesToRead {
  indexes: number[]
  totalBytes: number
}

const filesByFormat = oncePer((_: Input) => new Recent<string, FilesToRead>(1))

/** The files that can be counted, and the folders that a task would try to open. */
function filesToRead(input: Input, format: Format): FilesToRead {
  return filesByFormat(input).obtain(format.name, () => {
    const { files } = input
    const indexes: number[] = []
    files.forEach((file, index) => (canCount(format, file) || file.node === FOLDER_AS_FILE) && indexes.push(index))
    return { indexes, totalBytes: indexes.reduce((sum, index) => sum + files[index].node.size, 0) }
  })
}

/** The format that last counted each file. Another plan mostly finds all that it needs in `Scans`. */
class CountedAs extends WeakMap<ByteSource, string> {}

/** The records of one plan. Its format reads each file; this adds them up, and finds the tasks that fail. */
export class Reading {
  private readonly files = new Recent<number, FileRecords>(MAX_OPEN_FILES)
  readonly stops: StopLog
  private readonly ended?: EndedPartitions
  /** Set when a count has come to its end. */
  private failures?: FailureLog

  constructor(
    readonly splits: Splits,
    readonly format: Format,
    readonly packing: Packing = oneSplitEach(splits),
    readonly scans: Scans = new Scans(),
  ) {
    this.stops = new StopLog(scans, format)
    if (format.endsAtIgnoredFile) this.ended = new EndedPartitions({ splits, packing }, (file) => this.alone(file))
  }

  /** Whether a count has come to its end, so that no answer waits for it any more. */
  get isCounted(): boolean {
    return !!this.failures
  }

  /** How many partitions fail, once the count has come to its end. */
  get failingCount(): number {
    return this.failures?.byPartition.size ?? 0
  }

  /** Folders, and the files that are not exact. */
  get filesThatCanFail(): number[] {
    const { input } = this.splits
    return filesToRead(input, this.format).indexes.filter(
      (file) => !this.isExact(file) || input.files[file].node === FOLDER_AS_FILE,
    )
  }

  /** Why a partition's task fails, once the count has come to its end. */
  failureIn(partition: number): TaskFailure | undefined {
    return this.failures?.byPartition.get(partition)
  }

  /** See `Format.isExact`. */
  isExact(fileIndex: number): boolean {
    return this.format.isExact(this.splits.input.files[fileIndex])
  }

  /** Absent for a file that cannot be counted. */
  of(fileIndex: number): FileRecords | undefined {
    return this.ended ? this.ended.of(fileIndex) : this.alone(fileIndex)
  }

  private alone(fileIndex: number): FileRecords | undefined {
    const { splits, format, scans } = this
    if (!canCount(format, splits.input.files[fileIndex])) return undefined
    return this.files.obtain(fileIndex, () => format.open({ splits, fileIndex, scans }))
  }

  /** A split's count, or what its task throws. It has neither without bytes, or until the count has come far enough. */
  async countOrFailure(split: Split, job: Job): Promise<{ count?: number; failure?: TaskFailure }> {
    try {
      // Opening a folder throws.
      if (split.file.node === FOLDER_AS_FILE) sourceOf(split.file)
      return { count: await this.of(split.fileIndex)?.count(split, job) }
    } catch (error) {
      if (!(error instanceof SparkError)) throw error
      return { failure: taskFailureOf(split, error) }
    }
  }

  /** The one long pass. Run one at a time: a cancelled count keeps what it has done for the next. */
  async countAll(job: Job<Count>): Promise<Count> {
    const { format, splits } = this
    const countedAs = this.scans.of(CountedAs)
    const ahead = new ReadAhead(filesToRead(splits.input, format).indexes, (index) => {
      const file = splits.input.files[index]
      const { source } = file.node
      return source && countedAs.get(source) !== format.id ? format.readAhead?.(file) : undefined
    })
    return this.countFiles(ahead, job).finally(() => ahead.release())
  }

  private async countFiles(ahead: ReadAhead<number>, job: Job<Count>): Promise<Count> {
    const { files } = this.splits.input
    const { indexes, totalBytes } = filesToRead(this.splits.input, this.format)
    const filesWithoutBytes = files.length - indexes.length
    const count: Count = {
      records: 0,
      doneBytes: 0,
      totalBytes,
      filesWithoutBytes,
      compressedBytes: 0,
      expandedBytes: 0,
    }
    const failures = new FailureLog(this.packing)
    for (let nth = 0; nth < indexes.length; nth++) {
      const file = indexes[nth]
      const { size, source } = files[file].node
      if (files[file].node === FOLDER_AS_FILE) {
        const split = this.splits.countIn(file) > 0 && this.splits.at(this.splits.firstIn(file))
        if (split) failures.add(split, (await this.countOrFailure(split, job)).failure!)
        continue
      }
      let totals = this.format.knownTotals?.(files[file], this.scans)
      if (!totals) {
        await job.pace()
        ahead.reach(nth)
        const onCounted: OnCounted = (doneBytes, records) =>
          job.progress({
            ...count,
            // A decoder can take a file's last byte long before it gives the last record.
            doneBytes: count.doneBytes + Math.min(doneBytes, size - 1),
            records: count.records + records,
            failing: failures.summary,
          })
        totals = await this.of(file)!.countAll(job, onCounted, (split, error) =>
          failures.add(split, taskFailureOf(split, error)),
        )
        if (source?.preload) this.scans.of(CountedAs).set(source, this.format.id)
      }
      count.records += totals.records
      count.doneBytes += size
      if (totals.giantLineAt !== undefined) count.giantLine ??= { file, offset: totals.giantLineAt }
      if (totals.expandedBytes === undefined) continue
      count.compressedBytes += size
      count.expandedBytes += totals.expandedBytes
    }
    for (const partition of failures.byPartition.keys()) count.records -= await this.recordsIn(partition, job)
    this.failures = failures
    return { ...count, failing: failures.summary }
  }

  /** Of the splits that can be read. A failing task gives none of them, since it fails as a whole. */
  private async recordsIn(partition: number, job: Job): Promise<number> {
    if (this.packing.sizeOf(partition) === 1) return 0
    let records = 0
    for (const split of splitsOf({ splits: this.splits, packing: this.packing }, partition)) {
      await job.pace()
      records += (await this.countOrFailure(split, job)).count ?? 0
    }
    return records
  }
}
