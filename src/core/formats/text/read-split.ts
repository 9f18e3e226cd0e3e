import type { SplitStream } from '../../codecs/split-stream'
import type { Job } from '../../model/job'
import type { FileSplit } from '../file-access'
import { openStream, readRecords } from '../record-stream'
import type { StopLog } from '../stops'
import type { LineOptions } from './line-options'
import { LineReader, type LineSink } from './line-reader'

/** The bytes that a split's line reader gets. */
export function streamOf(split: FileSplit, options: LineOptions, job: Job): Promise<SplitStream> {
  return openStream(split, options, { takesAnyBuffers: !options.delimiter && !options.ignoreCorruptFiles }, job)
}

/** The plain reader of lines, which every faster path must equal. See `TextRecords.read`. */
export function readSplit(
  split: FileSplit,
  options: LineOptions,
  sink: LineSink,
  job: Job,
  stops?: StopLog,
): AsyncGenerator<number> {
  const open = async (): Promise<LineReader> => new LineReader(await streamOf(split, options, job), options, sink)
  return readRecords(split, options, open, job, stops)
}
