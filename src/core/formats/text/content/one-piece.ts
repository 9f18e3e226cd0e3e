import { concatBytes, type Bytes } from '../../../model/bytes/source'
import { BYTE_ORDER_MARK, CR, startsWithByteOrderMark } from '../../../model/bytes/utf8'
import { UNHURRIED } from '../../../model/job'
import type { LineOptions } from '../line-options'
import { lineEndFinder, type LineEndFinder } from '../line-ends'
import type { Line } from '../line-reader'
import { streamOf } from '../read-split'
import type { SplitStream } from '../../../codecs/split-stream'
import type { InputFile } from '../../../splits/input'

export type WholeLine = Pick<Line, 'start' | 'textStart' | 'textEnd' | 'end'>

export interface PieceSink {
  text?(bytes: Uint8Array, from: number, to: number): void
  /** `lastByte` is that of the line end, where there is one. */
  line(line: WholeLine, lastByte?: number): void
}

const PIECE_BYTES = 2 ** 16
const OPENING_BYTES = 512

/** A file's lines as a reader would find them if it held all of it at once: no split and no buffer can cut a line end. */
export class OnePiece {
  done = false
  /** Expanded bytes, for a compressed file. */
  fetched = 0
  /** The file's first bytes, which tell its encoding. */
  readonly opening: number[] = []
  /** For each block of a splittable codec, by where it is stored: where its expanded bytes start. */
  readonly blockStarts = new Map<number, number>()

  private readonly ends: LineEndFinder
  private stream?: SplitStream
  private lineStart = 0
  /** What may be the start of a line end. It is looked at again with the next piece. */
  private undecided: Bytes = new Uint8Array()

  constructor(
    private readonly file: InputFile,
    private readonly format: LineOptions,
    private readonly sink: PieceSink,
    private readonly pieceBytes = PIECE_BYTES,
  ) {
    this.ends = lineEndFinder(format)
  }

  /** How far it has come in the file as it is stored. */
  get stored(): number {
    return this.done ? this.file.node.size : (this.stream?.stored ?? this.fetched)
  }

  async advance(): Promise<void> {
    const { ends, sink, opening, file } = this
    // A pass outlives the job that began it, so its streams do not take that job's cancellation.
    this.stream ??= await streamOf(
      { file, start: 0, length: file.node.size },
      { ...this.format, bufferSize: this.pieceBytes },
      UNHURRIED,
    )
    const piece = await this.stream.fill()
    if (piece.length === 0) return this.finish()
    if (file.codec?.splittable && !this.blockStarts.has(this.stored)) this.blockStarts.set(this.stored, this.fetched)
    opening.push(...piece.subarray(0, Math.max(0, OPENING_BYTES - opening.length)))
    const bytes = this.undecided.length > 0 ? concatBytes([this.undecided, piece]) : piece
    const base = (this.fetched += piece.length) - bytes.length
    for (let from = 0; ;) {
      ends.matched = 0
      const after = ends.find(bytes, from)
      const textTo = (after < 0 ? bytes.length : after) - ends.matched
      sink.text?.(bytes, from, textTo)
      if (after < 0) return void (this.undecided = bytes.slice(textTo))
      this.endLine(base + textTo, base + after, bytes[after - 1])
      from = after
    }
  }

  private finish(): void {
    const { undecided, fetched } = this
    this.done = true
    if (!this.format.delimiter && undecided.length > 0) return this.endLine(fetched - 1, fetched, CR)
    this.sink.text?.(undecided, 0, undecided.length)
    this.endLine(fetched, fetched)
  }

  private endLine(textEnd: number, end: number, lastByte?: number): void {
    const start = this.lineStart
    const hasMark = start === 0 && textEnd >= BYTE_ORDER_MARK.length && startsWithByteOrderMark(this.opening)
    const textStart = hasMark ? BYTE_ORDER_MARK.length : start
    if (end > textStart) this.sink.line({ start, textStart, textEnd, end }, lastByte)
    this.lineStart = end
  }
}
