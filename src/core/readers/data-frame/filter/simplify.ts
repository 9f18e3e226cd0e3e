// The rules of Spark's optimizer that change which folders a filter drops.
import type { Release } from '../../../model/scenario'
import type { Typed } from './values'

export type Junction = 'and' | 'or'

/** A column inside the files, compared with a literal. */
export interface DataComparison {
  column: string
  literal: Typed
  isEquality: boolean
  isNegated: boolean
  /** The test's outcome where the column has this value. `undefined` if that would depend on the column's type. */
  given(value: Typed): boolean | undefined
}

export interface PredicateTest {
  kind: 'test'
  /** The same for tests that are written alike. */
  key: string
  /** Absent where the test needs the rows. */
  holds?(folder: number): boolean
  dataColumns: string[]
  comparison?: DataComparison
}

/** A filter with every NOT moved down to a test. In that form NULL drops a folder just as FALSE does. */
export type Predicate = boolean | PredicateTest | { kind: Junction; parts: Predicate[] }

export const opposite = (kind: Junction): Junction => (kind === 'and' ? 'or' : 'and')

export function partsOf(kind: Junction, whole: Predicate): Predicate[] {
  return typeof whole === 'object' && whole.kind === kind ? whole.parts : [whole]
}

export function join(kind: Junction, given: Predicate[]): Predicate {
  const decisive = kind === 'or'
  if (given.includes(decisive)) return decisive
  const parts = given.filter((part) => part !== !decisive).flatMap((part) => partsOf(kind, part))
  return parts.length > 1 ? { kind, parts } : (parts[0] ?? !decisive)
}

function keyOf(part: Predicate): string {
  if (typeof part === 'boolean') return String(part)
  return part.kind === 'test' ? part.key : `${part.kind}(${part.parts.map(keyOf).join()})`
}

/** BooleanSimplification makes `a AND (b OR c)` of `(a AND b) OR (a AND c)`, and the same with AND and OR swapped. */
export function factored(kind: Junction, left: Predicate, right: Predicate): Predicate {
  const inner = opposite(kind)
  const sides = [left, right].map((side) => partsOf(inner, side))
  const [leftKeys, rightKeys] = sides.map((parts) => new Set(parts.map(keyOf)))
  const isCommon = (part: Predicate): boolean => leftKeys.has(keyOf(part)) && rightKeys.has(keyOf(part))
  const restOf = (parts: Predicate[]): Predicate[] => parts.filter((part) => !isCommon(part))
  const rests = sides.map((parts) => join(inner, restOf(parts)))
  return join(inner, [...sides[0].filter(isCommon), join(kind, rests)])
}

const comparisonOf = (part: Predicate): DataComparison | undefined =>
  typeof part === 'object' && part.kind === 'test' ? part.comparison : undefined

/**
 * ConstantPropagation: beside `v = 1`, the test `v = 2` is false without a look at the rows. Releases before 4 do this
 * only for equalities, and not between two that stand side by side.
 */
export function propagated(whole: Predicate, release: Release, known = new Map<string, Typed>()): Predicate {
  if (typeof whole === 'boolean') return whole
  if (whole.kind === 'test') {
    const { comparison } = whole
    const value = comparison && known.get(comparison.column)
    if (!value || (release !== '4.1' && !comparison.isEquality)) return whole
    return release === '2.4' && comparison.literal.value === value.value ? whole : (comparison.given(value) ?? whole)
  }
  const values = new Map(known)
  const sources = new Map<string, Predicate>()
  const fixes = (part: Predicate): boolean =>
    whole.kind === 'and' && !!comparisonOf(part)?.isEquality && !comparisonOf(part)!.isNegated
  for (const part of whole.parts.filter(fixes)) {
    const { column, literal } = comparisonOf(part)!
    values.set(column, literal)
    sources.set(column, part)
  }
  const isSource = (part: Predicate): boolean =>
    fixes(part) && (release !== '4.1' || sources.get(comparisonOf(part)!.column) === part)
  return join(
    whole.kind,
    whole.parts.map((part) => propagated(part, release, isSource(part) ? known : values)),
  )
}
