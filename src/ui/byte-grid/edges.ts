import type { Page } from '../../worker/bytes/page'

/** Where a split or a block starts, other than at the file's own start. */
export interface Mark {
  kind: 'split' | 'block'
  number: number
  offset: number
}

export function marksIn({ splitSize, splitCount, firstSplit, blockSize }: Page, start: number, end: number): Mark[] {
  function every(size: number, count: number, kind: Mark['kind'], firstNumber: number): Mark[] {
    const first = Math.max(1, Math.ceil(start / size))
    const length = Math.max(0, Math.min(count, Math.ceil(end / size)) - first)
    return Array.from({ length }, (_, nth) => ({
      kind,
      number: firstNumber + first + nth,
      offset: (first + nth) * size,
    }))
  }
  return [...every(splitSize, splitCount, 'split', firstSplit), ...every(blockSize, Infinity, 'block', 0)]
}
