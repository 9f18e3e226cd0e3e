// Hadoop's Configuration and Spark's SparkConf read the same text differently, so each has its parsers.
import { SparkError } from '../errors'
import type { Release } from '../scenario'
import type { Setting } from './setting'

export const MAX_INT = 2 ** 31 - 1
export const MAX_LONG = 2 ** 63

/** Carried by the error for a value that Spark refuses. */
export interface BadSetting {
  kind: 'badSetting'
  key: string
}

export function badSetting(row: Pick<Setting, 'key'>, javaClass: string, message: string): SparkError<BadSetting> {
  return new SparkError(javaClass, message, { kind: 'badSetting', key: row.key })
}

/** Java's String.trim, which takes control characters and leaves no-break spaces. */
export function javaTrim(text: string): string {
  let [from, to] = [0, text.length]
  while (from < to && text[from] <= ' ') from++
  while (to > from && text[to - 1] <= ' ') to--
  return text.slice(from, to)
}

function javaInteger(digits: string, radix: 10 | 16, bits: number, row: Pick<Setting, 'key'>): number {
  const parts = (radix === 10 ? /^([+-]?)(\d+)$/ : /^([+-]?)([\da-f]+)$/i).exec(digits)
  if (parts) {
    const value = BigInt(radix === 10 ? parts[2] : `0x${parts[2]}`) * (parts[1] === '-' ? -1n : 1n)
    if (BigInt.asIntN(bits, value) === value) return Number(value)
  }
  throw badSetting(
    row,
    'NumberFormatException',
    `For input string: "${digits}"${radix === 16 ? ' under radix 16' : ''}`,
  )
}

function hadoopInteger(text: string, bits: number, row: Pick<Setting, 'key'>): number {
  const trimmed = javaTrim(text)
  const hex = /^(-?)0x(.*)$/is.exec(trimmed)
  return hex ? javaInteger(hex[1] + hex[2], 16, bits, row) : javaInteger(trimmed, 10, bits, row)
}

export function hadoopInt(text: string, row: Setting<number>): number {
  return hadoopInteger(text, 32, row)
}

export function hadoopLong(text: string, row: Setting<number>): number {
  return hadoopInteger(text, 64, row)
}

/** Mirrors Configuration.getLongBytes: at most one letter of unit. */
export function hadoopBytes(text: string, row: Setting<number>): number {
  const size = javaTrim(text)
  if (size === '') throw badSetting(row, 'StringIndexOutOfBoundsException', 'String index out of range: -1')
  const unit = size.slice(-1)
  if (/\d/.test(unit)) return javaInteger(size, 10, 64, row)
  const power = 'kmgtpe'.indexOf(unit.toLowerCase()) + 1
  if (power === 0) {
    const message = `Invalid size prefix '${unit}' in '${size}'. Allowed prefixes are k, m, g, t, p, e(case insensitive)`
    throw badSetting(row, 'IllegalArgumentException', message)
  }
  const bytes = javaInteger(size.slice(0, -1), 10, 64, row) * 1024 ** power
  if (Math.abs(bytes) >= MAX_LONG) throw badSetting(row, 'IllegalArgumentException', `${size} does not fit in a Long`)
  return bytes
}

function booleanOf(text: string): boolean | undefined {
  const word = javaTrim(text).toLowerCase()
  return word === 'true' || word === 'false' ? word === 'true' : undefined
}

/** Hadoop passes over a word that it does not know. */
export function hadoopBoolean(text: string, row: Setting<boolean>): boolean {
  return booleanOf(text) ?? row.byDefault
}

export function invalidValue(
  row: Pick<Setting, 'key'>,
  kind: string,
  value: string | number,
  rule: string,
): SparkError {
  const message = `[INVALID_CONF_VALUE.${kind}] The value '${value}' in the config "${row.key}" is invalid. ${rule}`
  return badSetting(row, 'SparkIllegalArgumentException', `${message} SQLSTATE: 22022`)
}

export function wrongType(row: Pick<Setting, 'key'>, text: string, type: string, release: Release): SparkError {
  return release === '4.1'
    ? invalidValue(row, 'TYPE_MISMATCH', text, `It should be a/an '${type}' value.`)
    : badSetting(row, 'IllegalArgumentException', `${row.key} should be ${type}, but was ${text}`)
}

export function sparkBoolean(text: string, row: Setting<boolean>, release: Release): boolean {
  const value = booleanOf(text)
  if (value === undefined) throw wrongType(row, text, 'boolean', release)
  return value
}

export function sparkInt(text: string, row: Pick<Setting, 'key'>): number {
  try {
    return javaInteger(javaTrim(text), 10, 32, row)
  } catch (error) {
    throw badSetting(
      row,
      'NumberFormatException',
      `Illegal value for config key ${row.key}: ${(error as Error).message}`,
    )
  }
}

export function verbatim(text: string): string {
  return text
}
