import { concatBytes, type ByteSource, type Bytes } from '../model/bytes/source'

const LONG_READ_BYTES = 2 ** 19
const MAX_READ_AHEAD = 4 * 2 ** 20

/** Reads a file from its start, in pieces of whatever size its format asks for. */
export class Cursor {
  position = 0
  private ahead: Bytes = new Uint8Array()
  /** Doubles with each read, because most callers want one line and some want a gigabyte. */
  private readAhead = 2 ** 16
  /** In a long read the next piece is on its way while this one is expanded. */
  private fetched?: { start: number; end: number; bytes: Promise<Bytes> }

  constructor(private readonly source: ByteSource) {}

  get left(): number {
    return this.source.size - this.position
  }

  /** Gives fewer bytes only at the end of the file. */
  async take(length: number): Promise<Bytes> {
    const { ahead, position } = this
    if (ahead.length < Math.min(length, this.left)) {
      const start = position + ahead.length
      const isFetched = this.fetched?.start === start && this.fetched.end >= position + length
      const more = await (isFetched
        ? this.fetched!.bytes
        : this.source.read(start, position + Math.max(length, this.readAhead)))
      this.ahead = ahead.length === 0 ? more : concatBytes([ahead, more])
      this.readAhead = Math.min(2 * this.readAhead, MAX_READ_AHEAD)
      if (this.readAhead >= LONG_READ_BYTES) this.fetchFrom(start + more.length)
    }
    const taken = this.ahead.subarray(0, length)
    this.moveTo(position + taken.length)
    return taken
  }

  private fetchFrom(start: number): void {
    const end = start + this.readAhead
    this.fetched = { start, end, bytes: this.source.read(start, end) }
    // Whoever takes these bytes meets the failure; nobody may.
    this.fetched.bytes.catch(() => {})
  }

  moveTo(position: number): void {
    this.ahead = this.ahead.subarray(position < this.position ? Infinity : position - this.position)
    this.position = position
  }
}

export function littleEndian(bytes: Uint8Array): number {
  return bytes.reduceRight((value, byte) => value * 256 + byte, 0)
}
