// The lanes that follow from sizes alone.
import { plural, t } from '@lingui/core/macro'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { BlockCell, FileCell } from '../../worker/map/layout'
import type { MapPicture } from '../../worker/queries/map'
import { partitionColor } from '../scene/colors'
import { emptySplitShapes } from '../scene/empty-split'
import { truncated } from '../scene/measure'
import { numberWordings } from '../scene/number-wordings'
import type { Shape } from '../scene/scene'
import { visible } from '../shared/text'
import { narrowShapes, isNarrow } from './narrow-cells'
import { LABEL, STRONG, boxOf, labelIn, type Frame, type Row } from '../scene/frame'

// A band that is only a part of its lane says so, or its number would be taken for the lane's.
function fileCountWords(count: number, total: number): string {
  if (count === total) return plural(count, { one: '# file', other: '# files' })
  const part = formatCount(count)
  return plural(total, { other: `${part} of # files` })
}

function blockCountWords(count: number, total: number): string {
  if (count === total) return plural(count, { one: '# block', other: '# blocks' })
  const part = formatCount(count)
  return plural(total, { other: `${part} of # blocks` })
}

function splitCountWords(count: number, total: number): string {
  if (count === total) return plural(count, { one: '# split', other: '# splits' })
  const part = formatCount(count)
  return plural(total, { other: `${part} of # splits` })
}

function blockName(index: number): string {
  const number = formatCount(index)
  return t`block ${number}`
}

function splitName(index: number): string {
  const number = formatCount(index)
  return t`split ${number}`
}

function packedSplitName(partition: number): string {
  const number = formatCount(partition)
  return t`in partition ${number}`
}

export function fileShapes(frame: Frame, files: FileCell[], row: Row): Shape[] {
  // Each is formatted once for the lane, and only if a file needs it.
  let generated: string | undefined
  let sizeOnly: string | undefined
  const alone = files
    .filter((cell) => !isNarrow(frame, cell))
    .flatMap((file) => {
      const wordings = (roomPx: number): string[] => {
        const name = visible(file.name)
        const notes = [
          formatSize(file.end - file.start),
          file.codec,
          file.generated && (generated ??= t`generated`),
          !file.hasBytes && (sizeOnly ??= t`size only`),
        ]
        return [[name, ...notes].filter(Boolean).join(' · '), truncated(name, roomPx, LABEL)]
      }
      return [
        boxOf(frame, file, row, { fill: 'line-strong', opacity: 0.22 }),
        ...labelIn(frame, file, row, wordings, 'ink'),
      ]
    })
  return [...alone, ...narrowShapes(frame, files, row, 'line-strong', fileCountWords)]
}

export function blockShapes(frame: Frame, blocks: BlockCell[], row: Row): Shape[] {
  const named = numberWordings(blockName, LABEL)
  const alone = blocks
    .filter((cell) => !isNarrow(frame, cell))
    .flatMap((block) => {
      const details = (): string[] => [
        block.hosts?.length ? visible(block.hosts.join(' ')) : formatSize(block.end - block.start),
      ]
      return [
        boxOf(frame, block, row, { stroke: 'line-strong' }),
        ...labelIn(frame, block, row, (roomPx) => named(block.nth, roomPx, details), 'muted'),
      ]
    })
  return [...alone, ...narrowShapes(frame, blocks, row, 'line-strong', blockCountWords)]
}

export function splitShapes(
  frame: Frame,
  { splits, isPacked, groups }: MapPicture,
  row: Row,
  selected: number,
): Shape[] {
  const empty = new Set(groups?.rows.filter((cell) => cell.emptyCount > 0).map((cell) => cell.split))
  const named = numberWordings(isPacked ? packedSplitName : splitName, STRONG)
  const alone = splits
    .filter((cell) => !isNarrow(frame, cell))
    .flatMap((split) => {
      const length = split.end - split.start
      const details = (): string[] => [`${split.offset}+${length}`, formatSize(length)]
      const wordings = (roomPx: number): string[] => named(split.partition, roomPx, details)
      if (empty.has(split.index)) return emptySplitShapes(frame, split, row, wordings)
      return [
        boxOf(frame, split, row, { fill: partitionColor(split.partition) }),
        ...labelIn(frame, split, row, wordings, 'surface', STRONG),
      ]
    })
  const chosen = splits.find(({ index, count }) => index <= selected && selected < index + count)
  const ring = { y: row.y - 2, height: row.height + 4 }
  return [
    ...alone,
    ...narrowShapes(frame, splits, row, 'accent', splitCountWords),
    ...(chosen ? [boxOf(frame, chosen, ring, { stroke: 'ink', strokePx: 2 })] : []),
  ]
}
