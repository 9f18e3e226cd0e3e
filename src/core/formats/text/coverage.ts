import type { Owned } from '../file-records'

export interface Flaw {
  /** Two partitions read the bytes of an overlap, and none those of a hole. */
  kind: 'overlap' | 'hole'
  start: number
  end: number
}

/** Where the ranges of consecutive splits fail to meet. Give `size` if the last of them ends its file. */
export function flawsAmong(ranges: readonly Owned[], size?: number): Flaw[] {
  const flaws: Flaw[] = []
  let reached: number | undefined
  for (const { from, to } of ranges.filter((range) => range.to > range.from)) {
    if (reached !== undefined && from > reached) flaws.push({ kind: 'hole', start: reached, end: from })
    if (reached !== undefined && from < reached)
      flaws.push({ kind: 'overlap', start: from, end: Math.min(reached, to) })
    reached = Math.max(reached ?? 0, to)
  }
  if (reached !== undefined && size !== undefined && reached < size)
    flaws.push({ kind: 'hole', start: reached, end: size })
  return flaws
}
