import type { Job } from '../../model/job'
import type { Split } from '../../splits/splits'
import type { FileRecords, FileTotals, OnCounted, OnFailed, Owned, RecordPreview } from '../file-records'
import type { PlannedFile } from '../format'
import { FileError, type Footer } from './footer'
import type { Footers } from './footers'
import { TakenGroups, rowsIn, type GroupUnit } from './groups'

/** How one call reads Parquet or ORC. */
export interface ColumnarRead {
  footers: Footers
  ignoreCorruptFiles?: boolean
  /** Whether the call's schema has a column. Without a schema, all are read. */
  readsColumn(name: string): boolean
}

/** What a task throws on reading a group, if anything. */
export function errorInGroup(read: ColumnarRead, { groupErrors }: Footer, index: number): FileError | undefined {
  return groupErrors?.get(index)?.find(({ reason: { column } }) => column === undefined || read.readsColumn(column))
}

interface Opened {
  groups: TakenGroups
  footer?: Footer
  /** Every split of the file meets it. */
  error?: FileError
}

/** The rows of a file's splits, from its layout alone. No answer waits for a count. */
export class GroupedFile implements FileRecords<GroupUnit> {
  private opened?: Opened

  constructor(
    private readonly file: PlannedFile,
    private readonly read: ColumnarRead,
  ) {}

  async countAll(job: Job, _: OnCounted, onFailed: OnFailed): Promise<FileTotals> {
    const { splits } = this.file
    const opened = await this.open()
    const failsEverywhere = opened.error && !this.read.ignoreCorruptFiles
    const indexes = failsEverywhere ? this.allSplits() : new Set(opened.groups.units.map((unit) => unit.split))
    let records = 0
    for (const index of indexes) {
      await job.pace()
      const rows = this.rowsOf(opened, { index })
      if (rows instanceof FileError) onFailed(splits.at(index), rows)
      else records += rows
    }
    return { records }
  }

  async count(split: Split): Promise<number> {
    const rows = this.rowsOf(await this.open(), split)
    if (rows instanceof FileError) throw rows
    return rows
  }

  async owned(split: Split): Promise<Owned> {
    const taken = (await this.open()).groups.takenBy(split)
    if (taken.length === 0) return { from: split.start, to: split.start }
    return {
      from: taken.reduce((from, { start }) => Math.min(from, start), Infinity),
      to: taken.reduce((to, { end }) => Math.max(to, end), 0),
    }
  }

  async readerBefore(split: Split): Promise<number | null> {
    return (await this.open()).groups.lastBefore(split)?.split ?? null
  }

  /** Values are never read. */
  async records(): Promise<RecordPreview[]> {
    return []
  }

  async unitsIn(start: number, end: number): Promise<GroupUnit[]> {
    return (await this.open()).groups.touching(start, end)
  }

  private *allSplits(): Generator<number> {
    const { splits, fileIndex } = this.file
    for (let nth = 0; nth < splits.countIn(fileIndex); nth++) yield splits.firstIn(fileIndex) + nth
  }

  /** ignoreCorruptFiles keeps the rows that came before an error, and drops the rest of the split. */
  private rowsOf({ groups, footer, error }: Opened, split: Pick<Split, 'index'>): number | FileError {
    const { read } = this
    if (!footer) return error && !read.ignoreCorruptFiles ? error : 0
    const taken = groups.takenBy(split)
    for (const [nth, { index }] of taken.entries()) {
      const met = errorInGroup(read, footer, index)
      if (met) return read.ignoreCorruptFiles ? rowsIn(taken.slice(0, nth)) : met
    }
    return rowsIn(taken)
  }

  private async open(): Promise<Opened> {
    if (this.opened) return this.opened
    const { splits, fileIndex } = this.file
    const outcome = await this.read.footers.of(splits.input.files[fileIndex])
    const [error, footer] = outcome instanceof FileError ? [outcome] : [undefined, outcome]
    return (this.opened = { groups: new TakenGroups(splits, fileIndex, footer?.layout.groups ?? []), footer, error })
  }
}
