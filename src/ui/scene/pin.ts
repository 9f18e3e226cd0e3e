import type { Color } from './colors'
import { widthOf } from './measure'
import type { Font, Shape } from './scene'

interface Pin {
  from: number
  to: number
  /** Where the label is centred. */
  y: number
  color: Color
}

/** An upright stroke at `x`, and its label, which stays within the scene's width. */
export function pinShapes(x: number, { from, to, y, color }: Pin, text: string, font: Font, widthPx: number): Shape[] {
  const half = widthOf(text, font) / 2
  const points = [from, to].map((end): [number, number] => [x, end])
  return [
    { kind: 'path', points, stroke: color, strokePx: 2 },
    { kind: 'label', x: Math.max(half, Math.min(widthPx - half, x)), y, text, color, font, align: 'middle' },
  ]
}
