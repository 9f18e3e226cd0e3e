import { decodeText } from '../../core/model/bytes/utf8'

const PART = /'([^']*)'|"([^"]*)"|\$'((?:[^'\\]|\\.)*)'|\\(')/gy
const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

/** Reads the escapes of C, with UTF-8 in octal. */
export function unescape(text: string): string {
  return text.replace(/((?:\\[0-7]{3})+)|\\(.)/g, (_, octals?: string, letter: string = '') => {
    if (!octals) return CONTROLS[letter] ?? letter
    return decodeText(Uint8Array.from(octals.split('\\').slice(1), (digits) => parseInt(digits, 8)))
  })
}

/** On a terminal, GNU ls quotes a name as a shell would need it: `'a b'`, `"it's"`, `'a'$'\t''b'`. */
export function unquote(printed: string): string {
  const parts = [...printed.matchAll(PART)]
  if (parts.reduce((length, [whole]) => length + whole.length, 0) !== printed.length) return printed
  return parts.map(([, single, double, escaped, quote]) => single ?? double ?? quote ?? unescape(escaped)).join('')
}
