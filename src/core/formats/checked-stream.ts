// What a task reads of a local file that does not match its .crc file.
import type { ByteSource, Bytes } from '../model/bytes/source'
import { DamageError } from '../codecs/damage'
import type { SparkError } from '../model/errors'
import { isChecksumError } from '../fs/checksums'
import { InputChecker } from '../fs/input-checker'
import type { Job } from '../model/job'
import type { FileSplit } from './file-access'
import type { StreamUse } from './record-stream'
import type { SplitStream } from '../codecs/split-stream'

/** Java reads in pieces of this size through a BufferedInputStream, and to the end of a stream. */
const JAVA_READ_BYTES = 8192
/** CBZip2InputStream fills a buffer of its own from a BufferedInputStream, after the file's header. */
const BZIP2_BUFFER_BYTES = 9216
const BZIP2_HEADER_BYTES = 4
/** A bzip2 task reads on past its split until a line ends. This is room for several blocks. */
const BZIP2_OVERRUN_BYTES = 4 * 2 ** 20

type Open = (source: ByteSource) => Promise<SplitStream>

function withFill(stream: SplitStream, fill: () => Promise<Bytes>): SplitStream {
  return {
    start: stream.start,
    end: stream.end,
    get pastEnd() {
      return stream.pastEnd
    },
    get stored() {
      return stream.stored
    },
    fill,
  }
}

/** Each buffer of the line reader is one read of the file. */
function checkingBuffers(stream: SplitStream, checker: InputChecker, bufferSize: number): SplitStream {
  return withFill(stream, async () => {
    const left = stream.end! - checker.position
    await checker.read(left > 0 ? Math.min(left, bufferSize) : bufferSize)
    return stream.fill()
  })
}

/** The first read to fail, and how far the bytes that reach the decoder go. */
interface FailedRead {
  error: SparkError
  end: number
}

/** Runs `read` until it gives nothing or the checker comes to `until`. Each gives how many bytes it passes on. */
async function firstFailure(
  checker: InputChecker,
  read: () => Promise<number>,
  until: number,
  job: Job,
): Promise<FailedRead | undefined> {
  let end = checker.position
  try {
    for (let length; checker.position < until && (length = await read()) > 0; end += length) await job.pace()
    return undefined
  } catch (error) {
    if (isChecksumError(error)) return { error, end }
    throw error
  }
}

/** The reads of Hadoop's bzip2 stream. A BufferedInputStream that is empty lets a long read pass it by. */
function bzip2Reads(checker: InputChecker): () => Promise<number> {
  let buffered = 0
  return async () => {
    const wanted = checker.position === 0 ? BZIP2_HEADER_BYTES : BZIP2_BUFFER_BYTES
    const atHand = buffered + (await checker.read(Math.max(wanted - buffered, JAVA_READ_BYTES)))
    buffered = Math.max(0, atHand - wanted)
    return atHand - buffered
  }
}

function cutAt(source: ByteSource, size: number): ByteSource {
  return {
    size,
    read: (start, end) => source.read(Math.min(start, size), Math.min(end, size)),
    chunks: (start, end) => source.chunks(Math.min(start, size), Math.min(end, size)),
  }
}

/** The decoder gets the bytes before the read that fails, and the error takes the place of their end. */
async function checkingDecoder(
  { file, start, length }: FileSplit,
  checker: InputChecker,
  bufferSize: number,
  job: Job,
  open: Open,
): Promise<SplitStream> {
  const { data } = file.checksums!
  const isBzip2 = file.codec!.name === 'bzip2'
  const failure = isBzip2
    ? await firstFailure(checker, bzip2Reads(checker), start + length + BZIP2_OVERRUN_BYTES, job)
    : await firstFailure(checker, () => checker.read(bufferSize), Infinity, job)
  if (!failure) return open(data)
  if (failure.end === 0) throw failure.error
  const replaceCut = (error: unknown): never => {
    throw error instanceof DamageError && error.reason === 'cut' ? failure.error : error
  }
  const stream = await open(cutAt(data, failure.end)).catch(replaceCut)
  return withFill(stream, async () => {
    const buffer = await stream.fill().catch(replaceCut)
    // Hadoop's search for the next bzip2 block takes any failure for the end of the file.
    if (buffer.length === 0 && !isBzip2) throw failure.error
    return buffer
  })
}

/** The stream that `open` makes of a split of a file with checksums, which fails where Hadoop's check does. */
export async function checkedStream(
  split: FileSplit,
  { bufferSize, readsToEnd }: StreamUse & { bufferSize: number },
  job: Job,
  open: Open,
): Promise<SplitStream> {
  const { path, codec } = split.file
  const checksums = split.file.checksums!
  if (await checksums.verify(job)) return open(checksums.data)
  const checker = await InputChecker.open(checksums, path, split.start)
  if (codec) return checkingDecoder(split, checker, bufferSize, job, open)
  if (!readsToEnd) return checkingBuffers(await open(checksums.data), checker, bufferSize)
  const failure = await firstFailure(checker, () => checker.read(JAVA_READ_BYTES), Infinity, job)
  if (failure) throw failure.error
  return open(checksums.data)
}
