import { plural, t } from '@lingui/core/macro'
import type { Verdict } from '../../../core/formats/rows/verdict'

/** For a tag or a margin. A plain row needs none. */
export function verdictName({ kind, rows }: Verdict): string | undefined {
  switch (kind) {
    case 'header':
      return t`header`
    case 'blank':
      return t`blank`
    case 'comment':
      return t`comment`
    case 'unread':
      return t`not read`
    case 'broken':
      return t`broken row`
    case 'array':
      return plural(rows, { one: '# row', other: '# rows' })
  }
}

export function verdictSentence({ kind, rows }: Verdict): string {
  switch (kind) {
    case 'row':
      return t`It gives one row.`
    case 'header':
      return t`It is the header, and gives no row.`
    case 'blank':
      return t`It is blank, and gives no row.`
    case 'comment':
      return t`It is a comment, and gives no row.`
    case 'unread':
      return t`It follows the file’s first JSON value, so multiLine never reads it.`
    case 'broken':
      return t`It is neither a JSON object nor an array of objects, and gives one broken row.`
    case 'array':
      return t`It is an array, and gives ${plural(rows, { one: '# row', other: '# rows' })}.`
  }
}
