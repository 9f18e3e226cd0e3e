import { expect, test } from 'vitest'
import { reportOf } from '../cli/report'
import { UNHURRIED } from '../core/model/job'
import { parseScenario } from '../core/model/schema'
import { planned } from '../core/test-support'
import { capture } from './capture'
import { published } from './published'

const files = [{ path: 'hdfs://nn/t/a', text: 'id|stop\nX note\n1|Bern\n2|Chur\n' }]
const scenarioWith = (read) => ({ files, read: { path: 'hdfs://nn/t', ...read } })
const share = async (read, included) =>
  parseScenario(JSON.parse(JSON.stringify(await capture(planned(scenarioWith(read)), included, 'link', UNHURRIED))))

const READ = {
  format: 'csv',
  schema: 'salary long, diagnosis string',
  options: {
    header: 'true',
    sep: '|',
    comment: 'X',
    nullValue: 'withheld',
    emptyValue: '80331',
    columnNameOfCorruptRecord: 'rejected',
    password: 'hush',
  },
}

test('a link without names has no word of the schema or of an option', async () => {
  const { read } = await share(READ, { names: false, content: false })
  expect(read).toMatchObject({ format: 'csv', schema: 'value string' })
  expect(read.options).toEqual({ header: 'true', sep: '|', comment: '?' })
})

test('with the content, it keeps what decides the rows', async () => {
  const shared = await share(READ, { names: false, content: true })
  expect(JSON.stringify(shared)).not.toMatch(/salary|diagnosis|withheld|80331|rejected|hush/)
  expect((await reportOf(shared)).partitions).toMatchObject([{ recordCount: 2 }])
})

test('a link with names has the whole call, but for options that Spark does not know', async () => {
  const { password, ...options } = READ.options
  const shared = await share(READ, { names: true, content: false })
  expect(shared.read).toEqual({ ...READ, api: 'dataFrame', path: 'hdfs://nn/t', options })
  expect(JSON.stringify(shared)).not.toContain(password)
})

test('a schema that another reader passes over stays behind', async () => {
  const shared = await share({ ...READ, api: 'textFile' }, { names: true, content: false })
  expect(JSON.stringify(shared)).not.toContain('salary')
})

test('a public scenario is no longer shared unasked once the call names a column or a value', async () => {
  const original = parseScenario(scenarioWith({}))
  const isPublic = async (read) => !!(await published(planned(scenarioWith({ format: 'csv', ...read })), original))
  expect(await isPublic({ options: { header: 'true', inferSchema: 'true' } })).toBe(true)
  expect(await isPublic({ schema: 'salary long' })).toBe(false)
  expect(await isPublic({ options: { nullValue: 'withheld' } })).toBe(false)
})
