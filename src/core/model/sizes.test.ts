import fc from 'fast-check'
import { expect, test } from 'vitest'
import { InputError } from './errors'
import { formatExactSize, formatSize, parseCount, parseSize } from './sizes'

const MiB = 2 ** 20

test.for([
  ['64', 64],
  ['128m', 128 * MiB],
  ['  128 MB\r\n', 128 * MiB],
  ['128\u00a0mib', 128 * MiB],
  ['128 megabytes', 128 * MiB],
  ['1.5 GiB', 1536 * MiB],
  ['1,5 GiB', 1536 * MiB],
  ['134,217,728', 128 * MiB],
  ['134.217.728 B', 128 * MiB],
  ['134 217 728 bytes', 128 * MiB],
  ['0x8000000', 128 * MiB],
  ['0x1b', 27],
  ['1e6', 1_000_000],
  ['６４', 64],
])('%j is a size', ([text, bytes]) => {
  expect(parseSize(text)).toBe(bytes)
})

test.for([
  ['', /Type a size/],
  ['banana', /“banana” is not a size/],
  ['12 34', /not a size/],
  ['0', /too small/],
  ['-5', /too small/],
  ['1.5', /not a whole number of bytes/],
  ['1.000', /not a whole number of bytes/],
  ['99999 PiB', /too large/],
  ['1e999', /too large/],
])('%j is refused with its cause', ([text, message]) => {
  expect(() => parseSize(text)).toThrow(message)
})

test('a count is a whole number that fits an Int', () => {
  expect(parseCount(' 1,007 ')).toBe(1007)
  expect(() => parseCount('2.5')).toThrow(/not a whole number/)
  expect(() => parseCount('3000000000')).toThrow(/the maximum is 2,147,483,647/)
})

test('sizes are shown in binary units', () => {
  expect([0, 1023, 1536, 140.8 * MiB].map(formatSize)).toEqual(['0 B', '1,023 B', '1.5 KiB', '141 MiB'])
  expect([64, 1536 * MiB, 1088 * MiB, MiB + 1].map(formatExactSize)).toEqual([
    '64 B',
    '1.5 GiB',
    '1,088 MiB',
    '1,048,577 B',
  ])
})

test('an exact size reads back as itself', () => {
  const sizes = fc.tuple(fc.integer({ min: 1, max: 5000 }), fc.nat(40)).map(([amount, power]) => amount * 2 ** power)
  fc.assert(
    fc.property(sizes, (bytes) => parseSize(formatExactSize(bytes)) === bytes),
    { seed: 1 },
  )
})

test('any text gives a whole size or a clear error', () => {
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'0129.,-xek miBg\n') }))
  const isClear = (parse, text) => {
    try {
      return Number.isSafeInteger(parse(text))
    } catch (error) {
      return error instanceof InputError
    }
  }
  fc.assert(
    fc.property(texts, (text) => isClear(parseSize, text) && isClear(parseCount, text)),
    { seed: 2, numRuns: 3000 },
  )
})
