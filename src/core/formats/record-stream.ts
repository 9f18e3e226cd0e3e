// For formats that read a split as a stream: through its checksums and its codec, and under ignoreCorruptFiles.
import { DamageError } from '../codecs/damage'
import { PlainStream, type SplitStream } from '../codecs/split-stream'
import type { ByteSource } from '../model/bytes/source'
import { SparkError } from '../model/errors'
import type { Job } from '../model/job'
import { checkedStream } from './checked-stream'
import { isIgnorable, sourceOf, type FileAccess, type FileSplit } from './file-access'
import type { StopLog } from './stops'

/** How a record reader takes its bytes. */
export interface StreamUse {
  /** Its records do not depend on where one read of the buffer ends and the next begins. */
  takesAnyBuffers?: boolean
  /** It reads the file to its end before it gives a record. */
  readsToEnd?: boolean
}

export interface RecordReader {
  readonly stream: SplitStream
  readonly done: boolean
  /** The offset after the last byte fetched. */
  readonly fetched: number
  readonly recordCount: number
  /** Fills the buffer once, and hands on the records that end in it. */
  advance(): Promise<void>
}

export async function openStream(split: FileSplit, access: FileAccess, use: StreamUse, job: Job): Promise<SplitStream> {
  const { codec, checksums } = split.file
  const { bufferSize, isOpenedBySpark: bySpark } = access
  const open = async (source: ByteSource): Promise<SplitStream> =>
    codec
      ? codec.open(source, split, bufferSize, job, { bySpark, takesAnyBuffers: use.takesAnyBuffers })
      : new PlainStream(source, split, bufferSize)
  return checksums ? checkedStream(split, { ...use, bufferSize }, job, open) : open(sourceOf(split.file))
}

/** Runs a reader to its end, and yields how many bytes it has fetched. It throws what the task would. */
export async function* readRecords(
  split: FileSplit,
  access: FileAccess,
  open: () => Promise<RecordReader>,
  job: Job,
  stops?: StopLog,
): AsyncGenerator<number> {
  let reader: RecordReader | undefined
  try {
    for (reader = await open(); !reader.done;) {
      await job.pace()
      await reader.advance()
      yield reader.fetched - reader.stream.start
    }
    if (reader.stream.endedEarly) {
      stops?.note(split, { outcome: 'unnoticed', recordCount: reader.recordCount }, 'unnoticed')
    }
  } catch (error) {
    if (!(error instanceof SparkError)) throw error
    const outcome = access.ignoreCorruptFiles && isIgnorable(error, access) ? 'ignored' : 'fails'
    const { javaClass, message } = error
    const stop = { outcome, exception: { javaClass, message }, recordCount: reader?.recordCount ?? 0 } as const
    stops?.note(split, stop, error instanceof DamageError ? error : undefined)
    if (outcome === 'fails') throw error
  }
}
