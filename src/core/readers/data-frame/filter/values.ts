// Spark SQL's values and its Cast, for the types that a partition column or a literal can have.
import { InputError, SparkError } from '../../../model/errors'
import type { Release } from '../../../model/scenario'
import { dateText, parseDate, parseTimestamp, timestampText } from './times'

/** From narrow to wide. */
export const NUMBER_TYPES = ['tinyint', 'smallint', 'int', 'bigint', 'decimal', 'float', 'double'] as const
export const SQL_TYPES = [...NUMBER_TYPES, 'date', 'timestamp', 'boolean', 'string', 'void'] as const
export type SqlType = (typeof SQL_TYPES)[number]

/**
 * An integer or a decimal is a bigint in units of 10^-38, and a date or a timestamp one in microseconds, so that
 * widening them changes nothing. A float, a double or a boolean is a number.
 */
export type Value = bigint | number | string | null

export interface DataType {
  type: SqlType
  /** A decimal's digits after the point. It is negative in 1e3. */
  scale?: number
}

export interface Typed extends DataType {
  value: Value
}

export interface Dialect {
  release: Release
  isAnsi: boolean
}

/** The `reason` of Spark's error for a text that is no value of a type. */
export interface BadCast {
  kind: 'badCast'
  value: string
  type: SqlType
}

export const MAX_PRECISION = 38
const ONE = 10n ** BigInt(MAX_PRECISION)
const BITS: Partial<Record<SqlType, number>> = { tinyint: 8, smallint: 16, int: 32, bigint: 64 }

export const isInteger = (type: SqlType): boolean => type in BITS
export const isFloating = (type: SqlType): boolean => type === 'float' || type === 'double'
export const isNumber = (type: SqlType): boolean => isInteger(type) || isFloating(type) || type === 'decimal'
export const isTime = (type: SqlType): boolean => type === 'date' || type === 'timestamp'

/** As Java's parseInt and parseLong. */
export function parseInteger(text: string, type: SqlType): bigint | null {
  if (!/^[+-]?\d+$/.test(text)) return null
  const integer = BigInt(text)
  return BigInt.asIntN(BITS[type]!, integer) === integer ? integer * ONE : null
}

/** As Java's BigDecimal, within the digits that Spark's decimal has. The scale is negative in 1e3. */
export function parseDecimal(text: string): { value: bigint; scale: number } | undefined {
  const [, whole, fraction = '', exponent = '0'] = /^([+-]?(?=\.?\d)\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(text) ?? []
  if (whole === undefined) return undefined
  const scale = fraction.length - Number(exponent)
  const digitCount = (whole + fraction).replace(/^[+-]?0*/, '').length
  if (Math.max(scale, digitCount - Math.min(scale, 0)) > MAX_PRECISION) return undefined
  return { value: BigInt(whole + fraction) * 10n ** BigInt(MAX_PRECISION - scale), scale }
}

export function roundHalfUp(value: bigint, scale: number): bigint {
  const unit = 10n ** BigInt(MAX_PRECISION - scale)
  return ((value + (value < 0n ? -unit : unit) / 2n) / unit) * unit
}

/** Java trims control characters too. */
const trim = (text: string): string => text.replace(/^[\0- ]+|(?<![\0- ])[\0- ]+$/g, '')

/** As Java's parseDouble, which takes 3d and 3f too. */
export function parseDouble(text: string): number | null {
  const [, number] =
    /^([+-]?(?:NaN$|Infinity$|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?))[dDfF]?$/.exec(trim(text)) ?? []
  return number === undefined ? null : Number(number)
}

const SUFFIXES: Record<string, SqlType> = { y: 'tinyint', s: 'smallint', l: 'bigint', f: 'float', d: 'double' }

export function numberLiteral(text: string): Typed | undefined {
  const [, digits, suffix] = /^(.*?)(bd|[a-z]|)$/.exec(text.toLowerCase())!
  const type = SUFFIXES[suffix] ?? (!suffix && digits.includes('e') ? 'double' : undefined)
  if (type && isFloating(type)) return { type, value: type === 'float' ? Math.fround(Number(digits)) : Number(digits) }
  if (type) return { type, value: parseInteger(digits, type) }
  for (const type of suffix ? [] : (['int', 'bigint'] as const)) {
    const value = parseInteger(digits, type)
    if (value !== null) return { type, value }
  }
  const decimal = parseDecimal(digits)
  return decimal && { type: 'decimal', value: decimal.value, scale: Math.max(0, decimal.scale) }
}

const SPECIAL_DOUBLES = /^(?:([+-]?)inf(?:inity)?|(nan))$/i

/** Spark's cast of a string, with null for one that is malformed. */
export function parseText(given: string, type: SqlType, { release, isAnsi }: Dialect): Value {
  const text = release === '2.4' ? given : trim(given)
  if (isInteger(type)) return parseInteger(isAnsi ? text : text.replace(/^([+-]?)(\d*)\.\d*$/, '$10$2'), type)
  if (isFloating(type)) {
    const special = release === '2.4' ? null : SPECIAL_DOUBLES.exec(text)
    const number = special ? Number(special[2] ?? `${special[1]}Infinity`) : parseDouble(text)
    return type === 'float' && number !== null ? Math.fround(number) : number
  }
  if (type === 'boolean') return /^(t|true|y|yes|1)$/i.test(text) ? 1 : /^(f|false|n|no|0)$/i.test(text) ? 0 : null
  if (type === 'decimal') return parseDecimal(text)?.value ?? null
  if (!isTime(type)) return given
  const time = type === 'date' ? parseDate(text, release) : parseTimestamp(text, release)
  if (time === undefined) throw new InputError('filterUnmodelledValue', { value: given, type })
  return time
}

/** As Java's Double.toString. */
function doubleText(number: number): string {
  if (!Number.isFinite(number)) return String(number)
  if (Object.is(number, -0)) return '-0.0'
  const isPlain = number === 0 || (Math.abs(number) >= 1e-3 && Math.abs(number) < 1e7)
  return (isPlain ? String(number) : number.toExponential()).replace(/^-?\d+(?=e|$)/, '$&.0').replace(/e\+?/, 'E')
}

export function textOf(value: NonNullable<Value>, { type, scale = 0 }: DataType): string {
  if (typeof value === 'string') return value
  if (typeof value === 'number') {
    if (type === 'boolean') return String(value === 1)
    const shortest = (digits: number): number => {
      const rounded = Number(value.toPrecision(digits))
      return digits === 9 || Math.fround(rounded) === value ? rounded : shortest(digits + 1)
    }
    return doubleText(type === 'float' ? shortest(1) : value)
  }
  if (isTime(type)) return type === 'date' ? dateText(value) : timestampText(value)
  const size = value < 0n ? -value : value
  const sign = value < 0n ? '-' : ''
  if (scale < 0) {
    const whole = String(size / ONE)
    return `${sign}${whole.slice(0, scale).replace(/^\d(?=\d)/, '$&.')}E+${whole.length - 1}`
  }
  const fraction = String(size % ONE)
    .padStart(MAX_PRECISION, '0')
    .slice(0, scale)
  return `${sign}${size / ONE}${fraction && `.${fraction}`}`
}

function invalidInput(value: string, type: SqlType, release: Release): SparkError<BadCast> {
  const remedy =
    release === '4.1' ? 'SQLSTATE: 22018' : 'If necessary set "spark.sql.ansi.enabled" to "false" to bypass this error.'
  const message =
    `[CAST_INVALID_INPUT] The value '${value.replace(/['\\]/g, '\\$&')}' of the type "STRING" cannot be cast to ` +
    `"${type.toUpperCase()}" because it is malformed. Correct the value as per the syntax, or change its target type. ` +
    `Use \`try_cast\` to tolerate malformed input and return NULL instead. ${remedy}`
  const javaClass = isNumber(type) ? 'NumberFormat' : isTime(type) ? 'DateTime' : 'Runtime'
  return new SparkError(`Spark${javaClass}Exception`, message, { kind: 'badCast', value, type })
}

/** Only the casts that Spark puts in by itself, which never narrow a number or a time. */
export function cast(value: Value, from: DataType, to: SqlType, dialect: Dialect): Value {
  if (value === null || from.type === to) return value
  if (to === 'void') return null
  if (to === 'string') return textOf(value, from)
  if (typeof value === 'string') {
    const parsed = parseText(value, to, dialect)
    if (parsed === null && dialect.isAnsi) throw invalidInput(value, to, dialect.release)
    return parsed
  }
  if (from.type === 'boolean') return isFloating(to) ? value : BigInt(value) * ONE
  if (!isFloating(to) || typeof value === 'number') return value
  const number = Number(`${value}e-${MAX_PRECISION}`)
  return to === 'float' ? Math.fround(number) : number
}

/** Spark orders strings by their UTF-8 bytes, in which characters past U+FFFF come last. */
function compareStrings(a: string, b: string): number {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1)
}

/** For two values of one type. NaN equals itself, and is above every other number. */
export function compare(a: NonNullable<Value>, b: NonNullable<Value>): number {
  if (typeof a === 'string') return compareStrings(a, b as string)
  return a < (b as number) ? -1 : a > (b as number) ? 1 : Number(Number.isNaN(a)) - Number(Number.isNaN(b))
}
