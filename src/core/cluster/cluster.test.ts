import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { UNHURRIED } from '../model/job'
import { planned } from '../test-support'
import { placementsOf, rackInCluster } from '../splits/placement'
import { preferredLocations, taskLocations } from '../readers/preferred-locations'
import { hostsOfBlock, sharesOf } from './replicas'
import { readStage } from '../stages/read/read-stage'
import { layOutWaves, wavesOf } from '../stages/waves'

const CLUSTER = { racks: 2, hostsPerRack: 3, replication: 3 }
const PATH = 'hdfs://namenode:8020/d/0'

function placed(files, more = {}) {
  const named = files.map(({ ending = '', ...file }, at) => ({
    path: `hdfs://namenode:8020/d/${at}${ending}`,
    ...file,
  }))
  const { plan, conf } = planned({ files: named, read: { path: 'hdfs://namenode:8020/d', minPartitions: 1 }, ...more })
  return { plan, conf, file: plan.splits.input.files[0] }
}

describe('replicas', () => {
  test("follow HDFS's policy in any cluster", () => {
    const some = fc.integer({ min: 1, max: 6 })
    const clusters = fc.record({ racks: some, hostsPerRack: some, replication: fc.integer({ min: 1, max: 12 }) })
    fc.assert(
      fc.property(clusters, (cluster) => {
        const copies = Math.min(cluster.replication, cluster.racks * cluster.hostsPerRack)
        for (const hosts of placementsOf(cluster).slice(0, 40)) {
          const racks = hosts.map((host) => rackInCluster(host, cluster))
          expect(new Set(hosts).size).toBe(copies)
          expect(racks).not.toContain(undefined)
          if (copies > 1 && cluster.racks > 1) expect(racks[1]).not.toBe(racks[0])
          if (copies > 2 && cluster.hostsPerRack > 1) expect(racks[2]).toBe(racks[1])
          const fullest = Math.max(...racks.map((rack) => racks.filter((other) => other === rack).length))
          expect(fullest).toBeLessThanOrEqual(Math.floor((copies - 1) / cluster.racks) + 2)
        }
      }),
      { seed: 4 },
    )
  })

  test('come back the same after another cluster was placed', () => {
    const before = placementsOf(CLUSTER)
    placementsOf({ ...CLUSTER, racks: 5 })
    expect(placementsOf(CLUSTER)).toEqual(before)
  })

  test('are there for each of a trillion blocks, and for a split that spans them all', () => {
    const { plan, conf, file } = placed([{ size: 2 ** 40, blockSize: 1, ending: '.gz' }], { cluster: CLUSTER })
    expect(hostsOfBlock(file, 2 ** 40 - 1, conf)).toHaveLength(3)
    expect(preferredLocations(plan, 0, conf)).toHaveLength(3)
  })

  test("share out a split's bytes as a walk over every block does", () => {
    const { conf, file } = placed([{ size: 10 ** 6 }], { cluster: CLUSTER })
    const sizes = fc.integer({ min: 1, max: 9000 })
    fc.assert(
      fc.property(fc.nat(5000), sizes, fc.integer({ min: 1, max: 7 }), (start, length, blockSize) => {
        let expected = 0
        for (let at = start; at < start + length; at++) {
          if (hostsOfBlock(file, Math.floor(at / blockSize), conf).includes('dn2')) expected++
        }
        const shares = [...sharesOf({ file, start, length }, blockSize, conf)].filter(({ hosts }) =>
          hosts.includes('dn2'),
        )
        expect(shares.reduce((sum, { bytes }) => sum + bytes, 0)).toBe(expected)
      }),
      { seed: 4, numRuns: 40 },
    )
  })

  test('are cached only where the marked host holds the marked block', () => {
    const cached = ['a', 'z'].map((host) => ({ path: PATH, block: 0, host }))
    const blocks = [{ hosts: ['a', 'b'] }, { hosts: ['a'] }]
    const { plan, conf } = placed([{ size: 20, blockSize: 10, blocks }], { cluster: { ...CLUSTER, cached } })
    expect([0, 1].map((partition) => preferredLocations(plan, partition, conf))).toEqual([['b', 'hdfs_cache_a'], ['a']])
  })
})

describe('waves', () => {
  test.for([
    [0, 4, 0, 0],
    [8, 4, 2, 0],
    [9, 4, 3, 3],
    [10 ** 9, 48, 20_833_334, 32],
  ])('%i partitions on %i cores', ([partitions, cores, waveCount, idleCores]) => {
    expect(wavesOf(partitions, cores)).toEqual({ waveCount, idleCores })
  })

  test('a free core takes a cached task, then a local one, then any', async () => {
    const blocks = [{ hosts: ['b'] }, { hosts: ['a'] }, { hosts: ['a'], cachedHosts: ['a'] }, { hosts: ['a'] }]
    const { plan, conf } = placed([{ size: 35, blockSize: 10, blocks }], { racks: { a: '/1', b: '/2' } })
    expect(await layOutWaves(readStage(plan, conf), 0, conf, UNHURRIED)).toEqual({
      firstWave: 0,
      coreHosts: ['a', 'b'],
      end: 20,
      tasks: [
        { partition: 2, core: 0, start: 0, bytes: 10, localBytes: 10, placed: 'cached' },
        { partition: 0, core: 1, start: 0, bytes: 10, localBytes: 10, placed: 'host' },
        { partition: 1, core: 0, start: 10, bytes: 10, localBytes: 10, placed: 'host' },
        { partition: 3, core: 1, start: 10, bytes: 5, localBytes: 0, placed: 'anywhere' },
      ],
    })
  })

  test('one long task leaves the other core to do the rest', async () => {
    const { plan, conf } = placed([
      { size: 100, ending: '.gz' },
      { size: 30, blockSize: 10 },
    ])
    const { tasks, end } = await layOutWaves(readStage(plan, conf), 0, conf, UNHURRIED)
    expect(tasks.map(({ core, start }) => `${core}@${start}`)).toEqual(['0@0', '1@0', '1@10', '1@20'])
    expect(end).toBe(100)
  })

  test('a task of a trillion pieces is refused', async () => {
    const { plan, conf } = placed([{ size: 2 ** 40 }], {
      read: { api: 'dataFrame', path: PATH },
      conf: {
        'spark.sql.files.maxPartitionBytes': 1,
        'spark.sql.files.openCostInBytes': 0,
        'spark.sql.files.maxPartitionNum': 1,
      },
    })
    expect(() => taskLocations(plan, 0, conf)).toThrow('The limit is 2,000,000 pieces')
    await expect(layOutWaves(readStage(plan, conf), 0, conf, UNHURRIED)).rejects.toThrow('1,099,511,627,776')
  })

  test('the last waves of a billion partitions run each of their tasks once', async () => {
    const { plan, conf } = placed([{ size: 10 ** 9, blockSize: 1 }], { cluster: CLUSTER, cores: 48 })
    const { firstWave, tasks } = await layOutWaves(readStage(plan, conf), 20_833_333, conf, UNHURRIED)
    const partitions = tasks.map(({ partition }) => partition).sort((a, b) => a - b)
    expect(partitions).toEqual(Array.from({ length: 10 ** 9 - firstWave * 48 }, (_, at) => firstWave * 48 + at))
  })
})
