import type { ScenarioFile } from '../../core/model/scenario'

export type Size = Required<Pick<ScenarioFile, 'size'>> & Pick<ScenarioFile, 'sizeRange'>

/** The smallest and largest size in bytes that a tool prints as `value` of a `unit`; nothing where that is exact. */
export type Rounding = (value: number, unit: number, decimals: number) => [number, number] | undefined

/** Sizes that round to `value` at this many decimals. A size exactly between two goes up, or to the even digit. */
export function nearest(value: number, unit: number, decimals: number, tie: 'up' | 'even'): [number, number] {
  const steps = Math.round(value * 10 ** decimals)
  const [low, high] = [-1, 1].map((side) => ((2 * steps + side) * unit) / (2 * 10 ** decimals))
  const isEven = steps % 2 === 0
  return [
    tie === 'up' || isEven ? Math.ceil(low) : Math.floor(low) + 1,
    tie === 'even' && isEven ? Math.floor(high) : Math.ceil(high) - 1,
  ]
}

const PLAIN = /^(\d+|\d{1,3}(?:[,.'\u202f]\d{3})+)(?:\.00?(?=\s?b))?(?:\s?(?:b|bytes?))?$/i
const WITH_UNIT = /^(\d{1,4})(?:[.,](\d{1,2}))?\s?([kmgtp])(?:ib)?$/i

/** Reads `1023`, `7 Bytes`, `2.5 M` or `700.0 MiB`. */
export function listedSize(text: string, rounding: Rounding, kilo = 1024): Size | undefined {
  const plain = PLAIN.exec(text)
  if (plain) {
    const size = Number(plain[1].replace(/\D/g, ''))
    return Number.isSafeInteger(size) ? { size } : undefined
  }
  const [, whole, fraction = '', letter] = WITH_UNIT.exec(text) ?? []
  if (!letter) return undefined
  const value = Number(`${whole}.${fraction}`)
  const unit = kilo ** ('kmgtp'.indexOf(letter.toLowerCase()) + 1)
  const size = Math.round(value * unit)
  const [min, max] = rounding(value, unit, fraction.length) ?? [size, size]
  if (!Number.isSafeInteger(max)) return undefined
  // "1024 KiB" stands for less than it says, yet the size stays as printed.
  return min === max || size === 0 ? { size } : { size, sizeRange: [Math.min(min, size), Math.max(max, size)] }
}
