import type { ByteSource } from '../../core/model/bytes/source'
import { InputError } from '../../core/model/errors'
import { nameOf } from '../../core/fs/path'
import { joinedSource } from '../joined-source'
import { sourceOfStored } from '../stored-bytes'
import type { Span } from './records'

export interface Piece {
  readonly size: number
  blob?: Blob
}

/**
 * This tab's Blobs of the stored pieces. Chromium counts a deleted piece against the quota while any Blob of it is
 * alive, so files reach theirs through here, where it can be taken from them whatever cache still holds the file.
 */
export class Pieces {
  private readonly known = new Map<string, { size: number; piece: WeakRef<Piece> }>()
  private opened = new WeakMap<Span[], ByteSource>()

  get ids(): string[] {
    return [...this.known.keys()]
  }

  /** The piece lasts as long as the caller, or a source that is made of it, holds it. */
  add(id: string, blob: Blob): Piece {
    const piece = this.known.get(id)?.piece.deref() ?? { size: blob.size, blob }
    this.known.set(id, { size: piece.size, piece: new WeakRef(piece) })
    return piece
  }

  /** Gives their size. */
  release(ids: string[]): number {
    let bytes = 0
    for (const id of ids) {
      const known = this.known.get(id)
      const piece = known?.piece.deref()
      if (piece) piece.blob = undefined
      bytes += known?.size ?? 0
      this.known.delete(id)
    }
    if (bytes > 0) this.opened = new WeakMap()
    return bytes
  }

  /** A slice is a call to another process, so none is made until the file is read. */
  sourceOf(path: string, spans: Span[], pieceOf: (id: string) => Piece | undefined): ByteSource | undefined {
    const pieces = spans.map(([id]) => pieceOf(id))
    if (pieces.includes(undefined)) return undefined
    const join = (): ByteSource =>
      joinedSource(
        spans.map(([, start, end], at) => ({
          size: end - start,
          open() {
            const { blob } = pieces[at]!
            if (!blob) throw new InputError('storedFileDeleted', { name: nameOf(path) })
            return sourceOfStored({ blob, range: { start, end } }, nameOf(path))
          },
        })),
      )
    const joined = (): ByteSource => this.opened.get(spans) ?? this.opened.set(spans, join()).get(spans)!
    return {
      size: spans.reduce((sum, [, start, end]) => sum + end - start, 0),
      read: (start, end) => joined().read(start, end),
      chunks: (start, end) => joined().chunks(start, end),
      get blob() {
        return joined().blob
      },
    }
  }
}
