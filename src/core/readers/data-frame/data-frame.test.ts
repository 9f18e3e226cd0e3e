import fc from 'fast-check'
import { expect, test } from 'vitest'
import { atOnce } from '../../model/stepwise'
import { planned } from '../../test-support'
import type { Grouping } from '../../splits/groups'
import { splitsOf } from '../../splits/plan'
import { longestFirst } from '../../splits/longest-first'

function planOf(files, settings = {}, options = {}) {
  const entries = Object.entries(settings).filter(([, value]) => value !== undefined)
  return planned({
    files: Object.entries(files).map(([name, size]) => ({ path: `file:///data/${name}`, size })),
    conf: Object.fromEntries(entries.map(([name, value]) => [`spark.sql.files.${name}`, value])),
    read: { api: 'dataFrame', path: '/data', options },
  }).plan
}

test('packing by runs equals packing one piece at a time', () => {
  const file = fc.tuple(fc.constantFrom('', '', '.gz'), fc.nat(200))
  const settings = fc.record({
    maxPartitionBytes: fc.integer({ min: 1, max: 120 }),
    openCostInBytes: fc.integer({ min: 1, max: 30 }),
    maxPartitionNum: fc.option(fc.integer({ min: 1, max: 20 }), { nil: undefined }),
  })
  fc.assert(
    fc.property(fc.array(file, { minLength: 1, maxLength: 9 }), settings, (files, given) => {
      const plan = planOf(Object.fromEntries(files.map(([ending, size], at) => [`${at}${ending}`, size])), given)
      const { splits, reasons } = plan
      const packing = plan.packing as Grouping
      const capacity = reasons.repacked?.capacity ?? reasons.maxSplitBytes
      const pieces = Array.from({ length: splits.count }, (_, index) => splits.at(index))
      const expected = []
      let load = Infinity
      for (const piece of pieces.toSorted((a, b) => b.length - a.length)) {
        if (load + piece.length > capacity) {
          expected.push([])
          load = 0
        }
        expected.at(-1).push(piece)
        load += piece.length + given.openCostInBytes
      }

      expect(packing.partitionCount).toBe(expected.length)
      for (const [partition, members] of expected.entries()) {
        expect([...splitsOf(plan, partition)]).toEqual(members)
        expect(packing.bytesOf(partition)).toBe(members.reduce((sum, { length }) => sum + length, 0))
        for (const { index } of members) expect(packing.partitionOf(index)).toBe(partition)
      }
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('lengths of any size sort longest first, with ties in order', () => {
  const length = fc.oneof(fc.nat(3), fc.nat(5000), fc.maxSafeNat())
  fc.assert(
    fc.property(fc.array(length), (lengths) => {
      const sorted = atOnce(
        longestFirst({
          files: Uint32Array.from(lengths.keys()),
          lengths: Float64Array.from(lengths),
        }),
      ).files
      expect([...sorted]).toEqual([...lengths.keys()].sort((a, b) => lengths[b] - lengths[a]))
    }),
    { seed: 2 },
  )
})

test('a terabyte in pieces of one byte is planned, and packed again', () => {
  const tiny = { maxPartitionBytes: 1, openCostInBytes: 0 }
  expect(planOf({ a: 2 ** 40 }, tiny).packing.partitionCount).toBe(2 ** 40)
  const { packing } = planOf({ a: 2 ** 40 }, { ...tiny, maxPartitionNum: 4 })
  expect([packing.partitionCount, packing.sizeOf(3), packing.partitionOf(2 ** 39)]).toEqual([4, 2 ** 38, 2])
})

test('the files that Spark leaves unread are counted', () => {
  expect(planOf({ a: 1, 'sub/b': 1, 'sub/_SUCCESS': 0 }).reasons).toMatchObject({
    unreadCount: 1,
    firstUnread: 'file:/data/sub/b',
  })
  expect(planOf({ a: 1, 'day=1/b': 1 }).reasons).toMatchObject({
    partitionColumns: ['day'],
    firstUnread: 'file:/data/a',
  })
})

test('what a scenario cannot follow is refused by name', () => {
  expect(() => planOf({ a: 1 }, {}, { MODIFIEDAFTER: '2020-01-01T00:00:00' })).toThrow(/option modifiedAfter/)
  expect(() => planOf({ a: 1, '_spark_metadata/0': 1 })).toThrow(/stream's log/)
})
