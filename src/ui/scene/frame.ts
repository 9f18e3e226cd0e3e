import type { Span } from '../../core/model/bytes/source'
import { firstFitting } from './measure'
import type { Color } from './colors'
import type { Box, Font, Label, Paint } from './scene'

/** The part of the input's axis in view, and the pixels that it is drawn on. */
export interface Frame {
  start: number
  end: number
  leftPx: number
  widthPx: number
}

export interface Row {
  y: number
  height: number
}

export const LABEL: Font = { sizePx: 11.5 }
export const STRONG: Font = { sizePx: 11.5, bold: true }
const FAR_PX = 100_000
const PADDING_PX = 6

/** Subtracts first, and stops far off screen: a canvas cannot be trusted with terabyte offsets. */
export function xOf({ start, end, leftPx, widthPx }: Frame, byte: number): number {
  return leftPx + Math.max(-FAR_PX, Math.min(FAR_PX, ((byte - start) / (end - start)) * widthPx))
}

export function byteAt({ start, end, leftPx, widthPx }: Frame, xPx: number): number {
  return start + ((xPx - leftPx) / widthPx) * (end - start)
}

/** The pixels of a span that are in view. */
export function shownPart(frame: Frame, { start, end }: Span): [left: number, right: number] {
  return [Math.max(frame.leftPx, xOf(frame, start)), Math.min(frame.leftPx + frame.widthPx, xOf(frame, end))]
}

/** A span's box, with a gap to its neighbours where there is room for one. It runs off the frame where the span does. */
export function boxOf(frame: Frame, span: Span, row: Row, paint: Paint & Pick<Box, 'hatch' | 'radius'>): Box {
  const left = Math.max(frame.leftPx - 8, xOf(frame, span.start))
  const width = Math.min(frame.leftPx + frame.widthPx + 8, xOf(frame, span.end)) - left
  const gap = paint.radius === 0 ? 0 : width > 12 ? 1 : 0.4
  return {
    kind: 'box',
    x: left + gap,
    width: Math.max(0.6, width - 2 * gap),
    ...row,
    radius: width > 12 ? 4 : 0,
    ...paint,
  }
}

/** On whole pixels, so that no line shows between translucent boxes that touch. */
export function seamless(box: Box): Box {
  const x = Math.round(box.x)
  return { ...box, x, width: Math.round(box.x + box.width) - x }
}

function roomIn(frame: Frame, span: Span): number {
  const [left, right] = shownPart(frame, span)
  return right - left - 2 * PADDING_PX
}

/** The first of the wordings that fits in the visible part of a span. They are asked for only where there is room. */
export function labelIn(
  frame: Frame,
  span: Span,
  row: Row,
  wordings: (roomPx: number) => string[],
  color: Color,
  font = LABEL,
  centred = false,
): Label[] {
  const roomPx = roomIn(frame, span)
  const text = roomPx > 4 && firstFitting(wordings(roomPx), roomPx, font)
  if (!text) return []
  const x = shownPart(frame, span)[0] + PADDING_PX + (centred ? roomPx / 2 : 0)
  return [{ kind: 'label', x, y: row.y + row.height / 2, text, color, font, align: centred ? 'middle' : 'start' }]
}
