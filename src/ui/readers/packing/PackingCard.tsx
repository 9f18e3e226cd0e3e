import type { ReactNode } from 'react'
import { formatCount, formatSize } from '../../../core/model/sizes'
import type { Reasons } from '../../../core/readers/readers'
import { useQuery } from '../../../state/queries/use-query'
import { useView } from '../../../state/view/view'
import type { Overview } from '../../../worker/queries/plan'
import { Card } from '../../shared/Card'
import { RowScroller } from '../../shared/RowScroller'
import { useFirstRow } from '../../shared/use-first-row'
import { PackedRow, type Scale } from './PackedRow'
import './packing.css'

const ROWS = 8
const ROW_PX = 26
const HEAD_PX = 20

/** Partitions that are all like the one before them, and share one row. */
interface Fold {
  first: number
  count: number
}

function foldOf(reasons: Reasons): Fold {
  const [first, last] = (reasons.api === 'dataFrame' && reasons.fullPartitions) || [0, 0]
  // The first can share its partition with a longer piece, so the second is shown as well.
  return last - first > 3 ? { first: first + 2, count: last - first - 2 } : { first: Infinity, count: 1 }
}

const partitionAt = (row: number, fold: Fold): number => (row > fold.first ? row + fold.count - 1 : row)

const rowOf = (partition: number, fold: Fold): number =>
  partition > fold.first ? Math.max(fold.first, partition - fold.count + 1) : partition

function scaleOf(reasons: Reasons): (Scale & { name: string }) | undefined {
  if (reasons.api === 'wholeTextFiles') {
    return { name: 'maxSplitSize', capacity: reasons.maxSize, openCost: 0, unit: 'file' }
  }
  if (reasons.api !== 'dataFrame') return undefined
  const { repacked, maxSplitBytes, openCost } = reasons
  const name = repacked ? 'room' : 'maxSplitBytes'
  return { name, capacity: repacked?.capacity ?? maxSplitBytes, openCost: Math.max(0, openCost), unit: 'piece' }
}

/** One bar for each partition, filled as Spark fills it. */
export function PackingCard({ overview: { reasons, partitionCount } }: { overview: Overview }): ReactNode {
  const [scale, fold] = [scaleOf(reasons), foldOf(reasons)]
  const rowCount = partitionCount - fold.count + 1
  const split = useView((view) => view.split)
  const selected = useQuery('partitions.partitionOf', split).answer
  const selectedRow = selected === undefined ? undefined : rowOf(selected, fold)
  const [first, setFirst] = useFirstRow(selectedRow, { rowCount, shownCount: ROWS, above: 2 })
  const wanted = Array.from({ length: Math.min(ROWS, rowCount) }, (_, nth) => partitionAt(first + nth, fold))
  const packed = useQuery('readers.packed', wanted).answer ?? []
  if (!scale || partitionCount === 0) return null

  return (
    <Card
      title="Packing"
      className={`packing of-${scale.unit}s`}
      note={
        scale.unit === 'file'
          ? 'A partition takes whole files until it has reached the line'
          : 'Longest first; a piece joins if its own bytes fit before the line'
      }
    >
      <RowScroller
        label="Packed partitions"
        rowCount={rowCount}
        shownCount={ROWS}
        rowPx={ROW_PX}
        headPx={HEAD_PX}
        first={first}
        onScroll={setFirst}
      >
        <div className="packed-rows small">
          <p className="packed-limit muted">
            <span>
              {scale.name} {formatSize(scale.capacity)}
            </span>
          </p>
          {packed.map((row, nth) => (
            <PackedRow
              key={nth}
              row={row}
              scale={scale}
              isSelected={rowOf(row.partition, fold) === selectedRow}
              folded={
                row.partition === fold.first
                  ? `${formatCount(fold.count)} more like it, up to partition ${formatCount(fold.first + fold.count - 1)}`
                  : undefined
              }
            />
          ))}
        </div>
      </RowScroller>
      {scale.unit === 'piece' && (
        <p className="packing-legend row small muted">
          {scale.openCost > 0 && (
            <span>
              <i className="packed-cost" /> cost of opening, {formatSize(scale.openCost)} after each piece
            </span>
          )}
          {partitionCount > 1 && (
            <span>
              <i className="packed-next" /> the next piece, which did not fit
            </span>
          )}
        </p>
      )}
    </Card>
  )
}
