import { t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react'
import { formatCount } from '../../../../core/model/sizes'
import { useQuery } from '../../../../state/queries/use-query'
import { selectSplit } from '../../../../state/view/view'
import type { ExpandedPage } from '../../../../worker/bytes/expanded'
import type { Shown } from '../../../../worker/bytes/shown'
import { RecordText } from '../RecordText'
import { FailureText } from '../../../shared/FailureText'
import { PartitionTag, Swatch } from '../../../shared/PartitionTag'
import { Progress } from '../../../shared/Progress'
import { RowScroller } from '../../../shared/RowScroller'
import { useBytesView, type PlacedSpot } from '../../../../state/view/bytes-view'
import { useDamageMarks } from '../../../../state/view/damage-marks'
import { recordNote } from '../damage-words'
import { RecordFacts } from './RecordFacts'
import { exceptionOf } from '../stop-words'

const ROW_COUNT = 17
const ROW_PX = 28
const ROWS_ABOVE = 3

type Stop = NonNullable<ExpandedPage['stop']>

function stopSentences(stop: Stop): string {
  if (stop.outcome === 'unnoticed') return t`Then the decoder stops short of the end of the file, without an error.`
  const exception = exceptionOf(stop)
  return stop.outcome === 'ignored'
    ? t`Its reader throws “${exception}”. Because ignoreCorruptFiles is set, Spark skips the rest.`
    : t`Its reader throws “${exception}”. The task fails, and so does the job.`
}

function StopNote({ stop }: { stop: Stop }): ReactNode {
  const { recordCount } = stop
  const partition = <PartitionTag partition={stop.partition} capital />
  return (
    <p className="byte-warning">
      <Trans>
        {partition} reads <Plural value={recordCount} _0="no record" one="# record" other="# records" /> of this file.
      </Trans>{' '}
      {stopSentences(stop)}
    </p>
  )
}

function MissingLine({ line, hasNext }: { line: number; hasNext: boolean }): ReactNode {
  const number = formatCount(line + 1)
  return (
    <p className="byte-warning">
      {hasNext
        ? t`No record holds line ${number} of the file. The selected record is the next one.`
        : t`No record holds line ${number} of the file. It lies after the last record.`}
    </p>
  )
}

/** The records of a compressed file, split after split. */
export function ExpandedRecords({ shown: { file, split, hasKeys } }: { shown: Shown }): ReactNode {
  const spot = useBytesView((view) => (view.spot?.file === file.index ? view.spot : undefined))
  const [seenSpot, setSeenSpot] = useState<PlacedSpot>()
  const [from, setFrom] = useState<{ record: number } | { split: number }>({ split: split!.index })
  const [chosen, setChosen] = useState<number>()
  const [pointed, setPointed] = useState<number>()
  /** The line that a finding pointed at, if no record holds it. */
  const [missingLine, setMissingLine] = useState<number>()
  const lookup = useQuery('bytes.placed', spot?.record === undefined ? spot : undefined)
  const placed = spot?.record !== undefined ? spot : lookup.isCurrent ? lookup.answer : undefined
  if (spot && placed && spot !== seenSpot) {
    setSeenSpot(spot)
    setPointed(undefined)
    setChosen(placed.record)
    setMissingLine(placed.isHeld ? undefined : spot.line)
    setFrom({ record: Math.max(0, placed.record! - ROWS_ABOVE) })
  }
  // A finding's link is followed once.
  useEffect(() => {
    if (spot && spot === seenSpot) useBytesView.setState({ spot: undefined })
  }, [spot, seenSpot])
  const query = useQuery('bytes.expanded', { file: file.index, from, count: ROW_COUNT })
  const [page, failure] = [query.answer, query.failure ?? lookup.failure]
  const damage = useDamageMarks(page && { file: file.index, start: page.first, end: page.first + page.rows.length })
  if (failure) return <FailureText failure={failure} />
  if (!page || (spot && !placed)) return <Progress label={t`Expanding`} />
  const stopNote = page.stop && <StopNote stop={page.stop} />
  if (page.rowCount === 0) return stopNote ?? <p>{t`Spark reads no records from this file.`}</p>
  const { first, rows, rowCount } = page
  const wanted = 'record' in from ? Math.min(from.record, Math.max(0, rowCount - ROW_COUNT)) : first
  const record = rows[(pointed ?? chosen ?? -1) - first]
  const notesOn = (number: number): string =>
    damage
      .filter((mark) => mark.record === number)
      .map(recordNote)
      .join(', ')

  function choose(number: number): void {
    setChosen(number)
    setMissingLine(undefined)
    setPointed(undefined)
    if (rows[number - first]) selectSplit(rows[number - first].split)
    else setFrom({ record: number < first ? number : number - ROW_COUNT + 1 })
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    if (!move) return
    event.preventDefault()
    choose(chosen !== undefined && rows[chosen - first] ? Math.max(0, Math.min(rowCount - 1, chosen + move)) : first)
  }

  return (
    <div className="stack" onKeyDownCapture={onKeyDown}>
      {stopNote}
      <RowScroller
        label={t`File content`}
        rowCount={rowCount}
        shownCount={ROW_COUNT}
        rowPx={ROW_PX}
        headPx={ROW_PX}
        first={wanted}
        onScroll={(row) => setFrom({ record: row })}
      >
        <table className="table byte-records" aria-busy={wanted !== first} onPointerLeave={() => setPointed(undefined)}>
          <thead>
            <tr>
              <th className="number" style={{ width: `${formatCount(rows.at(-1)?.key ?? 0).length + 6}ch` }}>
                {hasKeys ? t`Key` : t`Byte`}
              </th>
              <th style={{ width: 76 }}>{t`Partition`}</th>
              <th>{t`Record`}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, nth) => (
              <tr
                key={nth}
                aria-current={first + nth === chosen}
                onPointerMove={() => setPointed(first + nth)}
                onClick={() => choose(first + nth)}
              >
                <td className="number mono muted">{formatCount(row.key)}</td>
                <td>
                  <Swatch partition={row.partition} /> {formatCount(row.partition)}
                </td>
                <td>
                  {notesOn(first + nth) && <b className="byte-warning small">{notesOn(first + nth)} </b>}
                  <RecordText record={row} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </RowScroller>
      <div className="byte-facts" aria-live="polite">
        {missingLine !== undefined && <MissingLine line={missingLine} hasNext={chosen! < rowCount} />}
        {record ? (
          <RecordFacts record={record} hasKeys={hasKeys} />
        ) : (
          <p className="muted">{t`Point at a record, or move to it with the arrow keys, to see where it goes.`}</p>
        )}
      </div>
    </div>
  )
}
