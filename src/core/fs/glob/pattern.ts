import { checkLimit } from '../../model/limits'
import type { Release } from '../../model/scenario'
import { Budget, PATH_LIMITS } from '../limits'
import { pathError } from '../problems'
import { matcherOf } from './automaton'
import { JAVA, RE2 } from './dialects'
import { tokensOf } from './regex'

export interface GlobPattern {
  hasWildcard: boolean
  matches(name: string): boolean
}

/** The regular expression of Hadoop's GlobPattern. It shows in error messages, so it must be the very same. */
function regexOf(glob: string, fail: (fault: string, index: number) => never): { regex: string; hasWildcard: boolean } {
  let [depth, isInClass, hasWildcard] = [0, false, false]
  const regex = glob.replace(/\\.?|[.$()|+*?{,}[^!\]]/gs, (mark, at: number) => {
    hasWildcard ||= '*?{['.includes(mark)
    if (mark === '\\') fail('Missing escaped character', at + 1)
    if (mark === '[' && isInClass) fail('Unclosed character class', at)
    if (mark === '[' || mark === ']') isInClass = mark === '['
    if (mark === '{') depth++
    if (mark === '}' && depth > 0) {
      depth--
      return ')'
    }
    if (mark === ',' && depth > 0) return '|'
    if (mark === '!' && isInClass && glob[at - 1] === '[') return '^'
    if (/^[.$()|+]$/.test(mark) || (mark === '^' && !isInClass)) return `\\${mark}`
    return { '*': '.*', '?': '.', '{': '(?:' }[mark] ?? mark
  })
  if (isInClass) fail('Unclosed character class', glob.length)
  if (depth > 0) fail('Unclosed group', glob.length)
  return { regex, hasWildcard }
}

/** Mirrors GlobFilter: a pattern for one name. */
export function globPattern(glob: string, release: Release, budget = new Budget()): GlobPattern {
  checkLimit(PATH_LIMITS.glob, glob.length)
  budget.spend(glob.length * 10)
  const dialect = release === '2.4' ? JAVA : RE2
  function fail(message: string): never {
    throw pathError('IOException', `Illegal file pattern: ${message}`, { kind: 'badGlob', glob })
  }
  const { regex, hasWildcard } = regexOf(glob, (fault, index) => fail(dialect.describeGlob(fault, glob, index)))
  const tokens = tokensOf(regex, dialect, fail)
  let matcher: GlobPattern['matches'] | undefined
  return { hasWildcard, matches: (name) => (matcher ??= matcherOf(tokens, budget))(name) }
}
