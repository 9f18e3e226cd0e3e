// What Spark's optimizer and FileSourceStrategy make of a filter: the part of it that folders can answer.
import { InputError } from '../../../model/errors'
import { comparisonType, listType } from './coercion'
import type { Comparison, Condition, Operand, Test } from './parse'
import type { Columns } from './partition-columns'
import { factored, join, opposite, partsOf, propagated, type DataComparison, type Predicate } from './simplify'
import { cast, compare, isNumber, type DataType, type Dialect, type SqlType, type Value } from './values'

type Truth = boolean | null
type PerFolder<Result> = (folder: number) => Result

interface Bound extends DataType {
  /** Absent for a column. */
  constant?: Value
  as(type: SqlType): PerFolder<Value>
}

/** A test that the optimizer sees to be NULL in every row. */
const ALWAYS_NULL: Predicate = { kind: 'test', key: 'null', holds: () => false, dataColumns: [] }

const ORDERS: Record<Comparison, (order: number) => boolean> = {
  '=': (order) => order === 0,
  '<=>': (order) => order === 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
}

const isNull = (operand: Operand): boolean => operand.kind === 'literal' && operand.value === null

function comparing(operator: Comparison, [left, right]: Array<PerFolder<Value>>): PerFolder<Truth> {
  return (folder) => {
    const [a, b] = [left(folder), right(folder)]
    if (a === null || b === null) return operator === '<=>' ? a === b : null
    return ORDERS[operator](compare(a, b))
  }
}

function among([subject, ...list]: Bound[], type: SqlType): PerFolder<Truth> {
  const valueIn = subject.as(type)
  const constants = new Set(list.filter((item) => item.constant !== undefined).map((item) => item.as(type)(0)))
  const columns = list.filter((item) => item.constant === undefined).map((item) => item.as(type))
  return (folder) => {
    const value = valueIn(folder)
    if (value === null) return null
    const others = columns.map((column) => column(folder))
    if (constants.has(value) || others.includes(value)) return true
    return constants.has(null) || others.includes(null) ? null : false
  }
}

class Analyzer {
  private readonly casts = new Map<string, Value[]>()

  constructor(
    private readonly columns: Columns,
    private readonly dialect: Dialect,
  ) {}

  predicate(condition: Condition, isNegated: boolean): Predicate {
    if (condition.kind === 'test') return this.test(condition, isNegated)
    if (condition.kind === 'not') return this.predicate(condition.part, !isNegated)
    const kind = isNegated ? opposite(condition.kind) : condition.kind
    const parts = condition.parts.map((part) => this.predicate(part, isNegated))
    // Later releases find the same folders with the factors or without.
    if (this.dialect.release !== '2.4') return join(kind, parts)
    return parts.reduce((left, right) => factored(kind, left, right))
  }

  private test(test: Test, isNegated: boolean): Predicate {
    const { operator, operands, at, word } = test
    const spelt = operands.map((operand) => (operand.kind === 'column' ? operand.word.toLowerCase() : operand.word))
    const key = JSON.stringify([isNegated, operator, spelt])
    const bound = operands.map((operand) => this.bind(operand))
    const dataColumns = operands.flatMap((operand, nth) =>
      !bound[nth] && operand.kind === 'column' ? operand.name : [],
    )
    const known = bound.filter((operand) => !!operand)
    const isConstant = known.every(({ constant }) => constant !== undefined)
    if (dataColumns.length === 0) {
      const truthIn = this.truthOf(test, known)
      if (!truthIn || (isConstant && truthIn(0) === null)) return ALWAYS_NULL
      const holds = (folder: number): boolean => truthIn(folder) === !isNegated
      return isConstant ? holds(0) : { kind: 'test', key, holds, dataColumns }
    }
    // From such a test Spark infers others, which can drop folders.
    if (!isConstant) throw new InputError('filterMixedTest', { at, word })
    const isAlwaysNull =
      operator === 'in'
        ? isNull(operands[0]) ||
          ((operands.length === 2 || (isNegated && this.dialect.release !== '2.4')) && operands.some(isNull))
        : operator !== '<=>' && operands.some(isNull)
    return isAlwaysNull
      ? ALWAYS_NULL
      : { kind: 'test', key, dataColumns, comparison: this.comparisonIn(test, isNegated) }
  }

  private comparisonIn(test: Test, isNegated: boolean): DataComparison | undefined {
    const { operator, operands } = test
    const column = operands.find((operand) => operand.kind === 'column')
    const literal = operands.find((operand) => operand.kind === 'literal')
    if (!(operator in ORDERS) || !column || column.fields.length > 0 || !literal) return undefined
    return {
      column: column.name.toLowerCase(),
      literal,
      isEquality: operator === '=' || operator === '<=>',
      isNegated,
      given: ({ type, value }) => {
        if (type !== literal.type && !(isNumber(type) && isNumber(literal.type))) return undefined
        const filled = operands.map((operand) => (operand === column ? { ...literal, type, value } : operand))
        return this.test({ ...test, operands: filled }, isNegated) === true
      },
    }
  }

  /** `undefined` for a comparison with NULL. */
  private truthOf({ operator, at, word }: Test, operands: Bound[]): PerFolder<Truth> | undefined {
    const types = operands.map(({ type }) => type)
    const checked = (type?: SqlType): SqlType => {
      if (type) return type
      throw new InputError('filterTypeMismatch', { at, word, types: [...new Set(types)] })
    }
    if (operator === 'in') return among(operands, checked(listType(types, this.dialect)))
    if (operator === 'isNull' || operator === 'isTrue') {
      const valueIn = operands[0].as(types[0])
      if (operator === 'isNull') return (folder) => valueIn(folder) === null
      if (types[0] === 'boolean' || types[0] === 'void') return comparing('=', [valueIn, () => 1])
      throw new InputError('filterTypeMismatch', { at, word, types })
    }
    const isEquality = operator === '=' || operator === '<=>'
    const type = checked(comparisonType(types[0], types[1], isEquality, this.dialect))
    const sides = operands.map((operand) => operand.as(type))
    const hasNull = operands.some(({ constant }, nth) => constant !== undefined && sides[nth](0) === null)
    return hasNull && operator !== '<=>' ? undefined : comparing(operator, sides)
  }

  /** `undefined` for a column inside the files. */
  private bind(operand: Operand): Bound | undefined {
    const { columns, dialect } = this
    if (operand.kind === 'literal') {
      const as = (type: SqlType): PerFolder<Value> => {
        const value = cast(operand.value, operand, type, dialect)
        return () => value
      }
      return { type: operand.type, constant: operand.value, as }
    }
    const { name, fields, at, word } = operand
    const index = columns.indexOf(name)
    const { partitionNames, dataNames } = columns
    if (index < 0 && (dataNames?.some((known) => columns.isSame(known, name)) ?? true)) return undefined
    if (index < 0 || fields.length > 0) {
      throw new InputError('filterUnknownColumn', { at, word, columns: [...partitionNames, ...(dataNames ?? [])] })
    }
    const column = columns.at(index)
    const as = (type: SqlType): PerFolder<Value> => {
      const values = this.casts.get(`${index} ${type}`) ?? new Array<Value>(column.values.length)
      this.casts.set(`${index} ${type}`, values)
      // A cast can fail, so only the values that the filter comes to are cast.
      return (folder) => {
        const nth = column.valueIndexes[folder]
        if (values[nth] === undefined) values[nth] = cast(column.values[nth], column, type, dialect)
        return values[nth]
      }
    }
    return { type: column.type, as }
  }
}

function dataColumnsOf(part: Predicate): string[] {
  if (typeof part === 'boolean') return []
  return part.kind === 'test' ? part.dataColumns : part.parts.flatMap(dataColumnsOf)
}

/** A test that needs the rows may hold in any folder. */
function mayHold(part: Predicate, folder: number): boolean {
  if (typeof part === 'boolean') return part
  if (part.kind === 'test') return part.holds?.(folder) ?? true
  const holds = (inner: Predicate): boolean => mayHold(inner, folder)
  return part.kind === 'and' ? part.parts.every(holds) : part.parts.some(holds)
}

export interface FolderFilter {
  keeps: PerFolder<boolean>
  /** The columns inside the files that the filter tests. */
  dataColumns: string[]
}

export function folderFilterOf(condition: Condition, columns: Columns, dialect: Dialect): FolderFilter {
  const whole = propagated(new Analyzer(columns, dialect).predicate(condition, false), dialect.release)
  if (condition.kind === 'test' && condition.operator === 'isTrue' && whole === ALWAYS_NULL) {
    throw new InputError('filterTypeMismatch', { at: condition.at, word: condition.word, types: ['void'] })
  }
  if (dialect.release === '2.4' && (whole === false || whole === ALWAYS_NULL)) throw new InputError('filterWithoutScan')
  // Spark 2.4 takes only those sides of an AND that name no other column. Later releases look inside an OR too.
  const usable = partsOf('and', whole).filter((part) => dialect.release !== '2.4' || dataColumnsOf(part).length === 0)
  const pruning = join('and', usable)
  return { keeps: (folder) => mayHold(pruning, folder), dataColumns: [...new Set(dataColumnsOf(whole))] }
}
