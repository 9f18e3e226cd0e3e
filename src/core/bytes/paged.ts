import { concatBytes, type ByteSource, type Bytes } from './source'
import { SourceCache } from './source-cache'

export const PAGE_BYTES = 2 ** 16
const PAGES_KEPT = 256

const pages = new SourceCache<Bytes>(PAGES_KEPT, () => 1)

/** A small read costs the same at 4 and at 64 KiB, so those around one edge share a page. One cache serves all files. */
export function paged(source: ByteSource): ByteSource {
  async function read(start: number, wantedEnd: number): Promise<Bytes> {
    const end = Math.min(wantedEnd, source.size)
    if (end - start > PAGE_BYTES + 1) return source.read(start, end)
    const pieces: Bytes[] = []
    for (let at = start - (start % PAGE_BYTES); Math.max(at, start) < end; at += PAGE_BYTES) {
      const page = await pages.get(source, at, () => source.read(at, at + PAGE_BYTES))
      pieces.push(page.subarray(Math.max(0, start - at), end - at))
    }
    return pieces.length === 1 ? pieces[0] : concatBytes(pieces)
  }
  return { size: source.size, read, chunks: (start, end) => source.chunks(start, end) }
}
