import type { ByteSource, Bytes } from '../model/bytes/source'
import { LF } from '../model/bytes/utf8'
import type { Job } from '../model/job'
import { Cursor } from './cursor'
import type { Buffers } from './one-split'

/** Small, because the browser expands a whole piece at once, to as much as a thousand times its size. */
const PIECE_BYTES = 2 ** 14
/** The message for a line of 2 GiB depends on Hadoop's buffers, so a very long line is left to pako. */
const MAX_LINE_BYTES = 16 * 2 ** 20
/**
 * The browser gives its output in new buffers, where pako has one. Past this ratio they come faster than they are
 * collected: 16 GiB of one repeated line took 675 MiB.
 */
const MAX_EXPANSION = 50
/** A member that holds nothing, and one byte too many. */
const WITH_TRAILING_BYTE = Uint8Array.of(0x1f, 0x8b, 8, ...new Uint8Array(7), 3, ...new Uint8Array(10))

let isStrict: Promise<boolean> | undefined

/** Browsers refuse anything after the first member, as the standard asks. Node lets some of it pass. */
function refusesTrailingBytes(): Promise<boolean> {
  const expanded = new Blob([WITH_TRAILING_BYTE]).stream().pipeThrough(new DecompressionStream('gzip'))
  return expanded.pipeTo(new WritableStream()).then(
    () => false,
    () => true,
  )
}

/** Gives how many bytes it had expanded where it cannot go on, and nothing where it reaches the end. */
async function* expandNatively(source: ByteSource, progress: Cursor): AsyncGenerator<Bytes, number | undefined> {
  const input = new Cursor(source)
  const pieces = new ReadableStream<Bytes>({
    pull: async (queue) => (input.left > 0 ? queue.enqueue(await input.take(PIECE_BYTES)) : queue.close()),
  })
  const reader = pieces.pipeThrough<Bytes>(new DecompressionStream('gzip')).getReader()
  let [expanded, lineBytes] = [0, 0]
  while (lineBytes < MAX_LINE_BYTES && expanded <= MAX_EXPANSION * input.position) {
    // Whatever went wrong, the exact reader will meet it too and has the right words for it.
    const step = await reader.read().catch(() => undefined)
    if (!step) break
    progress.moveTo(input.position)
    if (step.done) return undefined
    expanded += step.value.length
    lineBytes = step.value.includes(LF) ? 0 : lineBytes + step.value.length
    if (step.value.length > 0) yield step.value
  }
  return expanded
}

/**
 * Expands a gzip file with the browser's own zlib, which is faster than pako, for readers that take buffers of any
 * size. At a second member, at damage, or where it expands very far, the file is decoded again from its start with
 * `exact`, which fails where Hadoop does, and the bytes that were already given are skipped.
 */
export async function* nativelyFirst(source: ByteSource, input: Cursor, exact: () => Buffers, job: Job): Buffers {
  let given = (await (isStrict ??= refusesTrailingBytes())) ? yield* expandNatively(source, input) : 0
  if (given === undefined) return
  input.moveTo(0)
  for await (const buffer of exact()) {
    if (given < buffer.length) yield buffer.subarray(given)
    else await job.pace()
    given = Math.max(0, given - buffer.length)
  }
}
