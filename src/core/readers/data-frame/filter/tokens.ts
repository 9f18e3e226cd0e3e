// Cuts a filter into the words of Spark SQL. Any text can be cut, so that a half-typed filter can be completed.
import { InputError } from '../../../model/errors'
import type { Release } from '../../../model/scenario'
import type { Place } from './refusals'

export const MAX_FILTER_LENGTH = 10_000

const KINDS = ['space', 'string', 'quotedName', 'unclosed', 'number', 'name', 'symbol'] as const

export interface Token extends Place {
  kind: (typeof KINDS)[number] | 'end'
}

const PATTERNS: Record<(typeof KINDS)[number], RegExp> = {
  space: /\s+|--[^\r\n]*|\/\*(?!\+)(?:(?!\/\*).)*?\*\//,
  string: /r'[^']*'|r"[^"]*"|'(?:[^'\\]|\\.|'')*'|"(?:[^"\\]|\\.|"")*"/,
  quotedName: /`(?:[^`]|``)*`/,
  unclosed: /['"`].*/,
  number: /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?(?:bd|[lsydf])?(?![\w.])/,
  name: /\w+/,
  symbol: /<=>|[<>!=]=|<>|![<>]|[\uD800-\uDBFF].|./,
}
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind].source})`).join('|'), 'gis')

/** The last token is always `end`. */
export function tokensOf(text: string): Token[] {
  if (text.length > MAX_FILTER_LENGTH) throw new InputError('filterTooLong', { max: MAX_FILTER_LENGTH })
  const tokens = Array.from(text.matchAll(TOKEN), ({ 0: word, index: at, ...groups }): Token => {
    return { kind: KINDS.find((_, nth) => groups[nth + 1] !== undefined)!, at, word }
  })
  return [...tokens.filter(({ kind }) => kind !== 'space'), { kind: 'end', at: text.length, word: '' }]
}

export function nameOf({ kind, word }: Token): string {
  return kind === 'quotedName' ? word.slice(1, -1).replaceAll('``', '`') : word
}

const ESCAPES: Record<string, string> = { 0: '\0', b: '\b', n: '\n', r: '\r', t: '\t', Z: '\x1A', '%': '\\%', _: '\\_' }

function unescape(code: string): string {
  if (code.length === 1) return ESCAPES[code] ?? code
  if (code.length === 3) return String.fromCharCode(parseInt(code, 8))
  return String.fromCodePoint(Math.min(parseInt(code.slice(1), 16), 0x10ffff))
}

/** Before Spark 4, a doubled quote ends one string and starts another, and the two are joined. */
export function stringOf({ word }: Token, release: Release): string {
  if (/^r/i.test(word)) return word.slice(2, -1)
  const [quote] = word
  return word
    .slice(1, -1)
    .replace(/\\(u[\da-fA-F]{4}|U[\da-fA-F]{8}|[01][0-7]{2}|.)|''|""/gs, (pair, code?: string) =>
      code !== undefined ? unescape(code) : pair[0] !== quote ? pair : release === '4.1' ? quote : '',
    )
}

export const quoteString = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`

export function quoteName(name: string): string {
  const isPlain = /^[a-z_]\w*$/i.test(name) && !/^(and|or|not|in|is|between|null|true|false)$/i.test(name)
  return isPlain ? name : `\`${name.replaceAll('`', '``')}\``
}
