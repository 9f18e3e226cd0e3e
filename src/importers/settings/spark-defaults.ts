// A Java properties file, whose values Spark trims.
import { InputError } from '../../core/model/errors'
import type { SettingsFormat } from '../format'
import { startsEnvironment } from './environment-tab'
import { unusedBySubmit, type Parsed, type Property } from './keep-modelled'
import { distancesTo, linesUntil, startsOtherText } from './starts'

const CONTROLS: Record<string, string> = { f: '\f', n: '\n', r: '\r', t: '\t' }

function unescape(text: string, lineNumber: number): string {
  return text.replace(/\\(u[\da-fA-F]{4}|.?)/gs, (_, escape: string) => {
    if (escape === 'u') throw new InputError('badUnicodeEscape', { lineNumber })
    return escape.length > 1 ? String.fromCharCode(parseInt(escape.slice(1), 16)) : (CONTROLS[escape] ?? escape)
  })
}

/** Spark leaves CR and LF at either end, so that a delimiter can be set. */
function trimExceptLineEnds(value: string): string {
  const units = value.split('')
  const isKept = (unit: string): boolean => (unit > ' ' && unit !== '\u00a0') || unit === '\r' || unit === '\n'
  return value.slice(Math.max(units.findIndex(isKept), 0), units.findLastIndex(isKept) + 1)
}

function continues(line: string): boolean {
  let count = 0
  while (line[line.length - 1 - count] === '\\') count++
  return count % 2 === 1
}

function parse(lines: string[]): Parsed {
  const properties: Property[] = []
  for (let at = 0; at < lines.length; at++) {
    const lineNumber = at + 1
    const parts = [lines[at].trimStart()]
    if (/^($|[#!])/.test(parts[0])) continue
    while (continues(parts.at(-1)!)) parts.push(parts.pop()!.slice(0, -1), (lines[++at] ?? '').trimStart())
    const entry = parts.join('')
    const keyEnd = entry.replace(/\\./gs, '__').search(/[\s=:]|$/)
    const key = unescape(entry.slice(0, keyEnd), lineNumber)
    const value = trimExceptLineEnds(unescape(entry.slice(keyEnd).replace(/^\s*[=:]?\s*/, ''), lineNumber))
    properties.push({ key, value, lineNumber, unused: unusedBySubmit(key) })
  }
  return { layer: 'defaults', properties }
}

const SPARK_PROPERTY = /^\s*(#\s*)?spark\.[\w.-]+[\s=:]/
const COMMENT_OR_PROPERTY = /^\s*([#!]|[a-z][\w-]*\.[\w.-]+\s*[\s=:]\s*\S)/
/** Spark's template has a licence and examples before the first setting. */
const MAX_OPENING_LINES = 100
const distancesToProperty = distancesTo(SPARK_PROPERTY)

function extent(lines: readonly string[], at: number): number {
  const isEnd = (next: number): boolean =>
    !continues(lines[next - 1]) &&
    (startsEnvironment(lines, next) || (startsOtherText(lines[next]) && !/^\s*#/.test(lines[next])))
  if (!COMMENT_OR_PROPERTY.test(lines[at]) && !SPARK_PROPERTY.test(lines[at])) return 0
  const distance = distancesToProperty(lines)[at]
  if (distance > MAX_OPENING_LINES) return 0
  for (let next = at + 1; next <= at + distance; next++) if (isEnd(next)) return 0
  return linesUntil(lines, at, isEnd)
}

export const sparkDefaults: SettingsFormat = { name: 'spark-defaults.conf', extent, parse }
