export type WideEncoding = 'UTF-16LE' | 'UTF-16BE' | 'UTF-32LE' | 'UTF-32BE'

const MARKS: Array<[WideEncoding, number[]]> = [
  ['UTF-32LE', [0xff, 0xfe, 0, 0]],
  ['UTF-32BE', [0, 0, 0xfe, 0xff]],
  ['UTF-16LE', [0xff, 0xfe]],
  ['UTF-16BE', [0xfe, 0xff]],
]
const MIN_UNMARKED_BYTES = 8

/** The encoding that a byte order mark declares. */
export function markedEncodingOf(opening: readonly number[]): WideEncoding | undefined {
  return MARKS.find(([, mark]) => mark.every((byte, at) => opening[at] === byte))?.[0]
}

/** A guess, from Latin text's NUL in every other byte. */
export function likelyEncodingOf(opening: readonly number[]): WideEncoding | undefined {
  if (opening.length < MIN_UNMARKED_BYTES) return undefined
  const [even, odd] = [0, 1].map((side) => opening.filter((byte, at) => byte === 0 && at % 2 === side).length)
  const minNuls = 0.4 * opening.length
  return even === 0 && odd > minNuls ? 'UTF-16LE' : odd === 0 && even > minNuls ? 'UTF-16BE' : undefined
}

/** Finds the bytes that belong to no UTF-8 character, in text that comes piece by piece. */
export class Utf8Check {
  /** Of the character under way: the bytes seen, those still due, and the range that the next must lie in. */
  private seen = 0
  private due = 0
  private min = 0x80
  private max = 0xbf

  constructor(private readonly onInvalid: (offset: number, count: number) => void) {}

  /** `base` is the offset of `bytes[0]`. */
  take(bytes: Uint8Array, from: number, to: number, base: number): void {
    for (let at = from; at < to; at++) {
      if (this.due === 0) while (at < to && bytes[at] < 0x80) at++
      if (at === to) return
      const byte = bytes[at]
      if (this.due > 0 && byte >= this.min && byte <= this.max) {
        this.seen++
        this.due--
        this.min = 0x80
        this.max = 0xbf
        continue
      }
      this.end(base + at)
      if (byte < 0x80) continue
      if (byte < 0xc2 || byte > 0xf4) this.onInvalid(base + at, 1)
      else this.begin(byte)
    }
  }

  /** The text stops at this offset, so a character under way is cut short. */
  end(offset: number): void {
    if (this.due > 0) this.onInvalid(offset - this.seen, this.seen)
    this.due = 0
  }

  private begin(lead: number): void {
    this.seen = 1
    this.due = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3
    this.min = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80
    this.max = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf
  }
}
