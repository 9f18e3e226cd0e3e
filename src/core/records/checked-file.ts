import type { Checksums } from '../fs/checksums'
import type { Job } from '../job'
import type { Split } from '../splits/splits'
import type { FileRecords, FileTotals, Owned, OwnedLine, RecordPreview } from './file-records'

/** A file up to this size is verified on the spot; a larger one waits for the count. */
const GLANCE_BYTES = 2 ** 19

/** An uncompressed file with a .crc file. It keeps its quick reader unless a read can fail, which only the plain one follows. */
export class CheckedFile implements FileRecords {
  constructor(
    private readonly checksums: Checksums,
    private readonly quick: FileRecords,
    private readonly plain: FileRecords,
  ) {}

  async countAll(...args: Parameters<FileRecords['countAll']>): Promise<FileTotals> {
    return ((await this.checksums.verify(args[0])) ? this.quick : this.plain).countAll(...args)
  }

  async count(split: Split, job: Job): Promise<number | undefined> {
    const reader = await this.reader(job)
    return this.checksums.isSound === undefined ? undefined : reader.count(split, job)
  }

  async owned(split: Split, job: Job): Promise<Owned | undefined> {
    return (await this.reader(job)).owned(split, job)
  }

  async readerBefore(split: Split, job: Job): Promise<number | null | undefined> {
    return (await this.reader(job)).readerBefore(split, job)
  }

  async records(split: Split, first: number, most: number, job: Job): Promise<RecordPreview[]> {
    return (await this.reader(job)).records(split, first, most, job)
  }

  async linesIn(start: number, end: number, job: Job): Promise<OwnedLine[] | undefined> {
    return (await this.reader(job)).linesIn(start, end, job)
  }

  private async reader(job: Job): Promise<FileRecords> {
    if (this.checksums.data.size <= GLANCE_BYTES) await this.checksums.verify(job)
    return this.checksums.isSound === false ? this.plain : this.quick
  }
}
