import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { UNHURRIED } from '../../src/core/model/job'
import { STORIES, play } from '../../src/core/output/sandbox'
import { prepareSave, writeOutput } from '../../src/core/output/save'
import { namespaceOf } from '../../src/core/fs/scenario-files'
import { RELEASES } from '../../src/core/model/scenario'
import { parseScenario } from '../../src/core/model/schema'
import { Conf } from '../../src/core/model/settings/conf'
import { parseLines } from './lines.mjs'
import { withoutJobId } from './operations/normalise.mjs'

describe.for(RELEASES)('the operations of Spark %s', (release) => {
  const cases = parseLines(readFileSync(new URL(`operations/spark-${release}.jsonl`, import.meta.url), 'utf8'))

  test.for(cases)('$scenario.name', async ({ scenario, operations }) => {
    const conf = new Conf(parseScenario(scenario))
    const save = await prepareSave(namespaceOf(scenario.files), conf, scenario.save.path)
    const { steps } = scenario.name.endsWith('fails')
      ? play(save.options.algorithm, STORIES.abort)
      : (await writeOutput(save, false, UNHURRIED)).committer
    const traced = steps
      // The oracle traces a file's creation, but not the writes to it.
      .filter(({ operation }) => operation.op !== 'write')
      .map(({ operation: { op, path, to } }) => [
        op,
        ...[path, to].filter(Boolean).map((at) => `${save.target.path}/${at}`),
      ])
    expect(traced.map((words) => withoutJobId(words.join(' ')))).toEqual(operations)
  })
})
