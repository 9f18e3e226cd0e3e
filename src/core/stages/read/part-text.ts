import type { Bytes } from '../../model/bytes/source'
import { LF, decodeText, encodeText, settledLength } from '../../model/bytes/utf8'
import type { Job } from '../../model/job'
import { textOf, type Format } from '../../formats/format'
import type { Line, LineSink } from '../../formats/text/line-reader'
import type { FileSplit } from '../../formats/file-access'
import { MAX_INT } from '../../model/settings/parsers'
import { MASKED_LF, type LineObserver } from '../stage'

const NEWLINE = Uint8Array.of(LF)

/** Gathers records as TextOutputFormat writes them: through a Java string, each followed by LF. */
class PartBuffer implements LineSink {
  private bytes = new Uint8Array(1024)
  private length = 0
  /** Where the line being read begins. */
  private lineStart = 0
  /** Where the finished records end, if line feeds are masked. */
  private ends: number[] = []

  constructor(
    private readonly observer?: LineObserver,
    readonly reached?: LineSink['reached'],
    private readonly masksLineFeeds = false,
  ) {}

  text(bytes: Uint8Array, from: number, to: number): void {
    this.observer?.text?.(bytes, from, to)
    this.append(bytes, from, to)
  }

  private append(bytes: Uint8Array, from: number, to: number): void {
    const length = this.length + to - from
    if (length > this.bytes.length) {
      const grown = new Uint8Array(2 * length)
      grown.set(this.bytes)
      this.bytes = grown
    }
    this.bytes.set(bytes.subarray(from, to), this.length)
    this.length = length
  }

  line(line: Line): void {
    this.observer?.line(line)
    if (line.fate === 'record') {
      if (this.masksLineFeeds) this.ends.push(this.length)
      this.append(NEWLINE, 0, 1)
      this.lineStart = this.length
    } else this.length = this.lineStart
  }

  /** Takes the finished lines, and with `withOpenLine` also what has been read of the next one. */
  drain(withOpenLine: boolean): Bytes {
    const taken = withOpenLine ? settledLength(this.bytes.subarray(0, this.length)) : this.lineStart
    const written = encodeText(decodeText(this.bytes.subarray(0, taken)))
    if (this.masksLineFeeds) this.mask(written)
    if (taken > 0) this.bytes.copyWithin(0, taken, this.length)
    this.length -= taken
    this.lineStart = 0
    return written
  }

  /** Decoding moves line feeds, but keeps each of them. */
  private mask(written: Bytes): void {
    let [read, nth] = [-1, 0]
    for (let at = written.indexOf(LF); at >= 0; at = written.indexOf(LF, at + 1)) {
      read = this.bytes.indexOf(LF, read + 1)
      if (read === this.ends[nth]) nth++
      else written[at] = MASKED_LF
    }
    this.ends = []
  }
}

/** One split's share of a part file, read line by line. */
export async function* partText(
  split: FileSplit,
  format: Format,
  job: Job,
  observer?: LineObserver,
  onReached?: LineSink['reached'],
  masksLineFeeds = false,
): AsyncGenerator<Bytes> {
  const buffer = new PartBuffer(observer, onReached, masksLineFeeds)
  const mayStopMidLine = format.access.ignoreCorruptFiles && (split.file.codec || split.file.checksums)
  const keepsEveryLine = (format.lines?.maxLineLength ?? MAX_INT) === MAX_INT && !mayStopMidLine
  for await (const _ of textOf(format).read(split, buffer, job)) {
    const written = buffer.drain(keepsEveryLine)
    if (written.length > 0) yield written
  }
}
