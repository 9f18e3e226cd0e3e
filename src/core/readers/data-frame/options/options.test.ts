import { describe, expect, test } from 'vitest'
import { reportOf } from '../../../../cli/report'
import { READ_FORMATS } from '../../../model/scenario'
import { parseScenario } from '../../../model/schema'
import { optionsOf } from './table'

const report = (read, more = {}) =>
  reportOf(parseScenario({ files: [{ path: 'file:///t/a', size: 2 ** 30 }], read: { path: '/t', ...read }, ...more }))

const swapCase = (name) => name.replace(/./g, (c) => (c === c.toLowerCase() ? c.toUpperCase() : c.toLowerCase()))

describe.for(READ_FORMATS)('%s', (format) => {
  const { modelled, harmless, unmodelled } = optionsOf({ format })

  test('has each option in one list only', () => {
    const names = [...modelled, ...harmless, ...Object.keys(unmodelled)].map((name) => name.toLowerCase())
    expect(names).toEqual([...new Set(names)])
  })

  test('refuses by name, in any letter case, each option that is not modelled', async () => {
    expect(Object.keys(unmodelled)).toContain('modifiedAfter')
    for (const name of Object.keys(unmodelled)) {
      const refusal = { code: 'unmodelledOption', values: { name } }
      await expect(report({ format, options: { [swapCase(name)]: 'other' } })).rejects.toMatchObject({ refusal })
    }
  })

  test('names an option that it does not know, and no other', async () => {
    const options = { heder: 'true', IGNOREMISSINGFILES: 'true', 'fs.s3a.endpoint': 'x' }
    const { findings, partitionCount } = await report({ format, options })
    expect(partitionCount).toBe(8)
    expect(findings.filter(({ code }) => code === 'ignoredOption').map(({ values }) => values)).toEqual([
      { option: 'heder', reader: `spark.read.${format}` },
    ])
  })
})

test('an option that is not modelled is accepted with its default', async () => {
  expect((await report({ format: 'csv', options: { mode: 'Permissive', encoding: 'UTF-8' } })).partitionCount).toBe(8)
  await expect(report({ format: 'csv', options: { mode: 'DROPMALFORMED' } })).rejects.toThrow('the option mode')
})

test('a release that does not know an option does not refuse it', async () => {
  const { findings } = await report({ format: 'orc', options: { modifiedAfter: '2026' } }, { spark: '2.4' })
  expect(findings).toContainEqual(expect.objectContaining({ code: 'unknownOption' }))
})

test('a setting that hands a table to other code is refused', async () => {
  const key = 'spark.sql.sources.useV1SourceList'
  const conf = { [key]: 'avro, CSV,text' }
  expect((await report({ format: 'csv' }, { conf })).partitionCount).toBe(8)
  await expect(report({ format: 'parquet' }, { conf })).rejects.toThrow(key)
  const filter = { 'spark.hadoop.mapreduce.input.pathFilter.class': 'a.B' }
  await expect(report({ format: 'json' }, { conf: filter })).rejects.toThrow('pathFilter.class')
})
