// What spark.read says of a schema that it cannot infer, or that its format cannot hold, in each release's words.
import { releaseOf } from '../../model/settings/conf'
import { SparkError } from '../../model/errors'
import type { ReadFormat, Release, Setup } from '../../model/scenario'
import { columnsOf, type SchemaColumn } from './schema-columns'

export interface SchemaProblem {
  kind: 'noSchema' | 'badSchema'
}

const FORMAT_NAMES: Record<ReadFormat, string> = {
  text: 'Text',
  csv: 'CSV',
  json: 'JSON',
  parquet: 'Parquet',
  orc: 'ORC',
}

function analysisError(kind: SchemaProblem['kind'], release: Release, messages: Record<Release, string>): SparkError {
  return new SparkError<SchemaProblem>('AnalysisException', messages[release], { kind })
}

export function unableToInfer({ read: { format = 'text' }, spark }: Setup): SparkError {
  const message = `Unable to infer schema for ${FORMAT_NAMES[format]}. It must be specified manually.`
  return analysisError('noSchema', releaseOf({ spark }), {
    '4.1': `[UNABLE_TO_INFER_SCHEMA] ${message} SQLSTATE: 42KD9`,
    '3.5': `[UNABLE_TO_INFER_SCHEMA] ${message}`,
    '2.4': `${message};`,
  })
}

function repeatedColumn(names: string[], release: Release): SparkError {
  const exists = `[COLUMN_ALREADY_EXISTS] The column \`${names.toSorted()[0]}\` already exists.`
  return analysisError('badSchema', release, {
    '4.1': `${exists} Choose another name or rename the existing column. SQLSTATE: 42711`,
    '3.5': `${exists} Consider to choose another name or rename the existing column.`,
    '2.4': `Found duplicate column(s) in the data schema: ${names.map((name) => `\`${name}\``).join(', ')};`,
  })
}

function unsupportedType({ name, sql, catalogString }: SchemaColumn, format: ReadFormat, release: Release): SparkError {
  const source = FORMAT_NAMES[format]
  const message = `[UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE] The ${source} datasource doesn't support the column \`${name}\` of the type "${sql}".`
  return analysisError('badSchema', release, {
    '4.1': `${message} SQLSTATE: 0A000`,
    '3.5': message,
    '2.4': `${source} data source does not support ${catalogString} data type.;`,
  })
}

function tooManyColumns(count: number, release: Release): SparkError {
  const [javaClass, message] =
    release === '4.1'
      ? ['AnalysisException', `Text data source supports only a single column, and you have ${count} columns.`]
      : ['AssertionError', 'assertion failed: Text data source only produces a single data column named "value".']
  return new SparkError<SchemaProblem>(javaClass, message, { kind: 'badSchema' })
}

function holds(format: ReadFormat, { type }: SchemaColumn, release: Release): boolean {
  if (format === 'text') return type === 'string'
  return format !== 'csv' || !['array', 'map', 'struct', ...(release === '3.5' ? ['binary'] : [])].includes(type)
}

/** `fileCount` is of the listing, before any filter. */
export function checkSchema(setup: Setup, fileCount: number, partitionColumns: string[]): void {
  const spark = releaseOf(setup)
  const { format = 'text', schema } = setup.read
  if (schema === undefined) {
    if (fileCount === 0 && format !== 'text') throw unableToInfer(setup)
    return
  }
  const inFolders = new Set(partitionColumns.map((name) => name.toLowerCase()))
  const columns = columnsOf(schema, spark).filter(({ name }) => !inFolders.has(name.toLowerCase()))
  const [seen, repeated] = [new Set<string>(), new Set<string>()]
  for (const name of columns.map(({ name }) => name.toLowerCase())) (seen.has(name) ? repeated : seen).add(name)
  if (repeated.size > 0) throw repeatedColumn([...repeated], spark)
  const unsupported = columns.find((column) => !holds(format, column, spark))
  if (unsupported) throw unsupportedType(unsupported, format, spark)
  if (format === 'text' && columns.length > 1) throw tooManyColumns(columns.length, spark)
}
