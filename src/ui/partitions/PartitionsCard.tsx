import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { formatCount, formatSize } from '../../core/model/sizes'
import { showSplit } from '../../state/view/places'
import { useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import { failureText } from '../../wording/failures'
import type { PartitionRow, Rows } from '../../worker/queries/partitions'
import type { Overview } from '../../worker/queries/plan'
import { ExportPartitions } from '../code/ExportPartitions'
import { DownloadParts } from '../save/DownloadParts'
import type { FormatView } from '../formats/format-view'
import { useFormatView } from '../formats/views'
import { Boundary } from '../shared/Boundary'
import { Card } from '../shared/Card'
import { lazyPart } from '../shared/lazy-part'
import { LinkButton } from '../shared/LinkButton'
import { Swatch } from '../shared/PartitionTag'
import { RowScroller } from '../shared/RowScroller'
import { visible } from '../shared/text'
import { useFirstRow } from '../shared/use-first-row'
import { SplitName, failureWords } from './cells'
import './partitions.css'

const RecordPage = lazyPart(() => import('./RecordPage'), 'RecordPage')

const ROWS = 10
const ROW_PX = 28

/** Dots mean that an answer is coming, so a count that has ended early shows a dash. */
function Unknown(): ReactNode {
  const hasEnded = useResults(({ counting }) => counting !== 'running' && counting !== 'done')
  return (
    <span className="muted" title={hasEnded ? t`The count ended before this partition.` : undefined}>
      {hasEnded ? '–' : '…'}
    </span>
  )
}

function ownedWords({ owned, bytes, records, splitCount, failure, problem }: PartitionRow): ReactNode {
  if (failure) return null
  if (bytes === 'absent' && records === undefined) return <span className="muted">{t`size only`}</span>
  if (bytes === 'compressed') return <span className="muted">{t`compressed`}</span>
  if (splitCount > 1) return <span className="muted">{t`several`}</span>
  if (!owned) return !problem && <Unknown />
  return owned.to > owned.from ? (
    <span title={formatSize(owned.to - owned.from)}>{`${owned.from}–${owned.to}`}</span>
  ) : (
    t`none`
  )
}

function Row({ row, format, isSelected }: { row: PartitionRow; format: FormatView; isSelected: boolean }): ReactNode {
  const { partition, split, splitCount, records, firstRecord, failure } = row
  const problem = failure ? failureWords(failure) : row.problem && failureText(row.problem)
  const more = formatCount(splitCount - 1)
  const isWaiting = records === undefined && row.bytes !== 'absent' && !problem
  return (
    <tr aria-current={isSelected} aria-rowindex={partition + 2} onClick={() => showSplit(split.index)}>
      <td>
        <button type="button" className="row-number" aria-label={t`Select partition ${partition}`}>
          <Swatch partition={partition} />
          {partition}
        </button>
      </td>
      <td>
        <SplitName split={split} more={splitCount > 1 ? t`+ ${more} more` : undefined} />
      </td>
      <td className="wide-only mono">{ownedWords(row)}</td>
      <td className="number">
        {failure ? (
          <b className="error-text" title={visible(failureWords(failure))}>{t`fails`}</b>
        ) : row.isUncounted ? (
          <span className="muted" title={t`Open the partition to count the records of each piece`}>{t`many`}</span>
        ) : isWaiting ? (
          <Unknown />
        ) : (
          records !== undefined && formatCount(records)
        )}
      </td>
      <td className="roomy-only">
        {problem ? (
          <span className="error-text" title={visible(problem)}>
            {visible(problem)}
          </span>
        ) : format.groups ? (
          <format.groups.Cell partition={partition} />
        ) : (
          firstRecord && <format.RecordText record={firstRecord} />
        )}
      </td>
      <td className="open-column">
        <LinkButton
          aria-label={t`Open partition ${partition}`}
          onClick={() => useView.setState({ openPartition: partition })}
        >{t`Open`}</LinkButton>
      </td>
    </tr>
  )
}

export function PartitionsCard({ overview }: { overview: Overview }): ReactNode {
  const { partitionCount } = overview
  const split = useView((view) => view.split)
  const openPartition = useView((view) => view.openPartition)
  const selected = useQuery('partitions.partitionOf', split).answer
  const [first, setFirst] = useFirstRow(selected, { rowCount: partitionCount, shownCount: ROWS, above: 2 })
  const { answer, progress } = useQuery('partitions.rows', { first, count: ROWS })
  // Progress has no counts yet, so it replaces the last answer only where the splits have changed.
  const splitsIn = (found?: Rows): string => JSON.stringify(found?.rows.map((row) => row.split))
  const shown = progress && splitsIn(progress) !== splitsIn(answer) ? progress : answer
  const format = useFormatView(shown?.format)
  const rows = shown?.rows ?? []
  const Opened = format.groups?.Opened ?? RecordPage
  const digitsOf = (value: (row: PartitionRow) => number): number => String(Math.max(0, ...rows.map(value))).length
  const offsetDigits = digitsOf(({ split }) => split.start + split.length)

  return (
    <Card
      title={t`Partitions`}
      className="partitions"
      actions={
        <>
          <ExportPartitions />
          <DownloadParts />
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
        <table className="table partition-table" aria-label={t`Partitions`} aria-rowcount={partitionCount + 1}>
          <thead>
            <tr aria-rowindex={1}>
              <th style={{ width: 36 + 9 * digitsOf((row) => row.partition) }}>#</th>
              <th>{t`Split`}</th>
              <th
                className="wide-only"
                style={{ width: Math.max(96, 26 + 15 * offsetDigits) }}
                title={t`The bytes that the partition’s records come from. The end is exclusive.`}
              >{t`Owns bytes`}</th>
              <th className="number" style={{ width: Math.max(66, 18 + 11 * digitsOf((row) => row.records ?? 0)) }}>
                {format.words.recordsHeading()}
              </th>
              <th className="roomy-only" style={{ width: offsetDigits > 6 ? '18%' : '26%' }}>
                {format.words.firstRecordHeading()}
              </th>
              <th className="open-column">
                <span className="visually-hidden">{t`Open`}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <Row key={index} row={row} format={format} isSelected={row.partition === selected} />
            ))}
          </tbody>
        </table>
      </RowScroller>
      <Boundary>{openPartition !== undefined && <Opened key={openPartition} partition={openPartition} />}</Boundary>
    </Card>
  )
}
