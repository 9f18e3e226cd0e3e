import type { ByteSource, Bytes } from '../../model/bytes/source'
import { CR, LF } from '../../model/bytes/utf8'
import type { Job } from '../../model/job'

/** Walks forwards through a file with default line ends. Neighbouring splits share one, and so one read of the file. */
export class LineCursor {
  private readonly chunks: AsyncIterator<Bytes>
  private ahead: Bytes = new Uint8Array()

  constructor(
    readonly source: ByteSource,
    public position: number,
    private readonly job: Job,
  ) {
    this.chunks = source.chunks(position, source.size)[Symbol.asyncIterator]()
  }

  /** Yields the bytes up to `edge`, and on to the end of the line that holds the byte there. */
  async *through(edge: number): AsyncGenerator<Bytes> {
    if (this.position > edge) return
    while (await this.hasMore()) {
      const { ahead } = this
      let at = edge - this.position
      if (at < ahead.length) {
        for (at = Math.max(0, at); at < ahead.length && ahead[at] !== LF && ahead[at] !== CR;) at++
      }
      const found = ahead[at]
      yield this.take(at + 1)
      if (found === CR && (await this.hasMore()) && this.ahead[0] === LF) yield this.take(1)
      if (found !== undefined) return
    }
  }

  async close(): Promise<void> {
    await this.chunks.return?.()
  }

  private take(length: number): Bytes {
    const taken = this.ahead.subarray(0, length)
    this.ahead = this.ahead.subarray(taken.length)
    this.position += taken.length
    return taken
  }

  private async hasMore(): Promise<boolean> {
    if (this.ahead.length > 0) return true
    await this.job.pace()
    const next = await this.chunks.next()
    if (!next.done) this.ahead = next.value
    return !next.done
  }
}
