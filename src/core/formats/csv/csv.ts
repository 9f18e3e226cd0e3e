// Rows as spark.read.csv finds them.
import { PlainStream, type SplitStream } from '../../codecs/split-stream'
import type { ByteSource, Bytes } from '../../model/bytes/source'
import { CR, LF } from '../../model/bytes/utf8'
import { sourceOf, type FileAccess } from '../file-access'
import type { Format, TextRecords } from '../format'
import { openStream, readRecords, type RecordReader } from '../record-stream'
import { multiLineFormat } from '../rows/multi-line'
import { rowLinesFormat } from '../rows/row-lines'
import { BLANK, COMMENT, HEADER, ROW } from '../rows/verdict'
import type { LineOptions } from '../text/line-options'
import type { LineSink } from '../text/line-reader'
import { csvRule } from './csv-lines'
import { CsvRecords, lineSepIn, type CsvRecord } from './csv-records'
import type { CsvSyntax } from './csv-syntax'

const VERDICTS = { row: ROW, blank: BLANK, comment: COMMENT }

/** Mirrors MultiLineCSVDataSource. A stream that starts inside the file starts at a record's line end. */
class MultiLineReader implements RecordReader {
  done = false
  fetched: number
  recordCount = 0
  private readonly records: CsvRecords
  private awaitsHeader: boolean
  private textLength = 0

  constructor(
    readonly stream: SplitStream,
    syntax: CsvSyntax,
    private readonly sink: LineSink,
    foundLineSep?: Bytes,
  ) {
    this.fetched = stream.start
    this.awaitsHeader = syntax.hasHeader && stream.start === 0
    const text: LineSink['text'] = (bytes, from, to) => {
      this.textLength += to - from
      sink.text?.(bytes, from, to)
    }
    this.records = new CsvRecords(syntax, { text, record: (record) => this.give(record) }, stream.start, foundLineSep)
  }

  async advance(): Promise<void> {
    const { stream, records } = this
    const bytes = await stream.fill()
    this.fetched += bytes.length
    this.done = bytes.length === 0
    if (this.done) records.end()
    else records.take(bytes)
    if (stream.stored !== undefined) this.sink.reached?.(stream.stored)
  }

  private give({ kind, start, textEnd, end }: CsvRecord): void {
    const verdict = this.awaitsHeader && kind === 'row' ? HEADER : VERDICTS[kind]
    if (verdict === HEADER) this.awaitsHeader = false
    const fate = start > 0 && start === this.stream.start ? 'discarded' : 'record'
    if (fate === 'record') this.recordCount++
    this.sink.line({ fate, key: start, start, textStart: textEnd - this.textLength, textEnd, end, verdict })
    this.textLength = 0
  }
}

async function firstLineSep(source: ByteSource): Promise<Bytes | undefined> {
  let offset = 0
  for await (const chunk of source.chunks(0, source.size)) {
    const at = chunk.findIndex((byte) => byte === CR || byte === LF)
    if (at >= 0) return lineSepIn(await source.read(offset + at, offset + at + 2))
    offset += chunk.length
  }
  return undefined
}

function multiLineRecords(syntax: CsvSyntax, access: FileAccess): TextRecords {
  return {
    read(split, sink, job, { from, stops } = {}) {
      async function open(): Promise<RecordReader> {
        if (!from) return new MultiLineReader(await openStream(split, access, {}, job), syntax, sink)
        const source = sourceOf(split.file)
        const rest = new PlainStream(source, { start: from.at, length: source.size - from.at }, access.bufferSize)
        return new MultiLineReader(rest, syntax, sink, syntax.lineSep ? undefined : await firstLineSep(source))
      }
      return readRecords(split, access, open, job, stops)
    },
  }
}

export const csvLinesFormat = (syntax: CsvSyntax, lines: LineOptions): Format => rowLinesFormat(lines, csvRule(syntax))

export const multiLineCsvFormat = (syntax: CsvSyntax, access: FileAccess): Format =>
  multiLineFormat(syntax, access, multiLineRecords(syntax, access))
