import type { ByteSource } from '../../model/bytes/source'
import { SourceCache } from '../../model/bytes/source-cache'
import type { Job } from '../../model/job'
import { BLOCK_MARKER } from '../constants'

export const MARKER_BITS = 48
/** More than any compressor makes of one block. */
export const USUAL_MAX_BYTES = 1.25 * 2 ** 20
const PAGE_BYTES = 256 * 1024
/** A marker that starts in a page's last byte reaches this far into the next. */
const OVERLAP_BYTES = 6
const STRIDE = 4

/**
 * Any marker covers two whole bytes at a multiple of STRIDE. For each value that they can have, this holds how many
 * bits before them the marker starts.
 */
const LEAD_BITS = new Int8Array(1 << 16).fill(-1)
for (let lead = 0; lead < 8 * STRIDE; lead++) LEAD_BITS[Math.floor(BLOCK_MARKER / 2 ** (32 - lead)) % 2 ** 16] = lead

function isMarkerAt(bytes: Uint8Array, bit: number): boolean {
  if (bit < 0 || bit + MARKER_BITS > 8 * bytes.length) return false
  let value = 0
  for (let at = bit; at < bit + MARKER_BITS; at++) value = 2 * value + ((bytes[at >> 3] >> (7 - (at & 7))) & 1)
  return value === BLOCK_MARKER
}

function markersIn(bytes: Uint8Array): Uint32Array {
  const found: number[] = []
  for (let at = 0; at < bytes.length - 1; at += STRIDE) {
    const lead = LEAD_BITS[(bytes[at] << 8) | bytes[at + 1]]
    if (lead >= 0 && isMarkerAt(bytes, 8 * at - lead)) found.push(8 * at - lead)
  }
  return Uint32Array.from(found.filter((bit) => bit < 8 * PAGE_BYTES))
}

/** Enough for 16 GiB of ordinary files. */
const pages = new SourceCache<Uint32Array>(16 * 2 ** 20, (markers) => 256 + markers.byteLength)

/** The bit offsets of the markers that start in a range of bits. Like Hadoop, it takes a chance match for a marker. */
export async function* markersBetween(source: ByteSource, from: number, to: number, job: Job): AsyncGenerator<number> {
  const end = Math.min(to / 8, source.size)
  for (let start = Math.floor(from / 8 / PAGE_BYTES) * PAGE_BYTES; start < end; start += PAGE_BYTES) {
    await job.pace()
    const load = async (): Promise<Uint32Array> =>
      markersIn(await source.read(start, start + PAGE_BYTES + OVERLAP_BYTES))
    for (const inPage of await pages.get(source, start, load)) {
      const bit = 8 * start + inPage
      if (bit >= to) return
      if (bit >= from) yield bit
    }
  }
}

export async function nextMarker(
  source: ByteSource,
  from: number,
  job: Job,
  to = Infinity,
): Promise<number | undefined> {
  for await (const marker of markersBetween(source, from, to, job)) return marker
  return undefined
}

/** The last marker before a bit, if it is near enough for its block to reach that far. */
export async function markerBefore(source: ByteSource, bit: number, job: Job): Promise<number | undefined> {
  let last: number | undefined
  for await (last of markersBetween(source, Math.max(0, bit - 8 * USUAL_MAX_BYTES), bit, job));
  return last
}

export const byteOf = (bit: number): number => Math.floor(bit / 8)

export const HEADER_BYTES = 4

/** The marker at which a task starts. The one just after the file's header is kept for the first split. */
export async function firstMarker(
  source: ByteSource,
  splitStart: number,
  job: Job,
  to?: number,
): Promise<number | undefined> {
  if (splitStart > 0) return nextMarker(source, 8 * Math.max(splitStart, HEADER_BYTES + 1), job, to)
  const hasHeader = String.fromCharCode(...(await source.read(0, 2))) === 'BZ'
  return nextMarker(source, hasHeader ? 8 * HEADER_BYTES : 0, job, to)
}
