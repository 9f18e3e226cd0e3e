import type { SplitStream } from '../../codecs/split-stream'
import { InputError } from '../../model/errors'
import { MAX_INT } from '../../model/settings/parsers'
import type { RecordReader } from '../record-stream'
import type { LineSink } from '../text/line-reader'

/** Mirrors WholeTextFileRecordReader. The record keeps its byte order mark and line ends, and may be empty. */
export class WholeFileReader implements RecordReader {
  done = false
  fetched = 0
  recordCount = 0

  constructor(
    readonly stream: SplitStream,
    private readonly sink: LineSink,
  ) {}

  async advance(): Promise<void> {
    const { stream, sink } = this
    const bytes = await stream.fill()
    this.fetched += bytes.length
    if (this.fetched > MAX_INT) throw new InputError('wholeFileTooLarge')
    if (bytes.length > 0) sink.text?.(bytes, 0, bytes.length)
    else {
      this.done = true
      this.recordCount = 1
      sink.line({ fate: 'record', key: 0, start: 0, textStart: 0, textEnd: this.fetched, end: this.fetched })
    }
    if (stream.stored !== undefined) sink.reached?.(stream.stored)
  }
}
