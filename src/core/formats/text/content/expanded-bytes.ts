import { concatBytes, type Bytes } from '../../../model/bytes/source'
import { SparkError } from '../../../model/errors'
import { UNHURRIED, type Job } from '../../../model/job'
import type { LineOptions } from '../line-options'
import { streamOf } from '../read-split'
import type { SplitStream } from '../../../codecs/split-stream'
import type { InputFile } from '../../../splits/input'

const BUFFER_BYTES = 2 ** 16
const CACHED_BYTES = 2 ** 22

/** Short ranges of a compressed file's expanded bytes. It keeps its place, and starts over only to go far back. */
export class ExpandedBytes {
  private stream?: SplitStream
  private hasEnded = false
  private buffers: Array<{ start: number; bytes: Bytes }> = []
  private fetched = 0
  private lastRead: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly file: InputFile,
    private readonly format: LineOptions,
  ) {}

  /** Gives fewer bytes where the file ends or is damaged. Reads take turns, since they share one stream. */
  read(start: number, end: number, job: Job): Promise<Bytes> {
    const read = this.lastRead.then(() => this.readNow(start, end, job))
    this.lastRead = read.catch(() => {})
    return read
  }

  private async readNow(start: number, end: number, job: Job): Promise<Bytes> {
    if (start < (this.buffers[0]?.start ?? 0)) this.rewind()
    while (!this.hasEnded && this.fetched < end) {
      await job.pace()
      const bytes = await this.nextBuffer()
      this.hasEnded = bytes.length === 0
      this.buffers.push({ start: this.fetched, bytes })
      this.fetched += bytes.length
      while (this.buffers[1]?.start < start - CACHED_BYTES) this.buffers.shift()
    }
    const touched = this.buffers.filter((buffer) => buffer.start < end && buffer.start + buffer.bytes.length > start)
    return concatBytes(
      touched.map((buffer) => buffer.bytes.subarray(Math.max(0, start - buffer.start), end - buffer.start)),
    )
  }

  private async nextBuffer(): Promise<Bytes> {
    const { file, format } = this
    try {
      const whole = { file, start: 0, length: file.node.size }
      this.stream ??= await streamOf(whole, { ...format, bufferSize: BUFFER_BYTES }, UNHURRIED)
      return (await this.stream.fill()).slice()
    } catch (error) {
      if (error instanceof SparkError) return new Uint8Array()
      this.rewind()
      throw error
    }
  }

  private rewind(): void {
    ;[this.stream, this.hasEnded, this.buffers, this.fetched] = [undefined, false, [], 0]
  }
}
