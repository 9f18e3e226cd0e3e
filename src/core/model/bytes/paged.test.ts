import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { PAGE_BYTES, paged } from './paged'
import { memorySource } from './source'

const bytes = new Uint8Array(createHash('shake128', { outputLength: 3 * PAGE_BYTES + 5 }).digest())

test('gives the bytes of any range near the joins of pages', async () => {
  const source = paged(memorySource(bytes))
  const place = fc.tuple(fc.nat(3), fc.integer({ min: -1100, max: 1100 })).map(([page, by]) => page * PAGE_BYTES + by)
  await fc.assert(
    fc.asyncProperty(place, place, async (one, other) => {
      const [start, end] = [Math.max(0, Math.min(one, other)), Math.max(0, one, other)]
      expect(Buffer.compare(await source.read(start, end), bytes.subarray(start, end))).toBe(0)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('one read serves both sides of an edge between pages', async () => {
  const source = memorySource(bytes)
  const read = vi.spyOn(source, 'read')
  await paged(source).read(PAGE_BYTES - 256, PAGE_BYTES)
  await paged(source).read(PAGE_BYTES - 96, PAGE_BYTES + 96)
  expect(read).toHaveBeenCalledTimes(1)
})
