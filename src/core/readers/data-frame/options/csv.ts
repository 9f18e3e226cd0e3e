import { TRUE, UTF_8, type FormatOptions } from './format-options'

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
  modelled: [
    'header',
    'multiLine',
    'sep',
    'delimiter',
    'quote',
    'escape',
    'comment',
    'lineSep',
    'ignoreLeadingWhiteSpace',
  ],
  harmless: [
    ...VALUE_OPTIONS,
    ...['inferSchema', 'preferDate', 'nullValue', 'emptyValue', 'nanValue', 'positiveInf', 'negativeInf'],
    ...[
      'inputBufferSize',
      'columnPruning',
      'escapeQuotes',
      'quoteAll',
      'extension',
      'codec',
      'ignoreTrailingWhiteSpace',
    ],
  ],
  unmodelled: {
    mode: /^permissive$/i,
    encoding: UTF_8,
    charset: UTF_8,
    enforceSchema: TRUE,
    unescapedQuoteHandling: /^stop_at_delimiter$/i,
    charToEscapeQuoteEscaping: null,
    maxColumns: /^20480$/,
    maxCharsPerColumn: /^-1$/,
    singleVariantColumn: null,
  },
  unmodelledSettings: {},
}

export const JSON_OPTIONS: FormatOptions = {
  modelled: [
    ...[
      'multiLine',
      'lineSep',
      'allowComments',
      'allowUnquotedFieldNames',
      'allowSingleQuotes',
      'allowNumericLeadingZeros',
    ],
    ...['allowNonNumericNumbers', 'allowBackslashEscapingAnyCharacter', 'allowUnquotedControlChars'],
  ],
  harmless: [
    ...VALUE_OPTIONS,
    ...['primitivesAsString', 'prefersDecimal', 'dropFieldIfAllNull', 'inferTimestamp', 'useUnsafeRow'],
    ...['ignoreNullFields', 'pretty', 'writeNonAsciiCharacterAsCodePoint'],
  ],
  unmodelled: {
    mode: /^permissive$/i,
    encoding: UTF_8,
    charset: UTF_8,
    singleVariantColumn: null,
  },
  unmodelledSettings: {},
}
