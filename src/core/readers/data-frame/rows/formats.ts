// spark.read.csv and spark.read.json.
import { csvLinesFormat, multiLineCsvFormat } from '../../../formats/csv/csv'
import type { FileAccess } from '../../../formats/file-access'
import { jsonLinesFormat, multiLineJsonFormat } from '../../../formats/json/json'
import { JSON_SWITCHES, type JsonSyntax } from '../../../formats/json/json-value'
import type { LineOptions } from '../../../formats/text/line-options'
import { encodeText } from '../../../model/bytes/utf8'
import type { Setup } from '../../../model/scenario'
import { flagOf, lineSepOf, optionOf } from '../../../model/settings/read-options'
import type { FrameFormat } from '../frame-format'
import { CSV_OPTIONS, JSON_OPTIONS } from '../options/csv'
import { checkMultiLine, csvSyntaxOf } from './csv-options'

const endedBy = (lines: LineOptions, lineSep?: string): LineOptions => ({
  ...lines,
  delimiter: lineSep === undefined ? undefined : encodeText(lineSep),
})

function accessOf({
  bufferSize,
  ignoreCorruptFiles,
  isOpenedBySpark,
  ignoresRuntimeExceptions,
}: LineOptions): FileAccess {
  return { bufferSize, ignoreCorruptFiles, isOpenedBySpark, ignoresRuntimeExceptions }
}

export const CSV: FrameFormat = {
  options: CSV_OPTIONS,
  usesCodecs: true,
  make({ setup }, lines) {
    const syntax = csvSyntaxOf(setup)
    const isMultiLine = !!flagOf(setup, 'multiLine')
    if (isMultiLine) checkMultiLine(syntax)
    return {
      ...(isMultiLine
        ? multiLineCsvFormat(syntax, accessOf(lines))
        : csvLinesFormat(syntax, endedBy(lines, syntax.lineSep))),
      checks: async () => (await import('./checks')).csvChecks(syntax, isMultiLine),
    }
  },
}

function jsonSyntaxOf(setup: Setup, isMultiLine: boolean): JsonSyntax {
  const syntax: JsonSyntax = { ...JSON_SWITCHES }
  for (const name of Object.keys(JSON_SWITCHES) as Array<keyof typeof JSON_SWITCHES>) {
    syntax[name] = flagOf(setup, name) ?? syntax[name]
  }
  if (optionOf(setup, 'encoding') ?? optionOf(setup, 'charset'))
    syntax.decoder = isMultiLine ? 'replacing' : 'rejecting'
  return syntax
}

export const JSON_FORMAT: FrameFormat = {
  options: JSON_OPTIONS,
  usesCodecs: true,
  make({ setup }, lines) {
    const isMultiLine = !!flagOf(setup, 'multiLine')
    const [syntax, lineSep] = [jsonSyntaxOf(setup, isMultiLine), lineSepOf(setup)]
    return {
      ...(isMultiLine
        ? multiLineJsonFormat(syntax, accessOf(lines))
        : jsonLinesFormat(syntax, endedBy(lines, lineSep))),
      checks: async () => (await import('./checks')).jsonChecks(syntax, isMultiLine),
    }
  },
}
