import { FALSE, TRUE, UTF_8, type FormatOptions } from './format-options'

const VALUE_OPTIONS = [
  'locale',
  'dateFormat',
  'timestampFormat',
  'timestampNTZFormat',
  'enableDateTimeParsingFallback',
  'columnNameOfCorruptRecord',
  'samplingRatio',
]

export const CSV_OPTIONS: FormatOptions = {
  modelled: ['header', 'multiLine', 'sep', 'delimiter', 'quote', 'escape', 'comment', 'lineSep'],
  harmless: [
    ...VALUE_OPTIONS,
    ...['inferSchema', 'preferDate', 'nullValue', 'emptyValue', 'nanValue', 'positiveInf', 'negativeInf'],
    ...['inputBufferSize', 'columnPruning', 'escapeQuotes', 'quoteAll', 'extension', 'codec'],
  ],
  unmodelled: {
    mode: /^permissive$/i,
    encoding: UTF_8,
    charset: UTF_8,
    enforceSchema: TRUE,
    ignoreLeadingWhiteSpace: FALSE,
    ignoreTrailingWhiteSpace: FALSE,
    unescapedQuoteHandling: /^stop_at_delimiter$/i,
    charToEscapeQuoteEscaping: null,
    maxColumns: /^20480$/,
    maxCharsPerColumn: /^-1$/,
    singleVariantColumn: null,
  },
  unmodelledSettings: {},
}

export const JSON_OPTIONS: FormatOptions = {
  modelled: ['multiLine', 'lineSep'],
  harmless: [
    ...VALUE_OPTIONS,
    ...['primitivesAsString', 'prefersDecimal', 'dropFieldIfAllNull', 'inferTimestamp', 'useUnsafeRow'],
    ...['ignoreNullFields', 'pretty', 'writeNonAsciiCharacterAsCodePoint'],
  ],
  unmodelled: {
    mode: /^permissive$/i,
    encoding: UTF_8,
    charset: UTF_8,
    allowComments: FALSE,
    allowUnquotedFieldNames: FALSE,
    allowSingleQuotes: TRUE,
    allowNumericLeadingZeros: FALSE,
    allowNonNumericNumbers: TRUE,
    allowBackslashEscapingAnyCharacter: FALSE,
    allowUnquotedControlChars: FALSE,
    singleVariantColumn: null,
  },
  unmodelledSettings: {},
}
