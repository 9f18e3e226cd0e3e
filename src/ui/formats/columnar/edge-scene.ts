import { t } from '@lingui/core/macro'
import type { GroupCloseUp, NearSplit } from '../../../core/formats/columnar/close-up'
import { formatCount } from '../../../core/model/sizes'
import type { Edge } from '../../../worker/queries/edge'
import { partitionColor } from '../../scene/colors'
import { emptySplitShapes } from '../../scene/empty-split'
import { LABEL, STRONG, boxOf, labelIn, xOf, type Frame } from '../../scene/frame'
import { widthOf } from '../../scene/measure'
import { pinShapes } from '../../scene/pin'
import type { Scene, Shape } from '../../scene/scene'
import { arrowShapes, footerBox, groupBox } from './shapes'
import { rowCount, type GroupWords } from './words'

const SPLITS = { y: 22, height: 28 }
const ARROW = { y: 50, height: 34 }
const GROUP = { y: 84, height: 30 }
const MARGIN = 0.12

function splitShapes(frame: Frame, split: NearSplit): Shape[] {
  const number = formatCount(split.partition)
  const wordings = (): string[] => [t`partition ${number}`, number]
  if (!split.hasRows) return emptySplitShapes(frame, split, SPLITS, wordings)
  return [
    boxOf(frame, split, SPLITS, { fill: partitionColor(split.partition) }),
    ...labelIn(frame, split, SPLITS, wordings, 'surface', STRONG),
  ]
}

/** The rest of the file's splits, which have no part at this edge. */
function otherSplitShapes(frame: Frame, near: NearSplit[], fileSize: number): Shape[] {
  const sorted = [...near].sort((a, b) => a.start - b.start)
  return [0, ...sorted.map(({ end }) => end)]
    .map((start, nth) => ({ start, end: sorted[nth]?.start ?? fileSize }))
    .filter(({ start, end }) => Math.max(start, frame.start) < Math.min(end, frame.end))
    .flatMap((span) => [
      boxOf(frame, span, SPLITS, { fill: 'sunken' }),
      ...labelIn(frame, span, SPLITS, () => [t`other splits`], 'muted'),
    ])
}

/** The group at an edge, the splits on both sides, and the one that takes the group. */
export function groupEdgeScene(
  { offset, fileSize }: Edge,
  closeUp: GroupCloseUp,
  widthPx: number,
  words: GroupWords,
): Scene | undefined {
  const { cut, before, after, footer, place, isModel = false } = closeUp
  const subject = cut ?? (place === 'inFooter' ? footer : undefined)
  if (!subject || !before || !after) return undefined
  const [start, end] = [
    Math.min(subject.start, cut?.decidingByte ?? Infinity),
    Math.max(subject.end, cut?.decidingByte ?? 0),
  ]
  const margin = MARGIN * (end - start)
  const frame: Frame = { start: start - margin, end: end + margin, leftPx: 0, widthPx }
  const splits = [...new Map([before, after, cut?.reader ?? after].map((split) => [split.index, split])).values()]
  const shapes: Shape[] = [
    ...otherSplitShapes(frame, splits, fileSize),
    ...splits.flatMap((split) => splitShapes(frame, split)),
  ]

  const edgeX = xOf(frame, offset)
  const edge = t`edge: byte ${{ offset: formatCount(offset) }}`
  shapes.push(...pinShapes(edgeX, { from: 17, to: GROUP.y + 7, y: 8, color: 'ink' }, edge, STRONG, widthPx))
  if (!cut) {
    shapes.unshift(
      footerBox(frame, subject, GROUP),
      ...labelIn(frame, subject, GROUP, () => [t`footer`], 'muted', LABEL, true),
    )
    return { width: widthPx, height: GROUP.y + GROUP.height + 2, shapes }
  }
  const [name, color, x] = [words.name(cut.index), partitionColor(cut.reader.partition), xOf(frame, cut.decidingByte)]
  const wordings = (): string[] => [`${name} · ${cut.rows === undefined ? t`model` : rowCount(cut.rows)}`, name]
  const deciding = words.decidingByte(cut.decidingByte)
  const half = widthOf(deciding, STRONG) / 2
  const y = GROUP.y + GROUP.height + 11
  shapes.unshift(
    ...groupBox(frame, cut, GROUP, cut.reader.partition, isModel),
    ...labelIn(frame, cut, GROUP, wordings, 'ink', LABEL, true),
  )
  shapes.push(...arrowShapes(x, ARROW, color))
  shapes.push({
    kind: 'label',
    x: Math.max(half, Math.min(widthPx - half, x)),
    y,
    text: deciding,
    color,
    font: STRONG,
    align: 'middle',
  })
  return { width: widthPx, height: y + 9, shapes }
}
