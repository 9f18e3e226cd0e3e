// Spark's PartitioningUtils: the type of each partition column, and its value in each folder.
import { unescapePathName } from '../../../fs/file-index/partition-folders'
import { InputError, SparkError } from '../../../model/errors'
import type { Release } from '../../../model/scenario'
import type { Conf } from '../../../model/settings/conf'
import { CASE_SENSITIVE, PARTITION_TYPE_INFERENCE } from '../../../model/settings/rows/data-frame'
import type { FrameInput } from '../data-frame'
import { columnsOf, type SchemaColumn } from '../schema-columns'
import { widerType } from './coercion'
import { parseDate, parseTimestamp } from './times'
import {
  MAX_PRECISION,
  SQL_TYPES,
  cast,
  parseDecimal,
  parseDouble,
  parseInteger,
  parseText,
  roundHalfUp,
  type DataType,
  type SqlType,
  type Typed,
  type Value,
} from './values'

const DEFAULT_PARTITION_NAME = '__HIVE_DEFAULT_PARTITION__'

export interface PartitionColumn extends DataType {
  /** One for each way in which the folders spell a value. */
  values: Value[]
  /** A decimal's digits. */
  precision?: number
  /** For each partition folder, its place in `values`. */
  valueIndexes: Uint32Array
}

/** Spark 4.1 infers the type TIME, and then refuses it. */
const TIME = /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,6})?$/
const STRICT_DATE = /^\d{4}-\d\d-\d\d$/
const STRICT_TIMESTAMP = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\.\d)?$/

/** Only a timestamp and a string are unescaped. Spark 2.4 leaves more to its cast. */
function infer(raw: string, release: Release): Typed {
  const [text, isLenient] = [unescapePathName(raw), release === '2.4']
  const decimal = parseDecimal(raw)
  const isTimestamp = (isLenient ? /^\d+-\d+-\d+ \d+:\d+:\d+(\.\d+)?$/ : STRICT_TIMESTAMP).test(text)
  const isDate = (isLenient ? /^\d+-\d+-\d/ : STRICT_DATE).test(raw)
  const attempts: Array<[SqlType, Value | undefined]> = [
    ['int', parseInteger(raw, 'int')],
    ['bigint', parseInteger(raw, 'bigint')],
    ['decimal', decimal && decimal.scale <= 0 ? decimal.value : null],
    ['double', parseDouble(raw)],
    ['timestamp', isTimestamp ? parseTimestamp(text, release) : null],
    ['date', isDate ? parseDate(raw, release) : null],
  ]
  const [type, value] = attempts.find(([, value]) => value !== null && value !== undefined) ?? ['string', text]
  return { type, value: value!, scale: type === 'decimal' ? decimal!.scale : undefined }
}

/** A double would lose digits of a long or a decimal, so together they make a string. */
function widerColumnType(a: SqlType, b: SqlType): SqlType {
  const has = (type: SqlType): boolean => a === type || b === type
  return has('double') && (has('bigint') || has('decimal')) ? 'string' : (widerType(a, b, false) ?? 'string')
}

/** As a decimal, an int has 10 digits and a long 20, whatever its value. */
function digitsOf({ type, value }: Typed): number {
  if (type !== 'decimal') return type === 'bigint' ? 20 : 10
  return String(value).replace('-', '').length - MAX_PRECISION
}

function inferred(spellings: string[], conf: Conf): Omit<PartitionColumn, 'valueIndexes'> {
  const { release } = conf
  const infers = conf.get(PARTITION_TYPE_INFERENCE)
  const given = spellings.filter((raw) => raw !== DEFAULT_PARTITION_NAME)
  if (infers && release === '4.1' && given.length > 0 && given.every((raw) => TIME.test(unescapePathName(raw)))) {
    throw new SparkError(
      'AnalysisException',
      '[UNSUPPORTED_TIME_TYPE] The data type TIME is not supported. SQLSTATE: 0A000',
    )
  }
  const each = spellings.map((raw): Typed => {
    if (raw === DEFAULT_PARTITION_NAME) return { type: 'void', value: null }
    return infers ? infer(raw, release) : { type: 'string', value: unescapePathName(raw) }
  })
  const type = each.reduce<SqlType>((wide, { type }) => widerColumnType(wide, type), 'void')
  // Spark 2.4 casts what it inferred, so that 007 among words becomes 7. Later releases go back to the name.
  const keepsNames = type === 'string' && release !== '2.4'
  const values = each.map((typed, index) =>
    keepsNames && typed.value !== null
      ? unescapePathName(spellings[index])
      : cast(typed.value, typed, type, { release, isAnsi: false }),
  )
  const precision = each.reduce((max, typed) => Math.max(max, digitsOf(typed)), 0)
  return { type, values, precision }
}

function failedCast(raw: string, { name, sql, type }: SchemaColumn, release: Release): SparkError {
  const sparkName = { int: 'Integer', bigint: 'Long', smallint: 'Short', tinyint: 'Byte' }[type as string] ?? type
  const dataType = `${sparkName[0].toUpperCase()}${sparkName.slice(1)}Type${sql.slice(type.length)}`
  const message =
    release === '4.1'
      ? `[INVALID_PARTITION_VALUE] Failed to cast value '${raw}' to data type "${sql}" for partition column \`${name}\`. Ensure the value matches the expected data type for this partition column. SQLSTATE: 42846`
      : `Failed to cast value \`${raw}\` to \`${dataType}\` for partition column \`${name}\`.`
  return new SparkError('SparkRuntimeException', message, { kind: 'badSchema' })
}

/** A column of the call's schema takes its type from there. */
function declared(spellings: string[], column: SchemaColumn, release: Release): Omit<PartitionColumn, 'valueIndexes'> {
  const type = SQL_TYPES.find((known) => known === column.type.replace('_ntz', ''))
  if (!type) throw new InputError('filterUnmodelledValue', { value: spellings[0], type: column.catalogString })
  const scale = Number(/,(\d+)/.exec(column.sql)?.[1] ?? 0)
  const values = spellings.map((raw) => {
    if (raw === DEFAULT_PARTITION_NAME) return null
    const text = type === 'string' || type === 'timestamp' ? unescapePathName(raw) : raw
    const value = parseText(text, type, { release, isAnsi: release !== '2.4' })
    if (release === '2.4') return typeof value === 'bigint' && type === 'decimal' ? roundHalfUp(value, scale) : value
    if (value === null) throw failedCast(raw, column, release)
    return value
  })
  return { type, scale, values, precision: Number(/\((\d+)/.exec(column.sql)?.[1] ?? 0) }
}

/** The columns that a filter can name, over one listing. A column is typed when first asked for, and only once. */
export class Columns {
  readonly partitionNames: string[]
  /** The columns inside the files, where the call tells them. */
  readonly dataNames?: string[]
  private readonly schema?: SchemaColumn[]
  private readonly typed: PartitionColumn[] = []

  constructor(
    private readonly listed: FrameInput,
    private readonly conf: Conf,
  ) {
    const { schema, format = 'text' } = conf.setup.read
    this.partitionNames = listed.discovery.partitionColumns
    this.schema = schema === undefined ? undefined : columnsOf(schema)
    const names = this.schema?.map(({ name }) => name) ?? (format === 'text' ? ['value'] : undefined)
    this.dataNames = names?.filter((name) => this.indexOf(name) < 0)
  }

  isSame(a: string, b: string): boolean {
    return this.conf.get(CASE_SENSITIVE) ? a === b : a.toLowerCase() === b.toLowerCase()
  }

  /** -1 for a name that is no partition column. */
  indexOf(name: string): number {
    return this.partitionNames.findIndex((known) => this.isSame(known, name))
  }

  at(index: number): PartitionColumn {
    return (this.typed[index] ??= this.type(index))
  }

  private type(index: number): PartitionColumn {
    const spellings = new Map<string, number>()
    const valueIndexes = Uint32Array.from(this.listed.partitionFolders, ({ values }) => {
      if (!spellings.has(values[index])) spellings.set(values[index], spellings.size)
      return spellings.get(values[index])!
    })
    const given = this.schema?.find(({ name }) => this.isSame(name, this.partitionNames[index]))
    const raws = [...spellings.keys()]
    return { ...(given ? declared(raws, given, this.conf.release) : inferred(raws, this.conf)), valueIndexes }
  }
}

const COLUMNS = new WeakMap<FrameInput, Columns>()

/** A listing is made anew when the schema or one of the settings for listing changes, so its columns can be kept. */
export function columnsIn(listed: FrameInput, conf: Conf): Columns {
  if (!COLUMNS.has(listed)) COLUMNS.set(listed, new Columns(listed, conf))
  return COLUMNS.get(listed)!
}
