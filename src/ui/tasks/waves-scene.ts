import { plural, t } from '@lingui/core/macro'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { ShownTask, WavePage } from '../../worker/queries/tasks'
import { partitionColor } from '../scene/colors'
import { firstFitting, truncated, widthOf } from '../scene/measure'
import type { Font, Scene, Shape } from '../scene/scene'
import { placeOfCore } from './core-place'

export const LANE_PX = 26
export const AXIS_PX = 20
const BAR_PX = 20
const GAP_PX = 2
const SMALL: Font = { sizePx: 11 }
const NUMBER: Font = { sizePx: 11, bold: true, mono: true }

/** Which cores are drawn, and how wide. */
interface Lanes {
  firstCore: number
  count: number
  widthPx: number
}

interface Bar {
  task: ShownTask
  x: number
  y: number
  width: number
}

function laneName(page: WavePage, index: number): string {
  const [host, core] = [placeOfCore(page, index), formatCount(index + 1)]
  return page.taskCpus > 1 ? t`${host} · slot ${core}` : t`${host} · core ${core}`
}

const laneTop = (core: number, { firstCore }: Lanes): number => AXIS_PX + (core - firstCore) * LANE_PX + 3

function gutterOf(page: WavePage, { widthPx }: Lanes): number {
  const { coreHosts } = page
  const longest = coreHosts.reduce((best, host, core) => (host.length >= coreHosts[best].length ? core : best), 0)
  return Math.min(widthOf(laneName(page, longest), SMALL) + 10, widthPx / 3)
}

export function barsOf(page: WavePage, lanes: Lanes): Bar[] {
  const gutterPx = gutterOf(page, lanes)
  const pxPerByte = (lanes.widthPx - gutterPx - GAP_PX) / Math.max(page.to - page.from, 1)
  const xOf = (time: number): number =>
    gutterPx + (Math.max(page.from, Math.min(time, page.to)) - page.from) * pxPerByte
  return page.tasks
    .filter(({ core }) => core >= lanes.firstCore && core < lanes.firstCore + lanes.count)
    .filter(({ start, bytes }) => bytes === 0 || (start < page.to && start + bytes > page.from))
    .map((task) => {
      const x = xOf(task.start)
      return {
        task,
        x,
        y: laneTop(task.core, lanes),
        width: Math.max(xOf(task.start + task.bytes) - x - GAP_PX, GAP_PX),
      }
    })
}

export function taskAt(bars: Bar[], xPx: number, yPx: number): ShownTask | undefined {
  return bars.findLast(({ x, y, width }) => xPx >= x && xPx <= x + width + GAP_PX && yPx >= y && yPx <= y + BAR_PX)
    ?.task
}

/** Solid for the bytes read on the core's own host, and striped for those that cross the network. */
function barShapes({ task, x, y, width }: Bar, isSelected: boolean): Shape[] {
  const color = partitionColor(task.partition)
  const box = { kind: 'box', x, y, width, height: BAR_PX, radius: 3 } as const
  const localPx = task.bytes === 0 ? width : (width * task.localBytes) / task.bytes
  const shapes: Shape[] = []
  if (localPx < width) shapes.push({ ...box, fill: 'surface', hatch: color, stroke: color })
  if (localPx > 0) shapes.push({ ...box, width: localPx, fill: color })
  const partition = formatCount(task.partition)
  const text = firstFitting([t`partition ${partition}`, partition], width - 7, NUMBER)
  if (text) {
    const textPx = widthOf(text, NUMBER)
    const isOnSolid = localPx >= textPx + 8
    if (!isOnSolid) shapes.push({ ...box, x: x + 2, y: y + 3, width: textPx + 6, height: BAR_PX - 6, fill: 'surface' })
    shapes.push({
      kind: 'label',
      x: x + 5,
      y: y + BAR_PX / 2,
      text,
      color: isOnSolid ? 'surface' : color,
      font: NUMBER,
    })
  }
  const ring = { x: x - 1, y: y - 2, width: width + 2, height: BAR_PX + 4, radius: 4, strokePx: 2 }
  return isSelected ? [...shapes, { ...box, ...ring, stroke: 'ink' }] : shapes
}

export function wavesScene(page: WavePage, lanes: Lanes, bars: Bar[]): Scene {
  const { widthPx } = lanes
  const gutterPx = gutterOf(page, lanes)
  const label = { kind: 'label', color: 'muted', font: SMALL } as const
  const span = formatSize(page.to - page.from)
  const axis = firstFitting(
    [t`time → as long as one core takes to read ${span}`, t`time → ${span}`],
    widthPx - gutterPx,
    SMALL,
  )
  const shapes: Shape[] = [{ ...label, x: gutterPx, y: AXIS_PX / 2, text: axis ?? '' }]
  if (lanes.count < page.cores) {
    const [shown, cores] = [lanes.count, page.cores]
    const text = truncated(
      page.taskCpus > 1
        ? plural(cores, { one: `${shown} of # slot`, other: `${shown} of # slots` })
        : plural(cores, { one: `${shown} of # core`, other: `${shown} of # cores` }),
      gutterPx - 6,
      SMALL,
    )
    shapes.push({ ...label, x: 0, y: AXIS_PX / 2, text })
  }
  const busy = new Set(bars.map(({ task }) => task.core))
  for (let core = lanes.firstCore; core < lanes.firstCore + lanes.count; core++) {
    const y = laneTop(core, lanes)
    const text = truncated(laneName(page, core), gutterPx - 6, SMALL)
    shapes.push(
      { ...label, x: 0, y: y + BAR_PX / 2, text },
      {
        kind: 'box',
        x: gutterPx,
        y,
        width: widthPx - gutterPx - 2 * GAP_PX,
        height: BAR_PX,
        radius: 3,
        fill: 'sunken',
      },
    )
    if (!busy.has(core)) shapes.push({ ...label, x: gutterPx + 5, y: y + BAR_PX / 2, text: t`idle` })
  }
  shapes.push(...bars.flatMap((bar) => barShapes(bar, bar.task.partition === page.selected?.partition)))
  return { width: widthPx, height: AXIS_PX + lanes.count * LANE_PX, shapes }
}
