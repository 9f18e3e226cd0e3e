import { plural, t } from '@lingui/core/macro'
import type { CSSProperties, MouseEvent, ReactNode } from 'react'
import type { Span } from '../../core/model/bytes/source'
import { formatCount } from '../../core/model/sizes'
import type { ByteWindow } from '../../core/formats/text/edge'
import type { Page } from '../../worker/bytes/page'
import type { Run } from '../../worker/bytes/runs'
import { cssColor, partitionColor } from '../scene/colors'
import { glyphsOf, type Glyph } from '../shared/glyphs'
import { pointerIn } from '../scene/pointer'
import { hex } from '../shared/text'
import { marksIn, type Mark } from './edges'
import { HEX_CELL_PX, TEXT_CELL_PX, type GridShape } from './grid-shape'

export interface Paint extends Omit<Run, 'fate'> {
  fate: Run['fate'] | 'discarded'
  /** For the margin, in place of the fate's name. */
  note?: string
}

/** Bytes to mark, with a word for the margin. */
interface NotedSpan extends Span {
  note: string
}

export interface RowProps {
  page: Page
  shape: GridShape
  paints: Paint[]
  damage?: NotedSpan[]
  /** The records that are pointed at. */
  outlined: Span[]
  cursor?: number
  onPoint?(offset: number | undefined): void
  onPick?(offset: number): void
}

/** Bytes that are read once need no name. */
export function fateName(fate: Paint['fate']): string | undefined {
  switch (fate) {
    case 'repeated':
      return t`read twice`
    case 'lost':
      return t`in no record`
    case 'dropped':
      return t`too long`
    case 'noRow':
      return t`no row`
    case 'discarded':
      return t`discarded`
  }
}

/** A cell has room for two small letters. */
const SHORT_NAMES: Record<string, string> = { TAB: '→', NUL: '∅', DEL: '^?' }

const isCondensed = (kind: Glyph['kind'], length: number, text: string): boolean =>
  kind === 'name' && length === 1 && (SHORT_NAMES[text] ?? text).length > 1

const tinted = (partition: number): CSSProperties =>
  ({ '--tint': cssColor(partitionColor(partition)) }) as CSSProperties

/** A row's characters, from its own first byte. ASCII in a row is joined, so that it reads and is found as text. */
function piecesOf(window: ByteWindow, { start, end }: Span): Array<Glyph & { isJoined: boolean }> {
  const from = start - window.start
  const pieces: Array<Glyph & { isJoined: boolean }> = []
  for (const glyph of glyphsOf(window.bytes, from, end - window.start)) {
    const at = Math.max(0, glyph.at - from)
    const length = Math.min(glyph.at + glyph.length - from, end - start) - at
    const isJoined = glyph.kind === 'text' && glyph.length === 1
    // A character that two rows of hex share is drawn in the one that has its middle byte, and so has room for it.
    const middle = window.start + glyph.at + Math.floor((glyph.length - 1) / 2)
    const last = pieces.at(-1)
    if (isJoined && last?.isJoined) [last.text, last.length] = [last.text + glyph.text, last.length + 1]
    else pieces.push({ ...glyph, at, length, isJoined, text: middle >= start && middle < end ? glyph.text : '' })
  }
  return pieces
}

interface StripProps extends RowProps {
  row: Span
  marks: Mark[]
  cellPx: number
  children: ReactNode
}

/** One cell for each byte of a row, with its owners behind it and its edges over it. */
function Strip({
  row,
  marks,
  cellPx,
  shape,
  paints,
  damage,
  outlined,
  cursor,
  onPoint,
  onPick,
  children,
}: StripProps): ReactNode {
  const boxOf = ({ start, end }: Span): CSSProperties => ({
    left: (Math.max(start, row.start) - row.start) * cellPx,
    width: (Math.min(end, row.end) - Math.max(start, row.start)) * cellPx,
  })
  const byteUnder = (event: MouseEvent): number =>
    Math.min(row.end - 1, row.start + Math.max(0, Math.floor(pointerIn(event).xPx / cellPx)))
  return (
    <div
      className="byte-strip"
      style={
        { width: (shape.asHex ? shape.width : row.end - row.start) * cellPx, '--cell': `${cellPx}px` } as CSSProperties
      }
      onPointerMove={(event) => event.pointerType === 'mouse' && onPoint?.(byteUnder(event))}
      onPointerLeave={() => onPoint?.(undefined)}
      onClick={(event) => onPick?.(byteUnder(event))}
    >
      {paints.map((paint) => (
        <i
          key={paint.start}
          className={`byte-paint ${paint.fate}`}
          style={{ ...boxOf(paint), ...tinted(paint.partitions[0] ?? 0) }}
        />
      ))}
      {outlined.map((span, nth) => (
        <i key={nth} className="byte-outline" style={boxOf(span)} />
      ))}
      {damage?.map((mark, nth) => (
        <i key={nth} className="byte-damage" style={boxOf(mark)} />
      ))}
      {cursor !== undefined && <i className="byte-cursor" style={boxOf({ start: cursor, end: cursor + 1 })} />}
      {children}
      {marks.map(({ kind, offset }) => (
        <i key={kind + offset} className={`byte-edge ${kind}`} style={{ left: (offset - row.start) * cellPx }} />
      ))}
    </div>
  )
}

function Owners({ paints }: { paints: Paint[] }): ReactNode {
  const owners = [...new Set(paints.flatMap(({ partitions }) => partitions))]
  const named = owners.join(' ').length > Math.max(3, String(owners[0]).length) ? owners.slice(0, 1) : owners
  return (
    <span className="byte-owners">
      {named.map((partition) => (
        <b key={partition} style={tinted(partition)}>
          {partition}
        </b>
      ))}
      {named.length < owners.length && '+'}
    </span>
  )
}

function edgeNote(marks: Mark[]): string {
  const [count, number] = [marks.length, formatCount(marks[0].number)]
  if (marks[0].kind === 'split')
    return count > 1 ? plural(count, { one: '# split', other: '# splits' }) : t`split ${number}`
  return count > 1 ? plural(count, { one: '# block', other: '# blocks' }) : t`block ${number}`
}

function notesOf(marks: Mark[], paints: Paint[], damage: NotedSpan[]): string {
  const edges = ['split', 'block']
    .map((kind) => marks.filter((mark) => mark.kind === kind))
    .filter((ofKind) => ofKind.length > 0)
  const fates = [...damage.map(({ note }) => note), ...paints.flatMap(({ fate, note }) => note ?? fateName(fate) ?? [])]
  return [...new Set(fates), ...edges.map(edgeNote)].join(' · ')
}

export function ByteRow({ row, ...all }: RowProps & { row: Span }): ReactNode {
  const { page, shape, cursor = -1 } = all
  const { window } = page
  const touches = ({ start, end }: Span): boolean => start < row.end && end > row.start
  const [marks, paints] = [marksIn(page, row.start, row.end), all.paints.filter(touches)]
  const strip = {
    ...all,
    row,
    marks,
    paints,
    damage: all.damage?.filter(touches) ?? [],
    outlined: all.outlined.filter(touches),
    cursor: touches({ start: cursor, end: cursor + 1 }) ? cursor : undefined,
  }
  const bytes = window?.bytes.subarray(row.start - window.start, row.end - window.start)
  const notes = notesOf(marks, paints, strip.damage)
  return (
    <div className="byte-row" title={notes || undefined}>
      <span className="byte-offset">{formatCount(row.start)}</span>
      <Owners paints={paints} />
      {shape.asHex && (
        <Strip {...strip} cellPx={HEX_CELL_PX}>
          <span className="byte-hex">
            {Array.from({ length: row.end - row.start }, (_, at) => (bytes ? hex(bytes[at]) : '··')).join(' ')}
          </span>
        </Strip>
      )}
      {window && shape.hasText && (
        <Strip {...strip} cellPx={TEXT_CELL_PX}>
          {piecesOf(window, row).map(({ at, length, text, kind, isJoined }) => (
            <span
              key={at}
              className={
                isJoined ? 'byte-ascii' : `byte-glyph ${kind} ${isCondensed(kind, length, text) ? 'condensed' : ''}`
              }
              style={{ width: length * TEXT_CELL_PX }}
            >
              {kind !== 'name' ? text : (SHORT_NAMES[text] ?? text.replace('U+', ''))}
            </span>
          ))}
        </Strip>
      )}
      {shape.hasNotes && <span className="byte-notes clip">{notes}</span>}
    </div>
  )
}
