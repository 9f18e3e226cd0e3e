import { useEffect, useRef, useState, type ReactNode } from 'react'
import { formatCount, formatSize } from '../../../../core/model/sizes'
import { showByte } from '../../../../state/view/places'
import { useResults } from '../../../../state/queries/results'
import { REST_MS } from '../../../../state/queries/scheduler'
import { useQuery } from '../../../../state/queries/use-query'
import { useView } from '../../../../state/view/view'
import type { Page } from '../../../../worker/bytes/page'
import type { Shown } from '../../../../worker/bytes/shown'
import type { PlacedLine } from '../../../../worker/queries/bytes'
import { FailureText } from '../../../shared/FailureText'
import { PartitionTag } from '../../../shared/PartitionTag'
import { hex } from '../../../shared/text'
import { useWidth } from '../../../shared/use-width'
import { ByteGrid, Legend } from '../../../byte-grid/ByteGrid'
import { ByteScroller } from '../../../byte-grid/ByteScroller'
import { useHarmMarks } from '../../../../state/view/damage-marks'
import { gridShape } from '../../../byte-grid/grid-shape'
import { HARM_FACTS } from '../damage-words'
import { RecordFacts } from './RecordFacts'
import { usePosition } from '../../../byte-grid/use-position'

const ROW_COUNT = 22
const BAR_PX = 18

function ByteFacts({ page, offset }: { page: Page; offset: number }): ReactNode {
  const { window, splitSize, splitCount, firstSplit, blockSize, size } = page
  const byte = window?.bytes[offset - window.start]
  const split = firstSplit + Math.min(Math.floor(offset / splitSize), splitCount - 1)
  return (
    <p className="muted">
      Byte {formatCount(offset)}
      {offset === size - 1 && ', the last,'} {byte !== undefined && `is 0x${hex(byte)} and `}lies in split{' '}
      {formatCount(split)} and block {formatCount(Math.floor(offset / blockSize))}.
    </p>
  )
}

function LineFacts({ lines, hasKeys }: { lines: PlacedLine[]; hasKeys: boolean }): ReactNode {
  if (lines.length === 0) return <p className="byte-warning">It is in no record.</p>
  return lines.map((line) =>
    line.fate === 'record' ? (
      <RecordFacts key={line.split} record={line} hasKeys={hasKeys} />
    ) : (
      <p key={line.split}>
        <PartitionTag partition={line.partition} capital /> drops these {formatSize(line.end - line.start)}, which reach
        the maximum line length.
      </p>
    ),
  )
}

/** A file's bytes as they are stored, as lines or as hex. */
export function StoredBytes({
  shown,
  asHex,
  partitionCount,
}: {
  shown: Shown
  asHex: boolean
  partitionCount: number
}): ReactNode {
  const { index: file, size } = shown.file
  const [measured, widthPx] = useWidth()
  const { width } = gridShape(widthPx - BAR_PX, size, partitionCount, asHex)
  const scrolling = usePosition(
    shown.offset,
    widthPx > 0 ? { file, width, rowCount: ROW_COUNT, asLines: !asHex } : undefined,
  )
  const { page, failure } = scrolling
  const isCounting = useResults((results) => results.counting === 'running')

  const selected = useView(({ byte }) => (byte?.file === file && byte.offset < size ? byte : undefined))
  const [revealed, setRevealed] = useState(selected)
  if (selected !== revealed) {
    setRevealed(selected)
    if (selected) scrolling.reveal(selected.offset)
  }
  const [pointed, setPointed] = useState<number>()
  const offset = pointed ?? selected?.offset
  const lines = useQuery('bytes.linesAt', offset === undefined ? undefined : { file, offset }).answer?.lines
  const inView = page && !shown.file.codec ? { file, start: page.rows[0], end: page.rows.at(-1)! } : undefined
  // A dropped line is struck through already.
  const harms = useHarmMarks(inView).filter(({ kind: harm }) => harm !== 'dropped')
  const harmFacts = harms.flatMap(
    ({ kind: harm, start, end }) => (offset! >= start && offset! < end && HARM_FACTS[harm]) || [],
  )

  const calm = useRef<ReturnType<typeof setTimeout>>(undefined)
  useEffect(() => () => clearTimeout(calm.current), [])
  function moveCursor(to: number): void {
    setPointed(undefined)
    useView.setState({ byte: { file, offset: to } })
    clearTimeout(calm.current)
    // The map follows the cursor once a held key lets go.
    calm.current = setTimeout(() => useView.getState().byte?.offset === to && showByte({ file, offset: to }), REST_MS)
  }

  return (
    <div ref={measured} className="stack">
      {failure && <FailureText failure={failure} />}
      {page && (
        <>
          <ByteScroller page={page} scrolling={scrolling} cursor={selected?.offset} onCursor={moveCursor}>
            <ByteGrid
              page={page}
              shape={gridShape(widthPx - BAR_PX, size, partitionCount, !page.request.asLines)}
              paints={page.runs}
              harms={harms}
              outlined={lines ?? []}
              cursor={selected?.offset}
              onPoint={setPointed}
              onPick={(to) => void showByte({ file, offset: to })}
            />
          </ByteScroller>
          <Legend paints={page.runs} hasHarms={harms.length > 0} />
          <div className="byte-facts" aria-live="polite">
            {offset === undefined ? (
              <p className="muted">Point at a byte, or move to it with the arrow keys, to see where it goes.</p>
            ) : (
              <ByteFacts page={page} offset={offset} />
            )}
            {harmFacts.length > 0 && <p className="byte-warning">{harmFacts.join(' ')}</p>}
            {lines && <LineFacts lines={lines} hasKeys={shown.hasKeys} />}
            {!page.isComplete && (
              <p className="muted">
                Who owns these bytes takes a long read.{' '}
                {isCounting ? 'It will show as soon as it is known.' : 'Count the records to see it.'}
              </p>
            )}
          </div>
        </>
      )}
    </div>
  )
}
