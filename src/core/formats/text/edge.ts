import { paged } from '../../model/bytes/paged'
import type { ByteSource, Bytes } from '../../model/bytes/source'
import { CR, LF, characterAt } from '../../model/bytes/utf8'
import type { Job } from '../../model/job'
import type { Split } from '../../splits/splits'
import { isTooLong, type Owned } from '../file-records'
import { sourceOf } from '../file-access'
import type { CloseUp } from '../format'
import type { LineOptions } from './line-options'
import type { Reading } from '../reading'

/** What the split's first byte cuts into. */
export type Cut = 'lineStart' | 'insideLine' | 'beforeLineEnd' | 'insideCrLf' | 'insideDelimiter' | 'insideCharacter'

export interface ByteWindow {
  start: number
  bytes: Bytes
}

/** How the two readers at a split's start share the bytes there. */
export interface Realignment extends CloseUp {
  cut: Cut
  /** The earlier reader gave up on a line past the maximum length, just at the edge. */
  isGivenUp?: boolean
  /** The character that the edge cuts, if it does. */
  character?: string
  /** This split discards up to `from`. */
  later: Owned
  /** Lines of either reader near the edge that the maximum line length drops. */
  dropped: Array<{ start: number; end: number }>
  /** The bytes around the edge and around the places where the readers stop and start, in order. */
  windows: ByteWindow[]
}

export const WINDOW_REACH = 96

function cutCharacter(bytes: Bytes, at: number): string | undefined {
  for (let back = 1; back <= Math.min(3, at); back++) {
    const character = characterAt(bytes, at - back)
    if (character.isValid && character.length > back) return character.text
  }
  return undefined
}

export function endsLine(bytes: Bytes, at: number, delimiter: Bytes | undefined): boolean {
  if (delimiter) return delimiter.every((byte, index) => bytes[at - delimiter.length + index] === byte)
  return bytes[at - 1] === LF || (bytes[at - 1] === CR && bytes[at] !== LF)
}

export function cutAt(bytes: Bytes, at: number, isLineStart: boolean, delimiter: Bytes | undefined): Cut {
  if (isLineStart) return 'lineStart'
  if (delimiter) {
    const startsAt = (start: number): boolean => delimiter.every((byte, index) => bytes[start + index] === byte)
    if (delimiter.some((_, back) => back > 0 && startsAt(at - back))) return 'insideDelimiter'
    if (startsAt(at)) return 'beforeLineEnd'
  } else if (bytes[at - 1] === CR && bytes[at] === LF) return 'insideCrLf'
  else if (bytes[at] === CR || bytes[at] === LF) return 'beforeLineEnd'
  return cutCharacter(bytes, at) ? 'insideCharacter' : 'insideLine'
}

export async function windowsAround(
  source: Pick<ByteSource, 'read'>,
  places: number[],
  reach: number,
): Promise<ByteWindow[]> {
  const ranges: Array<{ start: number; end: number }> = []
  for (const place of places.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1)
    if (last && place - reach <= last.end) last.end = place + reach
    else ranges.push({ start: Math.max(0, place - reach), end: place + reach })
  }
  // Copied, because a view would carry its whole buffer to the page.
  return Promise.all(ranges.map(async ({ start, end }) => ({ start, bytes: (await source.read(start, end)).slice() })))
}

/** See `Format.closeUpAt`. */
export async function realignmentAt(
  reading: Reading,
  { delimiter }: LineOptions,
  split: Split,
  job: Job,
): Promise<Realignment | undefined> {
  const file = reading.of(split.fileIndex)!
  const later = await file.owned(split, job)
  const before = await file.readerBefore(split, job)
  if (!later || before === undefined) return undefined
  const earlierOwned = before === null ? undefined : await file.owned(reading.splits.at(before), job)
  if (before !== null && !earlierOwned) return undefined
  const earlier = earlierOwned && { ...earlierOwned, split: before! }

  const reach = WINDOW_REACH + (delimiter?.length ?? 0)
  const windows = await windowsAround(
    paged(sourceOf(split.file)),
    [split.start, later.from, earlier?.to ?? split.start],
    reach,
  )
  const lines = (await file.unitsIn(Math.max(0, split.start - reach), split.start + reach, job)) ?? []
  const { start, bytes } = windows.findLast((window) => window.start <= split.start)!
  const ended = lines.find((line) => line.end === split.start && line.split === before)
  const isGivenUp = !!ended && isTooLong(ended) && !endsLine(bytes, split.start - start, delimiter)
  const cut = cutAt(bytes, split.start - start, !!ended && !isGivenUp, delimiter)
  const character = cut === 'insideCharacter' ? cutCharacter(bytes, split.start - start) : undefined
  const dropped = lines.filter(isTooLong).map(({ start, end }) => ({ start, end }))
  return { cut, isGivenUp, character, earlier, later, dropped, windows }
}
