import * as v from 'valibot'
import { InputError } from './errors'
import { MAX_INT } from './settings/parsers'
import { CLUSTER_MOST, PLACE_BY, READ_APIS, RELEASES, SAVE_CODECS, type Scenario } from './scenario'

const whole = (least: number, most = Number.MAX_SAFE_INTEGER) => {
  const message = `expected a whole number from ${least} to ${most}`
  return v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === 'string' && /^\s*-?\d+\s*$/.test(given) ? Number(given) : given)),
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  )
}
const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.custom<object>((value) => !Array.isArray(value), 'expected an object'),
    v.strictObject(entries, ({ expected, received }) => {
      if (expected === 'never') return `unknown field; the fields here are ${Object.keys(entries).join(', ')}`
      return received === 'undefined' ? 'this field is required' : 'expected an object'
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
    v.picklist(options, `expected one of ${options.map((option) => `"${option}"`).join(', ')}`),
  )
const text = v.string('expected a string')
const hosts = v.optional(v.array(text, 'expected a list of host names'))
// Spark's settings are strings, but people write 64 and true without quotes.
const settings = v.pipe(
  v.custom<object>((value) => !Array.isArray(value), 'expected an object'),
  v.record(
    text,
    v.pipe(v.union([text, v.number(), v.boolean()], 'expected a string'), v.transform(String)),
    'expected an object',
  ),
)

const File = v.pipe(
  fields({
    path: v.pipe(text, v.regex(/^[a-z][a-z0-9+.-]*:\//i, 'expected a full URI, such as file:///data/a.txt')),
    text: v.optional(text),
    base64: v.optional(v.pipe(text, v.regex(/^[A-Za-z0-9+/]*={0,2}$/, 'expected base64'))),
    size: v.optional(whole(0)),
    lineLength: v.optional(whole(1)),
    sizeRange: v.optional(v.strictTuple([whole(0), whole(0)], 'expected [least, most]')),
    blockSize: v.optional(whole(1)),
    blocks: v.optional(v.array(fields({ hosts, cachedHosts: hosts }), 'expected a list')),
    placement: v.optional(whole(0, MAX_INT)),
  }),
  v.check(
    ({ path, text, base64, size }) =>
      [text, base64, size].filter((content) => content !== undefined).length === (path.endsWith('/') ? 0 : 1),
    'a file needs exactly one of text, base64 and size; a folder, whose path ends in /, has none',
  ),
  v.check(
    ({ base64 = '' }) => base64.length % 4 === 0 || (base64.length % 4 > 1 && !base64.endsWith('=')),
    'its base64 is cut short',
  ),
  v.check(
    (file) => file.size !== undefined || !(file.lineLength ?? file.sizeRange),
    'lineLength and sizeRange go with size',
  ),
  v.check(
    ({ size = 0, sizeRange: [least, most] = [size, size] }) => least <= size && size <= most,
    'its size lies outside its sizeRange',
  ),
)

const Cluster = fields({
  racks: whole(1, CLUSTER_MOST.racks),
  hostsPerRack: whole(1, CLUSTER_MOST.hostsPerRack),
  replication: whole(1, CLUSTER_MOST.replication),
  placeBy: v.optional(oneOf(PLACE_BY)),
  cached: v.optional(v.array(fields({ path: text, block: whole(0), host: text }), 'expected a list')),
})

const Schema = fields({
  version: v.optional(v.literal(1, 'this release reads version 1 only'), 1),
  name: v.optional(text),
  spark: v.optional(oneOf(RELEASES), '4.1'),
  cores: v.optional(whole(1, MAX_INT), 2),
  conf: v.optional(settings, () => ({})),
  files: v.optional(v.array(File, 'expected a list'), () => []),
  racks: v.optional(settings),
  cluster: v.optional(Cluster),
  read: fields({
    api: v.optional(oneOf(READ_APIS), 'textFile'),
    path: text,
    minPartitions: v.optional(whole(-MAX_INT - 1, MAX_INT)),
    options: v.optional(settings),
  }),
  save: v.optional(fields({ path: text, codec: v.optional(oneOf(SAVE_CODECS)) })),
})

/** Checks a value from outside and fills in its defaults. */
export function parseScenario(value: unknown): Scenario {
  const result = v.safeParse(Schema, value, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  throw new InputError(`Invalid scenario at ${v.getDotPath(issue) ?? 'its top level'}: ${issue.message}.`)
}
