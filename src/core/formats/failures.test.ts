import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { packed } from '../codecs/test-support'
import { UNHURRIED } from '../model/job'
import { READ_APIS } from '../model/scenario'
import { splitsOf } from '../splits/plan'
import { readerOf } from '../readers/readers'
import { linesOf, planned, splitsOver } from '../test-support'
import { emptinessOf } from './emptiness'
import { failingCountOf } from './failures'
import { DEFAULT_LINES } from './text/line-options'
import { textFormat } from './text/text'
import { Reading } from './reading'

const lines = (count) => 'a line\n'.repeat(count)
const cut = (count) => gzipSync(lines(count)).subarray(0, -4)

function over(contents, api = 'textFile', more = {}) {
  const files = Object.entries(contents).map(([name, bytes]) => ({
    path: `hdfs://nn/data/${name}`,
    base64: Buffer.from(bytes).toString('base64'),
  }))
  const { conf, plan } = planned({ cores: 2, files, read: { api, path: 'hdfs://nn/data' }, ...more })
  return { plan, reading: new Reading(plan.splits, readerOf(conf).format(conf), plan.packing) }
}

/** Each partition's records by the plain reader, or `undefined` where it throws. */
async function plainCounts({ plan, reading }) {
  const countOf = async (partition) => {
    let records = 0
    for (const split of splitsOf(plan, partition))
      records += (await linesOf(split, reading.format)).filter(({ fate }) => fate === 'record').length
    return records
  }
  const partitions = Array.from({ length: plan.packing.partitionCount }, (_, partition) => partition)
  return Promise.all(partitions.map((partition) => countOf(partition).catch(() => undefined)))
}

async function expectCountedAsByThePlainReader(scenario) {
  const expected = await plainCounts(scenario)
  const count = await scenario.reading.countAll(UNHURRIED)
  expect(count.records).toBeGreaterThan(0)
  expect(count.records).toBe(expected.reduce((sum, records = 0) => sum + records, 0))
  expect(count.failing.partitionCount).toBe(expected.filter((records) => records === undefined).length)
  expect(expected.map((_, partition) => !!scenario.reading.failureIn(partition))).toEqual(
    expected.map((records) => records === undefined),
  )
  return count
}

test.for(READ_APIS)('%s counts the partitions beside one that fails', async (api) => {
  const good = (count) => gzipSync(lines(count))
  const scenario = over({ 'a.gz': good(3), 'b.gz': cut(5), 'c.gz': good(7), 'd.gz': good(11), 'e.gz': good(13) }, api)
  expect(await failingCountOf(scenario.plan, scenario.reading, UNHURRIED)).toEqual({ count: 1, isExact: true })
  expect(await emptinessOf(scenario.plan, scenario.reading, UNHURRIED)).toMatchObject({ count: 0, isComplete: true })
  const { failing } = await expectCountedAsByThePlainReader(scenario)
  expect(failing.files).toEqual([
    {
      path: 'hdfs://nn/data/b.gz',
      split: 1,
      partition: scenario.plan.packing.partitionOf(1),
      splitCount: 1,
      javaClass: 'EOFException',
      message: 'Unexpected end of input stream',
    },
  ])
})

test('the splits of a bzip2 file are counted on both sides of a corrupt block', async () => {
  const block = await packed('bzip2', lines(9))
  const bytes = Buffer.alloc(8 * block.length, block)
  bytes[4 * block.length + 11] ^= 1
  const read = { api: 'textFile', path: 'hdfs://nn/data', minPartitions: 8 }
  const scenario = over({ 'a.bz2': bytes }, 'textFile', { read })
  const { failing } = await expectCountedAsByThePlainReader(scenario)
  expect(failing).toMatchObject({ fileCount: 1, files: [{ splitCount: failing.partitionCount }] })
  expect(scenario.reading.failureIn(7)).toBeUndefined()
})

test('a failure far into a file is known once it is counted, and the records before it can be read', async () => {
  const { plan, reading } = over({ 'a.gz': cut(400_000), 'b.gz': gzipSync(lines(400_000)) })
  const [first, second] = [plan.splits.at(0), plan.splits.at(1)]
  expect(await reading.countOrFailure(first, UNHURRIED)).toEqual({})
  expect(await failingCountOf(plan, reading, UNHURRIED)).toEqual({ count: 0, isExact: false })
  expect(await reading.countAll(UNHURRIED)).toMatchObject({ records: 400_000, expandedBytes: 7 * 400_000 })
  expect(await reading.countOrFailure(first, UNHURRIED)).toMatchObject({ failure: { javaClass: 'EOFException' } })
  expect(await reading.countOrFailure(second, UNHURRIED)).toEqual({ count: 400_000 })
  expect(await reading.of(0).records(first, 399_998, 10, UNHURRIED)).toHaveLength(2)
})

test('only the first files are named, and all are counted', async () => {
  const { reading } = over(Object.fromEntries([...'abcdefg'].map((name) => [`${name}.gz`, cut(1)])))
  const { failing } = await reading.countAll(UNHURRIED)
  expect([failing.partitionCount, failing.fileCount, failing.files.length]).toEqual([7, 7, 5])
})

test('a folder that is taken for a file fails, and is not called empty', async () => {
  const more = { conf: { 'spark.hadoopRDD.ignoreEmptySplits': 'false' } }
  const { plan, reading } = over({ a: lines(2), 'sub/b': lines(3) }, 'newAPIHadoopFile', more)
  expect(await emptinessOf(plan, reading, UNHURRIED)).toMatchObject({ count: 0 })
  expect(await reading.countAll(UNHURRIED)).toMatchObject({
    records: 2,
    filesWithoutBytes: 0,
    failing: { files: [{ path: 'hdfs://nn/data/sub', javaClass: 'FileNotFoundException' }] },
  })
})

test('where more than 10,000 splits fail, the count ends with the error', async () => {
  const format = textFormat({ ...DEFAULT_LINES, delimiter: new Uint8Array() })
  const counted = (size) => new Reading(splitsOver('a'.repeat(size), 1), format).countAll(UNHURRIED)
  expect(await counted(10_000)).toMatchObject({ failing: { partitionCount: 10_000 } })
  await expect(counted(10_001)).rejects.toMatchObject({ javaClass: 'ArrayIndexOutOfBoundsException' })
})

test('a count in progress never says that all bytes are done', async () => {
  const reports = []
  const splits = splitsOver(gzipSync('a\n'.repeat(500_000)), 2 ** 20, 'a.gz')
  const job = { ...UNHURRIED, progress: (count) => reports.push(count) }
  const count = await new Reading(splits, textFormat(DEFAULT_LINES)).countAll(job)
  expect(reports.some(({ records }) => records < count.records)).toBe(true)
  expect(reports.filter(({ doneBytes, totalBytes }) => doneBytes >= totalBytes)).toEqual([])
  expect(count).toMatchObject({ records: 500_000, doneBytes: count.totalBytes })
})
