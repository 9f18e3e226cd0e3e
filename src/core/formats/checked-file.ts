import { isChecksumError, type Checksums } from '../fs/checksums'
import type { Job } from '../model/job'
import type { Split } from '../splits/splits'
import { listedCount } from './file-records'
import type { FileRecords, FileTotals, OnCounted, OnFailed, Owned, RecordPreview, Unit } from './file-records'

/** A file up to this size is verified on the spot; a larger one waits for the count. */
const MAX_BYTES_VERIFIED_AT_ONCE = 2 ** 19

function ignore(): void {}

/** An uncompressed file with a .crc file. It keeps its quick reader unless a read can fail, which only the plain one follows. */
export class CheckedFile<OwnUnit extends Unit> implements FileRecords<OwnUnit> {
  constructor(
    private readonly checksums: Checksums,
    private readonly quick: FileRecords<OwnUnit>,
    private readonly plain: FileRecords<OwnUnit>,
  ) {}

  async countAll(job: Job, onCounted: OnCounted, onFailed: OnFailed): Promise<FileTotals> {
    if (await this.checksums.verify(job)) return this.quick.countAll(job, onCounted, onFailed)
    // `whereUnitsLie` may need the quick reader's scan.
    await this.quick.countAll(job, ignore, ignore)
    return this.plain.countAll(job, onCounted, onFailed)
  }

  async count(split: Split, job: Job): Promise<number | undefined> {
    const reader = await this.reader(job)
    return this.checksums.isSound === undefined ? undefined : reader.count(split, job)
  }

  async countListed(split: Split, job: Job): Promise<number | undefined> {
    const reader = await this.reader(job)
    return this.checksums.isSound === undefined ? undefined : listedCount(reader, split, job)
  }

  owned(split: Split, job: Job): Promise<Owned | undefined> {
    return this.whereUnitsLie(job, (reader) => reader.owned(split, job))
  }

  readerBefore(split: Split, job: Job): Promise<number | null | undefined> {
    return this.whereUnitsLie(job, (reader) => reader.readerBefore(split, job))
  }

  async records(split: Split, first: number, max: number, job: Job): Promise<RecordPreview[]> {
    return (await this.reader(job)).records(split, first, max, job)
  }

  unitsIn(start: number, end: number, job: Job): Promise<OwnUnit[] | undefined> {
    return this.whereUnitsLie(job, (reader) => reader.unitsIn(start, end, job))
  }

  /** The units of a task that fails are still shown, as those that it sets out to read. */
  private async whereUnitsLie<Answer>(
    job: Job,
    ask: (reader: FileRecords<OwnUnit>) => Promise<Answer>,
  ): Promise<Answer> {
    try {
      return await ask(await this.reader(job))
    } catch (error) {
      if (isChecksumError(error)) return ask(this.quick)
      throw error
    }
  }

  private async reader(job: Job): Promise<FileRecords<OwnUnit>> {
    if (this.checksums.data.size <= MAX_BYTES_VERIFIED_AT_ONCE) await this.checksums.verify(job)
    return this.checksums.isSound === false ? this.plain : this.quick
  }
}
