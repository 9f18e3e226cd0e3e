import { paged } from '../model/bytes/paged'
import type { ByteSource } from '../model/bytes/source'
import { SparkError } from '../model/errors'
import { FOLDER_AS_FILE } from '../fs/list-status'
import type { Job } from '../model/job'
import { Recent, oncePer } from '../model/recent'
import type { Input } from '../splits/input'
import { oneSplitEach, splitsOf, type Packing } from '../splits/plan'
import type { Split, Splits } from '../splits/splits'
import { EndedPartitions, endsAtIgnoredFile } from './ended-partitions'
import { FailureLog, taskFailureOf, type Failing, type TaskFailure } from './failures'
import { CheckedFile } from './checked-file'
import type { FileRecords, FileTotals, OnCounted } from './file-records'
import type { RecordFormat } from './format'
import { LineIndex } from './text/line-index'
import { evenMarks, indexedMarks } from './text/mark-finder'
import { MarkedFile } from './text/marked-file'
import { markRuleOf, type MarkRule } from './text/marks'
import { PlainFile } from './text/plain-file'
import { sourceOf } from './text/read-split'
import { wholeFile } from './whole-file/whole-file'

export interface Count {
  /** Of the partitions that do not fail. */
  records: number
  /** Less than `totalBytes` for as long as `records` can still change. */
  doneBytes: number
  /** Of the files that have bytes to read. */
  totalBytes: number
  filesWithoutBytes: number
  /** Of the compressed files counted so far: their size as stored, and as lines. */
  compressedBytes: number
  expandedBytes: number
  /** A place in a line of 2 GiB or more, which no Spark task can hold. */
  giantLine?: { file: number; offset: number }
  failing?: Failing
}

const RULES_KEPT = 3
const FILES_KEPT = 4096

/** A file is scanned once for each kind of line end, whatever the plan. */
const scansOf = oncePer(
  (_source: ByteSource) => new Recent<string, { index: LineIndex; totals?: FileTotals }>(RULES_KEPT),
)

/** The files with bytes, and the folders that a task would try to open. */
const filesToRead = oncePer(({ files }: Input) => {
  const indexes: number[] = []
  files.forEach((file, index) => (file.node.source || file.node === FOLDER_AS_FILE) && indexes.push(index))
  return { indexes, totalBytes: indexes.reduce((sum, index) => sum + files[index].node.size, 0) }
})

/** The records of one plan, by the quickest way that is exact for each file. */
export class Reading {
  private readonly files = new Recent<number, FileRecords>(FILES_KEPT)
  private readonly rule?: MarkRule
  private readonly ended?: EndedPartitions
  /** Set when a count has come to its end. */
  private failures?: FailureLog

  constructor(
    readonly splits: Splits,
    readonly format: RecordFormat,
    private readonly packing: Packing = oneSplitEach(splits),
  ) {
    this.rule = markRuleOf(format)
    if (endsAtIgnoredFile(format)) this.ended = new EndedPartitions({ splits, packing }, (file) => this.alone(file))
  }

  /** Whether a count has come to its end, so that no answer waits for it any more. */
  get isCounted(): boolean {
    return !!this.failures
  }

  /** How many partitions fail, once the count has come to its end. */
  get failingCount(): number {
    return this.failures?.byPartition.size ?? 0
  }

  /** Folders, and the files that go through a decoder or the plain reader. */
  get filesThatCanFail(): number[] {
    const { input } = this.splits
    return filesToRead(input).indexes.filter((file) => !this.isExact(file) || input.files[file].node === FOLDER_AS_FILE)
  }

  /** Why a partition's task fails, once the count has come to its end. */
  failureIn(partition: number): TaskFailure | undefined {
    return this.failures?.byPartition.get(partition)
  }

  /** Whether the file's records are sure to be its lines, once each. */
  isExact(fileIndex: number): boolean {
    const { codec, checksums } = this.splits.input.files[fileIndex]
    return !!this.rule && !codec && (!checksums || checksums.isSound === true)
  }

  /** Absent for a file that has no bytes. */
  of(fileIndex: number): FileRecords | undefined {
    return this.ended ? this.ended.of(fileIndex) : this.alone(fileIndex)
  }

  private alone(fileIndex: number): FileRecords | undefined {
    const { splits, format } = this
    const { node, codec, checksums } = splits.input.files[fileIndex]
    if (!node.source) return undefined
    return this.files.obtain(fileIndex, () => {
      if (codec) return new PlainFile(splits, fileIndex, format)
      const quick = this.quickest(fileIndex, node.source!)
      // A read from a checkpoint would pass over the check, so the plain reader keeps none.
      return checksums ? new CheckedFile(checksums, quick, new PlainFile(splits, fileIndex, format, Infinity)) : quick
    })
  }

  private quickest(fileIndex: number, source: ByteSource): FileRecords {
    const { rule, splits, format } = this
    if (format.whole) return wholeFile(paged(source), splits.firsts[fileIndex])
    if (!rule) return new PlainFile(splits, fileIndex, format)
    if (source.lineLength && !format.delimiter) {
      return new MarkedFile({ source, rule, marks: evenMarks(source.size, source.lineLength) }, splits, fileIndex)
    }
    const { index } = scansOf(source).obtain(rule.id, () => ({ index: new LineIndex(source, rule) }))
    const pages = paged(source)
    return new MarkedFile({ source: pages, rule, index, marks: indexedMarks(pages, rule, index) }, splits, fileIndex)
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
    const { files } = this.splits.input
    const { indexes, totalBytes } = filesToRead(this.splits.input)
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
    for (const file of indexes) {
      const { size, source } = files[file].node
      if (files[file].node === FOLDER_AS_FILE) {
        const split = this.splits.countIn(file) > 0 && this.splits.at(this.splits.firsts[file])
        if (split) failures.add(split, (await this.countOrFailure(split, job)).failure!)
        continue
      }
      const scan = (): { totals?: FileTotals } | undefined =>
        this.rule && this.isExact(file) ? scansOf(source!).get(this.rule.id) : undefined
      let totals = scan()?.totals
      if (!totals) {
        await job.pace()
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
        Object.assign(scan() ?? {}, { totals })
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
