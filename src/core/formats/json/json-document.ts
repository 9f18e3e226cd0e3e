import { CR, LF } from '../../model/bytes/utf8'
import type { Verdict } from '../rows/verdict'
import { JsonValue, isJsonSpace, type JsonSyntax } from './json-value'

/** Stands for any character beyond ASCII, none of which is part of JSON's syntax. */
const OTHER_CHARACTER = 0x78

interface CodeUnits {
  width: 2 | 4
  /** Which byte of each is its lowest. */
  low: number
}

/** Jackson tells UTF-16 and UTF-32 by a byte order mark, or by the NULs in the first character. */
function codeUnitsOf([a, b, c, d]: Uint8Array): CodeUnits | undefined {
  const isLittle = (a === 0xff && b === 0xfe) || (a !== 0 && b === 0)
  if (isLittle) return { width: c === 0 && d === 0 ? 4 : 2, low: 0 }
  if (a === 0 && b === 0) return { width: 4, low: 3 }
  return a === 0 || (a === 0xfe && b === 0xff) ? { width: 2, low: 1 } : undefined
}

/** A file as MultiLineJsonDataSource reads it: its first value, and nothing of what follows. */
export class JsonDocument {
  /** The offset after the first value, or after the byte at which it breaks. */
  valueEnd?: number
  /** The first line end inside the value. */
  innerLineEnd?: number
  /** Where more than white space follows a sound value. */
  unreadAt?: number
  position = 0
  private readonly value: JsonValue
  /** Parses what follows, as far as is needed to tell text from white space and comments. */
  private readonly rest: JsonValue
  private units?: CodeUnits
  private unit = 0

  constructor(private readonly syntax: JsonSyntax) {
    this.value = new JsonValue(syntax, true)
    this.rest = new JsonValue(syntax, false)
  }

  get hasFailed(): boolean {
    return this.value.hasFailed
  }

  /** No more of the file can change any answer. */
  get isSettled(): boolean {
    return this.hasFailed || this.unreadAt !== undefined
  }

  take(bytes: Uint8Array): void {
    if (this.position === 0 && !this.syntax.decoder) this.units = codeUnitsOf(bytes)
    if (this.units) this.takeWide(bytes, this.units)
    else this.takeNarrow(bytes, this.position, 1)
    this.position += bytes.length
  }

  /** Ask once, when the value has ended or the file has. */
  end(): Verdict {
    return this.value.end()
  }

  private takeWide(bytes: Uint8Array, { width, low }: CodeUnits): void {
    const narrow: number[] = []
    bytes.forEach((byte, at) => {
      const nth = (this.position + at) % width
      this.unit += byte * 256 ** Math.abs(nth - low)
      if (nth < width - 1) return
      const isByteOrderMark = this.unit === 0xfeff && this.position + at < width
      narrow.push(isByteOrderMark ? LF : this.unit < 0x80 ? this.unit : OTHER_CHARACTER)
      this.unit = 0
    })
    this.takeNarrow(Uint8Array.from(narrow), this.position - (this.position % width), width)
  }

  private takeNarrow(bytes: Uint8Array, base: number, width: number): void {
    const { value, rest } = this
    let at = 0
    while (at < bytes.length && !value.isSettled) {
      // Until a line end has been met inside the value, it goes line by line.
      let to = this.innerLineEnd === undefined ? at : bytes.length
      while (to < bytes.length && bytes[to] !== LF && bytes[to] !== CR) to++
      at = value.take(bytes, at, Math.min(to + 1, bytes.length))
      if (value.isSettled) this.valueEnd = base + at * width
      else if (to < bytes.length && value.isOpen) this.innerLineEnd = base + to * width
    }
    for (; at < bytes.length && !this.isSettled; at++) {
      rest.take(bytes, at, at + 1)
      if (!isJsonSpace(bytes[at]) && (rest.isSettled || rest.isOpen)) this.unreadAt = base + at * width
    }
  }
}
