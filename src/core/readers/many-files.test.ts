import fc from 'fast-check'
import { median } from 'd3'
import { expect, test } from 'vitest'
import { namespaceOf } from '../fs/scenario-files'
import { UNHURRIED } from '../model/job'
import { parseScenario } from '../model/schema'
import { Conf } from '../model/settings/conf'
import { oneSplitEach } from '../splits/plan'
import { sizesOf } from '../splits/shape'
import { nextFit } from './data-frame/next-fit'
import { piecesOf } from './data-frame/pieces'
import { readerOf } from './readers'

const namespaceWith = (files) => namespaceOf(files.map(([name, size]) => ({ path: `hdfs://nn/d/${name}`, size })))

function list(namespace, api, path = 'hdfs://nn/d') {
  const conf = new Conf(parseScenario({ read: { api, path } }))
  return readerOf(conf).list(namespace, conf)
}

const file = fc.tuple(fc.constantFrom('', '', '.gz'), fc.oneof(fc.nat(12), fc.nat(150)))
const inputs = fc
  .array(file, { minLength: 1, maxLength: 400, size: 'max' })
  .map((files) => list(namespaceWith(files.map(([ending, size], at) => [at + ending, size])), 'dataFrame'))
const cuttings = fc.record({
  maxSplitBytes: fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 5, max: 60 })),
  isSplittable: fc.constantFrom(true, true, false),
  keepsEmpty: fc.boolean(),
})
const all = (splits) => Array.from({ length: splits.count }, (_, index) => splits.at(index))

test('merged pieces are in the order of a plain sort', () => {
  fc.assert(
    fc.property(inputs, cuttings, (input, cutting) => {
      const pieces = piecesOf(input, cutting)
      const sorted = all(pieces.splits).sort((a, b) => b.length - a.length)
      let bytes = 0
      const expected = sorted.map(({ index, length }, rank) => [index, rank, (bytes += length)].join())
      const found = (rank) =>
        [pieces.splitAt(rank), pieces.rankOf(sorted[rank].index), pieces.bytesBefore(rank + 1)].join()
      expect([...sorted.keys()].reverse().map(found).reverse()).toEqual(expected)
      expect(sorted.map((_, rank) => pieces.lengthAt(rank))).toEqual(sorted.map(({ length }) => length))
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('packing by runs of partitions equals packing piece by piece, whatever an opening costs', () => {
  const [capacities, openCosts] = [fc.integer({ min: -5, max: 400 }), fc.integer({ min: -8, max: 70 })]
  fc.assert(
    fc.property(inputs, cuttings, capacities, openCosts, (input, cutting, capacity, openCost) => {
      const pieces = piecesOf(input, cutting)
      const sizes = []
      let load = Infinity
      for (const { length } of all(pieces.splits).sort((a, b) => b.length - a.length)) {
        if (load + length > capacity) [load, sizes[sizes.length]] = [0, 0]
        sizes[sizes.length - 1]++
        load += length + openCost
      }
      const { partitionCount, sizeOf } = nextFit(pieces, capacity, openCost).packing(pieces)
      expect(Array.from({ length: partitionCount }, (_, partition) => sizeOf(partition))).toEqual(sizes)
    }),
    { seed: 3, numRuns: 300 },
  )
})

test('edges are counted from the first file, past files that have no split', () => {
  fc.assert(
    fc.property(inputs, cuttings, (input, cutting) => {
      const { splits } = piecesOf(input, cutting)
      const later = all(splits).filter(({ start }) => start > 0)
      expect(later.map((_, edge) => splits.edges.entryAt(edge))).toEqual(later.map(({ fileIndex }) => fileIndex))
      expect(splits.edges.total).toBe(later.length)
    }),
    { seed: 4, numRuns: 40 },
  )
})

test('the medians are those of all sizes in order', async () => {
  await fc.assert(
    fc.asyncProperty(inputs, cuttings, async (input, cutting) => {
      const { splits } = piecesOf(input, cutting)
      const lengths = all(splits)
        .map(({ length }) => length)
        .sort((a, b) => a - b)
      expect(await sizesOf({ splits, packing: oneSplitEach(splits) }, UNHURRIED)).toMatchObject({
        median: median(lengths) ?? 0,
        medianOfOthers: median(lengths.slice(0, -1)),
      })
    }),
    { seed: 2, numRuns: 40 },
  )
})

test('readers that list the same files share them, until the files change', () => {
  const namespace = namespaceWith([
    ['a.txt', 3],
    ['b.gz', 4],
  ])
  const first = list(namespace, 'textFile')
  for (const api of ['newAPIHadoopFile', 'wholeTextFiles', 'dataFrame']) {
    expect(list(namespace, api).files).toBe(first.files)
  }
  expect(list(namespace, 'textFile', 'hdfs://nn/d/*').offsets).toBe(first.offsets)
  namespace.put('hdfs://nn/d/b.gz', { type: 'file', origin: 'listed', size: 5 })
  expect(list(namespace, 'textFile').totalSize).toBe(8)
})

test('a reader that takes an ending its own way leaves the others as they are', () => {
  const namespace = namespaceWith([['a.gzip', 3]])
  const inputs = ['textFile', 'wholeTextFiles', 'dataFrame'].map((api) => list(namespace, api))
  expect(inputs.map(({ files, unsplittable }) => [!!files[0].codec, unsplittable[0]])).toEqual([
    [false, 0],
    [true, 1],
    [true, 0],
  ])
})

test('a plan of whole files keeps its groups when another is made of the same files', () => {
  const input = list(namespaceWith([5, 1, 4, 2, 3].map((size, at) => [at, size])), 'wholeTextFiles')
  function planWith(minPartitions) {
    const conf = new Conf(parseScenario({ read: { api: 'wholeTextFiles', path: 'hdfs://nn/d', minPartitions } }))
    return readerOf(conf).plan(input, conf).packing
  }
  const [few, many] = [planWith(2), planWith(15)]
  const found = [few, many, few].map((packing) => [packing.partitionOf(3), packing.sizeOf(0), packing.bytesOf(1)])
  expect(found).toEqual([
    [1, 3, 5],
    [3, 1, 1],
    [1, 3, 5],
  ])
})
