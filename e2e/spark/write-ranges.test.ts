// Every range of files that Splitscope gives must hold what real Spark wrote.
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { reportOf } from '../../src/cli/report'
import { parseScenario } from '../../src/core/model/schema'
import { parseLines } from './lines.mjs'

const runs = parseLines(readFileSync(new URL('write-ranges/runs.jsonl', import.meta.url), 'utf8'))

const listed = ({ path, text, base64 }) => ({ path, size: Buffer.byteLength(text ?? base64, text ? 'utf8' : 'base64') })

/** What the user can tell Splitscope of the same run. */
const VIEWS = {
  'with the bytes': (scenario) => scenario,
  'without the numbers of values': (scenario) => ({ ...scenario, valueCounts: undefined }),
  'from a listing': (scenario) => ({ ...scenario, files: scenario.files.map(listed) }),
  'with every other file only listed': (scenario) => ({
    ...scenario,
    files: scenario.files.map((file, nth) => (nth % 2 ? file : listed(file))),
  }),
}

const planOf = async (scenario) => (await reportOf(parseScenario(JSON.parse(JSON.stringify(scenario))))).writePlan

function expectWithin({ min, max, likely = min }, count) {
  for (const value of [count, likely]) {
    expect(value).toBeGreaterThanOrEqual(min)
    expect(value).toBeLessThanOrEqual(max)
  }
}

describe.for(Object.keys(VIEWS))('%s', (view) => {
  test.for(runs)('$scenario.name', async ({ scenario, fileCount, folderCount }) => {
    const { files, folders, uncertainties } = await planOf(VIEWS[view](scenario))
    expectWithin(files, fileCount)
    if (folders) expectWithin(folders, folderCount)
    expect(uncertainties.length > 0).toBe(files.min < files.max)
  })
})

test('where every task has every value, the top of the range is what Spark writes', async () => {
  const chosen = runs.filter(({ scenario }) => scenario.name === 'seven countries')
  expect(chosen.map(({ fileCount }) => fileCount)).toEqual([28, 14, 140, 7])
  for (const { scenario, fileCount } of chosen) {
    expect((await planOf(scenario)).files).toMatchObject({ max: fileCount, likely: fileCount })
  }
  expect((await planOf(chosen[0].scenario)).files.min).toBe(7)
})
