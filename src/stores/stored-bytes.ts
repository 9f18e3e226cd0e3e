import type { ByteSource, Bytes, Span } from '../core/model/bytes/source'
import { SourceCache } from '../core/model/bytes/source-cache'
import { blobSource, sliceOf } from './blob-source'

/** A Blob, or one range of a Blob that many files share. */
export interface StoredBytes {
  blob: Blob
  range?: Span
}

export function sizeOfStored({ blob, range }: StoredBytes): number {
  return range ? range.end - range.start : blob.size
}

/** A page reaches this far into the next, so that it holds all of each small file that starts in it. */
const MAX_SMALL_BYTES = 2 ** 16
const PAGE_BYTES = 2 ** 20
const MAX_CACHED_PAGES = 8

const pages = new SourceCache<Bytes>(MAX_CACHED_PAGES, () => 1)

/** Each slice and each read is a call to another process. So the slice is made late, and small neighbours share a read. */
class RangeSource implements ByteSource {
  readonly size: number
  private sliced?: ByteSource

  constructor(
    private readonly whole: Blob,
    private readonly range: Span,
    private readonly name: string,
  ) {
    this.size = range.end - range.start
  }

  get blob(): Blob | undefined {
    return this.slice().blob
  }

  async read(start: number, end: number): Promise<Bytes> {
    const { whole, range, size } = this
    if (size > MAX_SMALL_BYTES) return this.slice().read(start, end)
    const from = range.start - (range.start % PAGE_BYTES)
    const load = (): Promise<Bytes> => blobSource(whole, this.name).read(from, from + PAGE_BYTES + MAX_SMALL_BYTES)
    const page = await pages.get(whole, from, load)
    // A view would keep the whole page alive.
    return page.subarray(range.start - from, range.end - from).slice(start, end)
  }

  async *chunks(start: number, end: number): AsyncGenerator<Bytes> {
    if (this.size > MAX_SMALL_BYTES) yield* this.slice().chunks(start, end)
    else if (start < Math.min(end, this.size)) yield await this.read(start, end)
  }

  private slice(): ByteSource {
    return (this.sliced ??= blobSource(sliceOf(this.whole, this.range.start, this.range.end), this.name))
  }
}

export function sourceOfStored({ blob, range }: StoredBytes, name: string): ByteSource {
  return range ? new RangeSource(blob, range, name) : blobSource(blob, name)
}
