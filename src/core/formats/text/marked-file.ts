import type { ByteSource } from '../../model/bytes/source'
import { BYTE_ORDER_MARK, CR, LF, startsWithByteOrderMark } from '../../model/bytes/utf8'
import type { Job } from '../../model/job'
import type { Split, Splits } from '../../splits/splits'
import { PREVIEW_BYTES, previewText, type KeyedUnit } from '../file-records'
import type { FileRecords, FileTotals, OnCounted, Owned, RecordPreview } from '../file-records'
import type { LineIndex } from './line-index'
import type { MarkFinder } from './mark-finder'
import type { MarkRule } from './marks'

interface Marked {
  source: ByteSource
  rule: MarkRule
  marks: MarkFinder
  /** Absent where the marks need no scan. */
  index?: LineIndex
}

/** The fast path: a split's records follow from the marks in it, so only its two edges are read. */
export class MarkedFile implements FileRecords<KeyedUnit> {
  constructor(
    private readonly file: Marked,
    private readonly splits: Splits,
    private readonly fileIndex: number,
  ) {}

  async countAll(job: Job, onCounted: OnCounted): Promise<FileTotals> {
    const { index, source } = this.file
    if (index && !index.done) await index.scan(job, () => onCounted(index.seen.bytes, index.seen.marks))
    const totals = {
      records: (await this.count({ start: 0, length: source.size }))!,
      giantLineAt: index?.giantLineAt(),
    }
    if (index) index.totals = totals
    return totals
  }

  async count({ start, length }: Pick<Split, 'start' | 'length'>): Promise<number | undefined> {
    const { marks, source, rule, index } = this.file
    if (index?.totals && length === source.size) return index.totals.records
    const end = start + length
    const [before, through] = [await marks.countBefore(start), await marks.countBefore(end)]
    if (before === undefined || through === undefined) return undefined
    const lastMark = source.size - rule.width
    const endsTheFile = start <= lastMark && lastMark < end && (await marks.next(lastMark)) === lastMark
    return through - before + (start === 0 && (await this.hasFirstLine()) ? 1 : 0) - (endsTheFile ? 1 : 0)
  }

  async owned({ start, length }: Split): Promise<Owned | undefined> {
    const from = start === 0 ? 0 : await this.lineAfter(start)
    const to = await this.lineAfter(start + length)
    if (from === undefined || to === undefined) return undefined
    return { from, to: from === 0 && !(await this.hasFirstLine()) ? 0 : to }
  }

  async readerBefore({ start }: Split): Promise<number | null | undefined> {
    const { marks, rule, source } = this.file
    let mark = await marks.previous(start)
    // No line follows the file's last line end.
    if (mark === source.size - rule.width) mark = await marks.previous(mark)
    if (mark === undefined) return undefined
    return (await this.hasFirstLine()) ? this.ownerAfter(mark) : null
  }

  async records(split: Split, first: number, max: number, job: Job): Promise<RecordPreview[]> {
    const { marks, rule, source } = this.file
    const records: RecordPreview[] = []
    if (!(await this.hasFirstLine())) return records
    let [mark, toSkip] = [split.start === 0 ? -rule.width : await marks.next(split.start), first]
    const before = first > 0 ? await marks.countBefore(split.start) : undefined
    const shortcut = before === undefined ? undefined : await marks.nth(before + first - (split.start === 0 ? 1 : 0))
    if (shortcut !== undefined) [mark, toSkip] = [shortcut, 0]

    while (mark !== undefined && mark < split.start + split.length && records.length < max) {
      await job.pace()
      const start = mark + rule.width
      if (start >= source.size) break
      mark = await marks.next(start)
      if (toSkip-- <= 0) records.push(await this.preview(start, mark))
    }
    return records
  }

  async unitsIn(start: number, wantedEnd: number): Promise<KeyedUnit[] | undefined> {
    const { marks, rule, source } = this.file
    const end = Math.min(wantedEnd, source.size)
    if (start >= end || !(await this.hasFirstLine())) return []
    // A delimiter that began just before the range still ends the line that the range starts in.
    const from = Math.max(0, start - rule.width + 1)
    let mark = await marks.previous(from)
    if (mark === undefined) return undefined
    const bytes = await source.read(from, end + rule.lookahead)
    const lines: KeyedUnit[] = []
    const add = (after: number, lineEnd: number): void => {
      const key = Math.max(0, after + rule.width)
      lines.push({ split: this.ownerAfter(after), records: 1, key, start: key, end: lineEnd })
    }
    for (let at = from; at < end; at++) {
      if (!rule.isMark(bytes, at - from)) continue
      add(mark, at + rule.width)
      mark = at
    }
    if (mark + rule.width < end) add(mark, (await this.lineAfter(end)) ?? end)
    return lines
  }

  private ownerAfter(mark: number): number {
    return this.splits.indexAt(this.fileIndex, Math.max(0, mark))
  }

  private async lineAfter(offset: number): Promise<number | undefined> {
    const { marks, rule, source } = this.file
    const mark = offset < source.size ? await marks.next(offset) : Infinity
    return mark === undefined ? undefined : Math.min(mark + rule.width, source.size)
  }

  /** An empty file has no record, and nor has one of only a byte order mark. */
  private async hasFirstLine(): Promise<boolean> {
    const { source, marks } = this.file
    if (source.size !== BYTE_ORDER_MARK.length) return source.size > 0
    return !startsWithByteOrderMark(await source.read(0, source.size)) || (await marks.next(0)) !== Infinity
  }

  private async preview(start: number, mark: number | undefined): Promise<RecordPreview> {
    const { source, rule } = this.file
    let textEnd = Math.min(mark ?? Infinity, source.size)
    if (rule.id === '' && textEnd === mark && mark > start) {
      const [previous, last] = await source.read(mark - 1, mark + 1)
      if (previous === CR && last === LF) textEnd--
    }
    const opening = await source.read(start, Math.min(textEnd, start + BYTE_ORDER_MARK.length + PREVIEW_BYTES))
    const skipped = start === 0 && startsWithByteOrderMark(opening) ? BYTE_ORDER_MARK.length : 0
    const length = textEnd - start - skipped
    const text = previewText(opening.subarray(skipped, skipped + PREVIEW_BYTES), length)
    return { key: start, start, length: mark === undefined ? undefined : length, text }
  }
}
