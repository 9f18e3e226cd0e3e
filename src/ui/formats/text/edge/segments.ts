import type { Span } from '../../../../core/model/bytes/source'

/** The cells that a gap between two segments takes. */
export const GAP_CELLS = 3

/** Which bytes to show in `cellCount` cells: as many as fit around each place, with gaps between. */
export function segmentsAround(places: number[], cellCount: number, fileSize: number, maxReach: number): Span[] {
  const sorted = places.toSorted((a, b) => a - b)
  let best: Span[] = []
  for (let reach = 1; reach <= maxReach; reach++) {
    const segments: Span[] = []
    for (const place of sorted) {
      const last = segments.at(-1)
      const end = Math.min(fileSize, place + reach)
      if (last && place - reach <= last.end + GAP_CELLS) last.end = end
      else segments.push({ start: Math.max(0, place - reach), end })
    }
    const cells = segments.reduce((sum, { start, end }) => sum + end - start + GAP_CELLS, -GAP_CELLS)
    if (cells > cellCount && best.length > 0) break
    best = segments
  }
  return best
}
