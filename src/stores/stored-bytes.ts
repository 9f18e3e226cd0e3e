import type { ByteSource, Span } from '../core/model/bytes/source'
import { blobSource, sliceOf } from './blob-source'

/** A Blob, or one range of a Blob that many files share. A slice is a call to another process, so none is made for each. */
export interface StoredBytes {
  blob: Blob
  range?: Span
}

export const rangeOf = ({ blob, range }: StoredBytes): Span => range ?? { start: 0, end: blob.size }

export function sizeOfStored(bytes: StoredBytes): number {
  const { start, end } = rangeOf(bytes)
  return end - start
}

/** Makes its slice when it is first read. */
class RangeSource implements ByteSource {
  readonly size: number
  private opened?: ByteSource

  constructor(
    private readonly whole: Blob,
    private readonly range: Span,
    private readonly name: string,
  ) {
    this.size = range.end - range.start
  }

  get blob(): Blob | undefined {
    return this.open().blob
  }

  read(start: number, end: number): ReturnType<ByteSource['read']> {
    return this.open().read(start, end)
  }

  chunks(start: number, end: number): ReturnType<ByteSource['chunks']> {
    return this.open().chunks(start, end)
  }

  private open(): ByteSource {
    return (this.opened ??= blobSource(sliceOf(this.whole, this.range.start, this.range.end), this.name))
  }
}

export function sourceOfStored({ blob, range }: StoredBytes, name: string): ByteSource {
  return range ? new RangeSource(blob, range, name) : blobSource(blob, name)
}
