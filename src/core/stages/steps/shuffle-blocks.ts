import { handOver } from '../../model/bytes/hand-over'
import type { Bytes, Span } from '../../model/bytes/source'
import type { Job } from '../../model/job'

const SPILL_BYTES = 32 * 2 ** 20
/** Shared by all spills as they are read back. */
const READ_AHEAD_BYTES = 32 * 2 ** 20
const MIN_READ_BYTES = 4096
const MAX_READ_BYTES = 2 ** 20
/** Ahead of a block: its partition and its length. Ahead of a held piece too. */
const HEADER_BYTES = 8
/** Below this, a loop copies faster than a view can be made. */
const SHORT_COPY_BYTES = 32

function copy(source: Uint8Array, from: number, to: number, target: Uint8Array, at: number): void {
  if (to - from > SHORT_COPY_BYTES) target.set(source.subarray(from, to), at)
  else for (let next = from; next < to; next++) target[at++] = source[next]
}

/** Goes forward through one spill, whose blocks are in the order of their partitions. */
class SpillCursor {
  private at = 0
  private buffer: Bytes = new Uint8Array(0)
  private bufferStart = 0
  private next?: { partition: number; length: number }

  constructor(
    private readonly blob: Blob,
    private readonly readBytes: number,
  ) {}

  /** Whether the spill is known to hold nothing more for a partition. */
  isPast(partition: number): boolean {
    return this.next ? this.next.partition > partition : this.at >= this.blob.size
  }

  async *blockOf(partition: number): AsyncGenerator<Bytes> {
    while (!this.isPast(partition)) {
      if (!this.next) {
        const header = await this.take(HEADER_BYTES, HEADER_BYTES)
        const view = new DataView(header.buffer, header.byteOffset)
        this.next = { partition: view.getUint32(0), length: view.getUint32(4) }
        continue
      }
      const [end, isWanted] = [this.at + this.next.length, this.next.partition === partition]
      while (isWanted && this.at < end) yield await this.take(1, end - this.at)
      this.at = end
      this.next = undefined
    }
  }

  private async take(min: number, max: number): Promise<Bytes> {
    if (this.at + min > this.bufferStart + this.buffer.length) {
      this.buffer = new Uint8Array(await this.blob.slice(this.at, this.at + this.readBytes).arrayBuffer())
      this.bufferStart = this.at
    }
    const from = this.at - this.bufferStart
    const taken = this.buffer.subarray(from, from + max)
    this.at += taken.length
    return taken
  }
}

/**
 * What a shuffle's tasks have written, in bounded memory. As in Spark, bytes are held until there are enough, sorted by
 * partition and spilled. A spill is a Blob, which the browser stores.
 */
export class ShuffleBlocks {
  private held = new Uint8Array(0)
  private view = new DataView(this.held.buffer)
  private heldBytes = 0
  private readonly spills: Blob[] = []
  private cursors: SpillCursor[] = []
  private lastRead = Infinity

  /** Only the bytes of `partitions` are kept. */
  constructor(
    private readonly partitions: Span,
    private readonly job: Job,
    private readonly spillBytes = SPILL_BYTES,
  ) {}

  get isFull(): boolean {
    return this.heldBytes >= this.spillBytes
  }

  add(partition: number, bytes: Uint8Array, from: number, to: number): void {
    if (partition < this.partitions.start || partition >= this.partitions.end) return
    const end = this.heldBytes + HEADER_BYTES + to - from
    if (end > this.held.length) {
      const grown = new Uint8Array(end + Math.min(end, this.spillBytes / 4))
      grown.set(this.held)
      this.held = grown
      this.view = new DataView(grown.buffer)
    }
    this.view.setUint32(this.heldBytes, partition - this.partitions.start)
    this.view.setUint32(this.heldBytes + 4, to - from)
    copy(bytes, from, to, this.held, this.heldBytes + HEADER_BYTES)
    this.heldBytes = end
  }

  /** Call it when `isFull`, and once more before the first `read`. */
  async spill(): Promise<void> {
    const { held, view, heldBytes, partitions } = this
    const lengths = new Uint32Array(Math.max(0, partitions.end - partitions.start))
    for (let at = 0; at < heldBytes; at += HEADER_BYTES + view.getUint32(at + 4)) {
      lengths[view.getUint32(at)] += view.getUint32(at + 4)
    }
    const sorted = new Uint8Array(lengths.reduce((sum, length) => sum + (length && HEADER_BYTES + length), 0))
    const headers = new DataView(sorted.buffer)
    let size = 0
    const ends = lengths.map((length, nth) => {
      if (length === 0) return 0
      headers.setUint32(size, partitions.start + nth)
      headers.setUint32(size + 4, length)
      size += HEADER_BYTES + length
      return size - length
    })
    await this.job.pace()
    for (let at = 0; at < heldBytes;) {
      const nth = view.getUint32(at)
      const length = view.getUint32(at + 4)
      at += HEADER_BYTES + length
      copy(held, at - length, at, sorted, ends[nth])
      ends[nth] += length
    }
    this.heldBytes = 0
    if (size > 0) this.spills.push(await handOver([sorted]))
  }

  /** A partition's bytes, in the order in which they were added. Partitions in rising order read each spill once. */
  async *read(partition: number): AsyncGenerator<Bytes> {
    if (partition <= this.lastRead) {
      const share = Math.floor(READ_AHEAD_BYTES / this.spills.length)
      const readBytes = Math.max(MIN_READ_BYTES, Math.min(share, MAX_READ_BYTES))
      this.cursors = this.spills.map((blob) => new SpillCursor(blob, readBytes))
    }
    this.lastRead = partition
    await this.job.pace()
    for (const cursor of this.cursors) {
      if (cursor.isPast(partition)) continue
      for await (const bytes of cursor.blockOf(partition)) {
        yield bytes
        await this.job.pace()
      }
    }
  }
}
