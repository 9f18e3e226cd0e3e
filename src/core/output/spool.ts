import type { Bytes, Piece } from '../model/bytes/source'
import { handOver } from '../model/bytes/hand-over'

export { handOver }

export type Segment = Bytes | Blob

/** A slice costs the browser about as much as a copy of this many bytes. */
export const MIN_SLICE_BYTES = 128 * 1024
const MAX_HELD_BYTES = 4 * 2 ** 20
const MAX_HELD_SEGMENTS = 4096

export function sizeOf(segments: readonly Segment[]): number {
  return segments.reduce((sum, segment) => sum + (segment instanceof Blob ? segment.size : segment.length), 0)
}

/** Gathers a file of any size in bounded memory: as slices of its sources, and as copies in Blobs, which the browser stores. */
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
    else if (origin && bytes.length >= MIN_SLICE_BYTES) {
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
    if (this.heldBytes < MAX_HELD_BYTES && this.held.length < MAX_HELD_SEGMENTS) return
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
