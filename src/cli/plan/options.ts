import { parseArgs } from 'node:util'
import { InputError } from '../../core/model/errors'
import { RELEASES, type Release } from '../../core/model/scenario'
import { parseCount } from '../../core/model/sizes'
import type { ReaderChoice } from '../../core/readers/reader'
import { READER_CHOICES, choiceOf, traitsOf } from '../../core/readers/traits'

export interface PlanOptions {
  inputs: string[]
  pastes: string[]
  choice?: ReaderChoice
  cores?: number
  spark?: Release
  conf: Array<[string, string]>
  options: Array<[string, string]>
  filter?: string
  isJson: boolean
  readsAll: boolean
  maxPartitions?: number
  maxSkew?: number
}

export const PLAN_FLAGS = {
  paste: { type: 'string', multiple: true },
  format: { type: 'string' },
  cores: { type: 'string' },
  conf: { type: 'string', multiple: true },
  option: { type: 'string', multiple: true },
  where: { type: 'string', multiple: true },
  spark: { type: 'string' },
  json: { type: 'boolean' },
  'read-all': { type: 'boolean' },
  'max-partitions': { type: 'string' },
  'max-skew': { type: 'string' },
} as const

const FRAME_TEXT = choiceOf({ api: 'dataFrame' })

/** The name that spark.read has for a format, or the name of the call. */
const nameOf = (choice: ReaderChoice): string =>
  choice === FRAME_TEXT ? 'text' : (choice.read.format ?? choice.read.api)

export const FORMAT_NAMES = READER_CHOICES.map(nameOf)

function oneOf<Name extends string>(flag: string, names: readonly Name[], text: string, wanted = text): Name {
  const name = names.find((each) => each.toLowerCase() === wanted.trim().toLowerCase())
  if (!name) throw new InputError('flagTakesName', { flag, names, text })
  return name
}

function countOf(flag: string, text: string, min: number): number {
  try {
    return parseCount(text, min)
  } catch {
    throw new InputError('flagTakesCount', { flag, min, text })
  }
}

function skewOf(text: string): number {
  const skew = /^\d+(\.\d+)?$/.test(text.trim()) ? Number(text) : 0
  if (skew < 1) throw new InputError('flagTakesRatio', { flag: '--max-skew', text })
  return skew
}

/** The refusal quotes nothing, since the text may be a secret. */
function pairOf(flag: string, text: string): [string, string] {
  const [, key, value] = /^\s*([^=\s]+)=(.*)$/s.exec(text) ?? []
  if (!key) throw new InputError('flagTakesPair', { flag })
  return [key, value]
}

const given = <Value>(text: string | undefined, parse: (text: string) => Value): Value | undefined =>
  text === undefined ? undefined : parse(text)

export function planOptionsOf(args: string[]): PlanOptions {
  const { values, positionals } = parseArgs({ args, options: PLAN_FLAGS, allowPositionals: true })
  const { paste = [], conf = [], option = [], where = [] } = values
  const choice = given(
    values.format,
    (text) => READER_CHOICES[FORMAT_NAMES.indexOf(oneOf('--format', FORMAT_NAMES, text))],
  )
  if (choice && !traitsOf(choice.read).takesOptions && option.length + where.length > 0) {
    throw new InputError('flagNeedsFrame', { flag: option.length > 0 ? '--option' : '--where', reader: choice.name })
  }
  return {
    inputs: positionals,
    pastes: paste,
    choice,
    cores: given(values.cores, (text) => countOf('--cores', text, 1)),
    // A patch release plans as its minor release does.
    spark: given(values.spark, (text) => oneOf('--spark', RELEASES, text, text.replace(/^(\d+\.\d+)\.\d+$/, '$1'))),
    conf: conf.map((text) => pairOf('--conf', text)),
    options: option.map((text) => pairOf('--option', text)),
    filter: where.length > 1 ? where.map((each) => `(${each})`).join(' AND ') : where[0],
    isJson: values.json ?? false,
    readsAll: values['read-all'] ?? false,
    maxPartitions: given(values['max-partitions'], (text) => countOf('--max-partitions', text, 0)),
    maxSkew: given(values['max-skew'], skewOf),
  }
}
