import { encodeText } from '../../model/bytes/utf8'
import { BLANK, COMMENT, ROW, type LineParser, type RowRule, type Verdict } from '../rows/verdict'
import type { CsvSyntax } from './csv-syntax'

const SPACE = 0x20

/** Mirrors CSVExprUtils.filterCommentAndEmpty. Any other line is one row, whatever its quotes and fields. */
class CsvLine implements LineParser {
  /** How many of the line's first bytes are those of the comment character. -1 once one is not. */
  private matched = 0
  private hasText = false

  constructor(private readonly comment: Uint8Array) {}

  take(bytes: Uint8Array, from: number, to: number): void {
    const { comment } = this
    for (let at = from; at < to && this.matched >= 0 && this.matched < comment.length; at++) {
      this.matched = bytes[at] === comment[this.matched] ? this.matched + 1 : -1
    }
    for (let at = from; at < to && !this.hasText; at++) this.hasText = bytes[at] > SPACE
  }

  end(): Verdict {
    const { hasText, matched, comment } = this
    this.matched = 0
    this.hasText = false
    if (!hasText) return BLANK
    return matched > 0 && matched === comment.length ? COMMENT : ROW
  }
}

export function csvRule({ hasHeader, comment }: Pick<CsvSyntax, 'hasHeader' | 'comment'>): RowRule {
  const bytes = encodeText(comment)
  return {
    id: `csv ${comment}`,
    hasHeader,
    opensRow: (byte) => byte > SPACE && byte !== bytes[0],
    parser: () => new CsvLine(bytes),
  }
}
