// Reads the part of Spark SQL that a partition filter is written in.
import { InputError } from '../../../model/errors'
import type { Release } from '../../../model/scenario'
import type { Expected, Place } from './refusals'
import { nameOf, stringOf, tokensOf, type Token } from './tokens'
import { numberLiteral, parseText, type Typed } from './values'

export const MAX_FILTER_DEPTH = 100

export type Comparison = '=' | '<' | '<=' | '>' | '>=' | '<=>'

/** `fields` lead into a struct. */
export type Operand = Place & ({ kind: 'column'; name: string; fields: string[] } | ({ kind: 'literal' } & Typed))

/** `isTrue` is an operand that stands alone. */
export interface Test extends Place {
  kind: 'test'
  operator: Comparison | 'in' | 'isNull' | 'isTrue'
  operands: Operand[]
}

export type Condition = Test | { kind: 'not'; part: Condition } | { kind: 'and' | 'or'; parts: Condition[] }

type Expression = Condition | Operand

const COMPARISONS = new Map<string, Comparison>([
  ...(['=', '<', '<=', '>', '>=', '<=>'] as const).map((sign) => [sign, sign] as const),
  ['==', '='],
  ['!>', '<='],
  ['!<', '>='],
])
const KEYWORDS = /^(and|or|not|in|is|between)$/i
/** Spark knows these, so the filter is not at fault. */
const OTHER_SQL =
  /^([-+*/%|&^~[:]|[ir]?like|regexp|div|case|select|exists|interval|distinct|collate|true|false|unknown|current_(date|time|timestamp|user)|_metadata)$/i

/** Spark 2.4 has no raw strings or floats, and wants every field of a date or a timestamp. */
const NEWER_LITERAL = /^(r['"]|[-+\s\d.e]+f$|date\s*['"](?!\d+-\d+-\d+['"])|timestamp\s*['"](?![\d-]+ \d+:\d+:\d))/i

const isOperand = (part: Expression): part is Operand => part.kind === 'column' || part.kind === 'literal'
const negatedIf = (isNegated: boolean, part: Condition): Condition => (isNegated ? { kind: 'not', part } : part)

function conditionOf(part: Expression): Condition {
  return isOperand(part) ? { kind: 'test', operator: 'isTrue', operands: [part], at: part.at, word: part.word } : part
}

class FilterParser {
  private readonly tokens: Token[]
  private index = 0
  private depth = 0

  constructor(
    private readonly text: string,
    private readonly release: Release,
  ) {
    this.tokens = tokensOf(text)
  }

  filter(): Condition {
    const whole = this.joined('or')
    if (this.next.kind !== 'end') this.fail(isOperand(whole) ? 'comparison' : 'end')
    return conditionOf(whole)
  }

  private get next(): Token {
    return this.tokens[this.index]
  }

  private joined(kind: 'and' | 'or'): Expression {
    const parts: Expression[] = []
    do parts.push(kind === 'or' ? this.joined('and') : this.negation())
    while (this.skip(kind))
    return parts.length === 1 ? parts[0] : { kind, parts: parts.map(conditionOf) }
  }

  private negation(): Expression {
    if (!this.skip('not') && !this.skip('!')) return this.predicate()
    return { kind: 'not', part: conditionOf(this.nested(() => this.negation())) }
  }

  private predicate(): Expression {
    const { at } = this.next
    const left = this.primary()
    if (!isOperand(left)) return COMPARISONS.has(this.next.word) ? this.refuse(this.next) : left
    const test = (operator: Test['operator'], ...others: Operand[]): Test => {
      return { kind: 'test', operator, operands: [left, ...others], ...this.since(at) }
    }
    const comparison = COMPARISONS.get(this.next.word)
    if (comparison) {
      this.index++
      return test(comparison, this.operand())
    }
    if (this.skip('!=') || this.skip('<>')) return { kind: 'not', part: test('=', this.operand()) }
    const isNullTest = this.skip('is')
    const isNegated = this.skip('not')
    if (isNullTest) {
      this.expect('NULL')
      return negatedIf(isNegated, test('isNull'))
    }
    if (this.skip('in')) return negatedIf(isNegated, test('in', ...this.list()))
    if (!this.skip('between')) return isNegated ? this.fail('comparison') : left
    const low = this.operand()
    this.expect('AND')
    const high = this.operand()
    return negatedIf(isNegated, { kind: 'and', parts: [test('>=', low), test('<=', high)] })
  }

  private list(): Operand[] {
    this.expect('(')
    const operands: Operand[] = []
    do operands.push(this.operand())
    while (this.skip(','))
    this.expect(')')
    return operands
  }

  private operand(): Operand {
    const { at } = this.next
    const part = this.primary()
    return isOperand(part) ? part : this.refuse(this.since(at))
  }

  private primary(): Expression {
    const { at } = this.next
    if (this.skip('(')) {
      const inner = this.nested(() => this.joined('or'))
      this.expect(')')
      return inner
    }
    const literal = this.literal()
    return literal ? { kind: 'literal', ...literal, ...this.since(at) } : this.column()
  }

  private literal(): Typed | undefined {
    const { kind, word, at } = this.next
    const following = this.tokens[this.index + 1]
    const valid = (typed?: Typed): Typed => {
      const place = this.since(at)
      const isTooNew = this.release === '2.4' && NEWER_LITERAL.test(place.word)
      if (!typed || typed.value === null || isTooNew) throw new InputError('filterBadLiteral', place)
      return typed
    }
    if (kind === 'string') return valid({ type: 'string', value: this.strings() })
    if (kind === 'number' || (/^[+-]$/.test(word) && following.kind === 'number')) {
      this.index += kind === 'number' ? 1 : 2
      return valid(numberLiteral(kind === 'number' ? word : word + following.word))
    }
    if (kind === 'name' && following.kind === 'string' && !KEYWORDS.test(word)) {
      const type = word.toLowerCase()
      if (type !== 'date' && type !== 'timestamp')
        return /^(x|time\w*)$/.test(type) ? this.refuse(this.next) : undefined
      this.index++
      return valid({ type, value: parseText(this.strings(), type, { release: this.release, isAnsi: false }) })
    }
    if (this.skip('null')) return { type: 'void', value: null }
    if (this.skip('true')) return { type: 'boolean', value: 1 }
    return this.skip('false') ? { type: 'boolean', value: 0 } : undefined
  }

  private strings(): string {
    let joined = ''
    while (this.next.kind === 'string') joined += stringOf(this.tokens[this.index++], this.release)
    return joined
  }

  private column(): Operand {
    const { at } = this.next
    const names: string[] = []
    do {
      const { kind, word } = this.next
      const isName = kind === 'quotedName' || (kind === 'name' && !KEYWORDS.test(word) && !OTHER_SQL.test(word))
      if (!isName) this.fail('operand')
      names.push(nameOf(this.tokens[this.index++]))
    } while (this.skip('.'))
    if (this.next.word === '(') this.refuse(this.since(at))
    return { kind: 'column', name: names[0], fields: names.slice(1), ...this.since(at) }
  }

  private nested(read: () => Expression): Expression {
    if (++this.depth > MAX_FILTER_DEPTH) throw new InputError('filterTooDeep', { max: MAX_FILTER_DEPTH })
    const inner = read()
    this.depth--
    return inner
  }

  /** From a place to the end of the token last read. */
  private since(at: number): Place {
    const last = this.tokens[this.index - 1]
    return { at, word: this.text.slice(at, last.at + last.word.length) }
  }

  private skip(word: string): boolean {
    const isNext = this.next.word.toLowerCase() === word
    if (isNext) this.index++
    return isNext
  }

  private expect(word: Expected): void {
    if (!this.skip(word.toLowerCase())) this.fail(word)
  }

  private fail(expected: Expected): never {
    const { kind, at, word } = this.next
    if (OTHER_SQL.test(word)) this.refuse(this.next)
    throw new InputError('filterSyntax', { at, word, expected: kind === 'unclosed' ? 'closingQuote' : expected })
  }

  private refuse({ at, word }: Place): never {
    throw new InputError('filterUnmodelledSql', { at, word })
  }
}

export const parseFilter = (text: string, release: Release): Condition => new FilterParser(text, release).filter()
