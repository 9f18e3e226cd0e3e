import { createHash } from 'node:crypto'
import zlib from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { crc32 } from './crc32'

test("equals zlib's, wherever the bytes are cut", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), fc.nat(200), (bytes, cut) => {
      expect(crc32(bytes.subarray(cut), crc32(bytes.subarray(0, cut), 0)) >>> 0).toBe(zlib.crc32(bytes))
    }),
    { seed: 2 },
  )
})

test("equals zlib's over lengths that are divided first", () => {
  const all = createHash('shake128', { outputLength: 2_500_000 }).digest()
  const place = fc.oneof(fc.nat(9), fc.integer({ min: 183_270, max: 183_300 }), fc.nat(all.length))
  fc.assert(
    fc.property(place, place, (cut, length) => {
      const [first, second] = [all.subarray(0, cut), all.subarray(cut, cut + length)]
      expect(crc32(second, crc32(first, 0)) >>> 0).toBe(zlib.crc32(all.subarray(0, cut + length)))
    }),
    { seed: 3 },
  )
})
