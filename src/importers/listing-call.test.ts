import { expect, test } from 'vitest'
import { reportOf } from '../cli/report'
import { parseScenario } from '../core/model/schema'
import { listingScenario } from './listing-call'
import { importOf } from './test-support'

const BLANK = parseScenario({ read: { path: 'file:///' } })
const line = (path, size) => `${size === undefined ? 'd' : '-'}rw-r--r--   3 a b ${size ?? 0} 2031-04-09 07:41 ${path}`

async function explained(lines) {
  const scenario = await listingScenario(BLANK, await importOf(lines.join('\n')))
  const report = await reportOf(parseScenario(JSON.parse(JSON.stringify(scenario))))
  return { ...scenario, ...report, codes: report.findings?.map(({ code }) => code) }
}

test('a listing of 901 Parquet files is planned by spark.read.parquet, with its partition column', async () => {
  const files = Array.from({ length: 901 }, (_, nth) => line(`/t/day=${nth % 30}/part-${nth}.snappy.parquet`, 2 ** 27))
  const { read, conf, reasons, partitionCount } = await explained([line('/t/_SUCCESS', 0), ...files])
  expect(read).toEqual({ api: 'dataFrame', format: 'parquet', path: 'hdfs://cluster:8020/t' })
  expect([conf, reasons.partitionColumns, partitionCount]).toEqual([{}, ['day'], 901])
})

test('the plain call says what it leaves out, and fails where Spark does', async () => {
  expect((await explained([line('/t/a.orc', 9), line('/t/old/a.orc', 9)])).codes).toContain('unreadFiles')
  const { error } = await explained([line('/t/day=1/a.orc', 9), line('/t/old/day=1/a.orc', 9)])
  expect(error.message).toContain('CONFLICTING_DIRECTORY_STRUCTURES')
})

test('a log that the listing did not enter still shows the table', async () => {
  expect((await explained([line('/t/_delta_log'), line('/t/a.parquet', 9)])).codes).toContain('tableLog')
})

test('an Iceberg table is named beside the error that its root gives', async () => {
  const { error, codes } = await explained([line('/t/data/a.parquet', 9), line('/t/metadata/v1.metadata.json', 9)])
  expect([error.class, codes]).toEqual(['AnalysisException', ['tableLog']])
})
