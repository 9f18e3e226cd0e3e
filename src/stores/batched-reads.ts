import type { Bytes } from '../core/model/bytes/source'

let batch: { blobs: Blob[]; size: number; bytes: Promise<Bytes | undefined> } | undefined

async function readJoined(blobs: Blob[]): Promise<Bytes | undefined> {
  const joined = blobs.length === 1 ? blobs[0] : new Blob(blobs)
  const buffer = await joined.arrayBuffer().catch(() => undefined)
  return buffer?.byteLength === joined.size ? new Uint8Array(buffer) : undefined
}

/**
 * Each read is a call to another process, so the blobs that are asked for without an `await` between them share one. All
 * of them give `undefined` if one has changed on disk.
 */
export async function readInBatch(blob: Blob): Promise<Bytes | undefined> {
  batch ??= {
    blobs: [],
    size: 0,
    bytes: Promise.resolve().then(() => {
      const { blobs } = batch!
      batch = undefined
      return readJoined(blobs)
    }),
  }
  const [start, end] = [batch.size, (batch.size += blob.size)]
  batch.blobs.push(blob)
  return (await batch.bytes)?.subarray(start, end)
}
