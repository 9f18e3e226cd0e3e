// Rows as spark.read.json finds them.
import type { SplitStream } from '../../codecs/split-stream'
import { concatBytes, type ByteSource, type Bytes } from '../../model/bytes/source'
import { Recent, oncePer } from '../../model/recent'
import { PREVIEW_BYTES } from '../file-records'
import { sourceOf, type FileAccess, type FileSplit } from '../file-access'
import type { Format, TextRecords } from '../format'
import { openStream, readRecords, type RecordReader } from '../record-stream'
import { multiLineFormat } from '../rows/multi-line'
import { rowLinesFormat } from '../rows/row-lines'
import { UNREAD, type RowRule, type Verdict } from '../rows/verdict'
import type { LineOptions } from '../text/line-options'
import type { Line, LineSink } from '../text/line-reader'
import { openText } from '../text/open-text'
import { JsonDocument } from './json-document'
import { JsonValue, type JsonSyntax } from './json-value'

const OPEN_BRACE = 0x7b

export function jsonRule(syntax: JsonSyntax): RowRule {
  return {
    id: JSON.stringify(syntax),
    hasHeader: false,
    opensRow: (byte) => byte === OPEN_BRACE,
    parser: (use) => new JsonValue(syntax, use === 'show'),
  }
}

/** A file's value, and the unread rest if there is one. Each comes with its opening only. */
type Parts = Array<{ line: Line; opening: Bytes }>

function give(parts: Parts, sink: LineSink): void {
  for (const { line, opening } of parts) {
    sink.text?.(opening, 0, opening.length)
    sink.line(line)
  }
}

/** Like Spark, it fetches no more buffers once the value has ended. */
class MultiLineReader implements RecordReader {
  done = false
  fetched = 0
  recordCount = 0
  private readonly document: JsonDocument
  private opening: Bytes = new Uint8Array()

  constructor(
    readonly stream: SplitStream,
    private readonly split: FileSplit,
    syntax: JsonSyntax,
    private readonly sink: LineSink,
    private readonly onParts: (parts: Parts) => void,
  ) {
    this.document = new JsonDocument(syntax)
  }

  async advance(): Promise<void> {
    const { stream, document, sink, opening } = this
    const bytes = await stream.fill()
    const base = this.fetched
    this.fetched += bytes.length
    if (opening.length < PREVIEW_BYTES) this.opening = concatBytes([opening, bytes.subarray(0, PREVIEW_BYTES)])
    document.take(bytes)
    if (stream.stored !== undefined) sink.reached?.(stream.stored)
    this.done = bytes.length === 0 || document.valueEnd !== undefined
    if (!this.done || this.fetched === 0) return

    const size = this.split.file.codec ? this.fetched : this.split.length
    const { unreadAt = size, valueEnd = size } = document
    const textEnd = document.hasFailed ? size : valueEnd
    const part = (start: number, textEnd: number, end: number, verdict: Verdict, text: Bytes): Parts[number] => ({
      line: { fate: 'record', key: start, start, textStart: start, textEnd, end, verdict },
      opening: text.slice(0, Math.min(PREVIEW_BYTES, textEnd - start)),
    })
    const parts = [part(0, textEnd, unreadAt, document.end(), this.opening)]
    if (unreadAt < size) parts.push(part(unreadAt, size, size, UNREAD, bytes.subarray(Math.max(0, unreadAt - base))))
    this.recordCount = parts.length
    this.onParts(parts)
    give(parts, sink)
  }
}

const MAX_PARTS_PER_FILE = 3

/** The one value can be a gigabyte long, and the map and the Bytes tab ask for it at every move. */
class KnownParts {
  readonly of = oncePer((_source: ByteSource) => new Recent<string, Parts>(MAX_PARTS_PER_FILE))
}

export const jsonLinesFormat = (syntax: JsonSyntax, lines: LineOptions): Format =>
  rowLinesFormat(lines, jsonRule(syntax))

export function multiLineJsonFormat(syntax: JsonSyntax, access: FileAccess): Format {
  const recordsOf = (known?: Recent<string, Parts>): TextRecords => ({
    async *read(split, sink, job, { stops } = {}) {
      const key = [format.id, split.file.codec?.name, split.file.checksums?.id].join()
      const parts = known?.get(key)
      if (parts) return give(parts, sink)
      const open = async (): Promise<RecordReader> =>
        new MultiLineReader(await openStream(split, access, {}, job), split, syntax, sink, (found) =>
          known?.set(key, found),
        )
      yield* readRecords(split, access, open, job, stops)
    },
  })
  const format = multiLineFormat(syntax, access, recordsOf())
  return {
    ...format,
    open(file) {
      const known = file.scans.of(KnownParts).of(sourceOf(file.splits.input.files[file.fileIndex]))
      return openText(file, { ...format, text: recordsOf(known) })
    },
  }
}
