import { createHash } from 'node:crypto'
import zlib from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEGREE, MAX_DIVIDED_BYTES, crc32 } from './crc32'

test("equals zlib's, wherever the bytes are cut", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), fc.nat(200), (bytes, cut) => {
      expect(crc32(bytes.subarray(cut), crc32(bytes.subarray(0, cut), 0)) >>> 0).toBe(zlib.crc32(bytes))
    }),
    { seed: 2 },
  )
})

const all = createHash('shake128', { outputLength: 2_500_000 }).digest()

test.for([2 * DEGREE, MAX_DIVIDED_BYTES, MAX_DIVIDED_BYTES + 2 * DEGREE])(
  "equals zlib's at every length around %i, where the method changes",
  (threshold) => {
    for (let length = threshold - 16; length <= threshold + 16; length++) {
      const bytes = all.subarray(3, 3 + length)
      expect(crc32(bytes, 12345) >>> 0).toBe(zlib.crc32(bytes, 12345))
    }
  },
)

test("equals zlib's over long runs of bytes", () => {
  const place = fc.oneof(fc.nat(9), fc.nat(all.length))
  fc.assert(
    fc.property(place, place, (cut, length) => {
      const [first, second] = [all.subarray(0, cut), all.subarray(cut, cut + length)]
      expect(crc32(second, crc32(first, 0)) >>> 0).toBe(zlib.crc32(all.subarray(0, cut + length)))
    }),
    { seed: 3 },
  )
})
