import { setFlagsFromString } from 'node:v8'
import { t } from '@lingui/core/macro'
import { InputError } from '../core/model/errors'
import { parseScenario } from '../core/model/schema'
import { assumptionText } from '../wording/assumptions'
import { errorText } from '../wording/failures'
import { findingText } from '../wording/findings/findings'
import { json, jsonInPieces, print } from './io'
import { lazyReportOf, load, type LazyReport } from './report'
import { scenariosIn } from './scenarios'

/** The refusal of one scenario among several, with the number of its line. */
export class ScenarioError extends Error {
  constructor(lineNumber: number, error: InputError) {
    const refusal = errorText(error)
    super(t`line ${lineNumber}: ${refusal}`)
  }
}

export function printReport({ partitions, ...report }: LazyReport): Promise<void> {
  const findings = report.findings?.map((finding) => ({ ...finding, sentence: findingText(finding) }))
  const assumptions = report.assumptions?.map((each) => ({ ...each, sentence: assumptionText(each) }))
  const rest = { ...report, assumptions, findings }
  return print(partitions ? jsonInPieces(rest, 'partitions', partitions) : [json(rest)])
}

export async function explain(file?: string): Promise<void> {
  // By default V8 lets its heap grow to four times what is in use, which is 200 MB more at a million files.
  setFlagsFromString('--heap-growing-percent=15')
  for (const { lineNumber, read } of await scenariosIn(file, parseScenario)) {
    // A function of its own, because an async one would hold the scenario for as long as it waits.
    const report = () => lazyReportOf(load(read()))
    try {
      await printReport(await report())
    } catch (error) {
      throw error instanceof InputError && lineNumber !== undefined ? new ScenarioError(lineNumber, error) : error
    }
  }
}
