export type Bytes = Uint8Array<ArrayBuffer>

/** Half-open. */
export interface Span {
  start: number
  end: number
}

export type ReleaseBytes = () => void

/** A file's content, reached piece by piece. Ranges are half-open and are clipped to the size. */
export interface ByteSource {
  readonly size: number
  read(start: number, end: number): Promise<Bytes>
  /** For long reads. A chunk's memory may be reused for the next one. */
  chunks(start: number, end: number): AsyncIterable<Bytes>
  /**
   * Present where a read has a price. It begins to read a short range, and answers the reads within it from memory until it
   * is released. Ranges of many files cost far less when they are asked for together.
   */
  preload?(start: number, end: number): ReleaseBytes
  /** Where there is one, a download takes slices of it and copies nothing. */
  readonly blob?: Blob
  /** Set where every line has this many bytes, its line end included, so that nothing need be scanned. */
  readonly lineLength?: number
}

/** Bytes on their way to a file. They are valid until the next piece is asked for. */
export interface Piece {
  bytes: Bytes
  /** Where the same bytes already lie, so that they need no copy. */
  origin?: { blob: Blob; start: number }
}

const CHUNK_BYTES = 2 ** 20

/** A source whose bytes are at hand or can be computed. `slice` is only asked for ranges within the size. */
export function computedSource(size: number, slice: (start: number, end: number) => Bytes): ByteSource {
  return {
    size,
    read: async (start, end) => slice(Math.min(start, size), Math.min(end, size)),
    async *chunks(start, end) {
      const last = Math.min(end, size)
      for (let at = start; at < last; at += CHUNK_BYTES) yield slice(at, Math.min(at + CHUNK_BYTES, last))
    },
  }
}

export function memorySource(bytes: Bytes): ByteSource {
  return computedSource(bytes.length, (start, end) => bytes.subarray(start, end))
}

export function concatBytes(pieces: readonly Uint8Array[]): Bytes {
  const joined = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0))
  let at = 0
  for (const piece of pieces) {
    joined.set(piece, at)
    at += piece.length
  }
  return joined
}
