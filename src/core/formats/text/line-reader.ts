import { BYTE_ORDER_MARK, LF, startsWithByteOrderMark } from '../../model/bytes/utf8'
import { SparkError } from '../../model/errors'
import { MAX_INT } from '../../model/settings/parsers'
import type { LineOptions } from './line-options'
import type { RecordReader } from '../record-stream'
import type { Verdict } from '../rows/verdict'
import { lineEndFinder, type LineEndFinder } from './line-ends'
import { LINE_ENDS, markRuleOf } from './marks'
import type { SplitStream } from '../../codecs/split-stream'

/** Offsets are in the file, or for a compressed split in its expanded bytes, counted from the stream's `start`. */
export interface Line {
  fate: 'record' | 'discarded' | 'tooLong'
  /** What Hadoop takes the line's offset to be. It falls behind `start` once a reader gives up inside a line end. */
  key: number
  start: number
  /** The text leaves out a byte order mark and the line end. */
  textStart: number
  textEnd: number
  /** Where the next line starts. */
  end: number
  /** Added by a format that parses lines into rows. */
  verdict?: Verdict
}

export interface LineSink {
  /** More text of the line being read, whatever its fate will be. Not called for the discarded first line. */
  text?(bytes: Uint8Array, from: number, to: number): void
  line(line: Line): void
  /** A sink that only counts may be given many records of a compressed split at once, in place of their lines. */
  many?(records: number, bytes: number): void
  /** After each buffer of a compressed split: about how far into the file as it is stored the reader has come. */
  reached?(offset: number): void
}

/** Mirrors LineRecordReader for one split. It holds no line: text goes to the sink as it passes. */
export class LineReader implements RecordReader {
  done = false
  /** The offset after the last byte fetched. */
  fetched: number
  recordCount = 0

  private readonly ends: LineEndFinder
  /** A compressed split with default line ends, in which every whole line is a record. */
  private readonly keepsEveryLine: boolean
  private discarding: boolean
  private key: number
  private lineStart: number
  /** The file's first bytes, held back until it is clear whether they are a byte order mark. */
  private opening?: number[]
  private markLength = 0
  /** A line end was cut by the split's end, so the next split will not see it. */
  private owesRecord = false
  private onLastLine = false
  /** How many bytes of the line's text have been handed on. */
  private given = 0
  /** How many of them count towards the maximum. */
  private counted = 0
  /** The key of the first line dropped since the last record. */
  private droppedKey?: number
  /** The end of the last buffer whose whole lines were passed. */
  private passedIn?: number

  constructor(
    readonly stream: SplitStream,
    private readonly options: LineOptions,
    private readonly sink: LineSink,
  ) {
    this.ends = lineEndFinder(options)
    this.keepsEveryLine = stream.end === undefined && markRuleOf(options) === LINE_ENDS
    this.key = this.lineStart = this.fetched = stream.start
    this.discarding = stream.start !== 0
    if (!this.discarding) this.opening = []
  }

  async advance(): Promise<void> {
    const { stream, sink } = this
    const wasPastEnd = stream.pastEnd
    const buffer = await stream.fill()
    if (buffer.length === 0) this.endOfFile()
    else this.take(buffer, wasPastEnd)
    if (stream.stored !== undefined) sink.reached?.(stream.stored)
  }

  private take(buffer: Uint8Array, wasPastEnd: boolean): void {
    const { stream, ends, options } = this
    const base = this.fetched
    this.fetched += buffer.length
    let carried = ends.matched
    if (carried > 0 && !wasPastEnd && stream.pastEnd) this.owesRecord = !!options.delimiter || buffer[0] !== LF

    for (let from = 0; from < buffer.length && !this.done; carried = 0) {
      const after = ends.find(buffer, from)
      const next = after < 0 ? buffer.length : after
      const textTo = next - ends.matched
      if (options.delimiter && carried > 0 && textTo >= 0) {
        // What looked like the start of a delimiter was text after all.
        this.handOn(options.delimiter, 0, carried)
        this.owesRecord = false
      }
      if (textTo > from) this.text(buffer, from, textTo)
      const end = base + next
      if (after >= 0) this.endLine(base + textTo, end, end - this.lineStart)
      else this.giveUpIfTooLong(base + textTo, end)
      from = after >= 0 ? this.passWholeLines(buffer, next) : next
    }
  }

  /** From a line's start to the buffer's last LF, where every line is sure to be a record. Gives where it stopped. */
  private passWholeLines(buffer: Uint8Array, from: number): number {
    const { sink, stream } = this
    if (!sink.many || !this.keepsEveryLine || stream.pastEnd || this.done || this.passedIn === this.fetched) return from
    this.passedIn = this.fetched
    const to = Math.max(from, buffer.lastIndexOf(LF) + 1)
    const count = LINE_ENDS.count(buffer, from, to)
    this.recordCount += count
    sink.many(count, to - from)
    this.key += to - from
    this.lineStart += to - from
    return to
  }

  private giveUpIfTooLong(textEnd: number, end: number): void {
    const { stream, options } = this
    const leftInSplit = Math.min(MAX_INT, (stream.end ?? Infinity) - this.key)
    const consumed = textEnd - this.lineStart
    if (consumed >= Math.max(leftInSplit, options.maxLineLength)) this.endLine(textEnd, end, consumed)
  }

  private endOfFile(): void {
    const { fetched, ends, options } = this
    // Half a delimiter is text; a last CR is a line end.
    if (options.delimiter) this.handOn(options.delimiter, 0, ends.matched)
    this.endLine(options.delimiter ? fetched : fetched - ends.matched, fetched, fetched - this.lineStart)
    // Hadoop asks again after a last line with no end, and a stream with an empty block in it may then have more.
    this.done ||= this.stream.end !== undefined
  }

  /** Hadoop stores no more of a line than the maximum, with room for a byte order mark. */
  private get maxText(): number {
    return this.options.maxLineLength + (this.key === 0 ? BYTE_ORDER_MARK.length : 0)
  }

  private text(bytes: Uint8Array, from: number, end: number): void {
    const to = from + Math.max(0, Math.min(end - from, this.maxText - this.counted))
    this.counted += to - from
    this.handOn(bytes, from, to)
  }

  /** Bytes that looked like the start of a delimiter come straight here: the maximum neither counts nor stops them. */
  private handOn(bytes: Uint8Array, from: number, to: number): void {
    if (this.discarding) return
    this.given += to - from
    let at = from
    while (this.opening && at < to) {
      if (this.opening.push(bytes[at++]) === BYTE_ORDER_MARK.length) this.releaseOpening(this.opening)
    }
    if (at < to) this.sink.text?.(bytes, at, to)
  }

  private releaseOpening(opening: number[]): void {
    this.opening = undefined
    if (startsWithByteOrderMark(opening)) this.markLength = opening.length
    else this.sink.text?.(Uint8Array.from(opening), 0, opening.length)
  }

  private endLine(textEnd: number, end: number, consumed: number): void {
    const { stream, options, key, lineStart: start } = this
    if (consumed > MAX_INT) {
      throw new SparkError(
        'IOException',
        `Too many bytes before ${options.delimiter ? 'delimiter' : 'newline'}: ${consumed}`,
      )
    }
    if (this.opening) this.releaseOpening(this.opening)
    const size = consumed - this.markLength
    const isNothing = size === 0
    const inSplit = stream.end === undefined ? !stream.pastEnd : key + consumed <= stream.end
    this.done = isNothing || this.onLastLine || !(inSplit || this.owesRecord)
    if (!isNothing) {
      const isKept = size < options.maxLineLength || (options.recordReader.keepsLongLastLine && this.done)
      const fate = this.discarding ? 'discarded' : isKept ? 'record' : 'tooLong'
      const line: Line = { fate, key, start, textStart: start + this.markLength, textEnd, end }
      if (fate === 'record') {
        this.recordCount++
        line.key = this.droppedKey ?? key
        line.textEnd = start + this.given
      }
      this.droppedKey =
        fate === 'tooLong' && options.recordReader.keysFromDroppedLines ? (this.droppedKey ?? key) : undefined
      this.sink.line(line)
    }
    this.key += consumed
    this.lineStart = end
    this.markLength = this.given = this.counted = this.ends.matched = 0
    this.discarding = false
    // At most one line is begun after a buffer from beyond the split.
    this.onLastLine = stream.pastEnd
  }
}
