import type { Job } from '../../model/job'
import { sourceOf, type FileSplit } from '../file-access'
import type { LineOptions } from './line-options'
import type { StopLog } from '../stops'
import { LineReader, type LineSink } from './line-reader'
import { readSplit } from './read-split'
import { PlainStream, type SplitStream } from '../../codecs/split-stream'

/** A line end inside an uncompressed split, from which the plain reader can go on as if it had never stopped. */
export interface Checkpoint {
  /** Where the line end begins. */
  at: number
  /** How far the keys have fallen behind the offsets. */
  drift: number
  recordsBefore: number
}

/** Like `readSplit`, from a checkpoint if there is one. The line end there is reported as a discarded line. */
export async function* readFrom(
  split: FileSplit,
  checkpoint: Checkpoint | undefined,
  options: LineOptions,
  sink: LineSink,
  job: Job,
  stops?: StopLog,
): AsyncGenerator<number> {
  if (!checkpoint) return yield* readSplit(split, options, sink, job, stops)
  const { at, drift } = checkpoint
  const end = split.start + split.length
  // Results depend on where buffers begin, so they keep the places that they had from the split's start.
  let unwanted = (at - split.start) % options.bufferSize
  const plain = new PlainStream(
    sourceOf(split.file),
    { start: at - unwanted, length: end - at + unwanted },
    options.bufferSize,
  )
  const stream: SplitStream = {
    start: at,
    end: end + drift,
    get pastEnd() {
      return plain.pastEnd
    },
    async fill() {
      const buffer = (await plain.fill()).subarray(unwanted)
      unwanted = 0
      return buffer
    },
  }
  const keyed: LineSink = { text: sink.text?.bind(sink), line: (line) => sink.line({ ...line, key: line.key - drift }) }
  for (const reader = new LineReader(stream, options, keyed); !reader.done;) {
    await job.pace()
    await reader.advance()
    yield reader.fetched - split.start
  }
}
