import { CR, LF } from '../../../model/bytes/utf8'

const [QUOTE, BACKSLASH] = [0x22, 0x5c]
const SEPARATORS = Array.from(',;\t|', (character) => character.charCodeAt(0))
/** A quote that stays open for longer than this opened no field. */
const MAX_FIELD_BYTES = 2 ** 20

/** By its name, or else by a separator in its first line, unless that opens as JSON or XML does. */
export function looksLikeCsv(path: string, opening: readonly number[]): boolean {
  if (/\.[ctp]sv(\.\w+)?$/i.test(path)) return true
  const lineEnd = opening.findIndex((byte) => byte === LF || byte === CR)
  const line = String.fromCharCode(...opening.slice(0, lineEnd < 0 ? undefined : lineEnd))
  return !/^[[{<]/.test(line) && /[,;\t|](?! )/.test(line)
}

/** Finds the quoted CSV fields that a record's end cuts. A field counts only if it opens and closes as CSV's do. */
export class QuotedFields {
  private state: 'outside' | 'quoted' | 'escaped' | 'closing' = 'outside'
  private opensField = true
  private openedAt = 0
  private cut?: { offset: number; line: number }

  /** It is given the first record end inside the field. */
  constructor(private readonly onCut: (cut: { offset: number; line: number }) => void) {}

  take(bytes: Uint8Array, from: number, to: number, base: number): void {
    for (let at = from; at < to; at++) {
      if (this.state === 'outside') {
        const start = at
        while (at < to && bytes[at] !== QUOTE) at++
        if (at > start) this.opensField = SEPARATORS.includes(bytes[at - 1])
        if (at < to && this.opensField) [this.state, this.openedAt] = ['quoted', base + at]
        continue
      }
      const byte = bytes[at]
      if (this.state === 'quoted') this.state = byte === QUOTE ? 'closing' : byte === BACKSLASH ? 'escaped' : 'quoted'
      else if (this.state === 'escaped' || byte === QUOTE) this.state = 'quoted'
      else this.leave(SEPARATORS.includes(byte) || byte === CR)
    }
  }

  endRecord(offset: number, line: number): void {
    if (this.state === 'closing') this.leave(true)
    else if (this.state !== 'outside' && offset - this.openedAt > MAX_FIELD_BYTES) this.leave(false)
    else if (this.state !== 'outside') [this.state, this.cut] = ['quoted', this.cut ?? { offset, line }]
    this.opensField = true
  }

  private leave(isField: boolean): void {
    if (isField && this.cut) this.onCut(this.cut)
    this.state = 'outside'
    this.opensField = isField
    this.cut = undefined
  }
}
