import { concatBytes, type Bytes } from '../../model/bytes/source'
import { SparkError } from '../../model/errors'
import { UNHURRIED, type Job } from '../../model/job'
import type { RecordFormat } from '../../formats/format'
import { streamOf } from '../../formats/text/read-split'
import type { SplitStream } from '../../codecs/split-stream'
import type { InputFile } from '../../splits/input'

const FILL_BYTES = 2 ** 16
const KEPT_BYTES = 2 ** 22

/** Short ranges of a compressed file's expanded bytes. It keeps its place, and starts over only to go far back. */
export class ExpandedBytes {
  private stream?: SplitStream
  private hasEnded = false
  private fills: Array<{ start: number; bytes: Bytes }> = []
  private fetched = 0
  private lastRead: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly file: InputFile,
    private readonly format: RecordFormat,
  ) {}

  /** Gives fewer bytes where the file ends or is damaged. Reads take turns, since they share one stream. */
  read(start: number, end: number, job: Job): Promise<Bytes> {
    const read = this.lastRead.then(() => this.readNow(start, end, job))
    this.lastRead = read.catch(() => {})
    return read
  }

  private async readNow(start: number, end: number, job: Job): Promise<Bytes> {
    if (start < (this.fills[0]?.start ?? 0)) this.rewind()
    while (!this.hasEnded && this.fetched < end) {
      await job.pace()
      const bytes = await this.fill()
      this.hasEnded = bytes.length === 0
      this.fills.push({ start: this.fetched, bytes })
      this.fetched += bytes.length
      while (this.fills[1]?.start < start - KEPT_BYTES) this.fills.shift()
    }
    const touched = this.fills.filter((fill) => fill.start < end && fill.start + fill.bytes.length > start)
    return concatBytes(touched.map((fill) => fill.bytes.subarray(Math.max(0, start - fill.start), end - fill.start)))
  }

  private async fill(): Promise<Bytes> {
    const { file, format } = this
    try {
      const whole = { file, start: 0, length: file.node.size }
      this.stream ??= await streamOf(whole, { ...format, bufferSize: FILL_BYTES }, UNHURRIED)
      return (await this.stream.fill()).slice()
    } catch (error) {
      if (error instanceof SparkError) return new Uint8Array()
      this.rewind()
      throw error
    }
  }

  private rewind(): void {
    ;[this.stream, this.hasEnded, this.fills, this.fetched] = [undefined, false, [], 0]
  }
}
