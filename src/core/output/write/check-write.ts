// What Spark checks before a DataFrame's write starts.
import { resolvePath } from '../../fs/file-systems'
import { locate, type Namespace } from '../../fs/namespace'
import { printPath } from '../../fs/path'
import { SparkError } from '../../model/errors'
import type { Release } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import { traitsOf } from '../../readers/traits'
import type { FrameColumn, FrameSchema } from './columns'

/** The `reason` of these errors. */
export interface BadWrite {
  kind: 'badWrite'
  fault: 'unknownColumn' | 'repeatedColumn' | 'allColumns' | 'columnType' | 'pathExists'
  column?: string
}

function refusal(reason: Omit<BadWrite, 'kind'>, { release }: Conf, messages: Record<Release, string>): SparkError {
  return new SparkError<BadWrite>('AnalysisException', messages[release], { kind: 'badWrite', ...reason })
}

export function checkPathIsFree(namespace: Namespace, conf: Conf): void {
  const { read, write } = conf.setup
  if (!write || !traitsOf(read).isDataFrame) return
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
  if (repeated !== undefined) {
    const quoted = `\`${schema.isSame('a', 'A') ? repeated.toLowerCase() : repeated}\``
    const opening = `[COLUMN_ALREADY_EXISTS] The column ${quoted} already exists.`
    throw refusal({ fault: 'repeatedColumn', column: repeated }, conf, {
      '4.1': `${opening} Choose another name or rename the existing column. SQLSTATE: 42711`,
      '3.5': `${opening} Consider to choose another name or rename the existing column.`,
      '2.4': `Found duplicate column(s) ${names.join(', ')}: ${quoted};`,
    })
  }

  const all = [...(schema.dataColumns ?? []), ...schema.folderColumns]
  const columns = names.map((name) => {
    const column = schema.find(name)
    // Its folders are named as the call spells it.
    if (column) return { ...column, name }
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
    if (!type || !/^(void$|(array|map|struct)<)/.test(type)) continue
    const sql = type.replace(/\w+(?![\w:])/g, (word) => word.toUpperCase()).replace(/[:,](?!\d)/g, '$& ')
    throw refusal({ fault: 'columnType', column: column.name }, conf, {
      '4.1': `[INVALID_PARTITION_COLUMN_DATA_TYPE] Cannot use "${sql}" for partition column. SQLSTATE: 0A000`,
      '3.5': `[INVALID_PARTITION_COLUMN_DATA_TYPE] Cannot use "${sql}" for partition column.`,
      '2.4': `Cannot use ${type} for partition column;`,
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
  return columns
}
