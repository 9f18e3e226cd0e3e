import type { Cell } from '../../worker/map/lanes'
import type { Color } from '../scene/colors'
import { widthOf } from '../scene/measure'
import { numberWordings } from '../scene/number-wordings'
import type { Shape } from '../scene/scene'
import { STRONG, boxOf, labelIn, type Frame, type Row } from '../scene/frame'

/** Too narrow to draw by itself. */
export const isNarrow = (frame: Frame, { count, start, end }: Cell): boolean =>
  count > 1 || ((end - start) / (frame.end - frame.start)) * frame.widthPx < 2

/** Joins each run of neighbouring narrow cells into one. */
export function runsOf(frame: Frame, cells: Cell[]): Cell[] {
  const runs: Cell[] = []
  for (const { start, end, index, count } of cells.filter((cell) => isNarrow(frame, cell))) {
    const last = runs.at(-1)
    if (last?.end === start) Object.assign(last, { end, count: last.count + count })
    else runs.push({ start, end, index, count })
  }
  return runs
}

/** Items too narrow to tell apart are drawn as a band that is darker where they are denser, with their number on it. */
export function narrowShapes(
  frame: Frame,
  cells: Cell[],
  row: Row,
  color: Color,
  countWords: (count: number, total: number) => string,
): Shape[] {
  const narrow = cells.filter((cell) => isNarrow(frame, cell))
  const densityOf = ({ count, start, end }: Cell): number => count / (end - start)
  const maxDensity = Math.max(...narrow.map(densityOf))
  const bands: Array<Cell & { opacity: number }> = []
  for (const cell of narrow) {
    const opacity = 0.25 + Math.round(Math.sqrt(densityOf(cell) / maxDensity) * 5) / 10
    const last = bands.at(-1)
    if (last?.end === cell.start && last.opacity === opacity) last.end = cell.end
    else bands.push({ ...cell, opacity })
  }
  const total = cells.reduce((sum, { count }) => sum + count, 0)
  const counted = numberWordings((count) => countWords(count, total), STRONG)
  const counts = runsOf(frame, cells).flatMap((run) => {
    // A bare number would be taken for that of one item.
    const wordings = (roomPx: number): string[] => counted(run.count, roomPx).slice(0, -1)
    return labelIn(frame, run, row, wordings, 'ink', STRONG, true)
  })
  return [
    ...bands.map((band) => boxOf(frame, band, row, { fill: color, opacity: band.opacity, radius: 0 })),
    ...counts.flatMap((label): Shape[] => {
      const width = widthOf(label.text, STRONG) + 12
      return [
        { kind: 'box', x: label.x - width / 2, y: label.y - 9, width, height: 18, radius: 9, fill: 'surface' },
        label,
      ]
    }),
  ]
}
