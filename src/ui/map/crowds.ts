import { plural } from '../../core/model/sizes'
import type { Cell } from '../../worker/map/lanes'
import type { Color } from '../scene/colors'
import { widthOf } from '../scene/measure'
import type { Shape } from '../scene/scene'
import { STRONG, boxOf, labelIn, type Frame, type Row } from '../scene/frame'

export const isCrowded = (frame: Frame, { count, start, end }: Cell): boolean =>
  count > 1 || ((end - start) / (frame.end - frame.start)) * frame.widthPx < 2

/** Neighbouring crowds as one. */
export function runsOf(frame: Frame, cells: Cell[]): Cell[] {
  const runs: Cell[] = []
  for (const { start, end, index, count } of cells.filter((cell) => isCrowded(frame, cell))) {
    const last = runs.at(-1)
    if (last?.end === start) Object.assign(last, { end, count: last.count + count })
    else runs.push({ start, end, index, count })
  }
  return runs
}

/** Items too narrow to tell apart are a band that is darker where they are denser, with their number on it. */
export function crowdShapes(frame: Frame, cells: Cell[], row: Row, color: Color, noun: string): Shape[] {
  const crowds = cells.filter((cell) => isCrowded(frame, cell))
  const densityOf = ({ count, start, end }: Cell): number => count / (end - start)
  const most = Math.max(...crowds.map(densityOf))
  const bands: Array<Cell & { opacity: number }> = []
  for (const cell of crowds) {
    const opacity = 0.25 + Math.round(Math.sqrt(densityOf(cell) / most) * 5) / 10
    const last = bands.at(-1)
    if (last?.end === cell.start && last.opacity === opacity) last.end = cell.end
    else bands.push({ ...cell, opacity })
  }
  const counts = runsOf(frame, cells).flatMap((run) =>
    labelIn(
      frame,
      run,
      row,
      () => [`${plural(run.count, noun)} · zoom in to tell them apart`, plural(run.count, noun)],
      'ink',
      STRONG,
      true,
    ),
  )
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
