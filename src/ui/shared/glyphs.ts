import { characterAt, isContinuation } from '../../core/model/bytes/utf8'

/** One character, over all of its bytes. */
export interface Glyph {
  at: number
  length: number
  text: string
  /** `name`: a short word for something invisible. `invalid`: a byte that is not UTF-8. */
  kind: 'text' | 'name' | 'invalid'
}

const NAMES: Record<string, string> = {
  '\n': 'LF',
  '\r': 'CR',
  '\t': 'TAB',
  '\0': 'NUL',
  '\ufeff': 'BOM',
  '\x7f': 'DEL',
}

function nameOf(text: string): string | undefined {
  const code = text.codePointAt(0)!
  if (text in NAMES) return NAMES[text]
  if (code < 0x20) return `^${String.fromCharCode(code + 64)}`
  return /[\p{C}\p{Zl}\p{Zp}]/u.test(text) ? `U+${code.toString(16).toUpperCase().padStart(4, '0')}` : undefined
}

/** The characters that touch `from` to `to`. The first and last may reach outside it. */
export function glyphsOf(bytes: Uint8Array, from: number, to: number): Glyph[] {
  const glyphs: Glyph[] = []
  let at = from
  while (at > Math.max(0, from - 3) && isContinuation(bytes[at])) at--
  while (at < Math.min(to, bytes.length)) {
    const { length, text, isValid } = characterAt(bytes, at)
    const name = isValid ? nameOf(text) : undefined
    if (at + length > from)
      glyphs.push({ at, length, text: name ?? text, kind: name ? 'name' : isValid ? 'text' : 'invalid' })
    at += length
  }
  return glyphs
}
