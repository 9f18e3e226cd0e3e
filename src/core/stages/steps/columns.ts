// Resolves the columns of a repartition, as Spark's analyzer does.
import { distance } from 'fastest-levenshtein'
import { SparkError, isRefusal } from '../../model/errors'
import type { Release } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import { flagOf } from '../../model/settings/read-options'
import type { FrameInput } from '../../readers/data-frame/data-frame'
import { firstByPath } from '../../fs/first-by-path'
import { columnsIn, type Columns } from '../../readers/data-frame/filter/partition-columns'
import { mergesSchemas } from '../../readers/data-frame/infer-schema'
import { columnsOf as schemaColumnsOf } from '../../readers/data-frame/schema-columns'
import { readerOf } from '../../readers/readers'
import type { Input } from '../../splits/input'
import { csvNamesOf } from './csv-columns'

const MAX_SUGGESTIONS = 5

const listedOf = (input: Input): FrameInput => (input.pruned?.listed ?? input) as FrameInput

export const columnsOf = (input: Input, conf: Conf): Columns => columnsIn(listedOf(input), conf)

export interface DataColumn {
  name: string
  /** In the style of `bigint`. Absent where Spark infers it from the rows. */
  type?: string
}

/** The columns inside the files. Absent where only their rows, or all of their footers, could tell. */
export async function dataColumnsOf(input: Input, conf: Conf): Promise<DataColumn[] | undefined> {
  const { format = 'text', schema } = conf.setup.read
  if (schema !== undefined) return schemaColumnsOf(schema).map(({ name, catalogString: type }) => ({ name, type }))
  if (format === 'text') return [{ name: 'value', type: 'string' }]
  if (format === 'csv') {
    const type = flagOf(conf.setup, 'inferSchema') ? undefined : 'string'
    return (await csvNamesOf(listedOf(input), conf))?.map((name) => ({ name, type }))
  }
  const { files } = listedOf(input)
  if ((format !== 'parquet' && format !== 'orc') || files.length === 0) return undefined
  if (files.length > 1 && mergesSchemas(format, conf)) return undefined
  const first = format === 'orc' ? files[0] : firstByPath(files)!
  try {
    const columns = (await readerOf(conf).format(conf).layoutOf?.(first))?.columns
    return columns?.length ? columns : undefined
  } catch (error) {
    if (!isRefusal(error)) throw error
  }
}

/** A dot leads into a struct, unless it stands between backticks. */
const partsOf = (name: string): string[] =>
  name
    .match(/`(?:[^`]|``)*`|[^.]+/g)
    ?.map((part) => part.replace(/^`(.*)`$/s, (_, inner) => inner.replaceAll('``', '`'))) ?? [name]

const quoted = (name: string): string => `\`${name.replaceAll('`', '``')}\``

function unresolved(parts: string[], known: string[], release: Release, reason: unknown): SparkError {
  const written = parts.map((part) => (/^[a-z_]\w*$/i.test(part) ? part : quoted(part))).join('.')
  if (release === '2.4') {
    const message = `cannot resolve '${quoted(parts.join('.'))}' given input columns: [${known.join(', ')}]`
    return new SparkError('AnalysisException', message, reason)
  }
  const suggestions = known
    .toSorted()
    .map(quoted)
    .sort((a, b) => distance(a, written) - distance(b, written))
    .slice(0, MAX_SUGGESTIONS)
  const [subject, ending] = release === '4.1' ? ['column, variable, or', ' SQLSTATE: 42703'] : ['column or', '']
  const message =
    `[UNRESOLVED_COLUMN.WITH_SUGGESTION] A ${subject} function parameter with name ${parts.map(quoted).join('.')} cannot be ` +
    `resolved. Did you mean one of the following? [${suggestions.join(', ')}].${ending}`
  return new SparkError('ExtendedAnalysisException', message, reason)
}

/** Of a column that is known to have no fields. */
function plainTypeOf(name: string, columns: Columns, { setup }: Conf): string | undefined {
  const index = columns.indexOf(name)
  if (index >= 0) return columns.at(index).type
  return (setup.read.format ?? 'text') === 'text' ? 'string' : undefined
}

function noFields(name: string, type: string, release: Release, reason: unknown): SparkError {
  const message =
    `[INVALID_EXTRACT_BASE_FIELD_TYPE] Can't extract a value from "${name}". Need a complex type [STRUCT, ARRAY, MAP] ` +
    `but got "${type.toUpperCase()}".${release === '4.1' ? ' SQLSTATE: 42000' : ''}`
  return new SparkError('AnalysisException', message, reason)
}

/** The names without their backticks. Any name passes where the columns inside the files are not known. */
export async function resolveColumns(names: string[], input: Input, conf: Conf, reason: unknown): Promise<string[]> {
  const columns = columnsOf(input, conf)
  const dataNames = (await dataColumnsOf(input, conf))?.map(({ name }) => name)
  const known = dataNames && [...dataNames.filter((name) => columns.indexOf(name) < 0), ...columns.partitionNames]
  return names.map(partsOf).map((parts) => {
    if (known?.some((name) => columns.isSame(name, parts[0])) === false)
      throw unresolved(parts, known!, conf.release, reason)
    const type = parts.length > 1 && plainTypeOf(parts[0], columns, conf)
    if (type) throw noFields(parts[0], type, conf.release, reason)
    return parts.join('.')
  })
}
