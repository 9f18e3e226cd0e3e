// Columns of tasks, joined by ribbons, which end in rows of files. It knows nothing of Spark: flow.ts fills it.
import { max, range, sum } from 'd3'
import type { Color } from '../scene/colors'
import { firstFitting, truncated, widthOf } from '../scene/measure'
import type { Font, Label, Path, Scene, Shape } from '../scene/scene'

export interface FlowNode {
  /** Its share of the rows or bytes. Zero draws it as empty. */
  weight: number
  color: Color
  /** From the longest to the shortest. */
  names: string[]
}

export interface FlowLink {
  from: number
  to: number
  weight: number
}

export interface FlowColumn {
  titles: string[]
  nodes: FlowNode[]
  /** From the column before. */
  links: FlowLink[]
  /** What happens on the way from the column before, from the longest wording to the shortest. */
  captions?: string[]
  isShuffle?: boolean
}

/** What stands beside a node of the last column. */
export interface FileRow {
  notes: string[]
  /** One for each of its files, or none. */
  icons: Array<{ color: Color; isHollow?: boolean }>
}

export interface FlowPicture {
  columns: FlowColumn[]
  fileRows: FileRow[]
}

const HEAD_PX = 40
const CAPTION_Y_PX = 30
const ROW_PX = 38
const MIN_BODY_PX = 150
const NODE_PX = 9
const GAP_PX = 8
const ICON = { width: 9, height: 12, pitch: 12, fold: 3 }
const ICONS_PER_LINE = 10
/** Text on more ribbons than this cannot be read. */
const MAX_RIBBONS_UNDER_TEXT = 16
/** More ribbons than this are a texture, and are drawn fainter. */
const MAX_DISTINCT_RIBBONS = 80
const CURVE_POINTS = 24
const NARROW_PX = 520

const TITLE: Font = { sizePx: 12, bold: true }
const NAME: Font = { sizePx: 12 }
const FILE_NAME: Font = { sizePx: 12, mono: true }
const NOTE: Font = { sizePx: 11.5 }

interface Placed {
  top: number
  height: number
  middle: number
}

function placed(nodes: FlowNode[], bodyPx: number, pxPerShare: number): Placed[] {
  const total = sum(nodes, ({ weight }) => weight) || 1
  return nodes.map(({ weight }, nth) => {
    const middle = HEAD_PX + ((nth + 0.5) * bodyPx) / nodes.length
    const height = weight === 0 ? ICON.height : Math.max(4, (weight / total) * pxPerShare)
    return { top: middle - height / 2, height, middle }
  })
}

/** One scale for all columns, so that a ribbon keeps its width: the largest at which no node leaves its row. */
function scaleOf(columns: FlowColumn[], bodyPx: number): number {
  const scales = columns.map(({ nodes }) => {
    const weights = nodes.map(({ weight }) => weight)
    return ((bodyPx / nodes.length - GAP_PX) * sum(weights)) / max(weights)! || Infinity
  })
  return Math.min(bodyPx * 0.62, ...scales)
}

function curve(x0: number, y0: number, x1: number, y1: number): Path['points'] {
  return range(CURVE_POINTS + 1).map((nth) => {
    const along = nth / CURVE_POINTS
    return [x0 + (x1 - x0) * along, y0 + (y1 - y0) * along * along * (3 - 2 * along)]
  })
}

/** Gives each link its stretch of the node at one of its ends, in the order of the other ends. */
function stretches(links: FlowLink[], end: 'from' | 'to', places: Placed[]): Array<[number, number]> {
  const totals = places.map((_, node) => sum(links, (link) => (link[end] === node ? link.weight : 0)))
  const used = places.map(() => 0)
  return links.map(({ [end]: node, weight }) => {
    const yOf = (): number => places[node].top + (places[node].height * used[node]) / (totals[node] || 1)
    const top = yOf()
    used[node] += weight
    return [top, Math.max(top + 0.6, yOf())]
  })
}

function ribbons(before: FlowColumn, column: FlowColumn, places: Placed[][], [x0, x1]: number[]): Shape[] {
  const links = column.links.toSorted((a, b) => a.from - b.from || a.to - b.to)
  const [starts, ends] = [stretches(links, 'from', places[0]), stretches(links, 'to', places[1])]
  return links.map(({ from, weight }, nth): Path => {
    const { color } = before.nodes[from]
    const [upper, lower] = [0, 1].map((side) => curve(x0, starts[nth][side], x1, ends[nth][side]))
    if (weight === 0) {
      const points = curve(x0, places[0][from].middle, x1, places[1][links[nth].to].middle)
      return { kind: 'path', points, stroke: 'line-strong', dashed: true }
    }
    const opacity = (column.isShuffle ? 0.18 : 0.26) * (links.length > MAX_DISTINCT_RIBBONS ? 0.6 : 1)
    return { kind: 'path', points: [...upper, ...lower.reverse()], fill: column.isShuffle ? 'muted' : color, opacity }
  })
}

function fileIcon(x: number, middle: number, { color, isHollow }: FileRow['icons'][number]): Path {
  const [top, bottom, right] = [middle - ICON.height / 2, middle + ICON.height / 2, x + ICON.width]
  const points: Path['points'] = [
    [x, top],
    [right - ICON.fold, top],
    [right, top + ICON.fold],
    [right, bottom],
    [x, bottom],
    [x, top],
  ]
  return isHollow ? { kind: 'path', points, stroke: color } : { kind: 'path', points, fill: color }
}

function label(wordings: string[], roomPx: number, look: Omit<Label, 'kind' | 'text'>): Label {
  const text = firstFitting(wordings, roomPx, look.font) ?? truncated(wordings.at(-1) ?? '', roomPx, look.font)
  return { kind: 'label', text, ...look }
}

/** The longest wording that fits in every row, so that the rows read alike, and the width that it needs. */
function fitted(rows: string[][], font: Font, maxPx: number): { texts: string[]; widthPx: number } {
  const textsAt = (nth: number): string[] => rows.map((wordings) => wordings[Math.min(nth, wordings.length - 1)])
  const choices = range(max(rows, ({ length }) => length) ?? 0).map(textsAt)
  const texts = choices.find((each) => each.every((text) => widthOf(text, font) <= maxPx)) ?? textsAt(Infinity)
  return { texts, widthPx: Math.min(maxPx, max(texts, (text) => widthOf(text, font)) ?? 0) }
}

function fileRowShapes(name: string, { notes, icons }: FileRow, x: number, y: number, textPx: number): Shape[] {
  const lines = Math.ceil(icons.length / ICONS_PER_LINE)
  const iconAt = (nth: number): [x: number, y: number] => [
    x + textPx + ICON.pitch * (1 + (nth % ICONS_PER_LINE)),
    y + (Math.floor(nth / ICONS_PER_LINE) - (lines - 1) / 2) * (ICON.height + 2),
  ]
  return [
    label([name], textPx, { x, y: y - 8, color: 'ink', font: FILE_NAME }),
    label(notes, textPx, { x, y: y + 8, color: 'muted', font: NOTE }),
    ...icons.map((icon, nth) => fileIcon(...iconAt(nth), icon)),
  ]
}

const bodyOf = ({ columns, fileRows }: FlowPicture): number =>
  Math.max(MIN_BODY_PX, fileRows.length * ROW_PX, ...columns.map(({ nodes }) => nodes.length * 22))

export function flowScene(flow: FlowPicture, width: number): Scene {
  const { columns, fileRows } = flow
  const [first, last] = [columns[0], columns.at(-1)!]
  const isNarrow = width < NARROW_PX
  const bodyPx = bodyOf(flow)
  const scale = scaleOf(columns, bodyPx)
  const places = columns.map(({ nodes }) => placed(nodes, bodyPx, scale))

  const namesOf = ({ nodes }: FlowColumn): string[][] => nodes.map(({ names }) => names)
  // The more steps there are, the more of the width goes to the ribbons.
  const isCrowded = isNarrow || columns.length > 3
  const left = fitted(namesOf(first), NAME, width * (isNarrow ? 0.2 : columns.length > 2 ? 0.18 : 0.24))
  const maxTextPx = width * (isNarrow ? 0.42 : columns.length > 2 ? 0.33 : 0.4)
  const names = fitted(namesOf(last), FILE_NAME, maxTextPx)
  const notes = fitted(
    fileRows.map((row) => row.notes),
    NOTE,
    maxTextPx,
  )
  const [leftPx, textPx] = [left.widthPx, Math.max(names.widthPx, notes.widthPx)]
  const iconCount = isCrowded ? 0 : Math.min(ICONS_PER_LINE, max(fileRows, ({ icons }) => icons.length) ?? 0)
  const iconsPx = iconCount > 0 ? (iconCount + 1) * ICON.pitch : 0
  const [startX, endX] = [leftPx + GAP_PX, width - iconsPx - textPx - GAP_PX - NODE_PX]
  const spanPx = (endX - startX) / (columns.length - 1)
  const xOf = (nth: number): number => Math.round(startX + nth * spanPx)

  const shapes: Shape[] = columns.slice(1).flatMap((column, nth) => [
    ...ribbons(columns[nth], column, places.slice(nth), [xOf(nth) + NODE_PX, xOf(nth + 1)]),
    label(column.captions ?? [], spanPx - GAP_PX, {
      x: xOf(nth + 0.5) + NODE_PX / 2,
      y: CAPTION_Y_PX,
      color: column.isShuffle ? 'warning' : 'muted',
      font: NOTE,
      align: 'middle',
    }),
  ])
  columns.forEach((column, nth) => {
    const x = xOf(nth)
    const title = { y: 10, color: 'ink', font: TITLE } as const
    if (column === first) shapes.push(label(column.titles, startX + spanPx / 2, { ...title, x: 0 }))
    else if (column === last)
      shapes.push(label(column.titles, width - x - NODE_PX, { ...title, x: x + NODE_PX + GAP_PX }))
    else shapes.push(label(column.titles, spanPx, { ...title, x: x + NODE_PX / 2, align: 'middle' }))
    column.nodes.forEach((node, row) => {
      const { top, height, middle } = places[nth][row]
      const paint = node.weight === 0 ? { stroke: node.color, dashed: true } : { fill: node.color }
      shapes.push({ kind: 'box', x, y: top, width: NODE_PX, height, radius: 2, ...paint })
      const name = { y: middle, color: 'ink', font: NAME } as const
      if (column === first) shapes.push(label([left.texts[row]], leftPx, { ...name, x: x - GAP_PX, align: 'end' }))
      else if (column === last)
        shapes.push(
          ...fileRowShapes(
            names.texts[row],
            { notes: [notes.texts[row]], icons: isCrowded ? [] : fileRows[row].icons },
            x + NODE_PX + GAP_PX,
            middle,
            textPx,
          ),
        )
      else if (spanPx > 110 && columns[nth + 1].links.length <= MAX_RIBBONS_UNDER_TEXT)
        shapes.push(label(node.names, spanPx / 2, { ...name, x: x + NODE_PX + 5, font: NOTE }))
    })
  })
  return { width, height: HEAD_PX + bodyPx, shapes }
}
