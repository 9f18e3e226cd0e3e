// Where the way of reading damages CSV or JSON, and what the other way would cost.
import {
  placeOf,
  type CheckedBytes,
  type ContentCheck,
  type Place,
  type PlannedRead,
} from '../../../formats/content-check'
import type { CsvSyntax } from '../../../formats/csv/csv-syntax'
import { QuotePass, type QuoteReadings } from '../../../formats/csv/quote-pass'
import { DocumentPass, type DocumentShapes } from '../../../formats/json/document-pass'
import type { JsonSyntax } from '../../../formats/json/json-value'
import { checkRecords } from '../../../formats/text/content/damage-check'
import type { Tally } from '../../../formats/text/content/pass'
import { runCheck } from '../../../formats/text/content/run-check'
import { checkText } from '../../../formats/text/content/text-check'
import { asLines } from '../../../formats/text/line-options'
import { applying, finding, type Finding } from '../../../model/finding'
import { Recent } from '../../../model/recent'
import { Conf } from '../../../model/settings/conf'
import { withOption } from '../../../model/settings/read-options'
import type { Input } from '../../../splits/input'
import { dataFrame } from '../data-frame'
import { wideOptionIn } from './csv-options'

type Counted = CheckedBytes & { count: number; first: Place }

/** The tasks of this plan, and of the same read with multiLine switched. */
export interface TaskCost {
  taskCount: number
  remedyTaskCount: number
}

export interface RowFindings {
  /** Counts rows. `escape` is what that option must become as well. */
  quotedLineEnds: Counted & TaskCost & { escape?: string }
  /** Counts rows. Under multiLine, the files give other rows with the quote as the escape. */
  doubledQuotes: Counted & { escape: string }
  /** The rest count files. */
  indentedJson: Counted & TaskCost & { hasSchema: boolean }
  jsonLinesUnderMultiLine: Counted & TaskCost
  joinedJsonValues: Counted & { isMultiLine: boolean }
}

declare module '../../../model/finding' {
  interface Findings extends RowFindings {}
}

/** docs/csv-and-json.md states it. */
const MAX_BYTES_CHECKED = 2 ** 28
const MAX_PASSES_PER_INPUT = 3

/** Sliders leave the input as it is, and so leave these where they stand. */
class Passes extends WeakMap<Input, Recent<string, QuotePass | DocumentPass>> {}

function passFor<Kind extends QuotePass | DocumentPass>(
  { input, reading }: PlannedRead,
  key: object,
  begin: () => Kind,
): Kind {
  const byInput = reading.scans.of(Passes)
  if (!byInput.has(input)) byInput.set(input, new Recent(MAX_PASSES_PER_INPUT))
  return byInput.get(input)!.obtain(JSON.stringify(key), begin) as Kind
}

function costOf({ conf, input, plan }: PlannedRead, multiLine: boolean): TaskCost {
  const remedied = dataFrame.plan(input, new Conf(withOption(conf.setup, 'multiLine', String(multiLine))))
  return { taskCount: plan.packing.partitionCount, remedyTaskCount: remedied.packing.partitionCount }
}

const counted = ({ input }: PlannedRead, { count, first }: Tally, checked: CheckedBytes): Counted => ({
  count,
  first: placeOf(input, first),
  ...checked,
})

/** The text's own check, without the findings that do not hold for this format. */
function checkTextWithout(isLeftOut: (found: Finding) => boolean): ContentCheck {
  const kept = (findings: Finding[]): Finding[] => findings.filter((found) => !isLeftOut(found))
  return async (read, effort, job) =>
    kept(await checkText(read, effort, { ...job, progress: (soFar) => job.progress(kept(soFar)) }))
}

export function csvChecks(syntax: CsvSyntax, isMultiLine: boolean): ContentCheck[] {
  function findingsIn(read: PlannedRead, { asGiven, doubled }: QuoteReadings, checked: CheckedBytes): Finding[] {
    const { strayQuotes } = asGiven
    const hasDoubledQuotes = !!strayQuotes && (doubled.strayQuotes?.count ?? 0) < strayQuotes.count
    const escape = syntax.quote
    if (isMultiLine) {
      const isDamaged = hasDoubledQuotes && doubled.rows !== asGiven.rows
      return applying(
        isDamaged && finding('doubledQuotes', 'danger', { ...counted(read, strayQuotes, checked), escape }),
      )
    }
    const { quotedLineEnds } = hasDoubledQuotes ? doubled : asGiven
    if (!quotedLineEnds) return []
    const values = {
      ...counted(read, quotedLineEnds, checked),
      ...costOf(read, true),
      ...(hasDoubledQuotes && { escape }),
    }
    return [finding('quotedLineEnds', 'danger', values)]
  }
  const checkQuotes: ContentCheck = async (read, effort, job) => {
    if (!syntax.quote || wideOptionIn(syntax)) return []
    const pass = passFor(
      read,
      { ...syntax, hasHeader: undefined },
      () => new QuotePass(read.input, asLines(read.reading.format), syntax),
    )
    return runCheck(pass, { effort, maxBytes: MAX_BYTES_CHECKED }, job, (found, checked) =>
      findingsIn(read, found, checked),
    )
  }
  return [checkQuotes, checkRecords, checkTextWithout(({ code }) => code === 'cutCsvFields')]
}

export function jsonChecks(syntax: JsonSyntax, isMultiLine: boolean): ContentCheck[] {
  function findingsIn(
    read: PlannedRead,
    { indented, lines, joined }: DocumentShapes,
    checked: CheckedBytes,
  ): Finding[] {
    const hasSchema = read.conf.setup.read.schema !== undefined
    return applying(
      !isMultiLine &&
        indented &&
        finding('indentedJson', 'danger', { ...counted(read, indented, checked), ...costOf(read, true), hasSchema }),
      isMultiLine &&
        lines &&
        finding('jsonLinesUnderMultiLine', 'danger', { ...counted(read, lines, checked), ...costOf(read, false) }),
      joined && finding('joinedJsonValues', 'danger', { ...counted(read, joined, checked), isMultiLine }),
    )
  }
  const checkShape: ContentCheck = async (read, effort, job) => {
    const { format } = read.reading
    // With a lineSep of its own, a value may well span lines.
    if (format.lines?.delimiter && !/^\r?\n$/.test(String.fromCharCode(...format.lines.delimiter))) return []
    const pass = passFor(
      read,
      { ...syntax, isMultiLine },
      () => new DocumentPass(read.input, asLines(format), syntax, isMultiLine),
    )
    return runCheck(pass, { effort, maxBytes: MAX_BYTES_CHECKED }, job, (found, checked) =>
      findingsIn(read, found, checked),
    )
  }
  const findsEncoding = isMultiLine && !syntax.decoder
  const checkOwnText = checkTextWithout(
    ({ code }) => code === 'cutCsvFields' || (findsEncoding && code === 'wideEncoding'),
  )
  return [checkShape, checkRecords, checkOwnText]
}
