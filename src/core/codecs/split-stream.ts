import type { ByteSource, Bytes } from '../model/bytes/source'

export interface Extent {
  start: number
  length: number
}

/** The bytes that one task sees, buffer by buffer, as its line reader would get them. */
export interface SplitStream {
  /** Where keys count from. The first line is discarded unless this is 0. */
  readonly start: number
  /** The split's end, where keys are offsets in the file. A compressed stream has none, and goes by `pastEnd`. */
  readonly end?: number
  /** Whether a buffer has come from beyond the split. */
  readonly pastEnd: boolean
  /** How far a compressed stream has come in the file as it is stored. */
  readonly stored?: number
  /** Whether a compressed stream has come to an end before its data did, without an error. */
  readonly endedEarly?: boolean
  /** Mirrors LineReader.fillBuffer. The bytes are valid until the next call. Empty at the end of the file. */
  fill(): Promise<Bytes>
}

const MAX_READ_AHEAD = 4 * 2 ** 20

/** Mirrors UncompressedSplitLineReader: buffer reads run from the split's start, and one of them stops at its end. */
export class PlainStream implements SplitStream {
  readonly start: number
  readonly end: number
  private position: number
  private ahead: Bytes = new Uint8Array()
  /** Doubles with each read, because most callers want one line and some want a gigabyte. */
  private buffersPerRead = 1

  constructor(
    private readonly source: ByteSource,
    { start, length }: Extent,
    private readonly bufferSize: number,
  ) {
    this.start = this.position = start
    this.end = start + length
  }

  get pastEnd(): boolean {
    return this.position > this.end
  }

  async fill(): Promise<Bytes> {
    const { position, end, bufferSize } = this
    if (this.ahead.length === 0) {
      const wanted = position + this.buffersPerRead * bufferSize
      this.ahead = await this.source.read(position, position < end ? Math.min(wanted, end) : wanted)
      if (this.buffersPerRead * bufferSize < MAX_READ_AHEAD) this.buffersPerRead *= 2
    }
    const buffer = this.ahead.subarray(0, bufferSize)
    this.ahead = this.ahead.subarray(buffer.length)
    this.position += buffer.length
    if (this.position === end) this.buffersPerRead = 1
    return buffer
  }
}
