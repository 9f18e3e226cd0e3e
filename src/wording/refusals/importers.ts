import { t } from '@lingui/core/macro'
import { joinItems } from '../joins'
import type { ImportersRefusals } from '../../importers/refusals'
import type { Sentences } from './sentences'

export const IMPORTERS_SENTENCES: Sentences<ImportersRefusals> = {
  importEmpty: () => t`The input is empty. Give a listing, a configuration or a line of Spark’s log.`,
  importNotUtf8: () => t`This is not UTF-8 text: it is compressed, binary or UTF-16. Save it as UTF-8.`,
  importUnknownFormat({ formats }) {
    const names = joinItems(formats)
    return t`This is none of the formats that can be imported: ${names}.`
  },
  listingWithoutFiles({ format, firstSkipped }) {
    if (!firstSkipped) {
      return t`This looks like the output of ${format}, but it names no file. Give the whole output, and list subfolders too.`
    }
    const { lineNumber, text } = firstSkipped
    return t`This looks like the output of ${format}, but it names no file. Line ${lineNumber} was skipped: ${text}`
  },
  badUnicodeEscape({ lineNumber }) {
    // As a value, since Lingui would decode it in a message.
    const escape = '\\u'
    return t`Line ${lineNumber} has a ${escape} without four hex digits, which Spark refuses.`
  },
  xmlBadTag: ({ lineNumber }) =>
    t`The XML is not well-formed at line ${lineNumber}: a < starts no tag, or a tag or comment never ends.`,
  xmlWrongEndTag: ({ lineNumber }) =>
    t`The XML is not well-formed at line ${lineNumber}: this end tag does not match the last start tag.`,
  xmlUnclosed: ({ lineNumber }) => t`The XML is not well-formed at line ${lineNumber}: this element is never closed.`,
  previewLost: () => t`The preview has been lost. Paste or choose the listing again.`,
}

export const inFileText = (name: string, sentence: string): string => t`${name}: ${sentence}`
