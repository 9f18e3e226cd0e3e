import type { ReadCall } from '../../model/scenario'
import { optionOf } from '../../model/settings/read-options'
import { COMPRESSION_CODECS } from '../../model/settings/rows/listing'
import { BUFFER_SIZE, MAX_LINE_LENGTH } from '../../model/settings/rows/reading'
import type { Quote, ReaderCode } from '../code'
import type { FrameInput } from './data-frame'
import { optionsOf } from './options/table'

function readCall({ format = 'text', path, schema, options = {}, filter }: ReadCall, quote: Quote, more = ''): string {
  const calls = [
    ...(schema === undefined ? [] : [`schema(${quote(schema)})`]),
    ...Object.entries(options).map(([name, text]) => `option(${quote(name)}, ${quote(text)})`),
    `${format}(${quote(path)}${more})`,
    ...(filter === undefined ? [] : [`where(${quote(filter)})`]),
  ]
  return `spark.read.${calls.join('.')}`
}

export const dataFrameCode: ReaderCode = {
  variable: 'df',
  rdd: 'df.rdd',
  usesSparkContext: false,
  usesBlockSize: false,
  toText: { python: '.map(lambda row: row[0])', scala: '.map(_.getString(0))' },

  // A glob through column=value folders would take their columns away.
  needsFolder: ({ discovery }: FrameInput) => discovery.partitionColumns.length > 0,

  // An option that Spark does not know changes nothing, and may be a secret.
  argumentsOf({ setup }) {
    const { modelled, harmless, unmodelled } = optionsOf(setup.read)
    const options = [
      ...[...modelled, ...harmless, ...Object.keys(unmodelled)].map((name) => [name, optionOf(setup, name)]),
      ...[MAX_LINE_LENGTH, BUFFER_SIZE, COMPRESSION_CODECS].map(({ key }) => [key, setup.read.options?.[key]]),
    ]
    const { schema, filter } = setup.read
    return { schema, filter, options: Object.fromEntries(options.filter(([, text]) => text !== undefined)) }
  },

  python({ options: { wholetext, ...options } = {}, ...call }, quote) {
    // PySpark's text() overwrites the option with its own argument, which is False unless given.
    return readCall({ ...call, options }, quote, wholetext?.toLowerCase() === 'true' ? ', wholetext=True' : '')
  },
  scala: (call, quote) => readCall(call, quote),
}
