import { t } from '@lingui/core/macro'
import { printReport } from '../explain'
import { print } from '../io'
import { tell } from '../notes'
import { lazyReportOf, load } from '../report'
import { answerOf } from './answer'
import { checksOf } from './checks'
import { planOptionsOf } from './options'
import { questionOf } from './question'
import { screenOf } from './screen'

const FAILED = 1
export const BAD_INPUT = 2

export async function plan(args: string[]): Promise<void> {
  const options = planOptionsOf(args)
  const question = await questionOf(options)
  const answer = await answerOf(question, options.readsAll)
  const { planned, error } = answer
  const checks = planned ? checksOf(planned, options) : []
  // Set before printing, for a reader such as `head` ends the process early.
  if (error || planned?.count?.giantLine || checks.some(({ passes }) => !passes)) process.exitCode = FAILED
  if (question.lacksFiles) {
    tell([t`Some files of the listing are missing from this answer, so no check can rely on it.`])
    process.exitCode = BAD_INPUT
  }
  if (!options.isJson) return print([(await screenOf(question, answer, checks)).join('\n')])
  const report = await lazyReportOf(load(question.scenario, question.namespace, planned?.mayScan))
  if (report.error) process.exitCode ||= FAILED
  tell(checks.map(({ sentence }) => sentence))
  return printReport(report)
}
