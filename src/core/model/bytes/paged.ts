import { concatBytes, type ByteSource, type Bytes } from './source'
import { SourceCache } from './source-cache'

export const PAGE_BYTES = 2 ** 16
/** Edges mostly fall between pages, so a page reaches this far into its neighbours, and one read serves both sides. */
const MARGIN_BYTES = 2 ** 10
const MAX_CACHED_PAGES = 256

const pages = new SourceCache<Bytes>(MAX_CACHED_PAGES, () => 1)

/** A small read costs the same at 4 and at 64 KiB, so those around one edge share a page. One cache serves all files. */
export function paged(source: ByteSource): ByteSource {
  async function read(start: number, wantedEnd: number): Promise<Bytes> {
    const end = Math.min(wantedEnd, source.size)
    if (end - start > PAGE_BYTES + 1) return source.read(start, end)
    const pieces: Bytes[] = []
    for (let at = start; at < end;) {
      const nth = Math.floor((at + MARGIN_BYTES) / PAGE_BYTES)
      const [from, to] = [Math.max(0, nth * PAGE_BYTES - MARGIN_BYTES), (nth + 1) * PAGE_BYTES + MARGIN_BYTES]
      const page = await pages.get(source, nth, () => source.read(from, to))
      pieces.push(page.subarray(at - from, end - from))
      at = to
    }
    return pieces.length === 1 ? pieces[0] : concatBytes(pieces)
  }
  return { size: source.size, read, chunks: (start, end) => source.chunks(start, end) }
}
