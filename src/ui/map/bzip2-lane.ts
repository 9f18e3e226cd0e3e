import { t } from '@lingui/core/macro'
import { useQuery } from '../../state/queries/use-query'
import type { Overview } from '../../worker/queries/plan'
import { blockShapes } from '../formats/bzip2-blocks'
import { LABEL, boxOf, labelIn, type Frame } from '../scene/frame'
import type { ExtraLane } from './map-scene'

/** The blocks of bzip2 files, each in the colour of the partition that reads it. */
export function useBzip2Lane({ start, end, widthPx }: Frame, overview: Overview): ExtraLane | undefined {
  const isAsked = overview.tally.compressed > 0 && widthPx > 0 && end > start
  const { answer, progress } = useQuery('codecs.lane', isAsked ? { start, end, widthPx } : undefined)
  const lane = answer ?? progress
  if (!lane) return undefined
  const zoomIn = (): string[] => [t`zoom in to see the bzip2 blocks`, t`zoom in`]
  return {
    label: 'bzip2',
    shapes: (frame, row) => [
      ...blockShapes(frame, lane.cells, row),
      ...lane.unsearched.flatMap((span) => [
        boxOf(frame, span, row, { stroke: 'line-strong', dashed: true }),
        ...labelIn(frame, span, row, zoomIn, 'muted', LABEL, true),
      ]),
    ],
  }
}
