import { CHARACTER_REACH, LF, isContinuation } from '../../core/model/bytes/utf8'
import type { ByteWindow } from '../../core/formats/text/edge'
import type { Unit } from '../../core/formats/file-records'

/**
 * Where rows start when a window is laid out as lines: at each record, after each LF inside one, and where a row is
 * full. A character that would be cut goes whole to the next row, which is longer by that much. The last entry is where
 * the window ends.
 */
export function lineRows({ start, bytes }: ByteWindow, lines: Unit[], width: number, delimiterLength = 0): number[] {
  const end = start + bytes.length
  const edges = new Set(lines.flatMap((line) => [line.start, line.end]))
  const rowEnds = new Set(edges)
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) rowEnds.add(start + at + 1)
  // A delimiter stays on its record's row, though it holds an LF.
  for (const line of lines) {
    for (let at = Math.max(start, line.end - delimiterLength + 1); at < Math.min(end, line.end); at++)
      if (!edges.has(at)) rowEnds.delete(at)
  }

  // A long line wraps from its own start, so that its rows are the same in every window.
  const anchor = Math.max(0, ...[...edges].filter((edge) => edge <= start))
  let wrapAt = start + width - ((start - anchor) % width)
  const rows = [start]
  function characterStart(at: number): number {
    const floor = Math.max(at - CHARACTER_REACH, rows.at(-1)! + 1)
    for (let first = at; first >= floor; first--) if (!isContinuation(bytes[first - start])) return first
    return at
  }
  for (let at = start + 1; at < end; at++) {
    if (!rowEnds.has(at) && at !== wrapAt) continue
    rows.push(rowEnds.has(at) ? at : characterStart(at))
    wrapAt = at + width
  }
  return [...rows, end]
}

/** Rows of one width, for a window that starts at a multiple of it. */
export function evenRows(start: number, end: number, width: number): number[] {
  return [...Array.from({ length: Math.ceil((end - start) / width) }, (_, row) => start + row * width), end]
}
