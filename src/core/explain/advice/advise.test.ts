import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UNHURRIED } from '../../model/job'
import { Conf } from '../../model/settings/conf'
import { splitsOf } from '../../splits/plan'
import { readerOf } from '../../readers/readers'
import { planned } from '../../test-support'
import { adviseCount, adviseSize } from './advise'
import { withChanges } from './routes'

const [MiB, GiB] = [2 ** 20, 2 ** 30]

function over(sizes, api = 'textFile', ending = '', spark = '4.1') {
  const files = sizes.map((size, index) => ({ path: `hdfs://nn/data/f${index}${ending}`, size }))
  const { conf, input } = planned({ spark, cores: 8, files, read: { api, path: 'hdfs://nn/data' } })
  const planWith = (changes) => readerOf(conf).plan(input, new Conf(withChanges(conf.setup, changes)))
  return {
    countWith: (changes) => planWith(changes).packing.partitionCount,
    partitionsWith(changes) {
      const plan = planWith(changes)
      return Array.from({ length: plan.packing.partitionCount }, (_, partition) =>
        Array.from(splitsOf(plan, partition), ({ fileIndex, start, length }) => [fileIndex, start, length]),
      )
    },
    count: (wanted) => adviseCount(input, conf, wanted, UNHURRIED),
    size: (bytes) => adviseSize(input, conf, bytes, UNHURRIED),
  }
}

test('more partitions come from minPartitions, and fewer from minSize', async () => {
  const file = over([10 * GiB])
  expect((await file.count(200)).proposals).toMatchObject([{ changes: [{ key: 'minPartitions', value: 200 }] }])
  expect((await file.count(10)).proposals).toMatchObject([
    { changes: [{ key: expect.stringMatching(/minsize$/), value: GiB }] },
  ])
})

test.for([
  { sizes: Array(30).fill(MiB), wanted: 4, obstacle: 'onePerFile', nearest: [30] },
  { sizes: [GiB], ending: '.gz', wanted: 4, obstacle: 'cannotBeCut', nearest: [1] },
  { sizes: [5], wanted: 9, obstacle: 'tooFewBytes', nearest: [5] },
  { sizes: Array(10).fill(GiB), wanted: 24, obstacle: 'steps', nearest: [20, 30] },
])('$obstacle is named, with the nearest counts', async ({ sizes, ending, wanted, obstacle, nearest }) => {
  const advice = await over(sizes, 'textFile', ending).count(wanted)
  expect([advice.obstacle, advice.proposals.map((proposal) => proposal.partitionCount)]).toEqual([obstacle, nearest])
})

test.for(['textFile', 'newAPIHadoopFile', 'dataFrame'])(
  '%s reaches a size on either side of the block',
  async (api) => {
    for (const bytes of [16 * MiB, 2 * GiB]) {
      expect(await over([10 * GiB], api).size(bytes)).toMatchObject({ proposals: [{ medianBytes: bytes }] })
    }
  },
)

test('every proposal gives what it says, and none changes a block size', async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 900 * MiB }), { minLength: 1, maxLength: 8 })
  const apis = fc.constantFrom('textFile', 'newAPIHadoopFile', 'dataFrame', 'wholeTextFiles')
  await fc.assert(
    fc.asyncProperty(
      sizes,
      apis,
      fc.constantFrom('4.1', '2.4'),
      fc.integer({ min: 1, max: 60 }),
      async (all, api, spark, wanted) => {
        const files = over(all, api, '', spark)
        const { obstacle, proposals } = await files.count(wanted)
        expect(proposals.length).toBeGreaterThan(0)
        for (const { changes, partitionCount } of proposals) {
          expect(files.countWith(changes)).toBe(partitionCount)
          expect(partitionCount === wanted).toBe(obstacle === undefined)
          expect(JSON.stringify(changes)).not.toMatch(/block/)
        }
      },
    ),
    { seed: 1, numRuns: 150 },
  )
})

test('textFile is said to fail only where no split size at all gives the count', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 1, max: 40 }),
      async (sizes, wanted) => {
        const files = over(sizes)
        const counts = Array.from({ length: 60 }, (_, size) =>
          files.countWith([
            { key: 'minPartitions', value: 1000 },
            { key: 'mapred.min.split.size', value: size + 1 },
          ]),
        )
        expect((await files.count(wanted)).obstacle === undefined).toBe(counts.includes(wanted))
      },
    ),
    { seed: 2, numRuns: 200 },
  )
})

test.for(['textFile', 'newAPIHadoopFile', 'dataFrame', 'wholeTextFiles'])(
  '%s proposes no change for a file that cannot be split',
  async (api) => {
    const file = over([8 * MiB], api, '.gz')
    const present = { obstacle: 'cannotBeCut', proposals: [{ changes: [], partitionCount: 1, medianBytes: 8 * MiB }] }
    expect(await file.size(1024)).toEqual(present)
    expect(await file.count(4)).toEqual(present)
    expect(await file.size(8 * MiB)).toEqual({ proposals: present.proposals })
  },
)

test('no proposal has a change that could be left out', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 900 * MiB }), { minLength: 1, maxLength: 5 }),
      fc.constantFrom('textFile', 'newAPIHadoopFile', 'dataFrame', 'wholeTextFiles'),
      fc.constantFrom('', '.gz'),
      fc.integer({ min: 1, max: 40 }),
      async (sizes, api, ending, wanted) => {
        const files = over(sizes, api, ending)
        for (const { proposals } of [await files.count(wanted), await files.size(wanted * 16 * MiB)]) {
          for (const { changes } of proposals) {
            const others = changes.map((left) => changes.filter((change) => change !== left))
            for (const fewer of changes.length > 1 ? [[], ...others] : others)
              expect(files.partitionsWith(fewer)).not.toEqual(files.partitionsWith(changes))
          }
        }
      },
    ),
    { seed: 3, numRuns: 100 },
  )
})
