import type { ReactNode } from 'react'
import { useQuery } from '../../../../state/queries/use-query'
import type { Step } from '../../../../worker/bytes/step'
import { useWidth } from '../../../shared/use-width'
import { ByteGrid, Legend } from '../../../byte-grid/ByteGrid'
import type { Paint } from '../../../byte-grid/ByteRow'
import { gridShape, ROW_PX } from '../../../byte-grid/grid-shape'

const ROW_COUNT = 7
const ROWS_ABOVE = 3

/** The bytes around the reader, with what it has done to them so far. For an uncompressed file. */
export function StepPicture({ step }: { step: Step }): ReactNode {
  const { split, partition, partitionCount, realigns, halt, kind } = step
  const [measured, widthPx] = useWidth()
  const shape = gridShape(widthPx, split.fileSize, partitionCount, false)
  const reached = realigns ? step.position : Math.min(step.position, split.start + split.length)
  const request = {
    file: split.file,
    offset: Math.max(split.start, reached - 1),
    shift: -ROWS_ABOVE,
    rowCount: ROW_COUNT,
  }
  const { answer, progress } = useQuery(
    'bytes.page',
    widthPx > 0 ? { ...request, width: shape.width, asLines: true } : undefined,
  )
  const page = progress ?? answer

  const firstRead = realigns ? (step.discardedTo ?? split.start) : split.start
  const dropped = (page?.runs ?? []).filter(
    ({ fate, partitions, end }) => fate === 'dropped' && partitions.includes(partition) && end <= reached,
  )
  const all: Paint[] = [
    { fate: 'discarded', start: split.start, end: firstRead, partitions: [partition] },
    { fate: 'read', start: firstRead, end: reached, partitions: [partition] },
    ...dropped,
  ]
  const paints = all.filter(({ start, end }) => start < end)
  const current = halt?.line && { start: halt.line.start, end: Math.min(halt.line.end, reached) }
  return (
    <div ref={measured} className="stack">
      <div style={{ minHeight: (ROW_COUNT + 1) * ROW_PX }}>
        {page && (
          <ByteGrid
            page={page}
            shape={shape}
            paints={paints}
            outlined={current && current.start < current.end ? [current] : []}
            cursor={kind === 'task' || kind === 'close' ? undefined : reached}
          />
        )}
      </div>
      <Legend paints={paints} />
    </div>
  )
}
