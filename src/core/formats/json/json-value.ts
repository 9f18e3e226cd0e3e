// Whether Jackson can parse a text's first value, and how many rows JacksonParser makes of it.
import { BYTE_ORDER_MARK, CR, LF } from '../../model/bytes/utf8'
import { BLANK, BROKEN, ROW, type LineParser, type Verdict } from '../rows/verdict'

/** The options of spark.read.json that decide what can be parsed, with their defaults. */
export const JSON_SWITCHES = {
  allowComments: false,
  allowUnquotedFieldNames: false,
  allowSingleQuotes: true,
  allowNumericLeadingZeros: false,
  allowNonNumericNumbers: true,
  allowBackslashEscapingAnyCharacter: false,
  allowUnquotedControlChars: false,
}

export type JsonSyntax = typeof JSON_SWITCHES & {
  /**
   * With the option `encoding`, Spark decodes the bytes for Jackson, and leaves a byte order mark in. It then rejects a line
   * that is not UTF-8, but replaces such bytes under multiLine.
   */
  decoder?: 'rejecting' | 'replacing'
}

// The states. They are plain numbers because a gigabyte passes through them. White space may come in the first six.
const VALUE = 0
const VALUE_OR_CLOSE = 1
const NAME = 2
const NAME_OR_CLOSE = 3
const COLON = 4
const AFTER_VALUE = 5
const STRING = 6
const ESCAPE = 7
const HEX = 8
const CHARACTER = 9
const BARE_NAME = 10
const WORD = 11
const MINUS = 12
const ZERO = 13
const INTEGER = 14
const POINT = 15
const FRACTION = 16
const EXPONENT_START = 17
const EXPONENT_SIGN = 18
const EXPONENT = 19
const SLASH = 20
const LINE_COMMENT = 21
const BLOCK_COMMENT = 22
const BLOCK_STAR = 23
const OPENING = 24
const DONE = 25
const FAILED = 26

const codesOf = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0))
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT, COMMA, COLON_SIGN] = codesOf('[]{},:')
const [QUOTE, APOSTROPHE, BACKSLASH, SLASH_SIGN, STAR, SPACE, TAB] = codesOf('"\'\\/* \t')
const [PLUS_SIGN, MINUS_SIGN, POINT_SIGN, DIGIT_0, DIGIT_9, LETTER_E, LETTER_U, LETTER_I] = codesOf('+-.09euI')
const LOWER_CASE = 0x20

const ESCAPED = new Set(codesOf('"\\/bfnrt'))
const HEX_DIGITS = new Set(codesOf('0123456789abcdefABCDEF'))
const NAME_SIGNS = new Set(codesOf('_$@#*+-'))
const LITERALS = ['true', 'false', 'null']
const NON_NUMBERS = ['NaN', 'Infinity', '+Infinity', '-Infinity', '+INF', '-INF']
const MAX_WORD_LENGTH = 9
/** Jackson's own limit. */
const MAX_DEPTH = 1000

export const isJsonSpace = (byte: number): boolean => byte === SPACE || byte === LF || byte === CR || byte === TAB
const isDigit = (byte: number): boolean => byte >= DIGIT_0 && byte <= DIGIT_9
const isLetter = (byte: number): boolean => (byte | LOWER_CASE) >= 0x61 && (byte | LOWER_CASE) <= 0x7a
const isInName = (byte: number): boolean => isLetter(byte) || isDigit(byte) || byte > 0x7f || NAME_SIGNS.has(byte)

/** An object is one row, and an array of objects one for each. Anything else is one broken row. What follows is not read. */
export class JsonValue implements LineParser {
  private state = OPENING
  private stateAfter = VALUE
  /** The byte that closes each open array or object. */
  private readonly closers: number[] = []
  private isArray = false
  private elements = 0
  private quote = QUOTE
  private word = ''
  /** How many bytes of an escape or a character are still to come, or how many of a byte order mark have come. */
  private count = 0

  /** An object is one row even if it is broken, so a count need not parse it. */
  constructor(
    private readonly syntax: JsonSyntax,
    private readonly parsesObjects: boolean,
  ) {}

  /** No more text can change the verdict. */
  get isSettled(): boolean {
    return this.state >= DONE
  }

  get hasFailed(): boolean {
    return this.state === FAILED
  }

  get isOpen(): boolean {
    return this.closers.length > 0
  }

  /** Gives the index after the last byte that it needed. */
  take(bytes: Uint8Array, from: number, to: number): number {
    let at = from
    let { state } = this
    while (at < to && state < DONE) {
      const byte = bytes[at++]
      if (state <= AFTER_VALUE) {
        if (!isJsonSpace(byte)) state = this.token(state, byte)
      } else if (state === STRING) {
        const { quote } = this
        let last = byte
        while (last >= SPACE && last < 0x80 && last !== quote && last !== BACKSLASH && at < to) last = bytes[at++]
        state = this.inString(last)
      } else {
        const next = this.inToken(state, byte)
        // A negative state stands for one that must take the byte again.
        if (next < 0) at--
        state = next < 0 ? ~next : next
      }
    }
    this.state = state
    return at
  }

  end(): Verdict {
    const { state, isArray, elements, isOpen, count } = this
    this.state = OPENING
    this.elements = this.count = 0
    if (isOpen) this.closers.length = 0
    if (state === DONE) return isArray ? { kind: 'array', rows: elements } : ROW
    return !isOpen && (state === VALUE || state === LINE_COMMENT || (state === OPENING && count === 0)) ? BLANK : BROKEN
  }

  private token(state: number, byte: number): number {
    const { closers, syntax } = this
    if (byte === SLASH_SIGN && syntax.allowComments) {
      this.stateAfter = state
      return SLASH
    }
    if (state === COLON) return byte === COLON_SIGN ? VALUE : FAILED
    if (state !== VALUE && state !== NAME && byte === closers[closers.length - 1]) {
      closers.pop()
      return closers.length === 0 ? DONE : AFTER_VALUE
    }
    if (state === AFTER_VALUE)
      return byte !== COMMA ? FAILED : closers[closers.length - 1] === CLOSE_ARRAY ? VALUE : NAME
    if (state <= VALUE_OR_CLOSE) return this.value(byte)
    if (this.opensString(byte, COLON)) return STRING
    return syntax.allowUnquotedFieldNames && isInName(byte) ? BARE_NAME : FAILED
  }

  private value(byte: number): number {
    const { closers } = this
    if (closers.length === 0) {
      this.isArray = byte === OPEN_ARRAY
      if (!this.isArray && byte !== OPEN_OBJECT) return FAILED
      if (!this.isArray && !this.parsesObjects) return DONE
    } else if (closers.length === 1 && this.isArray) {
      if (byte !== OPEN_OBJECT) return FAILED
      this.elements++
    }
    if (byte === OPEN_OBJECT) return closers.push(CLOSE_OBJECT) > MAX_DEPTH ? FAILED : NAME_OR_CLOSE
    if (byte === OPEN_ARRAY) return closers.push(CLOSE_ARRAY) > MAX_DEPTH ? FAILED : VALUE_OR_CLOSE
    if (this.opensString(byte, AFTER_VALUE)) return STRING
    if (isDigit(byte)) return byte === DIGIT_0 ? ZERO : INTEGER
    this.word = String.fromCharCode(byte)
    return byte === MINUS_SIGN ? MINUS : WORD
  }

  private opensString(byte: number, stateAfter: number): boolean {
    this.quote = byte
    this.stateAfter = stateAfter
    return byte === QUOTE || (byte === APOSTROPHE && this.syntax.allowSingleQuotes)
  }

  private inString(byte: number): number {
    if (byte === this.quote) return this.stateAfter
    if (byte === BACKSLASH) return ESCAPE
    if (byte < SPACE) return this.syntax.allowUnquotedControlChars ? STRING : FAILED
    if (byte < 0x80 || this.syntax.decoder === 'replacing') return STRING
    this.count = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3
    return byte < 0xc0 || byte > 0xf7 ? FAILED : CHARACTER
  }

  private inToken(state: number, byte: number): number {
    const { syntax } = this
    switch (state) {
      case OPENING:
        // Jackson knows a byte order mark only if more follows it. A CR may be part of the line end.
        if (this.count === BYTE_ORDER_MARK.length) return byte === CR ? OPENING : ~VALUE
        if (syntax.decoder || byte !== BYTE_ORDER_MARK[this.count]) return this.count === 0 ? ~VALUE : FAILED
        this.count++
        return OPENING
      case ESCAPE:
        this.count = 4
        if (byte === LETTER_U) return HEX
        if (ESCAPED.has(byte) || (byte === APOSTROPHE && syntax.allowSingleQuotes)) return STRING
        return syntax.allowBackslashEscapingAnyCharacter ? (byte < 0x80 ? STRING : ~STRING) : FAILED
      case HEX:
        return !HEX_DIGITS.has(byte) ? FAILED : --this.count > 0 ? HEX : STRING
      case CHARACTER:
        if ((byte & 0xc0) === 0x80) return --this.count > 0 ? CHARACTER : STRING
        // Spark goes on after a column's bad value, which works where the bad character took the closing quote with it.
        return !syntax.decoder && this.stateAfter === AFTER_VALUE ? AFTER_VALUE : FAILED
      case BARE_NAME:
        return isInName(byte) ? BARE_NAME : ~COLON
      case WORD: {
        const { word } = this
        this.word += isLetter(byte) ? String.fromCharCode(byte) : ''
        if (isLetter(byte)) return word.length < MAX_WORD_LENGTH ? WORD : FAILED
        const isKnown = LITERALS.includes(word) || (syntax.allowNonNumericNumbers && NON_NUMBERS.includes(word))
        return isKnown ? ~AFTER_VALUE : FAILED
      }
      case SLASH:
        return byte === SLASH_SIGN ? LINE_COMMENT : byte === STAR ? BLOCK_COMMENT : FAILED
      case LINE_COMMENT:
        return byte === LF || byte === CR ? this.stateAfter : LINE_COMMENT
      case BLOCK_COMMENT:
      case BLOCK_STAR:
        if (state === BLOCK_STAR && byte === SLASH_SIGN) return this.stateAfter
        return byte === STAR ? BLOCK_STAR : BLOCK_COMMENT
      default:
        return this.inNumber(state, byte)
    }
  }

  private inNumber(state: number, byte: number): number {
    if (isDigit(byte)) {
      if (state === MINUS) return byte === DIGIT_0 ? ZERO : INTEGER
      if (state === ZERO) return this.syntax.allowNumericLeadingZeros ? INTEGER : FAILED
      return state === POINT ? FRACTION : state >= EXPONENT_START ? EXPONENT : state
    }
    if (state === MINUS) return byte === LETTER_I ? ~WORD : FAILED
    if (state === EXPONENT_START) return byte === PLUS_SIGN || byte === MINUS_SIGN ? EXPONENT_SIGN : FAILED
    if (state === POINT || state === EXPONENT_SIGN) return FAILED
    if (byte === POINT_SIGN && state <= INTEGER) return POINT
    return (byte | LOWER_CASE) === LETTER_E && state !== EXPONENT ? EXPONENT_START : ~AFTER_VALUE
  }
}
