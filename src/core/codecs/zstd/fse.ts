import { bitsAt, highBit } from './bits'
import { check } from './errors'

/** A finite state entropy table. A state's entry packs its symbol, the bits that it reads, and what they add to. */
export interface Fse {
  log: number
  entries: Int32Array
}

export const symbolOf = (entry: number): number => entry & 0xff
export const bitCountOf = (entry: number): number => (entry >> 8) & 0xff
export const baseOf = (entry: number): number => entry >> 16

/** A share of less than one state, which still gets one. */
const RARE = -1

export function fseOf(log: number, shares: number[]): Fse {
  const size = 1 << log
  const entries = new Int32Array(size)
  let common = size
  shares.forEach((share, symbol) => share === RARE && (entries[--common] = symbol))
  const step = (size >> 1) + (size >> 3) + 3
  let state = 0
  shares.forEach((share, symbol) => {
    for (let left = share; left > 0; left--) {
      entries[state] = symbol
      do state = (state + step) & (size - 1)
      while (state >= common)
    }
  })
  const next = shares.map(Math.abs)
  entries.forEach((symbol, at) => {
    const rank = next[symbol]++
    const bitCount = log - highBit(rank)
    entries[at] = (((rank << bitCount) - size) << 16) | (bitCount << 8) | symbol
  })
  return { log, entries }
}

/** Reads a table's description, and returns it with the offset after it. */
export function readFse(view: DataView, start: number, end: number, maxLog: number, symbols: number): [Fse, number] {
  let at = 8 * start + 4
  const log = bitsAt(view, 8 * start, 4) + 5
  check(log <= maxLog)
  const shares: number[] = []
  for (let left = 1 << log; left > 0;) {
    // Small values take one bit less than the largest possible one would.
    const width = highBit(left + 1)
    const shortValues = (2 << width) - 2 - left
    let value = bitsAt(view, at, width)
    at += width
    if (value >= shortValues && bitsAt(view, at++, 1)) value += (1 << width) - shortValues
    shares.push(value - 1)
    left -= Math.abs(value - 1)
    for (let zeros = value === 1 ? 3 : 0; zeros === 3 && at <= 8 * end; at += 2) {
      zeros = bitsAt(view, at, 2)
      for (let added = 0; added < zeros; added++) shares.push(0)
    }
    check(shares.length <= symbols && at <= 8 * end)
  }
  return [fseOf(log, shares), Math.ceil(at / 8)]
}
