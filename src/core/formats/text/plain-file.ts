import type { ByteSource } from '../../model/bytes/source'
import { SparkError } from '../../model/errors'
import type { Job } from '../../model/job'
import { Recent, oncePer } from '../../model/recent'
import { MAX_INT } from '../../model/settings/parsers'
import type { Split, Splits } from '../../splits/splits'
import { PREVIEW_BYTES, previewText, type KeyedUnit } from '../file-records'
import type { FileRecords, FileTotals, OnCounted, OnFailed, Owned, RecordPreview } from '../file-records'
import type { PlannedFile } from '../format'
import type { LineSink } from './line-reader'
import { sourceOf } from '../file-access'
import { StopLog } from '../stops'
import type { TextFormat } from './open-text'
import type { Checkpoint } from './resume'
import { SplitSummary } from './split-summary'

/** A split up to this size is read on the spot; a longer one waits for the count. */
const MAX_BYTES_READ_AT_ONCE = 2 ** 19
const MAX_SUMMARIES_PER_FILE = 20_000
const MAX_SPLITS_BACK = 4096

class Summaries {
  /** They outlive their plan, so that a slider does not make us expand a gzip file again. */
  readonly finishedIn = oncePer((_source: ByteSource) => new Recent<string, SplitSummary>(MAX_SUMMARIES_PER_FILE))
  /** The one long read in progress, which the next count takes up where it stopped. */
  private unfinished?: { source: ByteSource; key: string; summary: SplitSummary }

  resume(source: ByteSource, key: string, begin: () => SplitSummary): SplitSummary {
    if (this.unfinished?.source !== source || this.unfinished.key !== key) {
      this.unfinished?.summary.abandon()
      this.unfinished = { source, key, summary: begin() }
    }
    return this.unfinished.summary
  }

  finish(source: ByteSource, key: string, summary: SplitSummary): void {
    this.finishedIn(source).set(key, summary)
    this.unfinished = undefined
  }
}

/** The general path: every split is read by the plain reader, so owned ranges can overlap or leave holes. */
export class PlainFile implements FileRecords<KeyedUnit> {
  private readonly splits: Splits
  private readonly fileIndex: number
  private readonly summaries: Summaries
  private readonly finished: Recent<string, SplitSummary>
  private readonly stops: StopLog
  private readonly source: ByteSource
  private readonly formatKey: string
  private readonly waitingForCount = new Set<number>()
  /** The count has read the splits before this one, though their summaries may since have been forgotten. */
  private countedTo = 0
  /** From this split on, every reader discards all that is left of the file. */
  private emptyFrom = Infinity

  constructor(
    { splits, fileIndex, scans }: PlannedFile,
    private readonly format: TextFormat,
    private readonly checkpointGap?: number,
  ) {
    const file = splits.input.files[fileIndex]
    this.splits = splits
    this.fileIndex = fileIndex
    this.source = sourceOf(file)
    this.summaries = scans.of(Summaries)
    this.finished = this.summaries.finishedIn(this.source)
    this.stops = new StopLog(scans, format)
    this.formatKey = [format.id, file.codec?.name, file.checksums?.id].join()
  }

  async countAll(job: Job, onCounted: OnCounted, onFailed: OnFailed): Promise<FileTotals> {
    const { splits, fileIndex, source } = this
    const isCompressed = !!splits.input.files[fileIndex].codec
    let [records, expandedBytes, hasFailed] = [0, 0, false]
    for (let index = splits.firstIn(fileIndex); index < splits.firstIn(fileIndex + 1); index++) {
      await job.pace()
      const split = splits.at(index)
      const key = this.keyOf(split)
      let summary = this.finished.get(key)
      if (!summary) {
        const reading = (summary = this.summaries.resume(source, key, () => this.newSummary(split)))
        await reading.read(job, Infinity, () => onCounted(split.start + reading.doneBytes, records + reading.rows))
        this.summaries.finish(source, key, reading)
      }
      this.countedTo = index + 1
      if (summary.failure) {
        hasFailed = true
        onFailed(split, summary.failure)
        continue
      }
      records += summary.rows
      expandedBytes += summary.lineBytes
      if (isCompressed || !this.isSureToFindEnds || split.start === 0 || summary.owned.from < source.size) continue
      this.emptyFrom = index + 1
      break
    }
    return { records, expandedBytes: isCompressed && !hasFailed ? expandedBytes : undefined }
  }

  async count(split: Split, job: Job): Promise<number | undefined> {
    return (await this.summary(split, job))?.rows
  }

  async countListed(split: Split, job: Job): Promise<number | undefined> {
    return (await this.summary(split, job))?.records
  }

  async owned(split: Split, job: Job): Promise<Owned | undefined> {
    return split.file.codec ? undefined : (await this.summary(split, job))?.owned
  }

  async readerBefore(split: Split, job: Job): Promise<number | null | undefined> {
    for (let index = split.index - 1; index >= this.splits.firstIn(this.fileIndex); index--) {
      const summary = split.index - index > MAX_SPLITS_BACK ? undefined : await this.summary(this.splits.at(index), job)
      if (!summary) return undefined
      if (summary.lineBytes > 0) return index
    }
    return null
  }

  async records(split: Split, first: number, max: number, job: Job): Promise<RecordPreview[]> {
    if (split.index >= this.emptyFrom) return []
    const summary = this.finished.get(this.keyOf(split))
    const isFirstAlone = first === 0 && max === 1
    if (isFirstAlone && summary?.firstRecord) return [summary.firstRecord]
    const checkpoint = summary?.checkpoints.findLast(({ recordsBefore }) => recordsBefore <= first)
    const records: RecordPreview[] = []
    const opening = new Uint8Array(PREVIEW_BYTES)
    let [toSkip, copied] = [first - (checkpoint?.recordsBefore ?? 0), 0]
    const isWanted = (): boolean => toSkip <= 0 && records.length < max
    const sink: LineSink = {
      text(bytes, from, to) {
        if (!isWanted()) return
        const piece = bytes.subarray(from, Math.min(to, from + PREVIEW_BYTES - copied))
        opening.set(piece, copied)
        copied += piece.length
      },
      line({ fate, key, start, textStart, textEnd, verdict }) {
        const length = textEnd - textStart
        if (fate === 'record' && isWanted()) {
          const text = previewText(opening.subarray(0, copied), length)
          records.push({ key, start: split.file.codec ? undefined : start, length, text, ...(verdict && { verdict }) })
        }
        if (fate === 'record') toSkip--
        copied = 0
      },
    }
    try {
      for await (const _ of this.read(split, checkpoint, sink, job)) if (records.length >= max) break
    } catch (error) {
      if (!(summary?.failure && error instanceof SparkError)) throw error
    }
    // The table asks for it at every step, and it can be a gigabyte long.
    if (isFirstAlone && summary) summary.firstRecord = records[0]
    return records
  }

  async unitsIn(start: number, end: number, job: Job): Promise<KeyedUnit[] | undefined> {
    const { splits, fileIndex } = this
    let first = splits.indexAt(fileIndex, start)
    // Several earlier readers can run past their ends into the range.
    for (;;) {
      const earlier = await this.readerBefore(splits.at(first), job)
      if (earlier === undefined) return undefined
      if (earlier === null || (await this.summary(splits.at(earlier), job))!.owned.to <= start) break
      first = earlier
    }
    const lines: KeyedUnit[] = []
    for (let index = first, last = splits.indexAt(fileIndex, end - 1); index <= last; index++) {
      const split = splits.at(index)
      const summary = await this.summary(split, job)
      if (!summary) return undefined
      if (summary.lineBytes === 0 || summary.owned.to <= start) continue
      let reached = 0
      const sink: LineSink = {
        line({ fate, key, start: lineStart, end: lineEnd, verdict }) {
          reached = lineEnd
          if (fate === 'discarded' || lineEnd <= start || lineStart >= end) return
          const records = fate === 'record' ? (verdict?.rows ?? 1) : 0
          lines.push({ split: index, records, key, start: lineStart, end: lineEnd, ...(verdict && { verdict }) })
        },
      }
      const before = start - (this.format.lines?.delimiter?.length ?? 2)
      const checkpoint = summary.checkpoints.findLast(({ at }) => at <= before)
      for await (const _ of this.read(split, checkpoint, sink, job)) if (reached >= end) break
    }
    return lines
  }

  /** No buffer's end can hide a delimiter of one repeated byte, so where one reader finds none, no later one will. */
  private get isSureToFindEnds(): boolean {
    const { delimiter, maxLineLength } = this.format.lines ?? {}
    return maxLineLength === MAX_INT && !!delimiter?.every((byte) => byte === delimiter[0])
  }

  private newSummary(split: Split): SplitSummary {
    return new SplitSummary(split, this.format, this.stops, this.checkpointGap)
  }

  private read(split: Split, from: Checkpoint | undefined, sink: LineSink, job: Job): AsyncGenerator<number> {
    return this.format.text.read(split, sink, job, { from, stops: this.stops })
  }

  private keyOf({ start, length }: Split): string {
    return `${start}+${length} ${this.formatKey}`
  }

  private async summary(split: Split, job: Job): Promise<SplitSummary | undefined> {
    const summary = await this.readIfShort(split, job)
    if (summary?.failure) throw summary.failure
    return summary
  }

  private async readIfShort(split: Split, job: Job): Promise<SplitSummary | undefined> {
    const key = this.keyOf(split)
    const finished = this.finished.get(key)
    if (finished) return finished
    const summary = this.newSummary(split)
    if (split.index >= this.emptyFrom)
      return Object.assign(summary, { owned: { from: this.source.size, to: this.source.size } })
    const isCounted = split.index < this.countedTo
    if (!isCounted && (split.length > MAX_BYTES_READ_AT_ONCE || this.waitingForCount.has(split.index))) return undefined
    try {
      await summary.read(job, isCounted ? Infinity : 2 * MAX_BYTES_READ_AT_ONCE)
    } finally {
      summary.abandon()
    }
    if (summary.done) return this.finished.set(key, summary)
    this.waitingForCount.add(split.index)
    return undefined
  }
}
