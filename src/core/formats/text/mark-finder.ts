import type { ByteSource } from '../../model/bytes/source'
import type { LineIndex } from './line-index'
import type { MarkRule } from './marks'

/** Answers about a file's marks from a few small reads. `undefined` means that the scan has not come far enough. */
export interface MarkFinder {
  countBefore(offset: number): Promise<number | undefined>
  /** The first mark at or after the offset; Infinity where there is none. */
  next(offset: number): Promise<number | undefined>
  /** The last mark before the offset; -Infinity where there is none. */
  previous(offset: number): Promise<number | undefined>
  /** Counted from 0; Infinity past the last. */
  nth(nth: number): Promise<number | undefined>
}

/** Generated files need no scan: every line is as long as the next. */
export function evenMarks(size: number, lineLength: number): MarkFinder {
  const before = (offset: number): number => Math.floor(offset / lineLength)
  const nth = async (index: number): Promise<number> => (index < before(size) ? (index + 1) * lineLength - 1 : Infinity)
  return {
    countBefore: async (offset) => before(offset),
    next: (offset) => nth(before(offset)),
    previous: async (offset) => (before(offset) > 0 ? before(offset) * lineLength - 1 : -Infinity),
    nth,
  }
}

/** How far to look for a line end before waiting for the scan, in reads of growing size. */
const SEARCH_LENGTHS = [2 ** 8, 2 ** 12, 2 ** 16, 2 ** 18]

export function indexedMarks(
  source: ByteSource,
  rule: MarkRule,
  index: LineIndex,
  searchLengths = SEARCH_LENGTHS,
): MarkFinder {
  const { cellBytes } = index
  const read = (start: number, end: number): Promise<Uint8Array> => source.read(start, end + rule.lookahead)

  async function countBefore(offset: number): Promise<number | undefined> {
    if (offset === index.scanned) return index.marks
    const cell = Math.floor(offset / cellBytes)
    const start = cell * cellBytes
    if (start > index.scanned) return undefined
    if (start === offset) return index.marksBefore(cell)
    return index.marksBefore(cell) + rule.count(await read(start, offset), 0, offset - start)
  }

  async function nth(wanted: number): Promise<number | undefined> {
    if (wanted >= index.marks) return index.done ? Infinity : undefined
    const cell = index.cellOfMark(wanted)
    if (wanted === index.marksBefore(cell)) return index.firstMarkFrom(cell)
    const bytes = await read(cell * cellBytes, (cell + 1) * cellBytes)
    let at = 0
    for (let left = wanted - index.marksBefore(cell); !(rule.isMark(bytes, at) && left-- === 0);) at++
    return cell * cellBytes + at
  }

  async function next(offset: number): Promise<number | undefined> {
    const known = offset % cellBytes === 0 ? index.firstMarkFrom(offset / cellBytes) : undefined
    if (known !== undefined) return known
    let start = offset
    for (const length of searchLengths) {
      const bytes = await read(start, start + length)
      const count = Math.min(length, bytes.length)
      for (let at = 0; at < count; at++) if (rule.isMark(bytes, at)) return start + at
      start += length
      if (start >= source.size) return Infinity
      // Inside a long line the index answers sooner than more looking would.
      if (index.scanned > start + cellBytes && length >= cellBytes / 16) break
    }
    const before = await countBefore(offset)
    return before === undefined ? undefined : nth(before)
  }

  async function previous(offset: number): Promise<number | undefined> {
    let end = offset
    for (const length of searchLengths) {
      const start = Math.max(0, end - length)
      const bytes = await read(start, end)
      for (let at = end - start - 1; at >= 0; at--) if (rule.isMark(bytes, at)) return start + at
      if ((end = start) === 0) return -Infinity
      if (index.scanned >= offset && length >= cellBytes / 16) break
    }
    const before = await countBefore(offset)
    if (before === undefined) return undefined
    return before === 0 ? -Infinity : nth(before - 1)
  }

  return { countBefore, next, previous, nth }
}
