import { formatCount, formatSize, plural } from '../../../core/model/sizes'
import { useQuery } from '../../../state/queries/use-query'
import type { Bzip2Cell } from '../../../worker/codecs/lane'
import type { Overview } from '../../../worker/queries/plan'
import { LABEL, boxOf, labelIn, type Frame, type Row } from '../../scene/frame'
import type { ExtraLane } from '../../map/map-scene'
import { partitionColor } from '../../scene/colors'
import type { Shape } from '../../scene/scene'

export function blockShapes(frame: Frame, block: Bzip2Cell, row: Row): Shape[] {
  const color = partitionColor(block.partition)
  const nth = formatCount(block.partition)
  const wordings = (): string[] => [
    ...(block.count > 1
      ? [`${plural(block.count, 'block')} · the first read by partition ${nth}`]
      : [`block of ${formatSize(block.end - block.start)} · read by partition ${nth}`, `read by partition ${nth}`]),
    `→ ${nth}`,
    nth,
  ]
  return [
    boxOf(frame, block, row, { fill: color, opacity: 0.3, stroke: color }),
    ...labelIn(frame, block, row, wordings, 'ink'),
  ]
}

/** The blocks of bzip2 files, each in the colour of the partition that reads it. */
export function useBlockLane({ start, end, widthPx }: Frame, overview: Overview): ExtraLane | undefined {
  const isAsked = overview.tally.compressed > 0 && widthPx > 0 && end > start
  const { answer, progress } = useQuery('codecs.lane', isAsked ? { start, end, widthPx } : undefined)
  const lane = answer ?? progress
  if (!lane) return undefined
  const zoomIn = (): string[] => ['zoom in to see the bzip2 blocks', 'zoom in']
  return {
    label: 'bzip2',
    shapes: (frame, row) => [
      ...lane.cells.flatMap((cell) => blockShapes(frame, cell, row)),
      ...lane.unsearched.flatMap((span) => [
        boxOf(frame, span, row, { stroke: 'line-strong', dashed: true }),
        ...labelIn(frame, span, row, zoomIn, 'muted', LABEL, true),
      ]),
    ],
  }
}
