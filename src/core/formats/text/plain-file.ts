import type { ByteSource } from '../../model/bytes/source'
import { SparkError } from '../../model/errors'
import type { Job } from '../../model/job'
import { Recent, oncePer } from '../../model/recent'
import { MAX_INT } from '../../model/settings/parsers'
import type { Split, Splits } from '../../splits/splits'
import { PREVIEW_BYTES, previewText } from '../file-records'
import type { FileRecords, FileTotals, OnCounted, OnFailed, Owned, OwnedLine, RecordPreview } from '../file-records'
import type { RecordFormat } from '../format'
import type { LineSink } from './line-reader'
import { sourceOf } from './read-split'
import { readFrom } from './resume'
import { SplitSummary } from './split-summary'

/** A split up to this size is read on the spot; a longer one waits for the count. */
const GLANCE_BYTES = 2 ** 19
const SUMMARIES_KEPT = 20_000
const MOST_SPLITS_BACK = 4096

/** Finished summaries outlive their plan, so that a slider does not make us expand a gzip file again. */
const finishedIn = oncePer((_source: ByteSource) => new Recent<string, SplitSummary>(SUMMARIES_KEPT))
/** The one long read in progress, which the next count takes up where it stopped. */
let unfinished: { source: ByteSource; key: string; summary: SplitSummary } | undefined

/** The general path: every split is read by the plain reader, so owned ranges can overlap or leave holes. */
export class PlainFile implements FileRecords {
  private readonly source: ByteSource
  private readonly formatKey: string
  private readonly tooLongToGlance = new Set<number>()
  /** The count has read the splits before this one, though their summaries may since have been forgotten. */
  private countedTo = 0
  /** From this split on, every reader discards all that is left of the file. */
  private barrenFrom = Infinity

  constructor(
    private readonly splits: Splits,
    private readonly fileIndex: number,
    private readonly format: RecordFormat,
    private readonly checkpointGap?: number,
  ) {
    const file = splits.input.files[fileIndex]
    this.source = sourceOf(file)
    this.formatKey = JSON.stringify([format, file.codec?.name, file.checksums?.id])
  }

  async countAll(job: Job, onCounted: OnCounted, onFailed: OnFailed): Promise<FileTotals> {
    const { splits, fileIndex, source } = this
    const isCompressed = !!splits.input.files[fileIndex].codec
    let [records, expandedBytes, hasFailed] = [0, 0, false]
    for (let index = splits.firsts[fileIndex]; index < splits.firsts[fileIndex + 1]; index++) {
      await job.pace()
      const split = splits.at(index)
      const key = this.keyOf(split)
      let summary = finishedIn(source).get(key)
      if (!summary) {
        if (unfinished?.source !== source || unfinished.key !== key) {
          unfinished?.summary.abandon()
          unfinished = { source, key, summary: new SplitSummary(split, this.format, this.checkpointGap) }
        }
        const reading = (summary = unfinished.summary)
        await reading.read(job, Infinity, () => onCounted(split.start + reading.doneBytes, records + reading.records))
        finishedIn(source).set(key, reading)
        unfinished = undefined
      }
      this.countedTo = index + 1
      if (summary.failure) {
        hasFailed = true
        onFailed(split, summary.failure)
        continue
      }
      records += summary.records
      expandedBytes += summary.lineBytes
      if (isCompressed || !this.isSureToFindEnds || split.start === 0 || summary.owned.from < source.size) continue
      this.barrenFrom = index + 1
      break
    }
    return { records, expandedBytes: isCompressed && !hasFailed ? expandedBytes : undefined }
  }

  async count(split: Split, job: Job): Promise<number | undefined> {
    return (await this.summary(split, job))?.records
  }

  async owned(split: Split, job: Job): Promise<Owned | undefined> {
    return split.file.codec ? undefined : (await this.summary(split, job))?.owned
  }

  async readerBefore(split: Split, job: Job): Promise<number | null | undefined> {
    for (let index = split.index - 1; index >= this.splits.firsts[this.fileIndex]; index--) {
      const summary =
        split.index - index > MOST_SPLITS_BACK ? undefined : await this.summary(this.splits.at(index), job)
      if (!summary) return undefined
      if (summary.lineBytes > 0) return index
    }
    return null
  }

  async records(split: Split, first: number, most: number, job: Job): Promise<RecordPreview[]> {
    if (split.index >= this.barrenFrom) return []
    const summary = finishedIn(this.source).get(this.keyOf(split))
    const isFirstAlone = first === 0 && most === 1
    if (isFirstAlone && summary?.firstRecord) return [summary.firstRecord]
    const checkpoint = summary?.checkpoints.findLast(({ recordsBefore }) => recordsBefore <= first)
    const records: RecordPreview[] = []
    const opening = new Uint8Array(PREVIEW_BYTES)
    let [toSkip, kept] = [first - (checkpoint?.recordsBefore ?? 0), 0]
    const isWanted = (): boolean => toSkip <= 0 && records.length < most
    const sink: LineSink = {
      text(bytes, from, to) {
        if (!isWanted()) return
        const piece = bytes.subarray(from, Math.min(to, from + PREVIEW_BYTES - kept))
        opening.set(piece, kept)
        kept += piece.length
      },
      line({ fate, key, start, textStart, textEnd }) {
        const length = textEnd - textStart
        if (fate === 'record' && isWanted()) {
          const text = previewText(opening.subarray(0, kept), length)
          records.push({ key, start: split.file.codec ? undefined : start, length, text })
        }
        if (fate === 'record') toSkip--
        kept = 0
      },
    }
    try {
      for await (const _ of readFrom(split, checkpoint, this.format, sink, job)) if (records.length >= most) break
    } catch (error) {
      if (!(summary?.failure && error instanceof SparkError)) throw error
    }
    // The table asks for it at every step, and it can be a gigabyte long.
    if (isFirstAlone && summary) summary.firstRecord = records[0]
    return records
  }

  async linesIn(start: number, end: number, job: Job): Promise<OwnedLine[] | undefined> {
    const { splits, fileIndex } = this
    let first = splits.indexAt(fileIndex, start)
    // Several earlier readers can run past their ends into the range.
    for (;;) {
      const earlier = await this.readerBefore(splits.at(first), job)
      if (earlier === undefined) return undefined
      if (earlier === null || (await this.summary(splits.at(earlier), job))!.owned.to <= start) break
      first = earlier
    }
    const lines: OwnedLine[] = []
    for (let index = first, last = splits.indexAt(fileIndex, end - 1); index <= last; index++) {
      const split = splits.at(index)
      const summary = await this.summary(split, job)
      if (!summary) return undefined
      if (summary.lineBytes === 0 || summary.owned.to <= start) continue
      let reached = 0
      const sink: LineSink = {
        line({ fate, key, start: lineStart, end: lineEnd }) {
          reached = lineEnd
          if (fate === 'discarded' || lineEnd <= start || lineStart >= end) return
          lines.push({ split: index, fate, key, start: lineStart, end: lineEnd })
        },
      }
      const before = start - (this.format.delimiter?.length ?? 2)
      const checkpoint = summary.checkpoints.findLast(({ at }) => at <= before)
      for await (const _ of readFrom(split, checkpoint, this.format, sink, job)) if (reached >= end) break
    }
    return lines
  }

  /** No fill can hide a delimiter of one repeated byte, so where one reader finds none, no later one will. */
  private get isSureToFindEnds(): boolean {
    const { delimiter, maxLineLength } = this.format
    return maxLineLength === MAX_INT && !!delimiter?.every((byte) => byte === delimiter[0])
  }

  private keyOf({ start, length }: Split): string {
    return `${start}+${length} ${this.formatKey}`
  }

  private async summary(split: Split, job: Job): Promise<SplitSummary | undefined> {
    const summary = await this.glance(split, job)
    if (summary?.failure) throw summary.failure
    return summary
  }

  private async glance(split: Split, job: Job): Promise<SplitSummary | undefined> {
    const key = this.keyOf(split)
    const finished = finishedIn(this.source).get(key)
    if (finished) return finished
    const summary = new SplitSummary(split, this.format, this.checkpointGap)
    if (split.index >= this.barrenFrom)
      return Object.assign(summary, { owned: { from: this.source.size, to: this.source.size } })
    const isCounted = split.index < this.countedTo
    if (!isCounted && (split.length > GLANCE_BYTES || this.tooLongToGlance.has(split.index))) return undefined
    try {
      await summary.read(job, isCounted ? Infinity : 2 * GLANCE_BYTES)
    } finally {
      summary.abandon()
    }
    if (summary.done) return finishedIn(this.source).set(key, summary)
    this.tooLongToGlance.add(split.index)
    return undefined
  }
}
