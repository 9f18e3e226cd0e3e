// What each task holds, by the values of the folder columns. Bounds are true, and everything else is an estimate.
import { NONE, plus, type Range } from './range'

/** The rows of one task that have the same values in the folder columns. */
export interface Share {
  /** Stands for those values: see `FolderKeys`. */
  key: number
  rows: Range
  /** Infinity where the rows are not counted. */
  likelyRows: number
  bytes: number
  /** The part of the values inside the files that is expected among these rows, up to 1. */
  valueFraction: number
  /** At most this many input files have rows here. */
  maxSourceFiles: number
}

export interface Load {
  rows: Range
  bytes: number
  shares: Share[]
}

export const NO_LOAD: Load = { rows: NONE, bytes: 0, shares: [] }

/** Adds up the shares that have the same key. */
export class ShareSums {
  readonly all: Share[] = []
  /** Most tasks have a single key, and need none. */
  private byKey?: Map<number, Share>

  add(share: Share, key = share.key): void {
    const { all } = this
    const sum = all[0]?.key === key ? all[0] : this.byKey?.get(key)
    if (!sum) {
      all.push({ ...share, key })
      if (all.length > 1) (this.byKey ??= new Map()).set(key, all.at(-1)!)
      return
    }
    sum.rows = plus(sum.rows, share.rows)
    sum.likelyRows += share.likelyRows
    sum.bytes += share.bytes
    sum.valueFraction = Math.min(1, sum.valueFraction + share.valueFraction)
    sum.maxSourceFiles += share.maxSourceFiles
  }
}

export function joinShares(shares: Share[], keyOf = (key: number): number => key): Share[] {
  const sums = new ShareSums()
  for (const share of shares) sums.add(share, keyOf(share.key))
  return sums.all
}

export function loadOf(shares: Share[]): Load {
  return {
    rows: shares.reduce((sum, { rows }) => plus(sum, rows), NONE),
    bytes: shares.reduce((sum, { bytes }) => sum + bytes, 0),
    shares,
  }
}

export function joinLoads(loads: Load[]): Load {
  if (loads.length === 1) return loads[0]
  const rows = loads.reduce((sum, load) => plus(sum, load.rows), NONE)
  const sums = new ShareSums()
  for (const { shares } of loads) for (const share of shares) sums.add(share)
  return { ...loadOf(sums.all), rows }
}

export const isLikelyEmpty = ({ shares }: Load): boolean => shares.every(({ likelyRows }) => likelyRows === 0)

export function groupsOf<Item>(items: Item[], keyOf: (item: Item) => number): Map<number, Item[]> {
  const groups = new Map<number, Item[]>()
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item])
  return groups
}
