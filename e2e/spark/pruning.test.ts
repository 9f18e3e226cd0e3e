import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { reportOf } from '../../src/cli/report'
import { InputError } from '../../src/core/model/errors'
import { parseScenario } from '../../src/core/model/schema'
import { parseLines } from './lines.mjs'
import { answerOf, scenarioOf } from './pruning/questions.mjs'

/** Where Spark's message holds its own plan or parser's state, Splitscope refuses in words of its own. */
const REFUSED_FOR = {
  filterTypeMismatch: /DATATYPE_MISMATCH|data type mismatch|is not a boolean/,
  filterUnknownColumn: /UNRESOLVED_COLUMN|given input columns/,
  filterBadLiteral: /^ParseException|cannot resolve '`9F`'/,
  filterWithoutScan: /^no scan$/,
}

describe.for(['4.1', '3.5', '2.4'])('Spark %s', (spark) => {
  const cases = parseLines(readFileSync(new URL(`pruning/spark-${spark}.jsonl`, import.meta.url), 'utf8'))
  test.for(cases)('$filter over $folders', async ({ expected, ...question }) => {
    const outcome = await reportOf(parseScenario({ ...scenarioOf(question), spark })).catch((error) => error)
    if (!(outcome instanceof Error)) return expect(answerOf(question, outcome)).toEqual(expected)
    if (!(outcome instanceof InputError)) throw outcome
    const { code } = outcome.refusal
    if (question.filter === 'a = value') expect(code).toBe('filterMixedTest')
    else expect(String(expected)).toMatch(REFUSED_FOR[code] ?? code)
  })
})
