import fc from 'fast-check'
import { expect, test } from 'vitest'
import { countRowMarks } from './count-row-marks'

const OPENERS = new Uint8Array(256).fill(1, 33)
// 14 is the byte that a line end before it can make look like one.
const row = fc
  .string({ unit: fc.constantFrom('a', '\t', '\0', '\x0e', '\xff'), maxLength: 50 })
  .map((rest) => `a${rest}`)
const end = fc.oneof({ weight: 20, arbitrary: fc.constantFrom('\n', '\r', '\r\n') }, fc.constantFrom('\n\n', '\n '))

test('rows are counted in groups of bytes as they are one by one', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(row, end), { minLength: 3 }), fc.nat(9), fc.nat(9), (lines, from, cut) => {
      const text = lines.flat().join('')
      const to = Math.max(from, text.length - cut)
      const ends = [...text.matchAll(/\n|\r(?!\n)/g)].filter(({ index }) => index >= from && index < to)
      const areRows = ends.every(({ index }) => text[index + 1] === 'a')
      if (to > text.length) return
      expect(countRowMarks(Buffer.from(text, 'latin1'), from, to, OPENERS)).toBe(areRows ? ends.length : -1)
    }),
    { seed: 1, numRuns: 500 },
  )
})
