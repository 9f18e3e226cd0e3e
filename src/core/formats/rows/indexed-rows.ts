import type { Job } from '../../model/job'
import type { Split } from '../../splits/splits'
import type { FileRecords, FileTotals, KeyedUnit, OnCounted, OnFailed, Owned, RecordPreview } from '../file-records'
import type { RowIndex } from './row-index'
import { HEADER, type Verdict } from './verdict'

interface Indexed {
  lines: FileRecords<KeyedUnit>
  index: RowIndex
  /** With a header: the last offset at which a line of the file's first split can start. */
  lastHeaderStart?: number
}

/** The fast path: the lines say which bytes a split owns, and the index how many rows those give. */
export class IndexedRows implements FileRecords<KeyedUnit> {
  constructor(private readonly file: Indexed) {}

  async countAll(job: Job, onCounted: OnCounted, onFailed: OnFailed): Promise<FileTotals> {
    const { lines, index } = this.file
    const rows = (): number => index.rowsSeen - (this.headerAt === undefined ? 0 : 1)
    const report = (): void => onCounted(index.bytesSeen, rows())
    await index.scan(job, report)
    return { ...(await lines.countAll(job, report, onFailed)), records: rows() }
  }

  async count({ start, length }: Split): Promise<number | undefined> {
    const { index } = this.file
    const [before, through] = [await index.rowsBefore(start), await index.rowsBefore(start + length)]
    if (before === undefined || through === undefined) return undefined
    return through - before - (start === 0 && this.headerAt !== undefined ? 1 : 0)
  }

  async countListed(split: Split, job: Job): Promise<number | undefined> {
    return this.file.index.done ? this.file.lines.count(split, job) : undefined
  }

  owned(split: Split, job: Job): Promise<Owned | undefined> {
    return this.file.lines.owned(split, job)
  }

  readerBefore(split: Split, job: Job): Promise<number | null | undefined> {
    return this.file.lines.readerBefore(split, job)
  }

  async records(split: Split, first: number, max: number, job: Job): Promise<RecordPreview[]> {
    const lines = await this.file.lines.records(split, first, max, job)
    for (const line of lines) line.verdict = await this.verdictOn(line.start!, line.length ?? 0)
    return lines
  }

  async unitsIn(start: number, end: number, job: Job): Promise<KeyedUnit[] | undefined> {
    const lines = await this.file.lines.unitsIn(start, end, job)
    for (const line of lines ?? []) {
      line.verdict = await this.verdictOn(line.start, line.end - line.start)
      if (!line.verdict) return undefined
      line.records = line.verdict.rows
    }
    return lines
  }

  private get headerAt(): number | undefined {
    const { index, lastHeaderStart = -1 } = this.file
    return index.firstRowAt !== undefined && index.firstRowAt <= lastHeaderStart ? index.firstRowAt : undefined
  }

  private async verdictOn(start: number, length: number): Promise<Verdict | undefined> {
    const { index, lastHeaderStart = -1 } = this.file
    if (start <= lastHeaderStart && index.firstRowAt === undefined && !index.done) return undefined
    return start === this.headerAt ? HEADER : index.verdictOn(start, length)
  }
}
