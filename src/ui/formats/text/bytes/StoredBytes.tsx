import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { isTooLong } from '../../../../core/formats/file-records'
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
import { useDamageMarks } from '../../../../state/view/damage-marks'
import { joinSentences } from '../../../../wording/joins'
import { gridShape } from '../../../byte-grid/grid-shape'
import { verdictName } from '../../rows/verdict-words'
import { damageName, damageSentence } from '../damage-words'
import { RecordFacts } from './RecordFacts'
import { usePosition } from '../../../byte-grid/use-position'

const ROW_COUNT = 22
const BAR_PX = 18

function byteSentence(page: Page, at: number): string {
  const { window, splitSize, splitCount, firstSplit, blockSize, size } = page
  const byte = window?.bytes[at - window.start]
  const offset = formatCount(at)
  const split = formatCount(firstSplit + Math.min(Math.floor(at / splitSize), splitCount - 1))
  const block = formatCount(Math.floor(at / blockSize))
  const isLast = at === size - 1
  if (byte === undefined)
    return isLast
      ? t`Byte ${offset}, the last, lies in split ${split} and block ${block}.`
      : t`Byte ${offset} lies in split ${split} and block ${block}.`
  const value = `0x${hex(byte)}`
  return isLast
    ? t`Byte ${offset}, the last, is ${value} and lies in split ${split} and block ${block}.`
    : t`Byte ${offset} is ${value} and lies in split ${split} and block ${block}.`
}

function DroppedLine({ line }: { line: PlacedLine }): ReactNode {
  const partition = <PartitionTag partition={line.partition} capital />
  const size = formatSize(line.end - line.start)
  return (
    <p>
      <Trans>
        {partition} drops these {size}, which reach the maximum line length.
      </Trans>
    </p>
  )
}

function LineFacts({ lines, hasKeys }: { lines: PlacedLine[]; hasKeys: boolean }): ReactNode {
  if (lines.length === 0) return <p className="byte-warning">{t`It is in no record.`}</p>
  return lines.map((line) =>
    !isTooLong(line) ? (
      <RecordFacts key={line.split} record={line} hasKeys={hasKeys} />
    ) : (
      <DroppedLine key={line.split} line={line} />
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
  const [pointed, setPointed] = useState<number>()
  if (selected !== revealed) {
    setRevealed(selected)
    // A new selection wins over a pointer that only rests on the bytes.
    setPointed(undefined)
    if (selected) scrolling.reveal(selected.offset)
  }
  const offset = pointed ?? selected?.offset
  const lines = useQuery('bytes.linesAt', offset === undefined ? undefined : { file, offset }).answer?.lines
  const inView = page && !shown.file.codec ? { file, start: page.rows[0], end: page.rows.at(-1)! } : undefined
  // A dropped line is struck through already.
  const damage = useDamageMarks(inView).filter(({ kind }) => kind !== 'dropped')
  const damageHere = damage.filter(({ start, end }) => offset! >= start && offset! < end).map(damageSentence)

  const followTimer = useRef<ReturnType<typeof setTimeout>>(undefined)
  useEffect(() => () => clearTimeout(followTimer.current), [])
  function moveCursor(to: number): void {
    useView.setState({ byte: { file, offset: to } })
    clearTimeout(followTimer.current)
    // The map follows the cursor once a held key is released.
    followTimer.current = setTimeout(
      () => useView.getState().byte?.offset === to && showByte({ file, offset: to }),
      REST_MS,
    )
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
              paints={page.runs.map((run) => ({ ...run, note: run.verdict && verdictName(run.verdict) }))}
              damage={damage.map((mark) => ({ ...mark, note: damageName(mark) }))}
              outlined={lines ?? []}
              cursor={selected?.offset}
              onPoint={setPointed}
              onPick={(to) => void showByte({ file, offset: to })}
            />
          </ByteScroller>
          <Legend paints={page.runs} hasDamage={damage.length > 0} />
          <div className="byte-facts" aria-live="polite">
            {offset === undefined ? (
              <p className="muted">{t`Point at a byte, or move to it with the arrow keys, to see where it goes.`}</p>
            ) : (
              <p className="muted">{byteSentence(page, offset)}</p>
            )}
            {damageHere.length > 0 && <p className="byte-warning">{joinSentences(damageHere)}</p>}
            {lines && <LineFacts lines={lines} hasKeys={shown.hasKeys} />}
            {!page.isComplete && (
              <p className="muted">
                {isCounting
                  ? t`The partitions that read these bytes will show as soon as the count of records gets here.`
                  : t`Count the records to see which partitions read these bytes.`}
              </p>
            )}
          </div>
        </>
      )}
    </div>
  )
}
