import type { Input } from '../../splits/input'
import { FilePass } from '../rows/file-pass'
import type { Advance, Tally } from '../text/content/pass'
import type { LineOptions } from '../text/line-options'
import { CsvRecords, type CsvRecord } from './csv-records'
import type { CsvSyntax } from './csv-syntax'

/** What multiLine finds with one escape character. */
export interface QuoteReading {
  rows: number
  strayQuotes?: Tally
  /** The well-formed records that have a line end inside quotes. */
  quotedLineEnds?: Tally
}

export interface QuoteReadings {
  asGiven: QuoteReading
  /** With the quote as its own escape, as most programs write CSV. */
  doubled: QuoteReading
}

/** Reads the files as multiLine would, with the call's escape and with doubled quotes. */
export class QuotePass extends FilePass<QuoteReadings> {
  constructor(
    input: Input,
    lines: LineOptions,
    private readonly syntax: CsvSyntax,
  ) {
    const asGiven = { rows: 0 }
    super(input, lines, { asGiven, doubled: syntax.escape === syntax.quote ? asGiven : { rows: 0 } })
  }

  protected async *read(file: number): AsyncGenerator<Advance> {
    const { syntax, found } = this
    const parsers = [this.parser(file, syntax, found.asGiven)]
    if (found.doubled !== found.asGiven) {
      parsers.push(this.parser(file, { ...syntax, escape: syntax.quote }, found.doubled))
    }
    for await (const [bytes, storedBytes] of this.buffersOf(file)) {
      for (const parser of parsers) {
        if (bytes.length > 0) parser.take(bytes)
        else parser.end()
      }
      yield [bytes.length, storedBytes]
    }
  }

  private parser(file: number, syntax: CsvSyntax, reading: QuoteReading): CsvRecords {
    let line = 0
    function record({ kind, start, quotedLineEnds, hasStrayQuote }: CsvRecord): void {
      if (kind === 'row') reading.rows++
      const tally = hasStrayQuote ? 'strayQuotes' : quotedLineEnds > 0 && 'quotedLineEnds'
      if (tally) (reading[tally] ??= { count: 0, first: { file, offset: start, line } }).count++
      line += 1 + quotedLineEnds
    }
    return new CsvRecords(syntax, { record })
  }
}
