import type { Refusal } from '../core/model/errors'

interface AtLine {
  lineNumber: number
}

export interface ImportersRefusals {
  importEmpty: undefined
  importNotUtf8: undefined
  importUnknownFormat: { formats: string[] }
  listingWithoutFiles: { format: string; firstSkipped?: AtLine & { text: string } }
  badUnicodeEscape: AtLine
  xmlBadTag: AtLine
  xmlWrongEndTag: AtLine
  xmlUnclosed: AtLine
  previewLost: undefined
}

declare module '../core/model/errors' {
  interface Refusals extends ImportersRefusals {
    /** Which of several files was refused. It takes the sentence of the refusal that it holds. */
    inPastedFile: { name: string; refusal: Refusal }
  }
}
