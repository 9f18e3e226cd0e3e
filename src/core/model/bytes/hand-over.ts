import { InputError } from '../errors'
import type { Bytes } from './source'

/** Makes a Blob, and reads its last byte: a browser builds it in the background, and only a read shows that it ran out of room. */
export async function handOver(segments: Array<Bytes | Blob>, type?: string): Promise<Blob> {
  const blob = new Blob(segments, { type })
  try {
    await blob.slice(-1).arrayBuffer()
    return blob
  } catch (cause) {
    throw Object.assign(new InputError('noRoomForOutput'), { cause })
  }
}
