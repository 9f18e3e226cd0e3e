// Reads the text of `.schema(…)`, such as `id long, tags array<string>`.
import { InputError } from '../../model/errors'
import type { Release } from '../../model/scenario'

interface DataType {
  /** In lower case, under its name in SQL, without what it holds: `bigint`, `decimal`, `array`. */
  type: string
  /** The whole type, in the two ways in which Spark's messages print it. */
  sql: string
  catalogString: string
}

export interface SchemaColumn extends DataType {
  name: string
}

const SQL_NAMES = new Map([
  ...'boolean tinyint smallint int bigint float double decimal date timestamp timestamp_ntz string binary'
    .split(' ')
    .map((name) => [name, name] as const),
  ...Object.entries({ byte: 'tinyint', short: 'smallint', integer: 'int', long: 'bigint', real: 'float' }),
  ...Object.entries({ dec: 'decimal', numeric: 'decimal', timestamp_ltz: 'timestamp' }),
])
const UNKNOWN_IN_2_4 = ['dec', 'numeric', 'real', 'timestamp_ntz', 'timestamp_ltz']
const TOKEN = /`(?:[^`]|``)*`|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\w+|\S/gs
const MAX_DEPTH = 100
const MAX_PRECISION = 38

class SchemaParser {
  private readonly tokens: string[]
  private at = 0

  constructor(
    text: string,
    private readonly release: Release,
  ) {
    this.tokens = text.match(TOKEN) ?? []
  }

  schema(): SchemaColumn[] {
    const columns = this.columns(0)
    if (this.at < this.tokens.length) this.fail()
    return columns
  }

  private columns(depth: number): SchemaColumn[] {
    const columns: SchemaColumn[] = []
    do {
      const name = this.take(/^(`.*`|\w*[a-z_]\w*)$/is).replace(/^`(.*)`$/s, (_, inner) => inner.replaceAll('``', '`'))
      if (depth > 0 && !this.skip(':') && this.release === '2.4') this.fail()
      columns.push({ name, ...this.type(depth) })
      if (this.skip('not')) this.expect('null')
      if (this.skip('comment')) this.take(/^['"]./s)
    } while (this.skip(','))
    return columns
  }

  private type(depth: number): DataType {
    const word = this.tokens[this.at]?.toLowerCase()
    if (depth < MAX_DEPTH && (this.skip('array') || this.skip('map') || this.skip('struct'))) {
      this.expect('<')
      const parts = this.partsOf(word, depth + 1)
      this.expect('>')
      return {
        type: word,
        sql: `${word.toUpperCase()}<${parts.map(({ sql }) => sql).join(', ')}>`,
        catalogString: `${word}<${parts.map(({ catalogString }) => catalogString).join(',')}>`,
      }
    }
    if (this.release === '2.4' && UNKNOWN_IN_2_4.includes(word)) this.fail()
    const type = SQL_NAMES.get(word) ?? this.fail()
    this.at++
    const catalogString = type === 'decimal' ? `decimal(${this.precisionAndScale().join()})` : type
    return { type, sql: catalogString.toUpperCase(), catalogString }
  }

  private partsOf(type: string, depth: number): DataType[] {
    if (type === 'struct') {
      return this.columns(depth).map(({ name, type, sql, catalogString }) => ({
        type,
        sql: `${name}: ${sql}`,
        catalogString: `${name}:${catalogString}`,
      }))
    }
    const first = this.type(depth)
    if (type === 'array') return [first]
    this.expect(',')
    return [first, this.type(depth)]
  }

  private precisionAndScale(): [number, number] {
    if (!this.skip('(')) return [10, 0]
    const precision = this.number(MAX_PRECISION)
    const scale = this.skip(',') ? this.number(precision) : 0
    this.expect(')')
    return [precision, scale]
  }

  private number(max: number): number {
    return Number(this.tokens[this.at]) > max ? this.fail() : Number(this.take(/^\d+$/))
  }

  private take(pattern: RegExp): string {
    return pattern.test(this.tokens[this.at] ?? '') ? this.tokens[this.at++] : this.fail()
  }

  private skip(word: string): boolean {
    const isNext = this.tokens[this.at]?.toLowerCase() === word
    if (isNext) this.at++
    return isNext
  }

  private expect(word: string): void {
    if (!this.skip(word)) this.fail()
  }

  private fail(): never {
    throw new InputError('unreadableSchema', { word: this.tokens[this.at] })
  }
}

export function columnsOf(schema: string, release: Release = '4.1'): SchemaColumn[] {
  return new SchemaParser(schema, release).schema()
}
