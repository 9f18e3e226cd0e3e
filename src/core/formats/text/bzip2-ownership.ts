import type { Job } from '../../model/job'
import { sourceOf } from '../file-access'
import type { Splits } from '../../splits/splits'
import { USUAL_MAX_BYTES, byteOf, firstMarker, markerBefore, markersBetween } from '../../codecs/bzip2/markers'

/** A block as its marker shows it, without decoding it. It is taken to reach the next marker. */
export interface OwnedBlock {
  /** In bits. The rest is in bytes of the file. */
  marker: number
  start: number
  end: number
  split: number
}

/** The blocks that touch a range of a file, each with the split that reads it. */
export async function* blocksIn(
  splits: Splits,
  fileIndex: number,
  start: number,
  end: number,
  job: Job,
): AsyncGenerator<OwnedBlock> {
  const source = sourceOf(splits.input.files[fileIndex])
  const first = start < USUAL_MAX_BYTES ? await firstMarker(source, 0, job, 8 * USUAL_MAX_BYTES) : undefined
  const owned = (marker: number, blockEnd: number): OwnedBlock => ({
    marker,
    start: byteOf(marker),
    end: blockEnd,
    split: splits.indexAt(fileIndex, marker === first ? 0 : byteOf(marker)),
  })

  let marker = await markerBefore(source, 8 * (start + 1), job)
  for await (const next of markersBetween(source, 8 * (start + 1), 8 * (end + USUAL_MAX_BYTES), job)) {
    if (marker !== undefined) yield owned(marker, byteOf(next))
    if (byteOf((marker = next)) >= end) return
  }
  if (marker !== undefined) yield owned(marker, Math.min(source.size, byteOf(marker) + USUAL_MAX_BYTES))
}
