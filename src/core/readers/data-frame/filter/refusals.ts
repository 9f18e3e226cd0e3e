/** A stretch of the filter's text. `word` is empty where the text ends too soon. */
export interface Place {
  at: number
  word: string
}

export type Expected = 'operand' | 'comparison' | 'end' | '(' | ')' | 'AND' | 'NULL' | 'closingQuote'

export interface FilterRefusals {
  filterTooLong: { max: number }
  filterTooDeep: { max: number }
  filterSyntax: Place & { expected: Expected }
  filterUnmodelledSql: Place
  filterBadLiteral: Place
  filterUnknownColumn: Place & { columns: string[] }
  filterTypeMismatch: Place & { types: string[] }
  filterMixedTest: Place
  filterWithoutScan: undefined
  filterUnmodelledValue: { value: string; type: string }
}

declare module '../../../model/errors' {
  interface Refusals extends FilterRefusals {}
}
