import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UNHURRIED } from '../../model/job'
import { Conf } from '../../model/settings/conf'
import { readerOf } from '../../readers/readers'
import { planned } from '../../test-support'
import { assumptionsOf } from './assumptions'

const [MiB, GiB] = [2 ** 20, 2 ** 30]
const filesOf = (sizes, folder = 'hdfs://nn/d', ending = '') =>
  sizes.map((size, index) => ({ path: `${folder}/${index}${ending}`, size }))

async function assumed(scenario, job = UNHURRIED) {
  const { namespace, conf, plan } = planned(scenario)
  const all = await assumptionsOf(namespace, conf, plan, job)
  return Object.fromEntries(all.map(({ code, isAssumed, values }) => [code, { isAssumed, ...values }]))
}

const frame = { api: 'dataFrame', path: 'hdfs://nn/d' }

test('each value is given or assumed', async () => {
  const scenario = { files: filesOf([GiB]), read: frame }
  expect(await assumed(scenario)).toEqual({
    cores: { isAssumed: true, count: 2, gap: 'unset', range: { min: 1, max: 8, isExact: true } },
    release: { isAssumed: true, release: '4.1' },
  })
  expect(await assumed({ ...scenario, spark: '4.1', conf: { 'spark.master': 'local[40]' } })).toEqual({
    cores: { isAssumed: false, count: 40 },
    release: { isAssumed: false, release: '4.1' },
  })
})

test.for([
  { size: GiB, read: { minPartitions: 2 }, codes: 'blockSize release' },
  { size: 100 * MiB, read: { minPartitions: 1 }, codes: 'blockSize release' },
  { size: MiB, read: { minPartitions: 2 }, codes: 'release' },
  { size: MiB, read: {}, codes: 'cores release' },
  { size: GiB, read: {}, codes: 'blockSize release' },
  { size: GiB, read: {}, blockSize: MiB, codes: 'release' },
  { size: MiB, read: frame, codes: 'release' },
  { size: GiB, read: frame, conf: { 'spark.default.parallelism': 9 }, codes: 'release' },
  { size: GiB, read: frame, conf: { 'spark.sql.leafNodeDefaultParallelism': 9 }, codes: 'release' },
  { size: GiB, read: frame, conf: { 'spark.sql.leafNodeDefaultParallelism': 9 }, spark: '2.4', codes: 'cores release' },
])('only what bears on the count is listed: %#', async ({ size, blockSize, read, codes, ...rest }) => {
  const scenario = { ...rest, files: [{ path: 'hdfs://nn/d/a', size, blockSize }], read: { path: frame.path, ...read } }
  expect(Object.keys(await assumed(scenario)).join(' ')).toBe(codes)
})

test('the range of cores is the one that trying every number finds', async () => {
  // With these sizes the plan stays the same from this many cores on.
  const ALL = 320
  const scenarios = fc.record({
    files: fc.array(fc.tuple(fc.integer({ min: 0, max: 30 }), fc.constantFrom('', '', '.gz')), {
      minLength: 1,
      maxLength: 8,
    }),
    api: fc.constantFrom('dataFrame', 'dataFrame', 'dataFrame', 'textFile', 'wholeTextFiles'),
    executors: fc.option(fc.integer({ min: 1, max: 40 })),
    maxBytes: fc.integer({ min: 1, max: 90 }),
    openCost: fc.integer({ min: 1, max: 9 }),
    maxNum: fc.option(fc.integer({ min: 1, max: 9 }), { freq: 2 }),
  })
  const property = fc.asyncProperty(scenarios, async ({ files, api, executors, maxBytes, openCost, maxNum }) => {
    const scenario = {
      files: files.map(([size, ending], index) => ({ path: `hdfs://nn/d/${index}${ending}`, size })),
      read: { ...frame, api },
      conf: {
        'spark.sql.files.maxPartitionBytes': maxBytes,
        'spark.sql.files.openCostInBytes': openCost,
        ...(maxNum && { 'spark.sql.files.maxPartitionNum': maxNum }),
        ...(executors && { 'spark.dynamicAllocation.enabled': true, 'spark.executor.instances': executors }),
      },
    }
    const { conf, input, plan } = planned(scenario)
    const isSame = (cores) =>
      readerOf(conf).plan(input, new Conf({ ...conf.setup, cores: executors ? Math.max(cores, 2) : cores })).packing
        .partitionCount === plan.packing.partitionCount
    let [min, max] = [executors ?? 2, executors ?? 2]
    while (min > 1 && isSame(min - 1)) min--
    while (max < ALL && isSame(max + 1)) max++
    const range = min === 1 && max === ALL ? undefined : { min, max: max < ALL ? max : undefined, isExact: true }
    expect((await assumed(scenario)).cores?.range).toEqual(range)
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

test.for([
  { name: 'a petabyte', files: filesOf([2 ** 50]) },
  { name: 'small files', files: filesOf(Array(20_000).fill(1000)) },
  { name: 'gzip files', files: filesOf([2 ** 40, ...Array(50).fill(MiB)], undefined, '.gz') },
])('the range over $name takes few plans', async ({ files }) => {
  let plans = 0
  const { range } = (await assumed({ files, read: frame }, { ...UNHURRIED, pace: async () => void plans++ })).cores
  const counts = [2, range.max, range.max + 1].map((cores) => planned({ files, cores, read: frame }).plan.packing)
  expect(counts.map(({ partitionCount }) => partitionCount === counts[0].partitionCount)).toEqual([true, true, false])
  expect(range.isExact).toBe(true)
  expect(plans).toBeLessThan(30)
})

test('the order of a folder is assumed only where a disk chooses it and it changes the count', async () => {
  const orderOf = async (path, sizes = [10, 10, 10, 30], more = {}) => {
    const files = filesOf(sizes, path.replace('/*', ''))
    return (await assumed({ files, read: { api: 'wholeTextFiles', path, minPartitions: 3 }, ...more })).folderOrder
  }
  expect(await orderOf('file:///d')).toEqual({
    isAssumed: true,
    minPartitionCount: 2,
    maxPartitionCount: 3,
    fixedPath: 'file:///d/*',
  })
  expect(await orderOf('file:///d/*')).toBeUndefined()
  expect(await orderOf('file:///d/*', undefined, { spark: '2.4' })).toMatchObject({ fixedPath: undefined })
  expect(await orderOf('file:///d', [10, 10, 10])).toBeUndefined()
  expect(await orderOf('hdfs://nn/d')).toBeUndefined()
})

test('replicas are assumed where files are grouped by hosts that no listing gave', async () => {
  const read = { api: 'wholeTextFiles', path: frame.path }
  const [files, cluster] = [filesOf([5, 6, 7]), { racks: 2, hostsPerRack: 3, replication: 3 }]
  expect((await assumed({ files, cluster, read })).replicas).toEqual({ isAssumed: true, hostCount: 6 })
  const listed = files.map((file) => ({ ...file, blocks: [{ hosts: ['a'] }] }))
  expect((await assumed({ files: listed, cluster, read })).replicas).toBeUndefined()
})
