import type { FormatName } from '../../core/formats/table'
import type { FormatView } from './format-view'
import { multiLineView, rowLinesView } from './rows/views'
import { textView } from './text/view'
import { wholeFileView } from './whole-file/view'

const groupsView = { ...wholeFileView, edge: undefined, units: { shapes: () => [], describe: () => '' } }

const VIEWS: { [Name in FormatName]: FormatView<Name> } = {
  text: textView,
  wholeFile: wholeFileView,
  rowLines: rowLinesView,
  multiLine: multiLineView,
  parquet: groupsView,
  orc: groupsView,
}

/** Give a view only the answer that named its format. Until an answer has, the headings are those of text. */
export function formatViewOf(name: FormatName = 'text'): FormatView {
  return VIEWS[name]
}
