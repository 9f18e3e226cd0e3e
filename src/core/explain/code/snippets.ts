import { bareKey } from '../../model/settings/conf'
import { BUFFER_SIZE } from '../../model/settings/rows/reading'
import type { Entry, Quote, ReaderCode } from '../../readers/code'
import { pythonString, scalaString, shellWord } from './literals'
import { outputCodeOf } from './output'
import type { Recipe } from './recipe'

export interface Snippets {
  python: string
  scala: string
  submit: string
  /** The flags hold settings only, so the job must make this call itself. */
  pythonCall: string
  /** Settings whose values hold a NUL, which no command line can carry, or a CR, which Spark's launcher removes. */
  notInFlags: string[]
  /** How many folders the code's first lines leave to fill in. */
  blankCount: number
}

const paragraphs = (...groups: string[][]): string =>
  `${groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`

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

const usesContext = (code: ReaderCode, settings: string[]): boolean =>
  code.usesSparkContext || settings.some((line) => line.startsWith('sc.'))

const pythonBlank = (blank: number): string => (blank === 0 ? 'folder' : `folder_${blank + 1}`)
const scalaBlank = (blank: number): string => (blank === 0 ? 'folder' : `folder${blank + 1}`)

function blanksOf({ spellings }: Recipe): number[] {
  return [...new Set([...spellings.values()].flat().flatMap(({ blank }) => blank ?? []))]
}

/** Quotes the texts of a call. One that holds paths becomes a sum of literals and of the folders to fill in. */
function placeQuoter({ spellings }: Recipe, quote: Quote, nameOf: (blank: number) => string): Quote {
  return (given) => {
    const terms: string[] = []
    let literal = ''
    for (const [nth, { blank, text }] of (spellings.get(given) ?? [{ text: given }]).entries()) {
      if (nth > 0) literal += ','
      if (blank !== undefined) {
        terms.push(...(literal ? [quote(literal)] : []), nameOf(blank))
        literal = ''
      }
      literal += text
    }
    return [...terms, ...(literal || terms.length === 0 ? [quote(literal)] : [])].join(' + ')
  }
}

/** An empty string would read some other folder, where these fail until they are replaced. */
const pythonBlanks = (recipe: Recipe): string[] => blanksOf(recipe).map((blank) => `${pythonBlank(blank)} = ...`)
const scalaBlanks = (recipe: Recipe): string[] =>
  blanksOf(recipe).map((blank) => `val ${scalaBlank(blank)}: String = ???`)

const pythonCall = (recipe: Recipe): string =>
  recipe.code.python(recipe.read, placeQuoter(recipe, pythonString, pythonBlank))

function python(recipe: Recipe): string {
  const { code } = recipe
  const output = outputCodeOf(recipe.output, code, 'python')
  const settings = settingLines(recipe, pythonString, 'sc._jsc.sc().conf()', 'sc._jsc.hadoopConfiguration()')
  return paragraphs(
    [...pythonBlanks(recipe), ...output.blanks],
    ['from pyspark.sql import SparkSession'],
    [
      'spark = SparkSession.builder.getOrCreate()',
      ...(usesContext(code, settings) ? ['sc = spark.sparkContext'] : []),
      ...settings,
    ],
    [`${code.variable} = ${pythonCall(recipe)}`, `print(${code.rdd}.getNumPartitions())`],
    output.lines,
  )
}

function pythonJob(recipe: Recipe): string {
  const { blanks, lines } = outputCodeOf(recipe.output, recipe.code, 'python')
  const read = lines.length > 0 ? `${recipe.code.variable} = ${pythonCall(recipe)}` : pythonCall(recipe)
  return paragraphs([...pythonBlanks(recipe), ...blanks], [read, ...lines])
}

/** Each line is a whole statement, because spark-shell runs one as soon as it can. */
function scala(recipe: Recipe): string {
  const { read, code } = recipe
  const output = outputCodeOf(recipe.output, code, 'scala')
  const settings = settingLines(recipe, scalaString, 'SparkEnv.get.conf', 'sc.hadoopConfiguration')
  const imports = [
    ...(code.scalaImports ?? []),
    ...output.imports,
    ...(settings.some((line) => line.startsWith('SparkEnv.')) ? ['org.apache.spark.SparkEnv'] : []),
    'org.apache.spark.sql.SparkSession',
  ]
  return paragraphs(
    [...scalaBlanks(recipe), ...output.blanks],
    imports.toSorted().map((name) => `import ${name}`),
    [
      'val spark = SparkSession.builder().getOrCreate()',
      ...(usesContext(code, settings) ? ['val sc = spark.sparkContext'] : []),
      ...settings,
    ],
    [
      `val ${code.variable} = ${code.scala(read, placeQuoter(recipe, scalaString, scalaBlank))}`,
      `println(${code.rdd}.getNumPartitions)`,
    ],
    output.lines,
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
    pythonCall: pythonJob(recipe),
    blankCount: blanksOf(recipe).length,
    notInFlags: entries.filter((entry) => !fits(entry)).map(([key]) => key),
  }
}
