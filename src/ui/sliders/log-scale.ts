// A slider's position is the logarithm of its value, in steps that land on every power of two.

const STEPS_PER_DOUBLING = 16

export type Unit = 'bytes' | 'count'

export function positionOf(value: number): number {
  return Math.round(Math.log2(Math.max(1, value)) * STEPS_PER_DOUBLING)
}

/** Rounded to a number that people would type: five binary digits for a size, two decimal ones for a count. */
export function valueAt(position: number, unit: Unit): number {
  const exact = 2 ** (position / STEPS_PER_DOUBLING)
  const grain = Math.max(
    1,
    unit === 'bytes' ? 2 ** (Math.floor(Math.log2(exact)) - 4) : 10 ** (Math.floor(Math.log10(exact)) - 1),
  )
  return Math.round(exact / grain) * grain
}

/** The nearest value beyond `value`. Low on the scale several positions share one, and a key must still move it. */
export function stepFrom(value: number, direction: 1 | -1, unit: Unit, max: number): number {
  for (let position = positionOf(value); position >= 0 && position <= positionOf(max); position += direction) {
    if (Math.sign(valueAt(position, unit) - value) === direction) return valueAt(position, unit)
  }
  return value
}
