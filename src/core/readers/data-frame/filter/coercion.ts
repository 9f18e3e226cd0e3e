// Spark's TypeCoercion and AnsiTypeCoercion: the type in which values of different types are compared.
// `undefined` is where Spark refuses to compare them.
import { NUMBER_TYPES, isFloating, isInteger, isNumber, isTime, type Dialect, type SqlType } from './values'

function widerNumber(a: SqlType, b: SqlType, isAnsi: boolean): SqlType {
  const [narrow, wide] = NUMBER_TYPES.filter((type) => type === a || type === b)
  return isFloating(wide) && (isAnsi || narrow === 'decimal') ? 'double' : wide
}

/** For the values of an IN. Without ANSI, one string among them makes strings of them all. */
export function widerType(a: SqlType, b: SqlType, isAnsi: boolean): SqlType | undefined {
  if (a === b || b === 'void') return a
  if (a === 'void') return b
  if (isNumber(a) && isNumber(b)) return widerNumber(a, b, isAnsi)
  if (isTime(a) && isTime(b)) return 'timestamp'
  if (a !== 'string' && b !== 'string') return undefined
  const other = a === 'string' ? b : a
  if (!isAnsi) return other === 'boolean' ? undefined : 'string'
  return isInteger(other) ? 'bigint' : isNumber(other) ? 'double' : other
}

export function listType(types: SqlType[], { isAnsi }: Dialect): SqlType | undefined {
  const strings = isAnsi ? [] : types.filter((type) => type === 'string')
  return [...strings, ...types].reduce<SqlType | undefined>((a, b) => a && widerType(a, b, isAnsi), 'void')
}

export function comparisonType(a: SqlType, b: SqlType, isEquality: boolean, dialect: Dialect): SqlType | undefined {
  const besides = (type: SqlType): SqlType | undefined => (a === type ? b : b === type ? a : undefined)
  const [withString, withBoolean] = [besides('string'), besides('boolean')]
  if (dialect.isAnsi) return widerType(a, b, dialect.isAnsi)
  if (isEquality && withBoolean && isNumber(withBoolean)) return withBoolean
  if (!withString) return widerType(a, b, false)
  if (dialect.release === '2.4' && isTime(withString)) {
    return isEquality && withString === 'timestamp' ? withString : 'string'
  }
  return withString === 'decimal' ? 'double' : withString
}
