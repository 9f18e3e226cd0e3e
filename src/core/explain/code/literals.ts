import { encodeText } from '../../model/bytes/utf8'

/** Quotes, backslashes, and whatever cannot be seen or could reorder the line. */
const UNSAFE = /["\\]|(?! )[\p{C}\p{Z}]/gu
const SHORT_ESCAPES: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' }

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0')

function doubleQuoted(text: string, escape: (character: string) => string): string {
  return `"${text.replace(UNSAFE, (character) => SHORT_ESCAPES[character] ?? escape(character))}"`
}

export function pythonString(text: string): string {
  return doubleQuoted(text, (character) =>
    character.length > 1 ? `\\U${hex(character.codePointAt(0)!, 8)}` : `\\u${hex(character.charCodeAt(0), 4)}`,
  )
}

export function scalaString(text: string): string {
  return doubleQuoted(text, (character) => character.replace(/[^]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`))
}

/** One word for bash or zsh. No argument can hold a NUL, so the text must have none. */
export function shellWord(text: string): string {
  if (/^\w[\w./:=,+@-]*$/.test(text)) return text
  if (!/(?! )[\p{C}\p{Z}]/u.test(text)) return `'${text.replaceAll("'", "'\\''")}'`
  const inBytes = (character: string): string =>
    Array.from(encodeText(character), (byte) => `\\x${hex(byte, 2)}`).join('')
  const escaped = text.replace(
    /['!\\]|(?! )[\p{C}\p{Z}]/gu,
    (character) => SHORT_ESCAPES[character] ?? inBytes(character),
  )
  return `$'${escaped}'`
}
