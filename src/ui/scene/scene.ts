// Pictures are lists of shapes, so that one list serves the canvas and an exported image.
import { asCode } from '../../wording/as-code'
import type { Color } from './colors'

export interface Paint {
  fill?: Color
  /** Of the fill. */
  opacity?: number
  stroke?: Color
  strokePx?: number
  dashed?: boolean
}

export interface Box extends Paint {
  kind: 'box'
  x: number
  y: number
  width: number
  height: number
  radius?: number
  /** Stripes, for bytes that are skipped or in doubt. */
  hatch?: Color
}

/** Closed where it has a fill. */
export interface Path extends Paint {
  kind: 'path'
  points: Array<[x: number, y: number]>
}

export interface Font {
  sizePx: number
  mono?: boolean
  bold?: boolean
}

/** Centred on `y`. */
export interface Label {
  kind: 'label'
  x: number
  y: number
  text: string
  color: Color
  font: Font
  align?: 'start' | 'middle' | 'end'
}

export type Shape = Box | Path | Label

export interface Scene {
  width: number
  height: number
  shapes: Shape[]
}

export const HATCH_GAP_PX = 6

/** An exported SVG carries no Chinese font, which would be megabytes. These are those of macOS, Windows and Linux. */
const CHINESE_FONTS = asCode("'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC'")

export function fontFamily({ mono }: Font): string {
  return mono
    ? asCode(`'JetBrains Mono Variable', ui-monospace, ${CHINESE_FONTS}, monospace`)
    : asCode(`'Inter Variable', system-ui, ${CHINESE_FONTS}, sans-serif`)
}

export function cssFont(font: Font): string {
  return `${font.bold ? 600 : 400} ${font.sizePx}px ${fontFamily(font)}`
}
