import fc from 'fast-check'
import { sum } from 'd3'
import { expect, test } from 'vitest'
import { BATCH, Sums } from './sums'

test('sums give what a list of all running sums would, asked in any order', () => {
  const entries = fc.array(fc.oneof(fc.constant(0), fc.nat(3), fc.nat(2 ** 30)), { maxLength: 130, size: 'max' })
  fc.assert(
    fc.property(entries, fc.array(fc.nat(), { minLength: 20 }), (entries, picks) => {
      const sums = new Sums(entries.length, (from, to, into) => into.set(entries.slice(from, to)))
      const starts = entries.map((_, entry) => sum(entries.slice(0, entry)))
      expect([sums.total, sums.before(entries.length)]).toEqual([sum(entries), sum(entries)])
      for (const entry of entries.length > 0 ? picks.map((pick) => pick % entries.length) : []) {
        expect(sums.entryAt(starts[entry])).toBe(starts.lastIndexOf(starts[entry]))
        expect([sums.before(entry), sums.at(entry)]).toEqual([starts[entry], entries[entry]])
        if (entries[entry] > 0) expect(sums.entryAt(starts[entry] + entries[entry] - 1)).toBe(entry)
      }
    }),
    { seed: 1 },
  )
})

test.each([BATCH - 1, BATCH, BATCH + 1, 2 * BATCH + 40])('sums run on over the batches of %i entries', (count) => {
  const sums = new Sums(count, (from, to, into) => into.set(Array.from({ length: to - from }, (_, nth) => from + nth)))
  const before = (entry) => (entry * (entry - 1)) / 2
  expect([sums.total, sums.before(count), sums.before(count - 1)]).toEqual([count, count, count - 1].map(before))
})
