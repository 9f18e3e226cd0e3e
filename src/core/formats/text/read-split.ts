import type { ByteSource } from '../../model/bytes/source'
import { DamageError } from '../../codecs/damage'
import { noteDamage } from './damage-log'
import { InputError, SparkError } from '../../model/errors'
import { FOLDER_AS_FILE } from '../../fs/list-status'
import type { Job } from '../../model/job'
import type { InputFile } from '../../splits/input'
import { checkedStream } from './checked-stream'
import { isOpenedBySpark, type RecordFormat } from '../format'
import { LineReader, type LineSink } from './line-reader'
import { PlainStream, type Extent, type SplitStream } from '../../codecs/split-stream'
import { noteStop } from './stops'

export interface FileSplit extends Extent {
  file: InputFile
}

export function sourceOf({ node, path }: InputFile): ByteSource {
  if (node === FOLDER_AS_FILE) throw new SparkError('FileNotFoundException', `Path is not a file: ${path}`)
  if (node.source) return node.source
  const remedy = node.origin === 'dropped' ? 'Drop it again to read it.' : 'A listing gives sizes only.'
  throw new InputError(`The bytes of ${path} are not here. ${remedy}`)
}

export async function streamOf(split: FileSplit, format: RecordFormat, job: Job): Promise<SplitStream> {
  const open = (source: ByteSource): Promise<SplitStream> => streamOver(source, split, format, job)
  return split.file.checksums ? checkedStream(split, format, job, open) : open(sourceOf(split.file))
}

async function streamOver(source: ByteSource, split: FileSplit, format: RecordFormat, job: Job): Promise<SplitStream> {
  const { codec } = split.file
  if (!codec) return new PlainStream(source, split, format.bufferSize)
  const takesAnyFills = !format.delimiter && !format.ignoreCorruptFiles && !format.whole
  return codec.open(source, split, format.bufferSize, job, { bySpark: isOpenedBySpark(format), takesAnyFills })
}

/** Whether ignoreCorruptFiles covers an error. An RDD ignores only an IOException; Spark SQL ignores all of ours. */
export function isIgnorable(error: unknown, format: RecordFormat): boolean {
  return error instanceof SparkError && (!!format.dataFrame || /(IO|EOF|Checksum)Exception$/.test(error.javaClass))
}

/**
 * The plain reader, which every faster path must equal. It pauses after each fill, and yields how many bytes it has
 * fetched, so that the caller can drain its sink, stop early or come back later.
 */
export async function* readSplit(
  split: FileSplit,
  format: RecordFormat,
  sink: LineSink,
  job: Job,
): AsyncGenerator<number> {
  let reader: LineReader | undefined
  try {
    const stream = await streamOf(split, format, job)
    for (reader = new LineReader(stream, format, sink); !reader.done;) {
      await job.pace()
      await reader.advance()
      if (stream.stored !== undefined) sink.reached?.(stream.stored)
      yield reader.fetched - stream.start
    }
    if (!stream.endedEarly) return
    noteDamage(split.file, format, 'unnoticed')
    noteStop(split, format, { outcome: 'unnoticed', recordCount: reader.recordCount })
  } catch (error) {
    if (error instanceof DamageError) noteDamage(split.file, format, error)
    if (!(error instanceof SparkError)) throw error
    const outcome = format.ignoreCorruptFiles && isIgnorable(error, format) ? 'ignored' : 'fails'
    const { javaClass, message } = error
    noteStop(split, format, { outcome, exception: { javaClass, message }, recordCount: reader?.recordCount ?? 0 })
    if (outcome === 'fails') throw error
  }
}
