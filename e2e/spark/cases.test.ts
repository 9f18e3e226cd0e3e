import { readFileSync, readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { reportOf } from '../../src/cli/report'
import { parseScenario } from '../../src/core/model/schema'
import { difference } from './difference.mjs'
import { parseLines } from './lines.mjs'

const folder = new URL('cases/', import.meta.url)

// A new file of cases becomes a test just by being there.
describe.for(readdirSync(folder))('%s', (name) => {
  const cases = parseLines(readFileSync(new URL(name, folder), 'utf8'))
  test.for(cases)('$scenario.name, Spark $scenario.spark', async ({ scenario, expected }) => {
    expect(difference(expected, await reportOf(parseScenario(scenario)))).toBeUndefined()
  })
})
