// What Spark's optimizer and FileSourceStrategy make of a filter: the part of it that folders can answer.
import { InputError } from '../../../model/errors'
import { comparisonType, listType } from './coercion'
import type { Comparison, Condition, Operand, Test } from './parse'
import type { Columns } from './partition-columns'
import { cast, compare, type DataType, type Dialect, type SqlType, type Value } from './values'

type Truth = boolean | null
type PerFolder<Result> = (folder: number) => Result

/**
 * A filter with every NOT moved down to a test. In that form NULL drops a folder just as FALSE does. A test without
 * `holds` needs the rows.
 */
type Predicate =
  | boolean
  | { kind: 'test'; key: string; holds?: PerFolder<boolean>; dataColumns: string[] }
  | { kind: Junction; parts: Predicate[] }

type Junction = 'and' | 'or'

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

const opposite = (kind: Junction): Junction => (kind === 'and' ? 'or' : 'and')
const partsOf = (kind: Junction, whole: Predicate): Predicate[] =>
  typeof whole === 'object' && whole.kind === kind ? whole.parts : [whole]
const isNull = (operand: Operand): boolean => operand.kind === 'literal' && operand.value === null

function keyOf(part: Predicate): string {
  if (typeof part === 'boolean') return String(part)
  return part.kind === 'test' ? part.key : `${part.kind}(${part.parts.map(keyOf).join()})`
}

function join(kind: Junction, given: Predicate[]): Predicate {
  const decisive = kind === 'or'
  if (given.includes(decisive)) return decisive
  const parts = given.filter((part) => part !== !decisive).flatMap((part) => partsOf(kind, part))
  return parts.length > 1 ? { kind, parts } : (parts[0] ?? !decisive)
}

/** BooleanSimplification makes `a AND (b OR c)` of `(a AND b) OR (a AND c)`, and the same with AND and OR swapped. */
function factored(kind: Junction, left: Predicate, right: Predicate): Predicate {
  const inner = opposite(kind)
  const sides = [left, right].map((side) => partsOf(inner, side))
  const [leftKeys, rightKeys] = sides.map((parts) => new Set(parts.map(keyOf)))
  const isCommon = (part: Predicate): boolean => leftKeys.has(keyOf(part)) && rightKeys.has(keyOf(part))
  const rests = sides.map((parts) =>
    join(
      inner,
      parts.filter((part) => !isCommon(part)),
    ),
  )
  return join(inner, [...sides[0].filter(isCommon), join(kind, rests)])
}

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
    return isAlwaysNull ? ALWAYS_NULL : { kind: 'test', key, dataColumns }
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
  const whole = new Analyzer(columns, dialect).predicate(condition, false)
  if (condition.kind === 'test' && condition.operator === 'isTrue' && whole === ALWAYS_NULL) {
    throw new InputError('filterTypeMismatch', { at: condition.at, word: condition.word, types: ['void'] })
  }
  if (dialect.release === '2.4' && (whole === false || whole === ALWAYS_NULL)) throw new InputError('filterWithoutScan')
  // Spark 2.4 takes only those sides of an AND that name no other column. Later releases look inside an OR too.
  const usable = partsOf('and', whole).filter((part) => dialect.release !== '2.4' || dataColumnsOf(part).length === 0)
  const pruning = join('and', usable)
  return { keeps: (folder) => mayHold(pruning, folder), dataColumns: [...new Set(dataColumnsOf(whole))] }
}
