import { t } from '@lingui/core/macro'
import type { Span } from '../../../../core/model/bytes/source'
import type { Realignment } from '../../../../core/formats/text/edge'
import { formatCount, formatSize } from '../../../../core/model/sizes'
import type { Edge } from '../../../../worker/queries/edge'
import { partitionColor, type Color } from '../../../scene/colors'
import { firstFitting, widthOf } from '../../../scene/measure'
import { pinShapes } from '../../../scene/pin'
import type { Box, Font, Scene, Shape } from '../../../scene/scene'
import { glyphsOf } from '../../../shared/glyphs'
import { hex } from '../../../shared/text'
import { GAP_CELLS, segmentsAround } from './segments'

const MIN_CELL_PX = 20
const MAX_CELL_PX = 30
/** The worker sends 96 bytes on each side of a place. The rest is needed where two segments join over a gap. */
const MAX_REACH = 88
const BAND_PX = 18
const Y = { above: 8, earlier: 19, cells: 41, later: 89, below: 119 }
const CELL_HEIGHT_PX = 44
const SMALL: Font = { sizePx: 11, bold: true }

interface Axis {
  segments: Span[]
  cellPx: number
  widthPx: number
  /** The left side of a byte's cell. A byte that is not shown stands at the nearest one that is. */
  xOf(byte: number): number
}

function axisOf(edge: Edge, { earlier, later }: Realignment, widthPx: number): Axis {
  const places = [edge.offset, later.from, earlier?.to ?? edge.offset]
  const segments = segmentsAround(places, Math.floor((widthPx - 2) / MIN_CELL_PX), edge.fileSize, MAX_REACH)
  const cellCount = segments.reduce((sum, { start, end }) => sum + end - start + GAP_CELLS, -GAP_CELLS)
  const cellPx = Math.min(MAX_CELL_PX, (widthPx - 2) / cellCount)
  function xOf(byte: number): number {
    let cells = 0
    for (const [index, { start, end }] of segments.entries()) {
      if (index > 0 && byte >= start) cells += GAP_CELLS
      cells += Math.max(0, Math.min(end, byte) - start)
    }
    return 1 + cells * cellPx
  }
  return { segments, cellPx, widthPx, xOf }
}

function cellShapes(
  { segments, cellPx, xOf }: Axis,
  { windows }: Realignment,
  colorAt: (byte: number) => Color,
): Shape[] {
  return segments.flatMap(({ start, end }, index) => {
    const window = windows.findLast((candidate) => candidate.start <= start)!
    const shapes = glyphsOf(window.bytes, start - window.start, end - window.start).flatMap((glyph): Shape[] => {
      const from = Math.max(start, window.start + glyph.at)
      const to = Math.min(end, window.start + glyph.at + glyph.length)
      const [x, width] = [xOf(from), (to - from) * cellPx]
      const isPlain = glyph.kind === 'text' && glyph.text !== ' '
      const font: Font = { sizePx: glyph.kind === 'name' ? 9.5 : 15, mono: true }
      return [
        {
          kind: 'box',
          x: x + 0.5,
          y: Y.cells,
          width: width - 1,
          height: CELL_HEIGHT_PX,
          radius: 3,
          fill: colorAt(from),
          opacity: 0.15,
        },
        {
          kind: 'label',
          x: x + width / 2,
          y: Y.cells + 15,
          text: glyph.text.replace(' ', '·'),
          color: isPlain ? 'ink' : glyph.kind === 'invalid' ? 'danger' : 'muted',
          font,
          align: 'middle',
        },
        ...Array.from(window.bytes.subarray(from - window.start, to - window.start), (byte, nth): Shape => ({
          kind: 'label',
          x: x + (nth + 0.5) * cellPx,
          y: Y.cells + 35,
          text: hex(byte),
          color: 'muted',
          font: { sizePx: 9.5, mono: true },
          align: 'middle',
        })),
      ]
    })
    if (index === 0) return shapes
    const x = xOf(start) - (GAP_CELLS * cellPx) / 2
    const hidden = formatSize(start - segments[index - 1].end)
    return shapes.concat(
      { kind: 'label', x, y: Y.cells + 15, text: '· · ·', color: 'muted', font: SMALL, align: 'middle' },
      { kind: 'label', x, y: Y.cells + 33, text: hidden, color: 'muted', font: { sizePx: 10.5 }, align: 'middle' },
    )
  })
}

function band(
  { xOf }: Axis,
  from: number,
  to: number,
  y: number,
  paint: Partial<Box>,
  color: Color,
  wordings: string[],
): Shape[] {
  const [x, width] = [xOf(from) + 0.5, xOf(to) - xOf(from) - 1]
  if (width <= 0) return []
  const box: Box = { kind: 'box', x, y, width, height: BAND_PX, radius: 3, ...paint }
  const text = firstFitting(wordings, width - 10, SMALL)
  if (!text) return [box]
  const textPx = widthOf(text, SMALL) + 8
  const backing: Box[] = paint.hatch
    ? [
        {
          kind: 'box',
          x: x + (width - textPx) / 2,
          y: y + 2,
          width: textPx,
          height: BAND_PX - 4,
          radius: 3,
          fill: 'surface',
        },
      ]
    : []
  return [
    box,
    ...backing,
    { kind: 'label', x: x + width / 2, y: y + BAND_PX / 2, text, color, font: SMALL, align: 'middle' },
  ]
}

function pin(
  { xOf, widthPx }: Axis,
  byte: number,
  from: number,
  to: number,
  y: number,
  color: Color,
  wordings: string[],
): Shape[] {
  return pinShapes(xOf(byte), { from, to, y, color }, firstFitting(wordings, widthPx, SMALL) ?? '', SMALL, widthPx)
}

function readsWordings(partition: number): string[] {
  const number = formatCount(partition)
  return [t`partition ${number} reads`, t`reads`]
}

/** What the pins say, where offsets are not those of a file. */
interface PinWords {
  edge: string
  place(byte: number): string
}

/** The bytes at an edge, between a band for the reader before it and a band for the reader after it. */
export function edgeScene(edge: Edge, realignment: Realignment, widthPx: number, pins?: PinWords): Scene {
  const { earlier, later, dropped } = realignment
  const { offset } = edge
  const axis = axisOf(edge, realignment, widthPx)
  const [before, after] = [edge.earlierPartition ?? edge.partitionBefore, edge.partition]
  const [beforeColor, afterColor] = [partitionColor(before), partitionColor(after)]

  const hasLines = later.to > later.from

  function colorAt(byte: number): Color {
    const isEarlier = !!earlier && earlier.from <= byte && byte < earlier.to
    const isLater = later.from <= byte && byte < later.to
    const isHole = hasLines && !!earlier && earlier.to <= byte && byte < later.from
    if ((isEarlier && isLater) || isHole || dropped.some(({ start, end }) => start <= byte && byte < end))
      return 'danger'
    return isEarlier ? beforeColor : isLater ? afterColor : 'line-strong'
  }

  const [laterNumber, edgeByte, firstByte] = [after, offset, later.from].map(formatCount)
  const discarded = formatSize(later.from - offset)
  const shapes = [
    ...cellShapes(axis, realignment, colorAt),
    ...band(axis, offset, later.from, Y.later, { hatch: afterColor, stroke: afterColor }, afterColor, [
      t`partition ${laterNumber} discards ${discarded}`,
      t`discards ${discarded}`,
      t`discards`,
    ]),
    ...band(axis, later.from, later.to, Y.later, { fill: afterColor }, 'surface', readsWordings(after)),
  ]
  if (earlier) {
    const past = formatSize(Math.max(0, earlier.to - offset))
    const beyond = { fill: beforeColor, opacity: 0.22, stroke: beforeColor }
    shapes.push(
      ...band(
        axis,
        earlier.from,
        Math.min(offset, earlier.to),
        Y.earlier,
        { fill: beforeColor },
        'surface',
        readsWordings(before),
      ),
      ...band(axis, Math.max(offset, earlier.from), earlier.to, Y.earlier, beyond, 'ink', [
        t`and reads on for ${past}`,
        `+${past}`,
      ]),
    )
  }
  const start = pins?.place(later.from) ?? t`byte ${firstByte}`
  const stop =
    later.from === edge.fileSize
      ? [t`end of the file · ${start}`]
      : [t`partition ${laterNumber} has no line of its own`]
  shapes.push(
    ...pin(
      axis,
      later.from,
      Y.cells,
      Y.below - 8,
      Y.below,
      afterColor,
      hasLines ? [t`first line of partition ${laterNumber} · ${start}`, start] : stop,
    ),
    ...pin(axis, offset, Y.above + 8, Y.later + BAND_PX, Y.above, 'ink', [
      pins?.edge ?? t`split edge · byte ${edgeByte}`,
    ]),
  )
  return { width: widthPx, height: Y.below + 8, shapes }
}
