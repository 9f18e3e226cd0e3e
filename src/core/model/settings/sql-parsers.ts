// Spark SQL checks its own settings, and each release words the refusal differently.
import { SparkError } from '../errors'
import type { Release } from '../scenario'
import { MAX_LONG, badSetting, invalidValue, javaTrim, sparkInt, wrongType } from './parsers'
import type { Setting } from './setting'

function typed<Value>(type: string, parse: (text: string, row: Setting<Value>) => Value) {
  return (text: string, row: Setting<Value>, release: Release): Value => {
    try {
      return parse(text, row)
    } catch (error) {
      throw error instanceof SparkError ? wrongType(row, text, type, release) : error
    }
  }
}

const sqlInt = typed<number | undefined>('int', sparkInt)

/** `rule` is what Spark says of a count below 1. */
export function sqlCount(rule: string) {
  return (text: string, row: Setting<number | undefined>, release: Release): number => {
    const count = sqlInt(text, row, release)!
    if (count > 0) return count
    if (release === '4.1') throw invalidValue(row, 'REQUIREMENT', count, rule)
    throw badSetting(row, 'IllegalArgumentException', `'${count}' in ${row.key} is invalid. ${rule}`)
  }
}

const UNITS = ['Byte', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB']
const isLong = (digits: string): boolean => BigInt.asIntN(64, BigInt(digits)) === BigInt(digits)

/** Mirrors JavaUtils.byteStringAs: a whole number, and at once after it a unit such as k or mb. */
function byteString(text: string, row: Setting<number>): number {
  const unsigned = text.replace(/^-/, '')
  const size = javaTrim(unsigned.toLowerCase())
  const refusal = (cause: string): SparkError =>
    badSetting(
      row,
      'NumberFormatException',
      'Size must be specified as bytes (b), kibibytes (k), mebibytes (m), gibibytes (g), tebibytes (t), or pebibytes(p). ' +
        `E.g. 50b, 100k, or 250m.\n${cause}`,
    )
  const [, digits, fraction, unit] = /^(\d+)(\.\d+)?([a-z]*)$/.exec(size) ?? []
  if (!digits) throw refusal(`Failed to parse byte string: ${unsigned}`)
  if (fraction) throw refusal(`Fractional values are not supported. Input was: ${digits}${fraction}`)
  if (!isLong(digits)) throw refusal(`For input string: "${digits}"`)
  if (!/^[kmgtp]?b?$/.test(unit)) throw refusal(`Invalid suffix: "${unit}"`)
  const power = 'bkmgtp'.indexOf(unit[0] ?? 'b')
  const bytes = Number(digits) * 1024 ** power
  if (power > 0 && bytes >= MAX_LONG) {
    const message = `Conversion of ${BigInt(digits)} exceeds Long.MAX_VALUE in ${UNITS[power]}. Try a larger unit (e.g. MiB instead of KiB)`
    throw badSetting(row, 'IllegalArgumentException', message)
  }
  return unsigned === text ? bytes : 0 - bytes
}

export function sqlBytes(text: string, row: Setting<number>, release: Release): number {
  if (release === '4.1') return typed('bytes in BYTE', byteString)(text, row, release)
  if (release === '3.5') return byteString(text, row)
  return sqlLong(text, row, release)
}

export function sqlLong(text: string, row: Setting<number>, release: Release): number {
  const digits = javaTrim(text)
  if (/^[+-]?\d+$/.test(digits) && isLong(digits)) return Number(digits)
  throw wrongType(row, text, 'long', release)
}
