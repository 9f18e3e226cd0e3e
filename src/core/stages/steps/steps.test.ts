import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UNHURRIED } from '../../model/job'
import { planned } from '../../test-support'
import { bytesOf, recordCountsOf } from '../loads'
import { planStages, taskOf } from '../stages'
import { ShuffleBlocks } from './shuffle-blocks'

const MiB = 2 ** 20
const CLUSTER = { racks: 2, hostsPerRack: 3, replication: 2 }
const coalesce = (count) => ({ op: 'coalesce', count })
const repartition = (count, ...columns) => ({ op: 'repartition', count, columns })
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)
const indexes = (length) => Array.from({ length }, (_, index) => index)

function stagesOf(scenario) {
  const { plan, conf } = planned(scenario)
  return planStages(plan, conf, UNHURRIED)
}

async function textOf(pieces) {
  const copies = []
  for await (const piece of pieces) copies.push(Buffer.from(piece.bytes ?? piece))
  return Buffer.concat(copies).toString()
}

test('no step loses or repeats a record, and the input is read once', async () => {
  const count = fc.integer({ min: 1, max: 9 })
  const step = fc.oneof(
    count.map(coalesce),
    count.map((n) => repartition(n)),
    fc.option(count, { nil: undefined }).map((n) => repartition(n, 'day')),
  )
  const job = fc.record({
    api: fc.constantFrom('textFile', 'newAPIHadoopFile', 'wholeTextFiles', 'dataFrame'),
    recordCounts: fc.array(fc.nat(12), { minLength: 1, maxLength: 6 }),
    end: fc.constantFrom('\n', '\r\n', ';'),
    blockSize: fc.integer({ min: 5, max: 80 }),
    cluster: fc.constantFrom(undefined, CLUSTER),
    steps: fc.array(step, { minLength: 1, maxLength: 4 }),
  })
  await fc.assert(
    fc.asyncProperty(job, async ({ api, recordCounts, end, blockSize, cluster, steps }) => {
      const isFrame = api === 'dataFrame'
      // Under a delimiter of its own, a record has a line feed inside it.
      const records = recordCounts.map((length, file) =>
        indexes(length).map((row) => `<é${file}${end === ';' ? '\n' : ' '}${row}>`),
      )
      const files = records.map((rows, file) => ({
        path: `hdfs://nn/in/day=${file % 4}/${file}`,
        text: rows.join(end),
        blockSize,
      }))
      const { last, read } = await stagesOf({
        files,
        cluster,
        conf: {
          'spark.sql.files.maxPartitionBytes': blockSize,
          ...(end === ';' && !isFrame && { 'textinputformat.record.delimiter': end }),
        },
        read: { api, path: isFrame ? 'hdfs://nn/in' : 'hdfs://nn/in/*', options: end === ';' ? { lineSep: end } : {} },
        steps: steps.map((given) => (isFrame ? given : { op: given.op, count: given.count ?? 3 })),
      })
      let readBytes = 0
      const runner = last.openRunner(UNHURRIED, (bytes) => (readBytes += bytes))
      const parts = []
      for (const partition of indexes(last.partitionCount)) parts.push(await textOf(runner.run(partition)))
      await runner.close()

      expect(parts.flatMap((part) => part.match(/<[^<>]*>/g) ?? []).sort()).toEqual(records.flat().sort())
      expect(readBytes).toBe(read.input.totalSize)
      expect(sum(bytesOf(last))).toBeCloseTo(read.input.totalSize)
      if (parts.length === 0) return
      const alone = last.openRunner(UNHURRIED, undefined, {
        partitions: { start: parts.length - 1, end: parts.length },
      })
      expect(await textOf(alone.run(parts.length - 1))).toBe(parts.at(-1))
      await alone.close()
    }),
    { seed: 1, numRuns: 150 },
  )
})

test('a shuffle gives each partition its bytes in order, across spills and in any order of reading', async () => {
  const pieces = fc.array(fc.tuple(fc.nat(5), fc.string(), fc.constantFrom(1, 1, 1, 9000)), {
    maxLength: 40,
    size: 'max',
  })
  await fc.assert(
    fc.asyncProperty(pieces, fc.array(fc.integer({ min: 1, max: 4 })), async (added, order) => {
      const blocks = new ShuffleBlocks({ start: 1, end: 5 }, UNHURRIED, 64)
      const expected = indexes(6).map(() => '')
      for (const [partition, text, times] of added) {
        const bytes = Buffer.from(`[${text.repeat(times)}]`)
        expected[partition] += text.repeat(times)
        blocks.add(partition, bytes, 1, bytes.length - 1)
        if (blocks.isFull) await blocks.spill()
      }
      await blocks.spill()
      for (const partition of [1, 2, 3, 4, ...order])
        expect(await textOf(blocks.read(partition))).toBe(expected[partition])
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('a block longer than one read of its spill comes back whole', async () => {
  const blocks = new ShuffleBlocks({ start: 0, end: 3 }, UNHURRIED)
  // The second block's header lies across the end of the first read.
  const texts = ['a'.repeat(MiB - 12), 'b'.repeat(2 * MiB + 5), 'c']
  texts.forEach((text, partition) => blocks.add(partition, Buffer.from(text), 0, text.length))
  await blocks.spill()
  for (const partition of indexes(3)) expect((await textOf(blocks.read(partition))) === texts[partition]).toBe(true)
})

const large = (partitions, steps, more) => ({
  files: [{ path: 'hdfs://nn/a', size: partitions * MiB, blockSize: MiB }],
  read: { path: 'hdfs://nn/a' },
  steps,
  ...more,
})

test('steps follow 100,000 partitions, which a loop over every pair of them would not finish', async () => {
  const stages = await stagesOf(large(100_000, [coalesce(50_000), repartition(100_000)], { cluster: CLUSTER }))
  expect(stages.mapSide.partitionCount).toBe(50_000)
  expect(stages.mapSide.parentsOf(taskOf(stages, 12_345))).toContain(12_345)
  expect(sum(recordCountsOf(stages.last, () => 70_001))).toBe(100_000 * 70_001)
}, 60_000)

test.for([large(2_000_001, [coalesce(2)]), large(2, [repartition(2_000_001)])])(
  'too many partitions are refused',
  async (scenario) => {
    await expect(stagesOf(scenario)).rejects.toMatchObject({
      refusal: { values: { name: 'stepPartitions', amount: 2_000_001 } },
    })
  },
)

test('an RDD has no columns', async () => {
  await expect(stagesOf(large(2, [repartition(2, 'a')]))).rejects.toMatchObject({
    refusal: { code: 'columnsNeedDataFrame' },
  })
})

const days = (steps, more) =>
  stagesOf({
    files: indexes(6).map((day) => ({ path: `hdfs://nn/in/day=${day}/a`, size: 100 * MiB })),
    read: { api: 'dataFrame', path: 'hdfs://nn/in' },
    steps,
    ...more,
  })

test('what depends on the run is labelled as a model', async () => {
  const modelOf = async (stages) => (await stages).model
  expect(await modelOf(days([repartition(4, 'day')]))).toBeUndefined()
  expect(await modelOf(days([repartition(4), coalesce(1)]))).toBe('shuffleHosts')
  expect(await modelOf(days([repartition(1), coalesce(1)]))).toBeUndefined()
  expect(await modelOf(days([repartition(4), coalesce(2)]))).toBe('shuffleHosts')
  expect(
    await modelOf(days([repartition(4), coalesce(2)], { conf: { 'spark.sql.adaptive.enabled': false } })),
  ).toBeUndefined()
  expect(await modelOf(stagesOf(large(8, [coalesce(2)], { cluster: CLUSTER })))).toBeUndefined()
  const spanning = { cluster: CLUSTER, conf: { 'mapreduce.input.fileinputformat.split.minsize': 2 * MiB } }
  expect(await modelOf(stagesOf(large(8, [coalesce(2)], spanning)))).toBe('tiedHosts')
  expect((await days([repartition(undefined, 'day')])).last).toMatchObject({
    model: 'adaptive',
    partitionCount: 6,
    countRange: [1, 6],
  })
})

test('a hash of values inside the files fills as many tasks as there are values, and is not saved', async () => {
  const { last, model } = await days([repartition(5, 'value')], { valueCounts: { VALUE: 3 } })
  expect([model, ...bytesOf(last)]).toEqual(['values', 200 * MiB, 200 * MiB, 200 * MiB, 0, 0])
  expect(recordCountsOf(last, () => 1)).toBeUndefined()
  expect(() => last.openRunner(UNHURRIED)).toThrow(expect.objectContaining({ refusal: { code: 'shuffleNeedsValues' } }))
})

test('a DataFrame names the steps that it drops', async () => {
  expect((await days([coalesce(1), repartition(3), coalesce(2), coalesce(3)])).dropped).toEqual([0, 2, 3])
})
