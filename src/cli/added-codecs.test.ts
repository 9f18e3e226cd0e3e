import { expect, test } from 'vitest'
import { reportOf } from './report'
import { parseScenario } from '../core/model/schema'
import { planned } from '../core/test-support'

const KEY = 'io.compression.codecs'
const LZOP = 'com.hadoop.compression.lzo.LzopCodec'
const SPLITTABLE = 'nl.basjes.hadoop.io.compress.SplittableGzipCodec'
const GZIP = 'org.apache.hadoop.io.compress.GzipCodec'

function countOf(ending, codecs, read = {}) {
  const path = `hdfs://nn/a${ending}`
  const conf = codecs ? { [`spark.hadoop.${KEY}`]: codecs } : {}
  const scenario = { files: [{ path, size: 2 ** 30 }], read: { path, ...read }, conf, cores: 1 }
  return planned(scenario).plan.packing.partitionCount
}

test.for([
  ['.lzo', '', 8],
  ['.lzo', LZOP, 1],
  ['.lzo', 'com.hadoop.compression.lzo.LzoCodec', 8],
  ['.lzo_deflate', ` ${GZIP} ,\n com.hadoop.compression.lzo.LzoCodec,`, 1],
  ['.4mc', 'com.fing.compression.fourmc.FourMcHighCodec', 1],
  ['.4mz', 'com.hadoop.compression.fourmc.FourMzCodec', 1],
  ['.br', 'org.apache.hadoop.io.compress.BrotliCodec', 1],
  ['.xz', 'io.sensesecure.hadoop.xz.XZCodec', 8],
  ['.gz', LZOP, 1],
  ['.gz', `${GZIP},${SPLITTABLE}`, 8],
  ['.gz', `${SPLITTABLE},${GZIP}`, 1],
])('1 GiB of %s with %j gives %i partitions', ([ending, codecs, count]) => {
  const apis = ['textFile', 'newAPIHadoopFile', 'dataFrame']
  expect(apis.map((api) => countOf(ending, codecs, { api }))).toEqual([count, count, count])
})

test('an option of spark.read overrules the setting', () => {
  expect(countOf('.gz', LZOP, { api: 'dataFrame', options: { [KEY]: SPLITTABLE } })).toBe(8)
})

const reportWith = (codecs) =>
  reportOf(
    parseScenario({
      files: [{ path: 'file:///a.lzo', text: 'a\nb\n' }],
      read: { path: '/a.lzo' },
      conf: { [KEY]: codecs },
    }),
  )

test('bytes that cannot be decoded are not counted as lines, and a finding says why', async () => {
  const { partitions, findings } = await reportWith(LZOP)
  expect(partitions.map(({ recordCount }) => recordCount)).toEqual([undefined])
  expect(findings).toContainEqual(
    expect.objectContaining({ code: 'undecodedCodec', values: expect.objectContaining({ className: LZOP }) }),
  )
})

test('an unknown class is named, and Hadoop’s own are not', async () => {
  const { findings } = await reportWith(`${GZIP},org.apache.hadoop.io.compress.DeflateCodec,com.example.Odd`)
  expect(findings.find(({ code }) => code === 'unknownCodec').values).toEqual({
    className: 'com.example.Odd',
    count: 1,
  })
})
