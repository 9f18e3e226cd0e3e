/** The options of spark.read.csv that decide what a row is. An empty text stands for none. */
export interface CsvSyntax {
  hasHeader: boolean
  comment: string
  /** Only multiLine looks at the rest. There the quote and the escape must be ASCII. */
  sep: string
  quote: string
  escape: string
  lineSep?: string
  ignoresLeadingWhiteSpace: boolean
}
