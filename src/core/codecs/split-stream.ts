import type { ByteSource, Bytes } from '../model/bytes/source'

export interface Extent {
  start: number
  length: number
}

/** The bytes that one task sees, in the fills that its line reader would get. */
export interface SplitStream {
  /** Where keys count from. The first line is discarded unless this is 0. */
  readonly start: number
  /** The split's end, where keys are offsets in the file. A compressed stream has none, and goes by `pastEnd`. */
  readonly end?: number
  /** Whether a fill has come from beyond the split. */
  readonly pastEnd: boolean
  /** How far a compressed stream has come in the file as it is stored. */
  readonly stored?: number
  /** Whether a compressed stream has come to an end before its data did, without an error. */
  readonly endedEarly?: boolean
  /** The next fill, valid until the one after it. Empty at the end of the file. */
  fill(): Promise<Bytes>
}

const MOST_READ_AHEAD = 4 * 2 ** 20

/** Mirrors UncompressedSplitLineReader: fills run from the split's start, and one of them stops at its end. */
export class PlainStream implements SplitStream {
  readonly start: number
  readonly end: number
  private position: number
  private ahead: Bytes = new Uint8Array()
  /** Doubles with each read, because most callers want one line and some want a gigabyte. */
  private fillsPerRead = 1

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
      const wanted = position + this.fillsPerRead * bufferSize
      this.ahead = await this.source.read(position, position < end ? Math.min(wanted, end) : wanted)
      if (this.fillsPerRead * bufferSize < MOST_READ_AHEAD) this.fillsPerRead *= 2
    }
    const fill = this.ahead.subarray(0, bufferSize)
    this.ahead = this.ahead.subarray(fill.length)
    this.position += fill.length
    if (this.position === end) this.fillsPerRead = 1
    return fill
  }
}
