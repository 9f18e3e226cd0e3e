import { optionOf } from '../../model/settings/read-options'
import { MAX_PARTITION_BYTES, OPEN_COST } from '../../model/settings/rows/data-frame'
import { BUFFER_SIZE, MAX_LINE_LENGTH } from '../../model/settings/rows/reading'
import { PARALLELISM } from '../../model/settings/rows/splitting'
import { parallelismOf } from '../../splits/parallelism'
import type { Entry, Quote, ReaderCode } from '../code'
import type { FrameInput } from './data-frame'
import { optionsOf } from './options/table'

const optionCalls = (options: Record<string, string>, quote: Quote): string =>
  Object.entries(options)
    .map(([name, text]) => `.option(${quote(name)}, ${quote(text)})`)
    .join('')

export const dataFrameCode: ReaderCode = {
  variable: 'df',
  rdd: 'df.rdd',
  usesSparkContext: false,
  usesBlockSize: false,

  pinnedSettings: (conf) => [
    [PARALLELISM.key, String(parallelismOf(conf))],
    ...[MAX_PARTITION_BYTES, OPEN_COST].map((row): Entry => [row.key, String(conf.get(row))]),
  ],
  // A glob through column=value folders would take their columns away.
  needsFolder: ({ discovery }: FrameInput) => discovery.partitionColumns.length > 0,

  argumentsOf({ setup }) {
    const options = [
      ...optionsOf(setup.read).modelled.map((name) => [name, optionOf(setup, name)]),
      ...[MAX_LINE_LENGTH, BUFFER_SIZE].map(({ key }) => [key, setup.read.options?.[key]]),
    ]
    return { options: Object.fromEntries(options.filter(([, text]) => text !== undefined)) }
  },

  python({ path, options: { wholetext, ...others } = {} }, quote) {
    // PySpark's text() overwrites the option with its own argument, which is False unless given.
    const whole = wholetext?.toLowerCase() === 'true' ? ', wholetext=True' : ''
    return `spark.read${optionCalls(others, quote)}.text(${quote(path)}${whole})`
  },
  scala: ({ path, options = {} }, quote) => `spark.read${optionCalls(options, quote)}.text(${quote(path)})`,
}
