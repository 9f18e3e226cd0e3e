import { t } from '@lingui/core/macro'
import { useState, type CSSProperties, type ReactNode } from 'react'
import { formatCount } from '../../core/model/sizes'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import type { Sort } from '../../worker/partitions/order'
import type { Columns, PartitionRow as Row, Rows } from '../../worker/queries/partitions'
import type { Overview } from '../../worker/queries/plan'
import { ExportPartitions } from '../code/ExportPartitions'
import { DownloadParts } from '../save/DownloadParts'
import { useFormatView } from '../formats/views'
import { Boundary } from '../shared/Boundary'
import { Card } from '../shared/Card'
import { lazyPart } from '../shared/lazy-part'
import { RowScroller } from '../shared/RowScroller'
import { useFirstRow } from '../shared/use-first-row'
import { PartitionRow } from './PartitionRow'
import './partitions.css'

const RecordPage = lazyPart(() => import('./RecordPage'), 'RecordPage')

const ROWS = 10
const ROW_PX = 28
const MAX_READABLE_DIGITS = 5
const ALL_COLUMNS: Columns = { records: true, owned: true, first: true }

interface SortHeadingProps {
  by: Sort['by']
  sort?: Sort
  onSort(sort?: Sort): void
  widthPx: number
  children: string
}

/** Clicks go from the largest first to the smallest first, and then back to Spark's order. */
function SortHeading({ by, sort, onSort, widthPx, children }: SortHeadingProps): ReactNode {
  const own = sort?.by === by ? sort : undefined
  return (
    <th
      className="sorting"
      style={{ '--width': `${widthPx}px` } as CSSProperties}
      aria-sort={own && (own.isRising ? 'ascending' : 'descending')}
    >
      <button
        type="button"
        title={t`Sort by this column`}
        onClick={() => onSort(own?.isRising ? undefined : { by, isRising: !!own })}
      >
        {children}
        <span aria-hidden>{own ? (own.isRising ? '↑' : '↓') : '↕'}</span>
      </button>
    </th>
  )
}

function unsortedWords(unsorted: NonNullable<Rows['unsorted']>): string {
  if (unsorted.cause === 'notCounted') return t`The table is sorted once the count has ended.`
  const max = formatCount(unsorted.max)
  return t`This column can be sorted for up to ${max} splits. Size can be sorted for any number.`
}

export function PartitionsCard({ overview }: { overview: Overview }): ReactNode {
  const { partitionCount } = overview
  const split = useView((view) => view.split)
  const openPartition = useView((view) => view.openPartition)
  const [sort, setSort] = useState<Sort>()
  const selected = useQuery('partitions.rowOf', { split, sort }).answer
  const [first, setFirst] = useFirstRow(selected?.rank, {
    rowCount: partitionCount,
    shownCount: ROWS,
    above: 2,
    key: selected?.partition ?? -1,
  })
  const { answer, progress } = useQuery('partitions.rows', { first, count: ROWS, sort })
  // Progress has no counts yet, so it replaces the last answer only where the splits have changed.
  const splitsIn = (found?: Rows): string => JSON.stringify(found?.rows.map((row) => row.split))
  const shown = progress && splitsIn(progress) !== splitsIn(answer) ? progress : answer
  const format = useFormatView(shown?.format)
  const { rows = [], columns = ALL_COLUMNS, unsorted } = shown ?? {}
  if (sort?.by === 'records' && !columns.records) setSort(undefined)
  const Opened = format.groups?.Opened ?? RecordPage
  const digitsOf = (value: (row: Row) => number): number => String(Math.max(0, ...rows.map(value))).length
  const offsetDigits = digitsOf(({ split }) => split.start + split.length)
  const total = formatCount(partitionCount)
  const isRounded = offsetDigits > MAX_READABLE_DIGITS

  function onSort(to?: Sort): void {
    setSort(to)
    setFirst(0)
  }

  return (
    <Card
      title={t`Partitions`}
      note={partitionCount > ROWS && t`${ROWS} of ${total}`}
      className="partitions"
      actions={
        <>
          <ExportPartitions />
          {columns.records && <DownloadParts />}
        </>
      }
    >
      <RowScroller
        label={t`Partition rows`}
        rowCount={partitionCount}
        shownCount={ROWS}
        rowPx={ROW_PX}
        headPx={ROW_PX}
        first={first}
        onScroll={setFirst}
      >
        <table
          className={`table partition-table ${isRounded && columns.owned ? 'long-offsets' : ''}`}
          aria-label={t`Partitions`}
          aria-rowcount={partitionCount + 1}
        >
          <thead>
            <tr aria-rowindex={1}>
              <th style={{ width: 36 + 9 * digitsOf((row) => row.partition) }}>#</th>
              <th>{t`Split`}</th>
              <SortHeading by="size" sort={sort} onSort={onSort} widthPx={offsetDigits > 3 ? 80 : 60}>
                {t`Size`}
              </SortHeading>
              {columns.records && (
                <SortHeading
                  by="records"
                  sort={sort}
                  onSort={onSort}
                  widthPx={Math.max(78, 18 + 11 * digitsOf((row) => row.records ?? 0))}
                >
                  {format.words.recordsHeading()}
                </SortHeading>
              )}
              {columns.owned && (
                <th
                  className="owned-column"
                  style={{ width: Math.max(96, 26 + 15 * offsetDigits) }}
                  title={t`The bytes that the partition’s records come from. The end is exclusive.`}
                >{t`Owns bytes`}</th>
              )}
              {columns.first && <th className="first-column">{format.words.firstRecordHeading()}</th>}
              <th className="open-column">
                <span className="visually-hidden">{t`Open`}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <PartitionRow
                key={index}
                row={row}
                columns={columns}
                format={format}
                isSelected={row.partition === selected?.partition}
                isRounded={isRounded}
              />
            ))}
          </tbody>
        </table>
      </RowScroller>
      {unsorted && <p className="small muted">{unsortedWords(unsorted)}</p>}
      <Boundary>{openPartition !== undefined && <Opened key={openPartition} partition={openPartition} />}</Boundary>
    </Card>
  )
}
