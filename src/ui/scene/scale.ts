import type { Frame } from './frame'
import type { Font, Shape } from './scene'

const TICK: Font = { sizePx: 10.5 }
const MIN_GAP_PX = 13

/** The scale of a lane of bars: lines across the frame, and labels left of it. A tick too near an earlier one is left out. */
export function scaleShapes(
  { leftPx, widthPx }: Frame,
  ticks: Array<{ y: number; text: string }>,
): Record<'lines' | 'labels', Shape[]> {
  const shown = ticks.filter(({ y }, nth) => ticks.slice(0, nth).every((other) => Math.abs(other.y - y) >= MIN_GAP_PX))
  return {
    lines: shown.map(({ y }) => ({ kind: 'box', x: leftPx, y: y - 0.5, width: widthPx, height: 1, fill: 'line' })),
    labels: shown.map(({ y, text }) => ({
      kind: 'label',
      x: leftPx - 4,
      y,
      text,
      color: 'muted',
      font: TICK,
      align: 'end',
    })),
  }
}
