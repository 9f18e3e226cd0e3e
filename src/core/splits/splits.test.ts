import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UNHURRIED } from '../model/job'
import { inputOf } from './input'
import { cellsIn, splitLane } from '../../worker/map/lanes'
import { oneSplitEach } from './plan'
import { sizesOf } from './shape'
import { countWithSlop, cutFiles } from './splits'
import { chooseSplitSize } from '../readers/text-file/split-size'

function cut(sizes, splitSize, ignoreEmpty = true) {
  const files = sizes.map((size, index) => ({
    path: `file:/${index}`,
    scheme: 'file',
    node: { type: 'file', origin: 'listed', size },
  }))
  return cutFiles(
    inputOf(files, () => undefined),
    () => splitSize,
    ignoreEmpty,
  )
}

const all = (splits) => Array.from({ length: splits.count }, (_, index) => splits.at(index))
const fileSizes = fc.array(fc.oneof(fc.constant(0), fc.nat(40), fc.nat(3000)), { minLength: 1, maxLength: 8 })
const splitSize = fc.integer({ min: 1, max: 400 })

test.for([
  { rule: 'the goal wins under a larger block', given: [3, 1, 64], splitSize: 3, decidedBy: 'goalSize' },
  { rule: 'the block caps the goal', given: [135, 1, 64], splitSize: 64, decidedBy: 'blockSize' },
  { rule: 'a zero goal rises to the minimum', given: [0, 1, 64], splitSize: 1, decidedBy: 'minSize' },
  { rule: 'the minimum overrules the block', given: [135, 100, 64], splitSize: 100, decidedBy: 'minSize' },
])('$rule', ({ given, splitSize, decidedBy }) => {
  expect(chooseSplitSize(...given)).toEqual({ splitSize, decidedBy })
})

test('splits tile each file, and only the last is uneven, by at most a tenth', () => {
  fc.assert(
    fc.property(fileSizes, splitSize, fc.boolean(), (sizes, size, ignoreEmpty) => {
      const expected = sizes.flatMap((fileSize, fileIndex) => {
        const pieces = []
        let start = 0
        for (; (fileSize - start) / size > 1.1; start += size) pieces.push({ fileIndex, start, length: size })
        return fileSize === 0 && ignoreEmpty ? [] : [...pieces, { fileIndex, start, length: fileSize - start }]
      })
      expect(all(cut(sizes, size, ignoreEmpty))).toMatchObject(expected)
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('a file is cut where the rest passes 1.1 splits, to the byte and at any size', () => {
  const splitSizes = fc.oneof(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 1, max: 2 ** 50 }))
  fc.assert(
    fc.property(splitSizes, fc.nat(3), fc.integer({ min: -2, max: 2 }), (splitSize, cuts, by) => {
      const size = Math.max(0, cuts * splitSize + Math.floor(splitSize * 1.1) + by)
      let count = 1
      for (let rest = size; rest / splitSize > 1.1; rest -= splitSize) count++
      expect(countWithSlop(size, splitSize)).toBe(count)
    }),
    { seed: 3, numRuns: 2000 },
  )
  expect([2 ** 53 - 1, 2 ** 63].map((splitSize) => countWithSlop(2 ** 53 - 1, splitSize))).toEqual([1, 1])
})

test('the cells of a lane cover the axis and count every split once', () => {
  fc.assert(
    fc.property(fileSizes, splitSize, fc.double({ min: 0, max: 200, noNaN: true }), (sizes, size, minBytes) => {
      const splits = cut(sizes, size)
      const cells = cellsIn(splitLane(splits), 0, splits.input.totalSize, minBytes)
      expect([0, ...cells.map((cell) => cell.end)]).toEqual([
        ...cells.map((cell) => cell.start),
        splits.input.totalSize,
      ])
      expect(cells.reduce((sum, cell) => sum + cell.count, 0)).toBe(splits.count)
    }),
    { seed: 2, numRuns: 300 },
  )
})

test('a terabyte of 1-byte splits is a count and a few hundred cells', () => {
  const splits = cut([2 ** 40], 1)
  expect(splits.count).toBe(2 ** 40)
  expect(cellsIn(splitLane(splits), 0, 2 ** 40, 2 ** 32)).toHaveLength(256)
})

test('the sizes of the partitions come from the runs', async () => {
  const splits = cut([100, 100, 100, 1400], 850)
  const sizes = await sizesOf({ splits, packing: oneSplitEach(splits) }, UNHURRIED)
  expect(sizes).toMatchObject({ median: 100, largest: { bytes: 850, partition: 3 } })
  expect([sizes.histogram[7], sizes.histogram[10]]).toEqual([3, 2])
})
