// The part of copied code that follows the read: the steps, and the write or the save.
import { CODECS } from '../../codecs/table'
import type { Namespace } from '../../fs/namespace'
import type { SaveCall, Step, WriteCall } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import { SPECULATION } from '../../model/settings/rows/saving'
import { SETTINGS } from '../../model/settings/table'
import type { Entry, Quote, ReaderCode } from '../../readers/code'
import { readsText, traitsOf, usesSetting } from '../../readers/traits'
import type { Input } from '../../splits/input'
import { pythonString, scalaString } from './literals'
import { placesOf } from './places'

export interface OutputRecipe {
  steps: Step[]
  write?: WriteCall
  save?: SaveCall
  /** Absent where the scenario's path exists only in Splitscope, so that the user must give one. */
  path?: string
  settings: Entry[]
}

export function outputRecipeOf(namespace: Namespace, input: Input, conf: Conf): OutputRecipe {
  const { setup } = conf
  const write = traitsOf(setup.read).isDataFrame ? setup.write : undefined
  const save = !write && readsText(setup.read) ? setup.save : undefined
  const steps = setup.steps ?? []
  const call = write ?? save
  const settings = SETTINGS.filter((row) => {
    if (row.step !== 'save' || !usesSetting(setup, row) || conf.text(row) === undefined) return false
    // Speculation is fixed when the application starts, and changes no file.
    return call ? row !== SPECULATION : steps.length > 0 && row.isPerReader
  }).map((row): Entry => [row.key, conf.expanded(row)!])
  if (!call) return { steps, settings }
  const [{ spelling }] = placesOf([call.path], namespace, input, conf)
  return { steps, write, save, path: spelling.blank === undefined ? spelling.text : undefined, settings }
}

export const hasBlank = ({ write, save, path }: OutputRecipe): boolean => !!(write ?? save) && path === undefined

/** PySpark's repartition of an RDD deals out batches of records, where Scala's deals out single ones. */
export function dealsBatchesInPython({ setup: { read, steps = [] } }: Conf): boolean {
  return !traitsOf(read).isDataFrame && steps.some(({ op }) => op === 'repartition')
}

export interface OutputCode {
  /** The variable to fill in. */
  blanks: string[]
  imports: string[]
  lines: string[]
}

interface Language {
  quote: Quote
  column(name: string): string
  blank: string
  declare: string
  print(rdd: string): string
  codec(className: string): string
  long(value: number): string
}

const PYTHON: Language = {
  quote: pythonString,
  column: pythonString,
  blank: 'output = ...',
  declare: '',
  print: (rdd) => `print(${rdd}.getNumPartitions())`,
  codec: pythonString,
  long: String,
}

const SCALA: Language = {
  quote: scalaString,
  column: (name) => `col(${scalaString(name)})`,
  blank: 'val output: String = ???',
  declare: 'val ',
  print: (rdd) => `println(${rdd}.getNumPartitions)`,
  codec: (className) => `classOf[${className}]`,
  long: (value) => (Math.abs(value) < 2 ** 31 ? String(value) : `${value}L`),
}

const columnsOf = (step: Step): string[] => (step.op === 'repartition' && step.columns) || []

function stepCalls(steps: Step[], { column }: Language): string {
  const argumentsOf = (step: Step): string[] => [
    ...(step.count === undefined ? [] : [String(step.count)]),
    ...columnsOf(step).map(column),
  ]
  return steps.map((step) => `.${step.op}(${argumentsOf(step).join(', ')})`).join('')
}

function writeCalls(write: WriteCall, path: string, { quote, long }: Language): string {
  const { format = 'parquet', partitionBy = [], maxRecordsPerFile } = write
  const calls = [
    'write',
    ...(partitionBy.length > 0 ? [`partitionBy(${partitionBy.map(quote).join(', ')})`] : []),
    ...(maxRecordsPerFile === undefined ? [] : [`option("maxRecordsPerFile", ${long(maxRecordsPerFile)})`]),
    `${format}(${path})`,
  ]
  return `.${calls.join('.')}`
}

function linesOf(output: OutputRecipe, code: ReaderCode, name: 'python' | 'scala', language: Language): string[] {
  const { steps, write, save } = output
  const path = output.path === undefined ? 'output' : language.quote(output.path)
  const calls = stepCalls(steps, language)
  if (write) return [code.variable + calls + writeCalls(write, path, language)]

  // Hadoop's Text objects cannot be shuffled, and a DataFrame takes its steps before it becomes an RDD.
  const toText = code.toText?.[name] ?? ''
  const isRdd = code.rdd === code.variable
  if (save) {
    const className = CODECS.find((codec) => codec.name === save.codec)?.className
    const lines = isRdd ? code.variable + toText + calls : `${code.variable}${calls}.rdd${toText}`
    return [`${lines}.saveAsTextFile(${className ? `${path}, ${language.codec(className)}` : path})`]
  }
  if (steps.length === 0) return []
  const result = `${language.declare}result = ${code.variable}${isRdd ? toText : ''}${calls}`
  return [result, language.print(isRdd ? 'result' : 'result.rdd')]
}

export function outputCodeOf(output: OutputRecipe, code: ReaderCode, name: 'python' | 'scala'): OutputCode {
  const language = name === 'python' ? PYTHON : SCALA
  const namesColumns = output.steps.some((step) => columnsOf(step).length > 0)
  return {
    blanks: hasBlank(output) ? [language.blank] : [],
    imports: name === 'scala' && namesColumns ? ['org.apache.spark.sql.functions.col'] : [],
    lines: linesOf(output, code, name, language),
  }
}
