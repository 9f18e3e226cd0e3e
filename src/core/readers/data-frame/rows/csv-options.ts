// Mirrors CSVOptions, as far as it bears on rows.
import type { CsvSyntax } from '../../../formats/csv/csv-syntax'
import { InputError, SparkError } from '../../../model/errors'
import type { Setup } from '../../../model/scenario'
import { badOption, lineSepOf, optionOf, type BadOption } from '../../../model/settings/read-options'

const ESCAPES: Record<string, string | undefined> = {
  t: '\t',
  r: '\r',
  b: '\b',
  f: '\f',
  '"': '"',
  "'": "'",
  '\\': '\\',
}
/** Spark checks these, though they change no row. */
const OTHER_FLAGS = ['inferSchema', 'ignoreTrailingWhiteSpace', 'preferDate', 'escapeQuotes', 'quoteAll']

const refused = (javaClass: string, name: string, message: string): SparkError<BadOption> =>
  new SparkError(javaClass, message, { kind: 'badOption', name })

function flag(setup: Setup, name: string): boolean {
  const text = optionOf(setup, name)?.toLowerCase() ?? 'false'
  if (text !== 'true' && text !== 'false') throw refused('SparkException', name, `${name} flag can be true or false.`)
  return text === 'true'
}

function character(setup: Setup, name: string, byDefault: string): string {
  const text = optionOf(setup, name) ?? byDefault
  if (text.length > 1) throw refused('SparkRuntimeException', name, `${name} cannot be more than one character.`)
  return text === '\0' ? '' : text
}

function sepOf(setup: Setup): string {
  const name = optionOf(setup, 'sep') === undefined ? 'delimiter' : 'sep'
  const text = optionOf(setup, name) ?? ','
  if (text === '') throw badOption(name, 'Delimiter cannot be empty')
  return text.replace(/\\(.?)/gs, (escape, letter: string, at: number) => {
    if (ESCAPES[letter]) return ESCAPES[letter]
    if (!letter)
      throw refused('StringIndexOutOfBoundsException', name, `begin ${at}, end ${at + 2}, length ${text.length}`)
    throw refused(
      'SparkIllegalArgumentException',
      name,
      `[INVALID_DELIMITER_VALUE.UNSUPPORTED_SPECIAL_CHARACTER] Invalid value for delimiter. Unsupported special character for delimiter: ${escape}. SQLSTATE: 42602`,
    )
  })
}

export function csvSyntaxOf(setup: Setup): CsvSyntax {
  const syntax: CsvSyntax = {
    sep: sepOf(setup),
    quote: character(setup, 'quote', '"'),
    escape: character(setup, 'escape', '\\'),
    comment: character(setup, 'comment', ''),
    hasHeader: flag(setup, 'header'),
    ignoresLeadingWhiteSpace: flag(setup, 'ignoreLeadingWhiteSpace'),
    lineSep: lineSepOf(setup),
  }
  // Spark 2.4 has no lineSep for CSV, and would read other lines than those asked for.
  if (setup.spark === '2.4' && syntax.lineSep) throw new InputError('unmodelledOption', { name: 'lineSep' })
  for (const name of OTHER_FLAGS) flag(setup, name)
  if (syntax.lineSep && syntax.lineSep.length > 2) {
    throw badOption('lineSep', "requirement failed: 'lineSep' can contain only 1 character.")
  }
  return syntax
}

/** The option, if there is one, whose character is more than the one byte that CsvRecords looks at. */
export const wideOptionIn = (syntax: CsvSyntax): string | undefined =>
  (['quote', 'escape'] as const).find((name) => syntax[name].charCodeAt(0) > 0x7f)

export function checkMultiLine(syntax: CsvSyntax): void {
  const name = wideOptionIn(syntax)
  if (name) throw new InputError('unmodelledOption', { name })
}
