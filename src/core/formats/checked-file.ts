import { isChecksumError, type Checksums } from '../fs/checksums'
import type { Job } from '../model/job'
import type { Split } from '../splits/splits'
import type { FileRecords, FileTotals, OnCounted, OnFailed, Owned, OwnedLine, RecordPreview } from './file-records'

/** A file up to this size is verified on the spot; a larger one waits for the count. */
const GLANCE_BYTES = 2 ** 19

function ignore(): void {}

/** An uncompressed file with a .crc file. It keeps its quick reader unless a read can fail, which only the plain one follows. */
export class CheckedFile implements FileRecords {
  constructor(
    private readonly checksums: Checksums,
    private readonly quick: FileRecords,
    private readonly plain: FileRecords,
  ) {}

  async countAll(job: Job, onCounted: OnCounted, onFailed: OnFailed): Promise<FileTotals> {
    if (await this.checksums.verify(job)) return this.quick.countAll(job, onCounted, onFailed)
    // `whereLinesLie` may need the quick reader's scan.
    await this.quick.countAll(job, ignore, ignore)
    return this.plain.countAll(job, onCounted, onFailed)
  }

  async count(split: Split, job: Job): Promise<number | undefined> {
    const reader = await this.reader(job)
    return this.checksums.isSound === undefined ? undefined : reader.count(split, job)
  }

  owned(split: Split, job: Job): Promise<Owned | undefined> {
    return this.whereLinesLie(job, (reader) => reader.owned(split, job))
  }

  readerBefore(split: Split, job: Job): Promise<number | null | undefined> {
    return this.whereLinesLie(job, (reader) => reader.readerBefore(split, job))
  }

  async records(split: Split, first: number, most: number, job: Job): Promise<RecordPreview[]> {
    return (await this.reader(job)).records(split, first, most, job)
  }

  linesIn(start: number, end: number, job: Job): Promise<OwnedLine[] | undefined> {
    return this.whereLinesLie(job, (reader) => reader.linesIn(start, end, job))
  }

  /** The lines of a task that fails are still shown, as those that it sets out to read. */
  private async whereLinesLie<Answer>(job: Job, ask: (reader: FileRecords) => Promise<Answer>): Promise<Answer> {
    try {
      return await ask(await this.reader(job))
    } catch (error) {
      if (isChecksumError(error)) return ask(this.quick)
      throw error
    }
  }

  private async reader(job: Job): Promise<FileRecords> {
    if (this.checksums.data.size <= GLANCE_BYTES) await this.checksums.verify(job)
    return this.checksums.isSound === false ? this.plain : this.quick
  }
}
