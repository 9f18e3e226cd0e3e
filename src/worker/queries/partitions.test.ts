import { gzipSync } from 'node:zlib'
import { csvParse } from 'd3'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { namespaceOf } from '../../core/fs/scenario-files'
import { UNHURRIED } from '../../core/model/job'
import { setupOf } from '../../core/model/scenario'
import { parseScenario } from '../../core/model/schema'
import '../../core/test-support'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { Session } from '../session'
import * as map from './map'
import * as partitions from './partitions'
import { exported } from './readers'

const job = { ...UNHURRIED, untilRest: async () => {} }
const BLOCK = 'spark.hadoop.fs.local.block.size'
const MAX_BYTES = 'spark.sql.files.maxPartitionBytes'

function sessionOf(files, read = {}, conf = {}) {
  const scenario = parseScenario({
    files: files.map(({ ext = '', ...file }, nth) => ({ path: `file:///d/${100 + nth}${ext}`, ...file })),
    read: { path: '/d', ...read },
    conf,
  })
  const session = new Session(() => {})
  session.home = new MemoryWorkspace(namespaceOf(scenario.files))
  session.configure(setupOf(scenario))
  return session
}

const rowsOf = async (session, sort?, first = 0, count = 5000) =>
  (await partitions.rows(session, { first, count, sort }, job)).rows

test('any reader’s table is sorted by size and by records as a plain sort would, ties in order', async () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', '\n'), maxLength: 90, size: 'max' }), {
    minLength: 1,
    maxLength: 6,
  })
  const api = fc.constantFrom('textFile', 'dataFrame', 'wholeTextFiles')
  await fc.assert(
    fc.asyncProperty(
      texts,
      api,
      fc.integer({ min: 1, max: 30 }),
      fc.option(fc.integer({ min: 1, max: 40 })),
      async (contents, api, size, maxNum) => {
        const conf = {
          [BLOCK]: size,
          [MAX_BYTES]: size,
          'spark.sql.files.openCostInBytes': 1,
          ...(maxNum && { 'spark.sql.files.maxPartitionNum': maxNum }),
        }
        const session = sessionOf(
          ['x', ...contents].map((text) => ({ text })),
          { api },
          conf,
        )
        await session.current.reading.countAll(job)
        const plain = await rowsOf(session)
        for (const by of ['size', 'records'] as const) {
          for (const isRising of [false, true]) {
            const sorted = await rowsOf(session, { by, isRising })
            const expected = plain.toSorted((a, b) => (a[by] - b[by]) * (isRising ? 1 : -1))
            expect(sorted.map((row) => row.partition)).toEqual(expected.map((row) => row.partition))
            const { split, rank } = sorted[sorted.length >> 1]
            expect(await partitions.rowOf(session, { split: split.index, sort: { by, isRising } }, job)).toMatchObject({
              rank,
            })
          }
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  )
})

test.for(['textFile', 'dataFrame'])('a trillion splits of %s are sorted and profiled', async (api) => {
  const files = [{ size: 2 ** 41 + 1 }, { size: 9000, ext: '.gz' }]
  const session = sessionOf(files, { api }, { [BLOCK]: 2, [MAX_BYTES]: 2 })
  const sizesFrom = async (isRising) => (await rowsOf(session, { by: 'size', isRising }, 0, 2)).map((row) => row.size)
  expect([await sizesFrom(false), await sizesFrom(true)]).toEqual([
    [9000, 2],
    [1, 2],
  ])
  const { profile } = await map.picture(session, { range: null, widthPx: 800 }, job)
  expect(profile.bars.at(-1).largest).toEqual({ split: 2 ** 40 + 1, length: 9000, name: '101.gz' })
})

test('a table is not sorted by records before they are counted, and says so', async () => {
  const answer = await partitions.rows(
    sessionOf([{ text: 'a\nb' }]),
    { first: 0, count: 9, sort: { by: 'records', isRising: false } },
    job,
  )
  expect(answer).toMatchObject({ unsorted: { cause: 'notCounted' }, isComplete: false })
})

test('the bars of a profile account for every split, empty ones too', async () => {
  const sizes = fc.array(fc.oneof(fc.constant(0), fc.nat(9), fc.nat(5000)), { maxLength: 30, size: 'max' })
  await fc.assert(
    fc.asyncProperty(sizes, fc.integer({ min: 20, max: 900 }), async (some, size) => {
      const files = [0, 700, ...some].map((size) => ({ size }))
      const session = sessionOf(files, {}, { [BLOCK]: size, 'spark.hadoopRDD.ignoreEmptySplits': false })
      const rows = await rowsOf(session)
      const lengths = rows.map((row) => row.size)
      const { bars, smallBelow } = (await map.picture(session, { range: null, widthPx: 60 }, job)).profile
      let first = 0
      for (const bar of bars) {
        const own = lengths.slice(first, first + bar.count)
        const length = Math.max(...own)
        expect(bar).toMatchObject({
          largest: { length, split: first + own.indexOf(length) },
          smallCount: rows
            .slice(first, first + bar.count)
            .filter(({ split }) => split.start === 0 && files[split.file].size < smallBelow).length,
          emptyCount: own.filter((length) => length === 0).length,
        })
        first += bar.count
      }
      expect(first).toBe(lengths.length)
    }),
    { seed: 2, numRuns: 60 },
  )
})

test('bars over thousands of files miss no straggler and no small file', async () => {
  const sizes = fc.sample(fc.oneof(fc.nat(3), fc.integer({ min: 500, max: 1000 })), { seed: 3, numRuns: 2000 })
  const files = sizes.map((size, nth) => (nth === 1300 ? { size: 9000, ext: '.gz' } : { size }))
  const session = sessionOf(files, {}, { [BLOCK]: 1024, 'spark.hadoopRDD.ignoreEmptySplits': false })
  const lengths = (await rowsOf(session)).map((row) => row.size)
  const { bars, smallBelow } = (await map.picture(session, { range: null, widthPx: 12 }, job)).profile
  let first = 0
  for (const bar of bars) {
    const own = lengths.slice(first, first + bar.count)
    expect([lengths[bar.largest.split], bar.largest.length]).toEqual([Math.max(...own), Math.max(...own)])
    expect(bar).toMatchObject({
      smallCount: own.filter((length) => length < smallBelow).length,
      emptyCount: own.filter((length) => length === 0).length,
      firstSmall: first + own.findIndex((length) => length < smallBelow),
    })
    first += bar.count
  }
  expect([first, bars.filter((bar) => bar.largest.length === 9000).length]).toEqual([2000, 1])
})

test('the splits that read nothing are found among those too narrow to draw', async () => {
  const session = sessionOf(
    [{ text: `${'a\n'.repeat(100)}${'b'.repeat(99)}\n${'a\n'.repeat(100)}` }],
    {},
    { [BLOCK]: 10 },
  )
  await session.current.reading.countAll(job)
  const { idle } = await map.idleSplits(session, { range: null, widthPx: 40 }, job)
  expect([idle[0].first, idle.reduce((sum, { count }) => sum + count, 0)]).toEqual([20, 9])
})

test('a listing has no columns for records', async () => {
  const { columns } = await partitions.rows(sessionOf([{ size: 9 }]), { first: 0, count: 1 }, job)
  expect(columns).toEqual({ records: false, owned: false, first: false })
})

const LONG = 'é0123456789'.repeat(500)

test.for([
  { name: 'after a byte order mark', file: { text: `\ufeff${LONG}\nb` }, nth: 0 },
  { name: 'before CR LF', file: { text: `a\r\n${LONG}\r\nb` }, nth: 1 },
  { name: 'in gzip', file: { base64: gzipSync(`a\n${LONG}\nb`).toString('base64'), ext: '.gz' }, nth: 1 },
  { name: 'that is a whole file', file: { text: LONG }, nth: 0, api: 'wholeTextFiles' },
])('a long record $name is given whole', async ({ file, nth, api = 'textFile' }) => {
  const session = sessionOf([file], { api, minPartitions: 1 })
  expect(await partitions.wholeRecord(session, { split: 0, nth }, job)).toEqual({ text: LONG })
})

test('a record past the limit says where it is cut', async () => {
  const session = sessionOf([{ text: 'x'.repeat(300_000) }], { minPartitions: 1 })
  const { text, cutAt } = await partitions.wholeRecord(session, { split: 0, nth: 0 }, job)
  expect([text.length, cutAt]).toEqual([2 ** 18, 2 ** 18])
})

test('the CSV has each split’s records and its partition’s totals', async () => {
  const session = sessionOf(
    [{ text: 'a\nb\nc\n' }, { text: 'd\n' }],
    { api: 'dataFrame' },
    { 'spark.sql.files.maxPartitionNum': 1 },
  )
  expect([...csvParse(await (await exported(session, 'csv', job)).text())]).toMatchObject([
    { length: '6', records: '3', partitionLength: '8', partitionRecords: '4' },
    { length: '2', records: '1', partitionLength: '8', partitionRecords: '4' },
  ])
})
