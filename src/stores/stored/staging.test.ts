import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { UNHURRIED } from '../../core/model/job'
import { sourceOfStored } from '../stored-bytes'
import { Pieces } from './pieces'
import { Staging } from './staging'

const KiB = 1024
const BYTES = Buffer.from(Int32Array.from({ length: 768 * KiB }, (_, at) => at).buffer)
const BLOB = new Blob([BYTES])

/** Stores each range as a file, and gives a source for each. */
async function staged(ranges) {
  const pieces = new Pieces()
  const log = { claims: { take: async () => () => {} }, replica: { pieces } }
  const staging = new Staging({ stage: async (_, piece) => piece }, log, (write) => write(), 0, UNHURRIED)
  const spans = []
  for (const range of ranges) spans.push(await staging.add('hdfs://nn/part', { blob: BLOB, range }))
  await staging.flush()
  return spans.map((ofFile) => pieces.sourceOf('hdfs://nn/part', ofFile, (id) => staging.pieces.get(id)))
}

afterEach(() => vi.restoreAllMocks())

test('ranges of one Blob hold their own bytes, in any order and of any size, stored or not', async () => {
  const range = fc
    .tuple(fc.nat(BYTES.length), fc.constantFrom(0, 1, 1000, 256 * KiB, 256 * KiB + 1, BYTES.length))
    .map(([start, size]) => ({ start, end: Math.min(start + size, BYTES.length) }))
  const property = fc.asyncProperty(fc.array(range, { maxLength: 12 }), async (ranges) => {
    const sources = await staged(ranges)
    for (const [nth, range] of ranges.entries()) {
      const expected = BYTES.subarray(range.start, range.end)
      for (const source of [sources[nth], sourceOfStored({ blob: BLOB, range }, 'part')]) {
        expect([source.size, source.blob.size]).toEqual([expected.length, expected.length])
        expect(expected.equals(await source.read(0, BYTES.length))).toBe(true)
      }
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 30 })
})

test('3,072 small files that share a Blob of 3 MiB are stored with three reads', async () => {
  const [slices, reads] = ['slice', 'arrayBuffer'].map((method) => vi.spyOn(Blob.prototype, method))
  await staged(Array.from({ length: 3072 }, (_, nth) => ({ start: nth * KiB, end: (nth + 1) * KiB })))
  expect([slices.mock.calls.length, reads.mock.calls.length]).toEqual([3, 3])
})
