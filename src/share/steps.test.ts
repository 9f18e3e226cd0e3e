import { expect, test } from 'vitest'
import { namespaceOf } from '../core/fs/scenario-files'
import { UNHURRIED } from '../core/model/job'
import { parseScenario } from '../core/model/schema'
import { Conf } from '../core/model/settings/conf'
import { loadReader, readerOf } from '../core/readers/readers'
import { capture } from './capture'
import { published } from './published'

const READ = { files: [{ path: 'hdfs://nn/t/day=1/a.csv', size: 90 }], read: { format: 'csv', path: 'hdfs://nn/t' } }
const BY_COUNTRY = {
  valueCounts: { country: 7, salary: 3 },
  steps: [{ op: 'repartition', count: 20, columns: ['city', 'Country'] }],
  write: { path: 's3a://payroll/reports', partitionBy: ['country'], maxRecordsPerFile: 10 },
}

async function show(more) {
  const scenario = parseScenario({ ...READ, ...more })
  await loadReader(scenario)
  const [namespace, conf] = [namespaceOf(scenario.files), new Conf(scenario)]
  return { namespace, conf, input: readerOf(conf).list(namespace, conf) }
}
const share = async (more, names) => capture(await show(more), { names, content: false }, 'link', UNHURRIED)

test('with names, steps and the write go whole', async () => {
  expect(await share(BY_COUNTRY, true)).toMatchObject(BY_COUNTRY)
})

test('without names, they keep their numbers but no column and no path', async () => {
  const shared = await share(BY_COUNTRY, false)
  expect(JSON.stringify(shared)).not.toMatch(/country|city|salary|payroll|reports/i)
  expect(shared).toMatchObject({
    read: { schema: 'value string, column1 string, column2 string' },
    valueCounts: { column2: 7 },
    steps: [{ op: 'repartition', count: 20, columns: ['column1', 'column2'] }],
    write: { partitionBy: ['column2'], maxRecordsPerFile: 10 },
  })
})

test('without names, a write by the folders of the input is left out with its steps', async () => {
  const shared = await share({ ...BY_COUNTRY, write: { path: '/o', partitionBy: ['DAY'] } }, false)
  expect([shared.steps, shared.write, shared.valueCounts]).toEqual([undefined, undefined, undefined])
})

test.for([
  [{ steps: [{ op: 'coalesce', count: 1 }], write: { path: '/output' } }, true],
  [{ steps: BY_COUNTRY.steps }, false],
  [{ valueCounts: { salary: 3 } }, false],
  [{ write: { path: '/payroll' } }, false],
  [{ write: { path: '/output', partitionBy: ['salary'] } }, false],
])('a public scenario with %j is still public: %s', async ([more, isPublic]) => {
  expect(!!(await published(await show(more), parseScenario(READ)))).toBe(isPublic)
})
