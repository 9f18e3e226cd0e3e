import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { formatCount, formatSize } from '../../../core/model/sizes'
import { useQuery } from '../../../state/queries/use-query'
import { useView } from '../../../state/view/view'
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

function foldOf([first, last]: [number, number]): Fold {
  // The first can share its partition with a longer piece, so the second is shown as well.
  return last - first > 3 ? { first: first + 2, count: last - first - 2 } : { first: Infinity, count: 1 }
}

const partitionAt = (row: number, fold: Fold): number => (row > fold.first ? row + fold.count - 1 : row)

const rowOf = (partition: number, fold: Fold): number =>
  partition > fold.first ? Math.max(fold.first, partition - fold.count + 1) : partition

function foldedText({ first, count }: Fold): string {
  const last = formatCount(first + count - 1)
  return plural(count, {
    one: `# more like it, up to partition ${last}`,
    other: `# more like it, up to partition ${last}`,
  })
}

interface PackingCardProps {
  partitionCount: number
  scale: Scale
  /** What the reader calls the capacity of a partition. */
  capacityName: string
  /** The rule by which a partition is filled. */
  rule: string
  /** The partitions between these two are all alike. */
  alike?: [first: number, last: number]
  /** The legend. */
  children?: ReactNode
}

/** One bar for each partition, filled as Spark fills it. */
export function PackingCard({
  partitionCount,
  scale,
  capacityName,
  rule,
  alike = [0, 0],
  children,
}: PackingCardProps): ReactNode {
  const fold = foldOf(alike)
  const rowCount = partitionCount - fold.count + 1
  const split = useView((view) => view.split)
  const selected = useQuery('partitions.partitionOf', split).answer
  const selectedRow = selected === undefined ? undefined : rowOf(selected, fold)
  const [first, setFirst] = useFirstRow(selectedRow, { rowCount, shownCount: ROWS, above: 2 })
  const wanted = Array.from({ length: Math.min(ROWS, rowCount) }, (_, nth) => partitionAt(first + nth, fold))
  const packed = useQuery('readers.packed', wanted).answer ?? []
  if (partitionCount === 0) return null

  return (
    <Card title={t`Packing`} className={`packing of-${scale.unit}s`} note={rule}>
      <RowScroller
        label={t`Packed partitions`}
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
              {capacityName} {formatSize(scale.capacity)}
            </span>
          </p>
          {packed.map((row, nth) => (
            <PackedRow
              key={nth}
              row={row}
              scale={scale}
              isSelected={rowOf(row.partition, fold) === selectedRow}
              folded={row.partition === fold.first ? foldedText(fold) : undefined}
            />
          ))}
        </div>
      </RowScroller>
      {children}
    </Card>
  )
}
