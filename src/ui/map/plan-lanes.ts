// The lanes that follow from sizes alone.
import { formatCount, formatSize } from '../../core/model/sizes'
import type { BlockCell, FileCell, MapLayout } from '../../worker/map/layout'
import { partitionColor } from '../scene/colors'
import { truncated } from '../scene/measure'
import type { Shape } from '../scene/scene'
import { visible } from '../shared/text'
import { crowdShapes, isCrowded } from './crowds'
import { LABEL, STRONG, boxOf, labelIn, roomIn, type Frame, type Row } from '../scene/frame'

export function fileShapes(frame: Frame, files: FileCell[], row: Row): Shape[] {
  const alone = files
    .filter((cell) => !isCrowded(frame, cell))
    .flatMap((file) => {
      const wordings = (): string[] => {
        const name = visible(file.name)
        const notes = [
          formatSize(file.end - file.start),
          file.codec,
          file.generated && 'generated',
          !file.hasBytes && 'size only',
        ]
        return [[name, ...notes].filter(Boolean).join(' · '), truncated(name, roomIn(frame, file), LABEL)]
      }
      return [
        boxOf(frame, file, row, { fill: 'line-strong', opacity: 0.22 }),
        ...labelIn(frame, file, row, wordings, 'ink'),
      ]
    })
  return [...alone, ...crowdShapes(frame, files, row, 'line-strong', 'file')]
}

export function blockShapes(frame: Frame, blocks: BlockCell[], row: Row): Shape[] {
  const alone = blocks
    .filter((cell) => !isCrowded(frame, cell))
    .flatMap((block) => {
      const wordings = (): string[] => {
        const nth = formatCount(block.nth)
        const detail = block.hosts?.length ? visible(block.hosts.join(' ')) : formatSize(block.end - block.start)
        return [`block ${nth} · ${detail}`, `block ${nth}`, nth]
      }
      return [boxOf(frame, block, row, { stroke: 'line-strong' }), ...labelIn(frame, block, row, wordings, 'muted')]
    })
  return [...alone, ...crowdShapes(frame, blocks, row, 'line-strong', 'block')]
}

export function splitShapes(frame: Frame, { splits, isPacked }: MapLayout, row: Row, selected: number): Shape[] {
  const alone = splits
    .filter((cell) => !isCrowded(frame, cell))
    .flatMap((split) => {
      const length = split.end - split.start
      const wordings = (): string[] => {
        const nth = formatCount(split.partition)
        const name = isPacked ? `in partition ${nth}` : `split ${nth}`
        return [`${name} · ${split.offset}+${length}`, `${name} · ${formatSize(length)}`, name, nth]
      }
      return [
        boxOf(frame, split, row, { fill: partitionColor(split.partition) }),
        ...labelIn(frame, split, row, wordings, 'surface', STRONG),
      ]
    })
  const chosen = splits.find(({ index, count }) => index <= selected && selected < index + count)
  const ring = { y: row.y - 2, height: row.height + 4 }
  return [
    ...alone,
    ...crowdShapes(frame, splits, row, 'accent', 'split'),
    ...(chosen ? [boxOf(frame, chosen, ring, { stroke: 'ink', strokePx: 2 })] : []),
  ]
}
