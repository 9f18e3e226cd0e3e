import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UNHURRIED } from '../model/job'
import { planned } from '../test-support'
import { countRangeOf } from './count-range'

function planAndConf(files, read, conf = {}) {
  const named = files.map(({ ending = '', ...file }, at) => ({ ...file, path: `hdfs://nn/d/${at}${ending}` }))
  const made = planned({ files: named, conf, read: { path: 'hdfs://nn/d', ...read } })
  return [made.plan, made.conf]
}

const rangeOf = (...scenario) => countRangeOf(...planAndConf(...scenario), UNHURRIED)

function everyCount(files, read, conf) {
  const choices = files.reduce(
    (before, { sizeRange: [min, max], ...file }) =>
      before.flatMap((chosen) =>
        Array.from({ length: max - min + 1 }, (_, by) => [...chosen, { ...file, size: min + by }]),
      ),
    [[]],
  )
  return choices.map((exact) => planAndConf(exact, read, conf)[0].packing.partitionCount)
}

test('140.8 M is one split or two', async () => {
  const file = { size: 147_639_501, sizeRange: [147_587_072, 147_691_929] }
  expect(await rangeOf([file], { minPartitions: 1 })).toEqual({ min: 1, max: 2, kind: 'exact' })
})

test('a lone file that the goal size cuts keeps its count', async () => {
  const file = { size: 2_097_152, sizeRange: [2_044_724, 2_149_580] }
  expect(await rangeOf([file], { minPartitions: 8 })).toEqual({ min: 8, max: 8, kind: 'exact' })
})

test('finds a count that neither all-least nor all-most gives', async () => {
  // 115 + 90 has a goal of 102, and 115 is over 1.1 goals. 100 + 90 and 115 + 105 cut nothing.
  const files = [
    { size: 105, sizeRange: [100, 115] },
    { size: 100, sizeRange: [90, 105] },
  ]
  expect(await rangeOf(files, { minPartitions: 2 })).toEqual({ min: 2, max: 3, kind: 'exact' })
})

test('agrees with planning every combination of sizes', async () => {
  const file = fc
    .record({
      size: fc.integer({ min: 1, max: 90 }),
      width: fc.nat(5),
      blockSize: fc.constantFrom(3, 10, 25, 1000, 1000),
      ending: fc.constantFrom('', '', '', '.gz'),
    })
    .map(({ width, ...rest }) => ({ ...rest, sizeRange: [rest.size, rest.size + width] }))
  const read = fc.record({
    api: fc.constantFrom('textFile', 'textFile', 'textFile', 'dataFrame', 'newAPIHadoopFile', 'wholeTextFiles'),
    minPartitions: fc.nat(30),
  })
  const conf = fc.record({
    'mapred.min.split.size': fc.constantFrom(0, 0, 12),
    'spark.sql.files.maxPartitionBytes': fc.integer({ min: 4, max: 90 }),
    'spark.sql.files.openCostInBytes': fc.nat(6),
  })
  const kinds = new Set()
  await fc.assert(
    fc.asyncProperty(fc.array(file, { minLength: 1, maxLength: 3 }), read, conf, async (...scenario) => {
      const counts = everyCount(...scenario)
      const { min, max, kind } = await rangeOf(...scenario)
      kinds.add(kind)
      if (kind !== 'bounds') expect(counts).toEqual(expect.arrayContaining([min, max]))
      if (kind !== 'tried') expect(counts.filter((count) => count < min || count > max)).toEqual([])
    }),
    { seed: 6, numRuns: 600 },
  )
  expect([...kinds].sort()).toEqual(['bounds', 'exact', 'tried'])
})
