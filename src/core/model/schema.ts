import * as v from 'valibot'
import { InputError } from './errors'
import { MAX_INT } from './settings/parsers'
import type { FieldProblem } from './refusals'
import {
  CLUSTER_MAX,
  MAX_STEPS,
  PLACE_BY,
  READ_APIS,
  READ_FORMATS,
  RELEASES,
  SAVE_CODECS,
  STEP_OPS,
  type ReadCall,
  type Scenario,
  type Step,
} from './scenario'

/** valibot carries a message only as a string, so the problem travels through it as JSON. */
const problem = (value: FieldProblem): string => JSON.stringify(value)
const NOT_AN_OBJECT = problem({ code: 'object' })
const NOT_A_STRING = problem({ code: 'string' })
const NOT_A_LIST = problem({ code: 'list' })

const whole = (min: number, max = Number.MAX_SAFE_INTEGER) => {
  const message = problem({ code: 'range', min, max })
  return v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === 'string' && /^\s*-?\d+\s*$/.test(given) ? Number(given) : given)),
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  )
}
const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.custom<object>((value) => !Array.isArray(value), NOT_AN_OBJECT),
    v.strictObject(entries, ({ expected, received }) => {
      if (expected === 'never') return problem({ code: 'unknownField', names: Object.keys(entries) })
      return received === 'undefined' ? problem({ code: 'required' }) : NOT_AN_OBJECT
    }),
  )
const oneOf = <const Options extends readonly string[]>(options: Options) =>
  v.pipe(
    v.unknown(),
    // In any letter case, and 3.5 with or without its quotes.
    v.transform((given): unknown => {
      const word = typeof given === 'object' ? undefined : String(given).trim().toLowerCase()
      return options.find((option) => option.toLowerCase() === word) ?? given
    }),
    v.picklist(options, problem({ code: 'oneOf', names: options })),
  )
const text = v.string(NOT_A_STRING)
const hosts = v.optional(v.array(text, problem({ code: 'hosts' })))
// Spark's settings are strings, but people write 64 and true without quotes.
const settings = v.pipe(
  v.custom<object>((value) => !Array.isArray(value), NOT_AN_OBJECT),
  v.record(text, v.pipe(v.union([text, v.number(), v.boolean()], NOT_A_STRING), v.transform(String)), NOT_AN_OBJECT),
)

const span = { start: whole(0), end: whole(0) }
const Layout = fields({
  format: oneOf(['parquet', 'orc']),
  groups: v.array(fields({ ...span, rows: whole(0), decidingByte: whole(-Number.MAX_SAFE_INTEGER) }), NOT_A_LIST),
  footer: fields(span),
  columns: v.optional(v.array(fields({ name: text, type: text }), NOT_A_LIST), () => []),
  compression: v.optional(text),
})

const File = v.pipe(
  fields({
    path: v.pipe(text, v.regex(/^[a-z][a-z0-9+.-]*:\//i, problem({ code: 'uri' }))),
    text: v.optional(text),
    base64: v.optional(v.pipe(text, v.regex(/^[A-Za-z0-9+/]*={0,2}$/, problem({ code: 'base64' })))),
    size: v.optional(whole(0)),
    lineLength: v.optional(whole(1)),
    sizeRange: v.optional(v.strictTuple([whole(0), whole(0)], problem({ code: 'pair' }))),
    layout: v.optional(Layout),
    blockSize: v.optional(whole(1)),
    blocks: v.optional(v.array(fields({ hosts, cachedHosts: hosts }), NOT_A_LIST)),
    placement: v.optional(whole(0, MAX_INT)),
  }),
  v.check(
    ({ path, text, base64, size }) =>
      [text, base64, size].filter((content) => content !== undefined).length === (path.endsWith('/') ? 0 : 1),
    problem({ code: 'oneContent' }),
  ),
  v.check(
    ({ base64 = '' }) => base64.length % 4 === 0 || (base64.length % 4 > 1 && !base64.endsWith('=')),
    problem({ code: 'truncatedBase64' }),
  ),
  v.check((file) => file.size !== undefined || !(file.lineLength ?? file.sizeRange), problem({ code: 'needsSize' })),
  v.check(
    ({ size = 0, sizeRange: [min, max] = [size, size] }) => min <= size && size <= max,
    problem({ code: 'outsideSizeRange' }),
  ),
  v.check(
    ({ layout, size, lineLength }) => !layout || (size !== undefined && !lineLength),
    problem({ code: 'layoutNeedsSize' }),
  ),
  v.check(
    ({ layout, size = 0 }) =>
      !layout || [layout.footer, ...layout.groups].every(({ start, end }) => start <= end && end <= size),
    problem({ code: 'layoutOutsideFile' }),
  ),
)

const Cluster = fields({
  racks: whole(1, CLUSTER_MAX.racks),
  hostsPerRack: whole(1, CLUSTER_MAX.hostsPerRack),
  replication: whole(1, CLUSTER_MAX.replication),
  placeBy: v.optional(oneOf(PLACE_BY)),
  cached: v.optional(v.array(fields({ path: text, block: whole(0), host: text }), NOT_A_LIST)),
})

const Read = v.pipe(
  fields({
    api: v.optional(oneOf(READ_APIS)),
    path: text,
    minPartitions: v.optional(whole(-MAX_INT - 1, MAX_INT)),
    format: v.optional(oneOf(READ_FORMATS)),
    options: v.optional(settings),
    schema: v.optional(text),
    filter: v.optional(text),
  }),
  // Only spark.read has a format, a schema or a filter.
  v.transform(({ api, ...read }): ReadCall => ({
    api: api ?? ((read.format ?? read.schema ?? read.filter) === undefined ? 'textFile' : 'dataFrame'),
    ...read,
  })),
)

const columns = v.optional(v.array(text, NOT_A_LIST))

// A count below 1 is Spark's to refuse.
const Step = v.pipe(
  fields({ op: oneOf(STEP_OPS), count: v.optional(whole(-MAX_INT - 1, MAX_INT)), columns }),
  v.check(
    ({ op, count, columns }) =>
      op === 'coalesce' ? count !== undefined && !columns : count !== undefined || !!columns?.length,
    problem({ code: 'stepArguments' }),
  ),
  v.transform((step) => step as Step),
)

const Write = fields({
  path: text,
  format: v.optional(oneOf(READ_FORMATS)),
  partitionBy: columns,
  maxRecordsPerFile: v.optional(whole(-Number.MAX_SAFE_INTEGER)),
})

const ValueCounts = v.pipe(
  v.custom<object>((value) => !Array.isArray(value), NOT_AN_OBJECT),
  v.record(text, whole(1), NOT_AN_OBJECT),
)

const Schema = fields({
  version: v.optional(v.literal(1, problem({ code: 'version' })), 1),
  name: v.optional(text),
  spark: v.optional(oneOf(RELEASES)),
  cores: v.optional(whole(1, MAX_INT)),
  conf: v.optional(settings, () => ({})),
  files: v.optional(v.array(File, NOT_A_LIST), () => []),
  racks: v.optional(settings),
  cluster: v.optional(Cluster),
  disabledCluster: v.optional(Cluster),
  rowGroupSize: v.optional(whole(1)),
  read: Read,
  valueCounts: v.optional(ValueCounts),
  steps: v.optional(
    v.pipe(v.array(Step, NOT_A_LIST), v.maxLength(MAX_STEPS, problem({ code: 'tooLong', max: MAX_STEPS }))),
  ),
  save: v.optional(fields({ path: text, codec: v.optional(oneOf(SAVE_CODECS)) })),
  write: v.optional(Write),
})

/** Checks a value from outside and fills in its defaults. */
export function parseScenario(value: unknown): Scenario {
  const result = v.safeParse(Schema, value, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const field = v.getDotPath(issue)
  if (field === null) throw new InputError('scenarioNotAnObject')
  throw new InputError('invalidScenarioField', { field, problem: JSON.parse(issue.message) as FieldProblem })
}
