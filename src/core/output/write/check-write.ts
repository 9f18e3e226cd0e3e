// What Spark checks before a DataFrame's write starts.
import { resolvePath } from '../../fs/file-systems'
import { locate, type Namespace } from '../../fs/namespace'
import { printPath } from '../../fs/path'
import { InputError, SparkError } from '../../model/errors'
import type { Release, WriteCall } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import type { FrameColumn, FrameSchema } from './columns'

/** The `reason` of these errors. */
export interface BadWrite {
  kind: 'badWrite'
  fault: 'unknownColumn' | 'repeatedColumn' | 'allColumns' | 'columnType' | 'formatType' | 'textColumns' | 'pathExists'
  column?: string
}

function refusal(
  reason: Omit<BadWrite, 'kind'>,
  { release }: Conf,
  messages: Partial<Record<Release, string>>,
): SparkError {
  return new SparkError<BadWrite>('AnalysisException', messages[release]!, { kind: 'badWrite', ...reason })
}

const isNested = (type: string): boolean => /^(array|map|struct)</.test(type)
const sqlOf = (type: string): string =>
  type.replace(/\w+(?![\w:])/g, (word) => word.toUpperCase()).replace(/[:,](?!\d)/g, '$& ')

const SCALA_NAMES: Record<string, string> = {
  tinyint: 'Byte',
  smallint: 'Short',
  int: 'Integer',
  bigint: 'Long',
  timestamp_ntz: 'TimestampNTZ',
  void: 'Null',
}

/** A type as its Scala object prints, such as `ArrayType(IntegerType,true)`. */
function scalaOf(type: string): string {
  const leaves = type.replace(/\b[a-z_]+\b(?![:<])/g, (word) => {
    return `${SCALA_NAMES[word] ?? word[0].toUpperCase() + word.slice(1)}Type`
  })
  const unnest = (text: string): string => {
    const next = text.replace(/(array|map|struct)<([^<>]*)>/, (_, kind: string, inner: string) => {
      if (kind !== 'struct') return `${kind === 'map' ? 'Map' : 'Array'}Type(${inner},true)`
      const fields = inner.split(/,(?=\w+:)/).map((field) => `StructField(${field.replace(':', ',')},true)`)
      return `StructType(${fields.join()})`
    })
    return next === text ? text : unnest(next)
  }
  return unnest(leaves)
}

function checkPathIsFree(namespace: Namespace, conf: Conf, write: WriteCall): void {
  const { fileSystem, path } = resolvePath(namespace, conf, write.path)
  const uri = fileSystem.store + path.path
  if (locate(uri).names.length > 0 && !namespace.get(uri)) return
  const message = `[PATH_ALREADY_EXISTS] Path ${printPath(path)} already exists. Set mode as "overwrite" to overwrite the existing path.`
  throw refusal({ fault: 'pathExists' }, conf, {
    '4.1': `${message} SQLSTATE: 42K04`,
    '3.5': message,
    '2.4': `path ${printPath(path)} already exists.;`,
  })
}

export function partitionColumnsOf(schema: FrameSchema, conf: Conf): FrameColumn[] {
  const names = conf.setup.write?.partitionBy ?? []
  const repeated = names.find((name, nth) => names.slice(0, nth).some((other) => schema.isSame(other, name)))
  if (repeated !== undefined && conf.release !== '2.4') {
    const quoted = `\`${schema.isSame('a', 'A') ? repeated.toLowerCase() : repeated}\``
    const opening = `[COLUMN_ALREADY_EXISTS] The column ${quoted} already exists.`
    throw refusal({ fault: 'repeatedColumn', column: repeated }, conf, {
      '4.1': `${opening} Choose another name or rename the existing column. SQLSTATE: 42711`,
      '3.5': `${opening} Consider to choose another name or rename the existing column.`,
    })
  }

  const all = [...(schema.dataColumns ?? []), ...schema.folderColumns]
  const columns = names.map((name) => {
    const column = schema.find(name)
    // Its folders are named as the call spells it.
    if (column) return { ...column, name }
    // Spark's message lists every type.
    if (!all.every((one) => schema.typeOf(one))) throw new InputError('unknownPartitionColumn', { column: name })
    const struct = `struct<${all.map((one) => `${one.name}:${schema.typeOf(one)}`).join(',')}>`
    const message = `Partition column \`${name}\` not found in schema ${struct}`
    throw refusal({ fault: 'unknownColumn', column: name }, conf, {
      '4.1': `${message}.`,
      '3.5': `${message}.`,
      '2.4': `${message};`,
    })
  })

  for (const column of columns) {
    const type = schema.typeOf(column)
    if (!type || (type !== 'void' && !isNested(type))) continue
    const sql = sqlOf(type)
    throw refusal({ fault: 'columnType', column: column.name }, conf, {
      '4.1': `[INVALID_PARTITION_COLUMN_DATA_TYPE] Cannot use "${sql}" for partition column. SQLSTATE: 0A000`,
      '3.5': `Cannot use ${scalaOf(type)} for partition column.`,
      '2.4': `Cannot use ${scalaOf(type).replaceAll(',StructField', ', StructField')} for partition column;`,
    })
  }

  if (schema.dataColumns && columns.length > 0 && columns.length === all.length) {
    const message = 'Cannot use all columns for partition columns'
    throw refusal({ fault: 'allColumns' }, conf, {
      '4.1': `[ALL_PARTITION_COLUMNS_NOT_ALLOWED] ${message}. SQLSTATE: KD005`,
      '3.5': `[ALL_PARTITION_COLUMNS_NOT_ALLOWED] ${message}.`,
      '2.4': `${message};`,
    })
  }
  // Spark 2.4 lets this pass its checks, and what its job then does is not modelled.
  if (repeated !== undefined) throw new InputError('repeatedPartitionColumn', { column: repeated })
  return columns
}

/** Text holds one column of strings, and CSV no nested column. */
function checkFormat(schema: FrameSchema, conf: Conf, { format, partitionBy = [] }: WriteCall): void {
  if ((format !== 'text' && format !== 'csv') || !schema.dataColumns) return
  const columns = [...schema.dataColumns, ...schema.folderColumns].filter(
    ({ name }) => !partitionBy.some((other) => schema.isSame(other, name)),
  )
  for (const column of columns) {
    const type = schema.typeOf(column)
    if (!type) return
    if (format === 'text' ? type === 'string' : !isNested(type)) continue
    const source = format === 'text' ? 'Text' : 'CSV'
    const message = `[UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE] The ${source} datasource doesn't support the column \`${column.name}\` of the type "${sqlOf(type)}".`
    throw refusal({ fault: 'formatType', column: column.name }, conf, {
      '4.1': `${message} SQLSTATE: 0A000`,
      '3.5': message,
      '2.4': `${source} data source does not support ${type} data type.;`,
    })
  }
  if (format !== 'text' || columns.length === 1) return
  const message = `Text data source supports only a single column, and you have ${columns.length} columns.`
  throw refusal({ fault: 'textColumns' }, conf, { '4.1': message, '3.5': message, '2.4': `${message};` })
}

/** What Spark checks once it has the columns of partitionBy. An RDD has no `schema`. */
export function checkWrite(namespace: Namespace, conf: Conf, schema: FrameSchema | undefined): void {
  const { write } = conf.setup
  if (!write || !schema) return
  checkPathIsFree(namespace, conf, write)
  checkFormat(schema, conf, write)
}
