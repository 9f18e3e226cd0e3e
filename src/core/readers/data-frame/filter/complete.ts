// The column names and values that can stand at the caret of a filter.
import type { Conf } from '../../../model/settings/conf'
import type { FrameInput } from '../data-frame'
import { columnsIn, type Columns, type PartitionColumn } from './partition-columns'
import { nameOf, quoteName, quoteString, tokensOf, type Token } from './tokens'
import { compare, isNumber, textOf } from './values'

const MAX_COMPLETIONS = 8

export interface FilterCompletion {
  /** As SQL. */
  text: string
  kind: 'partitionColumn' | 'dataColumn' | 'value'
  /** Of a partition column. */
  type?: string
}

export interface FilterCompletions {
  /** The stretch of the filter that an item replaces. */
  start: number
  end: number
  items: FilterCompletion[]
  count: number
}

/** The tokens before an operand as one letter each, so that patterns can tell where the operand stands. */
function shapeOf({ kind, word }: Token): string {
  const keyword = { and: 'A', or: 'O', not: 'N', '!': 'N', in: 'I', between: 'B' }[word.toLowerCase() as string]
  if (typeof keyword === 'string') return keyword
  if (kind === 'string' || kind === 'number' || /^(date|timestamp|null|-)$/i.test(word)) return 'v'
  if (kind === 'name' || kind === 'quotedName') return 'c'
  return /^[(),]$/.test(word) ? word : /^[<>=!]/.test(word) ? '=' : '?'
}

const BEFORE_VALUE = /[cv](?:=|N?B(?:v+A)?|N?I\((?:v+,)*)v?$/
const BEFORE_COLUMN = /(?:^|[AO(])N*$/

function namesOf(columns: Columns): FilterCompletion[] {
  const { partitionNames, dataNames = [] } = columns
  return [
    ...partitionNames.map((name, index): FilterCompletion => {
      return { text: quoteName(name), kind: 'partitionColumn', type: columns.at(index).type }
    }),
    ...dataNames.map((name): FilterCompletion => ({ text: quoteName(name), kind: 'dataColumn' })),
  ]
}

const LITERALS = new WeakMap<PartitionColumn, FilterCompletion[]>()

function valuesOf(column: PartitionColumn): FilterCompletion[] {
  if (!LITERALS.has(column)) {
    const values = [...new Set(column.values)].filter((value) => value !== null).sort(compare)
    const literals = values.map((value): FilterCompletion => {
      const text = textOf(value, column)
      const isBare = column.type === 'boolean' || (isNumber(column.type) && /\d$/.test(text))
      return { text: isBare ? text : quoteString(text), kind: 'value' }
    })
    LITERALS.set(column, literals)
  }
  return LITERALS.get(column)!
}

const unquoted = (text: string): string => text.replace(/^['"`]/, '').toLowerCase()

export function completeFilter(listed: FrameInput, conf: Conf, text: string, caret: number): FilterCompletions {
  const columns = columnsIn(listed, conf)
  const before = tokensOf(text).filter(({ at }) => at < caret)
  const last = before.at(-1)
  const typed = last && last.kind !== 'symbol' && last.at + last.word.length >= caret ? before.pop() : undefined
  const start = typed?.at ?? caret
  const end = typed && typed.kind !== 'unclosed' ? start + typed.word.length : caret
  const shape = before.map(shapeOf).join('')
  const subject = BEFORE_VALUE.exec(shape)
  const index = subject ? columns.indexOf(nameOf(before[subject.index])) : -1
  const hasValue = shape.endsWith('v') && !/^(date|timestamp)$/i.test(before.at(-1)!.word)
  const candidates =
    index >= 0 && !hasValue
      ? valuesOf(columns.at(index))
      : !subject && BEFORE_COLUMN.test(shape)
        ? namesOf(columns)
        : []
  const prefix = unquoted(text.slice(start, caret))
  // A word that is already whole needs no completing.
  const isWhole = candidates.some((item) => item.text === text.slice(start, end)) && caret === end
  const items = isWhole ? [] : candidates.filter((item) => unquoted(item.text).startsWith(prefix))
  return { start, end, items: items.slice(0, MAX_COMPLETIONS), count: items.length }
}
