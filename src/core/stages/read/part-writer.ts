import type { Bytes, Piece } from '../../model/bytes/source'
import { CR, LF } from '../../model/bytes/utf8'
import type { Job } from '../../model/job'
import { textOf, type Format } from '../../formats/format'
import { LINE_ENDS, markRuleOf } from '../../formats/text/marks'
import { sourceOf, type FileSplit } from '../../formats/file-access'
import { MAX_INT } from '../../model/settings/parsers'
import type { InputFile } from '../../splits/input'
import type { LineObserver } from '../stage'
import { LineCursor } from './line-cursor'
import { LineRewriter } from './line-rewriter'
import { partText } from './part-text'

export const isWrittenInBulk = ({ codec }: InputFile, format: Format): boolean =>
  !codec && !!format.lines && markRuleOf(format.lines) === LINE_ENDS

/** Gives the same bytes as partText. An uncompressed file with default line ends is passed on in bulk, not line by line. */
export class PartWriter {
  private cursor?: LineCursor
  /** The end of the split that the cursor has just finished. */
  private cursorEdge?: number

  constructor(
    private readonly format: Format,
    private readonly job: Job,
    private readonly masksLineFeeds = false,
  ) {}

  /** `onReached` is told how far into a compressed file the reader has come. */
  async *pieces(
    split: FileSplit,
    onReached?: (offset: number) => void,
    observer?: LineObserver,
  ): AsyncGenerator<Piece> {
    const { file } = split
    if (observer || !isWrittenInBulk(file, this.format) || (await file.checksums?.verify(this.job)) === false) {
      for await (const bytes of partText(split, this.format, this.job, observer, onReached, this.masksLineFeeds))
        yield { bytes }
      return
    }
    const cursor = await this.cursorAtFirstRecord(split)
    const rewriter = new LineRewriter(cursor.source, cursor.position)
    const end = split.start + split.length
    for await (const chunk of this.linesThrough(cursor, end, split)) yield rewriter.push(chunk)
    yield* rewriter.finish()
    this.cursorEdge = end
  }

  async close(): Promise<void> {
    await this.cursor?.close()
  }

  private async cursorAtFirstRecord(split: FileSplit): Promise<LineCursor> {
    const { file, start } = split
    const source = sourceOf(file)
    const followsLastSplit = start > 0 && start === this.cursorEdge
    this.cursorEdge = undefined
    if (followsLastSplit && this.cursor?.source === source) return this.cursor
    await this.close()
    const cursor = (this.cursor = new LineCursor(source, start, this.job))
    if (start > 0) for await (const _ of this.linesThrough(cursor, start, split));
    return cursor
  }

  /** Hadoop fails on a line longer than an int can count. For such a line, the split is read line by line, which throws what Hadoop does. */
  private async *linesThrough(cursor: LineCursor, edge: number, split: FileSplit): AsyncGenerator<Bytes> {
    let mayFail = cursor.source.size > MAX_INT
    let lineLength = 0
    for await (const chunk of cursor.through(edge)) {
      if (mayFail && lineLength + chunk.length > MAX_INT) {
        for await (const _ of textOf(this.format).read(split, { line() {} }, this.job));
        mayFail = false
      }
      if (mayFail) lineLength = chunk.length + (chunk.includes(LF) || chunk.includes(CR) ? 0 : lineLength)
      yield chunk
    }
  }
}
