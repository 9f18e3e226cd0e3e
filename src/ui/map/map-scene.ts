import { t } from '@lingui/core/macro'
import type { Span } from '../../core/model/bytes/source'
import { formatExactSize } from '../../core/model/sizes'
import type { Highlight } from '../../state/view/view'
import type { MapPicture } from '../../worker/queries/map'
import type { FormatView } from '../formats/format-view'
import { formatViewOf } from '../formats/views'
import { widthOf } from '../scene/measure'
import type { Scene, Shape } from '../scene/scene'
import { LABEL, STRONG, boxOf, xOf, type Frame, type Row } from '../scene/frame'
import { blockShapes, fileShapes, splitShapes } from './plan-lanes'
import { captionShapes, damageShapes, flawShapes, pairsOf, recordShapes, shiftShapes } from './record-lanes'
import { rulerShapes } from './ruler'
import type { ProfileLane } from './use-profile-lane'

/** A lane that only some inputs have, drawn under the blocks. */
export interface ExtraLane {
  label: string
  shapes(frame: Frame, row: Row): Shape[]
}

interface MapSceneInput {
  frame: Frame
  picture: MapPicture
  selected: number
  /** A byte of the axis that was pointed at. */
  byte?: number
  highlight?: Highlight
  extraLane?: ExtraLane
  /** Where Spark damages records. */
  damage?: Span[]
  view?: FormatView
  profileLane?: ProfileLane
}

export type Rows = Record<
  'ruler' | 'files' | 'blocks' | 'extra' | 'splits' | 'shifts' | 'records' | 'bars' | 'captions',
  Row
>

export function rowsOf({ profile }: MapPicture, view: FormatView, hasExtraLane: boolean): Rows {
  const hasBars = !!view.groups && !profile
  let y = 0
  const next = (height: number, gap: number): Row => ({ y: (y += gap + height) - height, height })
  return {
    ruler: next(20, 0),
    files: next(22, 3),
    blocks: next(24, 5),
    extra: hasExtraLane ? next(24, 5) : next(0, 0),
    splits: next(28, 6),
    shifts: next(38, 0),
    records: next(30, 0),
    bars: hasBars ? next(34, 8) : next(0, 0),
    captions: next(18, 3),
  }
}

function highlightShapes(frame: Frame, picture: MapPicture, { label, bytes }: Highlight, rows: Rows): Shape[] {
  const widest = picture.files.reduce(
    (a, b) => (b.count === 1 && b.end - b.start > a.end - a.start ? b : a),
    picture.files[0],
  )
  const start =
    widest?.start >= frame.start
      ? widest.start
      : (picture.splits.find((cell) => cell.start >= frame.start)?.start ?? frame.start)
  const row = { y: rows.files.y - 2, height: rows.shifts.y - rows.files.y + 4 }
  const box = boxOf(frame, { start, end: start + bytes }, row, {
    fill: 'mark',
    opacity: 0.45,
    stroke: 'ink',
    strokePx: 2,
    dashed: true,
  })
  const text = `${label} = ${formatExactSize(bytes)}`
  const width = widthOf(text, STRONG) + 14
  const x = Math.min(Math.max(box.x, frame.leftPx), frame.leftPx + frame.widthPx - width)
  return [
    { ...box, width: Math.max(2, box.width) },
    { kind: 'box', x, y: 1, width, height: 18, radius: 4, fill: 'ink' },
    { kind: 'label', x: x + 7, y: 10, text, color: 'surface', font: STRONG },
  ]
}

function laneName(text: string | undefined, row: Row): Shape[] {
  return text ? [{ kind: 'label', x: 0, y: row.y + row.height / 2, text, color: 'muted', font: LABEL }] : []
}

/** The lanes under the splits. What lies `behind` is drawn before the splits, whose selection reaches over it. */
function lowerShapes(
  { frame, picture, selected, damage = [], profileLane }: MapSceneInput,
  view: FormatView,
  rows: Rows,
): Record<'behind' | 'front' | 'gutter', Shape[]> {
  const { profile, groups } = picture
  const faults = [...flawShapes(frame, picture, rows.records), ...damageShapes(frame, damage, rows.records)]
  if (profile) {
    const { shapes = [], gutter = [] } = profileLane?.profileShapes(frame, { ...picture, profile }, rows) ?? {}
    return { behind: shapes, front: faults, gutter }
  }
  const name = laneName(view.words.lane(), rows.records)
  if (view.groups || groups) {
    const { shapes = [], gutter = [] } = (groups && view.groups?.shapes(frame, groups, rows, selected)) ?? {}
    return { behind: shapes, front: [], gutter: [...name, ...gutter] }
  }
  const pairs = pairsOf(frame, picture)
  return {
    behind: shiftShapes(frame, picture, pairs, rows.shifts, selected),
    front: [
      ...recordShapes(frame, picture, pairs, rows.records, view),
      ...faults,
      ...captionShapes(frame, picture, pairs, rows.captions, view),
    ],
    gutter: name,
  }
}

export function mapScene(input: MapSceneInput): Scene {
  const { frame, picture, selected, byte, highlight, extraLane, view = formatViewOf(picture.format) } = input
  const rows = rowsOf(picture, view, !!extraLane)
  const { behind, front, gutter } = lowerShapes(input, view, rows)
  const width = frame.leftPx + frame.widthPx + 1
  const height = rows.captions.y + rows.captions.height
  const byteX = byte === undefined ? undefined : xOf(frame, byte + 0.5)
  const names: Array<[string | undefined, Row]> = [
    [t`Files`, rows.files],
    [t`Blocks`, rows.blocks],
    [extraLane?.label, rows.extra],
    [t`Splits`, rows.splits],
  ]
  const shapes: Shape[] = [
    ...fileShapes(frame, picture.files, rows.files),
    ...blockShapes(frame, picture.blocks, rows.blocks),
    ...(extraLane?.shapes(frame, rows.extra) ?? []),
    ...behind,
    ...splitShapes(frame, picture, rows.splits, selected),
    ...front,
    ...rulerShapes(frame, picture.files, rows.ruler),
    ...(byteX === undefined
      ? []
      : [
          {
            kind: 'path',
            points: [
              [byteX, rows.files.y],
              [byteX, rows.captions.y],
            ],
            stroke: 'ink',
            dashed: true,
          } satisfies Shape,
        ]),
    ...(highlight ? highlightShapes(frame, picture, highlight, rows) : []),
    // Covers what runs off the frame to the left.
    { kind: 'box', x: 0, y: 0, width: frame.leftPx - 1, height, fill: 'surface' },
    ...names.flatMap(([text, row]) => laneName(text, row)),
    ...gutter,
  ]
  return { width, height, shapes }
}
