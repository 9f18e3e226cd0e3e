/** What Spark makes of one line of a CSV or JSON file, or of one record under multiLine. */
export interface Verdict {
  /** `broken` is no JSON object and no array of them. `unread` follows the one JSON value that multiLine reads. */
  kind: 'row' | 'header' | 'blank' | 'comment' | 'array' | 'broken' | 'unread'
  rows: number
}

export const ROW: Verdict = { kind: 'row', rows: 1 }
export const HEADER: Verdict = { kind: 'header', rows: 0 }
export const BLANK: Verdict = { kind: 'blank', rows: 0 }
export const COMMENT: Verdict = { kind: 'comment', rows: 0 }
export const BROKEN: Verdict = { kind: 'broken', rows: 1 }
export const UNREAD: Verdict = { kind: 'unread', rows: 0 }

/** Takes the text of one line after another, each in any number of pieces, and holds none of it. */
export interface LineParser {
  take(bytes: Uint8Array, from: number, to: number): void
  /** Also makes it ready for the next line. */
  end(): Verdict
}

/** How a format's lines become rows. */
export interface RowRule {
  /** Equal for two rules whose parsers agree. */
  id: string
  /** A file's first split drops the first line that would be a row. */
  hasHeader: boolean
  /** Whether a line that opens with this byte is one `ROW` in a count, whatever follows. */
  opensRow(byte: number): boolean
  /** A parser that only counts may stop early, and so may take a broken row for a sound one. */
  parser(use: 'count' | 'show'): LineParser
}
