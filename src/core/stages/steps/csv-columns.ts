// The columns that Spark infers for CSV, where the files leave no doubt about them.
import type { CsvSyntax } from '../../formats/csv/csv-syntax'
import { decodeText } from '../../model/bytes/utf8'
import { isRefusal } from '../../model/errors'
import { UNHURRIED } from '../../model/job'
import { oncePer } from '../../model/recent'
import type { Conf } from '../../model/settings/conf'
import { flagOf, optionOf } from '../../model/settings/read-options'
import { CASE_SENSITIVE } from '../../model/settings/rows/data-frame'
import { csvSyntaxOf } from '../../readers/data-frame/rows/csv-options'
import type { Input, InputFile } from '../../splits/input'

/** docs/steps.md states it. */
const MAX_FILES = 100
const MAX_LINE_BYTES = 64 * 1024

/**
 * Spark takes the first line of the longest piece. Whatever the size of a piece, that lies in a file which is larger than all
 * before it.
 */
function candidatesOf(files: InputFile[]): InputFile[] {
  if (files.length <= MAX_FILES) return files.filter(({ node }) => node.size > 0)
  const larger: InputFile[] = []
  for (const file of files) if (file.node.size > (larger.at(-1)?.node.size ?? 0)) larger.push(file)
  return larger.length <= MAX_FILES ? larger : [...larger.slice(0, MAX_FILES / 2), ...larger.slice(-MAX_FILES / 2)]
}

/** The whole lines at a file's start. */
async function openingOf({ node: { source, size }, codec }: InputFile): Promise<string[] | undefined> {
  if (!source) return undefined
  try {
    const stream = await codec?.open(source, { start: 0, length: size }, MAX_LINE_BYTES, UNHURRIED)
    const bytes = await (stream?.fill() ?? source.read(0, Math.min(size, MAX_LINE_BYTES)))
    const lines = decodeText(bytes)
      .replace(/^\ufeff/, '')
      .split(/[\r\n]/)
    return !codec && size <= MAX_LINE_BYTES ? lines : lines.slice(0, -1)
  } catch (error) {
    if (!isRefusal(error)) throw error
  }
}

const firstLinesOf = oncePer((_: InputFile[]) => new Map<string, Array<string | undefined>>())

/** For each candidate, its first line that is neither blank nor a comment. */
async function firstLinesIn(files: InputFile[], comment: string): Promise<Array<string | undefined>> {
  const known = firstLinesOf(files)
  if (known.has(comment)) return known.get(comment)!
  const lines: Array<string | undefined> = []
  for (const file of candidatesOf(files)) {
    lines.push((await openingOf(file))?.find((line) => /[^ ]/.test(line) && !(comment && line.startsWith(comment))))
  }
  known.set(comment, lines)
  return lines
}

/** Absent where a quote does more than enclose a whole field. */
function fieldsOf(line: string, { sep, quote, escape }: CsvSyntax): string[] | undefined {
  const fields: string[] = []
  for (let at = 0; at <= line.length; at += sep.length) {
    const isQuoted = !!quote && line[at] === quote
    const found = isQuoted ? line.indexOf(quote, at + 1) : line.indexOf(sep, at)
    if (isQuoted && found < 0) return undefined
    const end = found < 0 ? line.length : found
    const field = line.slice(at + Number(isQuoted), end)
    at = end + Number(isQuoted)
    if (isQuoted ? escape && field.includes(escape) : quote && field.includes(quote)) return undefined
    if (at < line.length && !line.startsWith(sep, at)) return undefined
    fields.push(field)
  }
  return fields
}

/** Mirrors CSVUtils.makeSafeHeader. */
function safeNamesOf(fields: string[], isCaseSensitive: boolean): string[] {
  const keys = fields.map((field) => (isCaseSensitive ? field : field.toLowerCase()))
  const isRepeated = (nth: number): boolean => keys.indexOf(keys[nth]) !== keys.lastIndexOf(keys[nth])
  return fields.map((field, nth) => (field === '' ? `_c${nth}` : isRepeated(nth) ? field + nth : field))
}

/** Absent unless every file that can come first gives the same names. */
export async function csvNamesOf({ files }: Input, conf: Conf): Promise<string[] | undefined> {
  const { setup } = conf
  const syntax = csvSyntaxOf(setup)
  const isUtf8 = /^utf-?8$/i.test(optionOf(setup, 'encoding') ?? optionOf(setup, 'charset') ?? 'utf-8')
  const isTrimmed = syntax.ignoresLeadingWhiteSpace || flagOf(setup, 'ignoreTrailingWhiteSpace')
  const [nullValue, emptyValue] = [optionOf(setup, 'nullValue'), optionOf(setup, 'emptyValue')]
  const [line, ...others] = syntax.lineSep ? [] : await firstLinesIn(files, syntax.comment)

  function namesOf(text: string | undefined): string[] | undefined {
    if (text === undefined || (!isUtf8 && /[^\t -~]/.test(text))) return undefined
    const fields = fieldsOf(text, syntax)
    if (!fields || !syntax.hasHeader) return fields?.map((_, nth) => `_c${nth}`)
    const isChanged = (field: string): boolean =>
      (!!isTrimmed && field !== field.trim()) || field === nullValue || (field === '' && emptyValue !== undefined)
    return fields.some(isChanged) ? undefined : safeNamesOf(fields, conf.get(CASE_SENSITIVE))
  }

  const names = namesOf(line)
  return others.every((other) => JSON.stringify(namesOf(other)) === JSON.stringify(names)) ? names : undefined
}
