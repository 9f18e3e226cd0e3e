import { t } from '@lingui/core/macro'
import type { FormatView } from '../format-view'
import { openWords } from '../text/bytes/read-words'
import { describeLine, lineShapes } from '../text/units'
import { textView } from '../text/view'

/** The file's one record is text, so it is drawn as one long line is. The file is never cut, so it has no edge. */
export const wholeFileView: FormatView<'wholeFile'> = {
  words: textView.words,
  RecordText: textView.RecordText,
  units: { shapes: lineShapes, describe: describeLine },
  bytes: {
    ...textView.bytes,
    readWords: (shown) => ({ open: openWords(shown), next: t`gives the whole file as one record` }),
  },
}
