// A Java properties file, whose values Spark trims.
import { InputError } from '../../core/model/errors'
import { LIKELY, type Format } from '../format'
import { settingsSink, type Parsed, type Property } from './keep-modelled'

const NAME = 'spark-defaults.conf'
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
    // spark-submit drops other keys, and Hadoop gets none of Spark's own.
    const isUsedBySpark = key.startsWith('spark.') && !key.startsWith('spark.hadoop.spark.')
    properties.push({ key, value, lineNumber, isUsedBySpark })
  }
  return { properties }
}

export const sparkDefaults: Format = {
  name: NAME,
  evidence: (line) => (/^\s*(#\s*)?spark\.[\w.-]+[\s=:]/.test(line) ? LIKELY : 0),
  open: () => settingsSink(NAME, parse),
}
