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
async function staged(ranges, blob = BLOB) {
  const pieces = new Pieces()
  const log = { claims: { take: async () => () => {} }, replica: { pieces } }
  const staging = new Staging({ stage: async (_, piece) => piece }, log, (write) => write(), 0, UNHURRIED)
  const spans = []
  for (const range of ranges) spans.push(await staging.add('hdfs://nn/part', { blob, range }))
  await staging.flush()
  return spans.map((ofFile) => pieces.sourceOf('hdfs://nn/part', ofFile, (id) => staging.pieces.get(id)))
}

afterEach(() => vi.restoreAllMocks())

test('ranges of one Blob hold their own bytes, in any order and of any size, stored or not', async () => {
  const range = fc
    .tuple(
      fc.oneof(fc.nat(BYTES.length), fc.constant(1024 * KiB - 1)),
      fc.constantFrom(0, 1, 1000, 64 * KiB, 64 * KiB + 1, 256 * KiB, 256 * KiB + 1, BYTES.length),
    )
    .map(([start, size]) => ({ start, end: Math.min(start + size, BYTES.length) }))
  const property = fc.asyncProperty(fc.array(range, { maxLength: 12 }), async (ranges) => {
    const sources = await staged(ranges)
    for (const [nth, range] of ranges.entries()) {
      const expected = BYTES.subarray(range.start, range.end)
      for (const source of [sources[nth], sourceOfStored({ blob: BLOB, range }, 'part')]) {
        expect([source.size, source.blob.size]).toEqual([expected.length, expected.length])
        expect(expected.equals(await source.read(0, BYTES.length))).toBe(true)
        expect(expected.subarray(1, 700).equals(await source.read(1, 700))).toBe(true)
      }
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 30 })
})

test('3,072 small files that share a Blob of 3 MiB are stored with three reads, and read back with three', async () => {
  const [slices, reads] = ['slice', 'arrayBuffer'].map((method) => vi.spyOn(Blob.prototype, method))
  const ranges = Array.from({ length: 3072 }, (_, nth) => ({ start: nth * KiB, end: (nth + 1) * KiB }))
  const sources = await staged(ranges, new Blob([BYTES]))
  expect([slices.mock.calls.length, reads.mock.calls.length]).toEqual([3, 3])
  const chunks = []
  for (const source of sources) for await (const chunk of source.chunks(0, KiB)) chunks.push(chunk)
  expect(Buffer.concat(chunks).equals(BYTES)).toBe(true)
  expect([slices.mock.calls.length, reads.mock.calls.length]).toEqual([6, 6])
})
