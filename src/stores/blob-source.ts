import { PARALLEL_READS } from '../core/model/bytes/parallel-reads'
import type { ByteSource, Bytes, ReleaseBytes, Span } from '../core/model/bytes/source'
import { InputError } from '../core/model/errors'
import { readInBatch } from './batched-reads'

const CHUNK_BYTES = 2 ** 20
/** Reading this much more costs less than a slice does. */
const MAX_UNSLICED_BYTES = 2 ** 16

/** In WebKit before Safari 26.4, no stream can fill a buffer that its reader brings. */
function canStreamIntoBuffer(): boolean {
  try {
    new Blob([]).stream().getReader({ mode: 'byob' })
    return true
  } catch {
    return false
  }
}

const CAN_STREAM = canStreamIntoBuffer()

/** Chromium collects a BYOB reader that only a suspended function holds, and its read then never returns. */
const openReaders = new Set<ReadableStreamBYOBReader>()
/** Fresh memory costs more to fill than memory that has been filled before. */
const spareBuffers: ArrayBuffer[] = []

/** Streams a blob through one buffer, which is more than twice as fast as asking for a new one each time. */
async function* streamed(blob: Blob, unreadable: (cause: unknown) => never): AsyncGenerator<Bytes> {
  const reader = blob.stream().getReader({ mode: 'byob' })
  openReaders.add(reader)
  // Each read takes the buffer away and gives it back as a new one.
  let buffer = spareBuffers.pop() ?? new ArrayBuffer(CHUNK_BYTES)
  try {
    for (let left = blob.size; left > 0;) {
      const min = Math.min(left, CHUNK_BYTES)
      const { value } = await reader.read(new Uint8Array(buffer), { min }).catch(unreadable)
      if (!value?.length) unreadable(new Error('The stream ended early.'))
      buffer = value.buffer
      left -= value.length
      yield value
    }
  } finally {
    openReaders.delete(reader)
    if (buffer.byteLength > 0 && spareBuffers.length < PARALLEL_READS) spareBuffers.push(buffer)
    // Cancelling a failed stream rejects with the failure that was just thrown.
    reader.cancel().catch(() => {})
  }
}

/** A slice is a call to another process. A File needs one all the same, to hold it to the size that it had. */
export function sliceOf(blob: Blob, start: number, end: number): Blob {
  return start === 0 && end >= blob.size && !(blob instanceof File) ? blob : blob.slice(start, end)
}

export function blobSource(blob: Blob, name: string): ByteSource {
  const { size } = blob
  let preloads: Array<Span & { bytes: Promise<Bytes | undefined> }> = []

  function unreadable(cause: unknown): never {
    throw Object.assign(new InputError('droppedFileChanged', { name }), { cause })
  }

  function preload(from: number, to: number): ReleaseBytes {
    const [start, end] = size <= MAX_UNSLICED_BYTES ? [0, size] : [from, Math.min(to, size)]
    const begun = { start, end, bytes: readInBatch(end - start === size ? blob : blob.slice(start, end)) }
    // The latest comes first, since it has seen the file last.
    preloads = [begun, ...preloads]
    return () => void (preloads = preloads.filter((other) => other !== begun))
  }

  async function read(start: number, end: number): Promise<Bytes> {
    const held = preloads.find((span) => span.start <= start && Math.min(end, size) <= span.end)
    const bytes = held && (await held.bytes)
    // A copy keeps no batch alive. After a batch that failed, each file's own read shows whether it is the cause.
    if (bytes) return bytes.slice(start - held.start, end - held.start)
    return new Uint8Array(await sliceOf(blob, start, end).arrayBuffer().catch(unreadable))
  }

  async function* chunks(start: number, end: number): AsyncGenerator<Bytes> {
    const last = Math.min(end, size)
    if (CAN_STREAM && last - start > CHUNK_BYTES) return yield* streamed(sliceOf(blob, start, end), unreadable)
    for (let at = start; at < last; at += CHUNK_BYTES) yield await read(at, Math.min(at + CHUNK_BYTES, last))
  }

  return { size, blob, read, chunks, preload }
}
