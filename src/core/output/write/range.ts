/** A number that is known to lie between two bounds. `max` is Infinity where nothing bounds it. */
export interface Range {
  min: number
  max: number
}

export const exactly = (value: number): Range => ({ min: value, max: value })
export const NONE = exactly(0)
export const isExact = ({ min, max }: Range): boolean => min === max
export const exactValueOf = (range: Range): number | undefined => (isExact(range) ? range.min : undefined)
export const plus = (a: Range, b: Range, times = 1): Range => ({
  min: a.min + b.min * times,
  max: a.max + b.max * times,
})
export const intersection = (a: Range, b: Range): Range => ({
  min: Math.max(a.min, b.min),
  max: Math.min(a.max, b.max),
})
export const clamp = (value: number, { min, max }: Range): number => Math.max(min, Math.min(max, value))
