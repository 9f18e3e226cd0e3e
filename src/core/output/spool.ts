import type { Bytes } from '../model/bytes/source'
import { InputError } from '../model/errors'

/** Bytes on their way to a file. They are valid until the next piece is asked for. */
export interface Piece {
  bytes: Bytes
  /** Where the same bytes already lie, so that they need no copy. */
  origin?: { blob: Blob; start: number }
}

export type Segment = Bytes | Blob

/** A slice costs the browser about as much as a copy of this many bytes. */
const LEAST_SLICE_BYTES = 128 * 1024
const MOST_HELD_BYTES = 4 * 2 ** 20
const MOST_HELD_SEGMENTS = 4096

export function sizeOf(segments: readonly Segment[]): number {
  return segments.reduce((sum, segment) => sum + (segment instanceof Blob ? segment.size : segment.length), 0)
}

/** A browser builds a Blob in the background, and tells only its first reader if it ran out of room. */
export async function handOver(segments: Segment[], type?: string): Promise<Blob> {
  const blob = new Blob(segments, { type })
  try {
    await blob.slice(-1).arrayBuffer()
    return blob
  } catch (cause) {
    const message = 'The browser has no room for this output, or an input changed meanwhile. Nothing was written.'
    throw Object.assign(new InputError(message), { cause })
  }
}

/** Gathers a file of any size in bounded memory: as slices of its sources, and as copies that the browser keeps. */
export class Spool {
  size = 0
  private readonly handedOver: Blob[] = []
  private held: Segment[] = []
  private heldBytes = 0
  private slice?: { blob: Blob; start: number; end: number }

  async write({ bytes, origin }: Piece): Promise<void> {
    const { slice } = this
    if (bytes.length === 0) return
    if (slice && origin?.blob === slice.blob && origin.start === slice.end) slice.end += bytes.length
    else if (origin && bytes.length >= LEAST_SLICE_BYTES) {
      this.endSlice()
      this.slice = { ...origin, end: origin.start + bytes.length }
    } else return this.append([bytes.slice()])
    this.size += bytes.length
  }

  /** Takes segments that nothing will change any more. */
  async append(segments: readonly Segment[]): Promise<void> {
    this.endSlice()
    this.size += sizeOf(segments)
    for (const segment of segments) {
      this.held.push(segment)
      if (!(segment instanceof Blob)) this.heldBytes += segment.length
    }
    if (this.heldBytes < MOST_HELD_BYTES && this.held.length < MOST_HELD_SEGMENTS) return
    this.handedOver.push(await handOver(this.held))
    this.held = []
    this.heldBytes = 0
  }

  finish(): Segment[] {
    this.endSlice()
    return [...this.handedOver, ...this.held]
  }

  private endSlice(): void {
    if (this.slice) this.held.push(this.slice.blob.slice(this.slice.start, this.slice.end))
    this.slice = undefined
  }
}
