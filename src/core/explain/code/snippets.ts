import type { ReadCall } from '../../model/scenario'
import { bareKey } from '../../model/settings/conf'
import { BUFFER_SIZE } from '../../model/settings/rows/reading'
import { pythonString, scalaString, shellWord } from './literals'
import type { Entry, Recipe } from './recipe'

export interface Snippets {
  python: string
  scala: string
  submit: string
  /** The flags hold settings only, so the job must make this call itself. */
  pythonCall: string
  /** Settings whose values hold a NUL, which no command line can carry, or a CR, which Spark's launcher removes. */
  notInFlags: string[]
}

const NEW_API_CLASSES = [
  'org.apache.hadoop.mapreduce.lib.input.TextInputFormat',
  'org.apache.hadoop.io.LongWritable',
  'org.apache.hadoop.io.Text',
]

const RESULT_NAMES = { textFile: 'lines', dataFrame: 'df', newAPIHadoopFile: 'pairs', wholeTextFiles: 'files' }

type Quote = (text: string) => string

const calls = (method: string, entries: readonly Entry[], quote: Quote): string[] =>
  entries.map(([key, text]) => `${method}(${quote(key)}, ${quote(text)})`)

const paragraphs = (...groups: string[][]): string =>
  `${groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`

const partitionCount = ({ api }: ReadCall): string =>
  `${RESULT_NAMES[api]}${api === 'dataFrame' ? '.rdd' : ''}.getNumPartitions`

function pythonCall({ api, path, minPartitions, options = {} }: ReadCall): string {
  if (api === 'newAPIHadoopFile') {
    const lines = [path, ...NEW_API_CLASSES].map((text) => `    ${pythonString(text)},\n`)
    return `sc.newAPIHadoopFile(\n${lines.join('')})`
  }
  if (api !== 'dataFrame') return `sc.${api}(${pythonString(path)}, ${minPartitions})`
  // PySpark's text() overwrites the option with its own argument, which is False unless given.
  const { wholetext, ...others } = options
  const chain = calls('.option', Object.entries(others), pythonString).join('')
  return `spark.read${chain}.text(${pythonString(path)}${wholetext?.toLowerCase() === 'true' ? ', wholetext=True' : ''})`
}

/**
 * The statements that apply a recipe's settings to a session that is running, as a shell's is. Its builder would leave
 * out all but Spark SQL's. `sparkConf` is the driver's own SparkConf, and not a copy.
 */
function settingLines({ startup, hadoop }: Recipe, quote: Quote, sparkConf: string, hadoopConf: string): string[] {
  const methodFor = (key: string): string =>
    key.startsWith('spark.sql.') ? 'spark.conf' : key.startsWith('spark.') ? sparkConf : hadoopConf
  return [...startup, ...hadoop].map(([given, text]) => {
    const key = bareKey(given)
    return `${methodFor(key)}.set(${quote(key)}, ${quote(text)})`
  })
}

const usesContext = ({ api }: ReadCall, settings: string[]): boolean =>
  api !== 'dataFrame' || settings.some((line) => line.startsWith('sc.'))

function python(recipe: Recipe): string {
  const { read } = recipe
  const settings = settingLines(recipe, pythonString, 'sc._jsc.sc().conf()', 'sc._jsc.hadoopConfiguration()')
  return paragraphs(
    ['from pyspark.sql import SparkSession'],
    [
      'spark = SparkSession.builder.getOrCreate()',
      ...(usesContext(read, settings) ? ['sc = spark.sparkContext'] : []),
      ...settings,
    ],
    [`${RESULT_NAMES[read.api]} = ${pythonCall(read)}`, `print(${partitionCount(read)}())`],
  )
}

function scalaCall({ api, path, minPartitions, options = {} }: ReadCall): string {
  if (api === 'newAPIHadoopFile')
    return `sc.newAPIHadoopFile[LongWritable, Text, TextInputFormat](${scalaString(path)})`
  if (api !== 'dataFrame') return `sc.${api}(${scalaString(path)}, ${minPartitions})`
  return `spark.read${calls('.option', Object.entries(options), scalaString).join('')}.text(${scalaString(path)})`
}

/** Each line is a whole statement, because spark-shell runs one as soon as it can. */
function scala(recipe: Recipe): string {
  const { read } = recipe
  const settings = settingLines(recipe, scalaString, 'SparkEnv.get.conf', 'sc.hadoopConfiguration')
  const imports = [
    ...(read.api === 'newAPIHadoopFile' ? NEW_API_CLASSES : []),
    ...(settings.some((line) => line.startsWith('SparkEnv.')) ? ['org.apache.spark.SparkEnv'] : []),
    'org.apache.spark.sql.SparkSession',
  ]
  return paragraphs(
    imports.toSorted().map((name) => `import ${name}`),
    [
      'val spark = SparkSession.builder().getOrCreate()',
      ...(usesContext(read, settings) ? ['val sc = spark.sparkContext'] : []),
      ...settings,
    ],
    [`val ${RESULT_NAMES[read.api]} = ${scalaCall(read)}`, `println(${partitionCount(read)})`],
  )
}

/** Spark writes its own buffer size over Hadoop's as it starts. */
const flagKey = (key: string): string => (key === BUFFER_SIZE.key ? 'spark.buffer.size' : `spark.hadoop.${key}`)

export function snippetsOf(recipe: Recipe): Snippets {
  const entries = [...recipe.startup, ...recipe.hadoop.map(([key, text]): Entry => [flagKey(key), text])]
  const fits = ([, text]: Entry): boolean => !/[\0\r]/.test(text)
  const flags = entries.filter(fits).map(([key, text]) => `--conf ${shellWord(`${key}=${text}`)}`)
  return {
    python: python(recipe),
    scala: scala(recipe),
    submit: `${['spark-submit', ...flags, 'job.py'].join(' \\\n  ')}\n`,
    pythonCall: pythonCall(recipe.read),
    notInFlags: entries.filter((entry) => !fits(entry)).map(([key]) => key),
  }
}
