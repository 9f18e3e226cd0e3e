import type { Span } from '../../../model/bytes/source'
import { decodeText, isContinuation } from '../../../model/bytes/utf8'

/** A stretch of a quoted text. A long one has lost its middle, and goes on with `ending`. */
export interface QuotePart {
  text: string
  ending?: string
  /** Whether the other text lacks it. */
  differs: boolean
}

export type Quote = QuotePart[]

const OPENING_CHARACTERS = 24
const ENDING_CHARACTERS = 16
/** A part up to this long is quoted whole. */
const MAX_CHARACTERS = 56
/** Enough for a whole part of four-byte characters. */
const REACH_BYTES = 4 * MAX_CHARACTERS + 8
const MAX_CONTINUATIONS = 3

type Read = (start: number, end: number) => Promise<Uint8Array>

/** Reads around each end of the spans, in the file's order, which is the quick one for a compressed file. */
async function bytesAround(spans: Span[], read: Read): Promise<(start: number, end: number) => Uint8Array> {
  const windows: Array<Span & { bytes: Uint8Array }> = []
  for (const point of spans.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b)) {
    const [start, end] = [Math.max(0, point - 2 * REACH_BYTES), point + 2 * REACH_BYTES]
    windows.push({ start, end, bytes: (await read(start, end)).slice() })
  }
  return (start, end) => {
    const window = windows.find((one) => one.start <= start && end <= one.end)!
    return window.bytes.subarray(start - window.start, end - window.start)
  }
}

/**
 * Quotes a line, and the record that came of it if there is one. Both are ranges of one file, so what they do not share
 * is what differs, and it is quoted however far into a long line it lies.
 */
export async function quotesOf(spans: Span[], read: Read): Promise<Quote[]> {
  const bytesIn = await bytesAround(spans, read)
  const charactersIn = (start: number, end: number): string[] => [...decodeText(bytesIn(start, end))]

  function partOf(start: number, end: number, differs: boolean): QuotePart {
    const opening = charactersIn(start, Math.min(end, start + REACH_BYTES))
    if (opening.length <= MAX_CHARACTERS) return { text: opening.join(''), differs }
    const ending = charactersIn(Math.max(start, end - REACH_BYTES), end).slice(-ENDING_CHARACTERS)
    return { text: opening.slice(0, OPENING_CHARACTERS).join(''), ending: ending.join(''), differs }
  }

  /** Moves a cut out of a character, but not past `limit`. */
  function betweenCharacters(cut: number, limit: number): number {
    let at = cut
    while (at !== limit && Math.abs(at - cut) < MAX_CONTINUATIONS && isContinuation(bytesIn(at, at + 1)[0]))
      at += Math.sign(limit - cut)
    return at
  }

  const sharedStart = Math.max(...spans.map(({ start }) => start))
  const sharedEnd = Math.min(...spans.map(({ end }) => end))
  return spans.map(({ start, end }) => {
    if (sharedStart >= sharedEnd) return start < end ? [partOf(start, end, spans.length > 1)] : []
    const from = sharedStart > start ? betweenCharacters(sharedStart, sharedEnd) : start
    const to = sharedEnd < end ? betweenCharacters(sharedEnd, from) : end
    const cuts = [start, from, to, end]
    return [0, 1, 2]
      .filter((nth) => cuts[nth] < cuts[nth + 1])
      .map((nth) => partOf(cuts[nth], cuts[nth + 1], nth !== 1))
  })
}
