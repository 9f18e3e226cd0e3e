import type { FormatView } from '../format-view'
import { describeLine, lineShapes } from '../text/units'
import { textView } from '../text/view'

/** The file's one record is text, so it is drawn as one long line is. The file is never cut, so it has no edge. */
export const wholeFileView: FormatView<'wholeFile'> = {
  words: textView.words,
  RecordText: textView.RecordText,
  units: { shapes: lineShapes, describe: describeLine },
  bytes: {
    ...textView.bytes,
  },
}
