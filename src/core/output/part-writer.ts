import type { Bytes } from '../model/bytes/source'
import { CR, LF } from '../model/bytes/utf8'
import type { Job } from '../model/job'
import type { RecordFormat } from '../formats/format'
import { LINE_ENDS, markRuleOf } from '../formats/text/marks'
import { readSplit, sourceOf, type FileSplit } from '../formats/text/read-split'
import { MAX_INT } from '../model/settings/parsers'
import type { InputFile } from '../splits/input'
import { LineCursor } from './line-cursor'
import { LineRewriter } from './line-rewriter'
import { partText } from './part-text'
import type { Piece } from './spool'

export const isWrittenInBulk = ({ codec }: InputFile, format: RecordFormat): boolean =>
  !codec && markRuleOf(format) === LINE_ENDS

/** Gives the same bytes as partText, and for plain files with default line ends gives them in bulk. */
export class PartWriter {
  private cursor?: LineCursor
  /** The end of the split that the cursor has just finished. */
  private cursorEdge?: number

  constructor(
    private readonly format: RecordFormat,
    private readonly job: Job,
  ) {}

  /** `onReached` hears how far into a compressed file the reader has come. */
  async *pieces(split: FileSplit, onReached?: (offset: number) => void): AsyncGenerator<Piece> {
    const { file } = split
    if (!isWrittenInBulk(file, this.format) || (await file.checksums?.verify(this.job)) === false) {
      for await (const bytes of partText(split, this.format, this.job, undefined, onReached)) yield { bytes }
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
    const isThere = start > 0 && start === this.cursorEdge
    this.cursorEdge = undefined
    if (isThere && this.cursor?.source === source) return this.cursor
    await this.close()
    const cursor = (this.cursor = new LineCursor(source, start, this.job))
    if (start > 0) for await (const _ of this.linesThrough(cursor, start, split));
    return cursor
  }

  /** Hadoop fails on a line that outgrows an int. Where one comes near that, the plain reader is asked. */
  private async *linesThrough(cursor: LineCursor, edge: number, split: FileSplit): AsyncGenerator<Bytes> {
    let mayFail = cursor.source.size > MAX_INT
    let lineLength = 0
    for await (const chunk of cursor.through(edge)) {
      if (mayFail && lineLength + chunk.length > MAX_INT) {
        for await (const _ of readSplit(split, this.format, { line() {} }, this.job));
        mayFail = false
      }
      if (mayFail) lineLength = chunk.length + (chunk.includes(LF) || chunk.includes(CR) ? 0 : lineLength)
      yield chunk
    }
  }
}
