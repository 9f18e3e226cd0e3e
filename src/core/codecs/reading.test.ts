import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { afterEach, describe, expect, test } from 'vitest'
import { memorySource } from '../model/bytes/source'
import { SparkError } from '../model/errors'
import { UNHURRIED } from '../model/job'
import { partText } from '../stages/read/part-text'
import { DEFAULT_LINES } from '../formats/text/line-options'
import { textFormat } from '../formats/text/text'
import { readSplit } from '../formats/text/read-split'
import { BlockDecoder } from './bzip2/decoder'
import { markersBetween } from './bzip2/markers'
import { setBlockPool } from './bzip2/pool'
import { CODECS } from './table'
import { packed } from './test-support'

const fileOf = (codec, bytes) => ({
  codec: CODECS.find(({ name }) => name === codec),
  node: { source: memorySource(new Uint8Array(bytes)) },
})

/** The records of every split, each followed by LF. */
async function textOf(file, splitSize = Infinity, lines = DEFAULT_LINES) {
  const { size } = file.node.source
  let text = ''
  for (let start = 0; start < size; start += splitSize) {
    const split = { file, start, length: Math.min(splitSize, size - start) }
    for await (const bytes of partText(split, textFormat(lines), UNHURRIED)) text += Buffer.from(bytes).toString()
  }
  return text
}

describe('bzip2', () => {
  afterEach(() => setBlockPool(undefined))

  test('a marker is found at every bit offset, and across the pages of the search', async () => {
    const size = 2 ** 18 + 20
    for (let bit = 8 * (2 ** 18 - 10); bit < 8 * (2 ** 18 + 2); bit++) {
      const bytes = new Uint8Array(size)
      new DataView(bytes.buffer).setBigUint64(bit >> 3, 0x314159265359n << BigInt(16 - (bit & 7)))
      const found = []
      for await (const marker of markersBetween(memorySource(bytes), 0, Infinity, UNHURRIED)) found.push(marker)
      expect(found).toEqual([bit])
    }
  })

  test.for([0, 3])('any splits give each line once, with %i blocks decoded ahead', async (ahead) => {
    const decoder = new BlockDecoder()
    if (ahead) setBlockPool({ ahead, decode: async (...input) => decoder.decode(...input) })
    const block = fc.string({ unit: fc.constantFrom('a', 'b', '\r', '\n'), minLength: 1, maxLength: 8 })
    const blocks = fc.array(block, { minLength: 1, maxLength: 6 })
    await fc.assert(
      fc.asyncProperty(blocks, fc.integer({ min: 1, max: 150 }), async (texts, splitSize) => {
        const bytes = Buffer.concat(await Promise.all(texts.map((text) => packed('bzip2', text))))
        const lines = texts
          .join('')
          .replace(/\r\n?/g, '\n')
          .replace(/[^\n]$/, '$&\n')
        expect(await textOf(fileOf('bzip2', bytes), splitSize)).toBe(lines)
      }),
      { seed: 5 },
    )
  })

  test('splits that are opened again decode nothing again', async () => {
    const decoder = new BlockDecoder()
    let decoded = 0
    setBlockPool({ ahead: 0, decode: (...input) => (decoded++, decoder.decode(...input)) })
    const file = fileOf('bzip2', Buffer.concat([await packed('bzip2', 'a\nb'), await packed('bzip2', 'c\nd\n')]))
    for (const splitSize of [7, 20, 50]) expect(await textOf(file, splitSize)).toBe('a\nbc\nd\n')
    expect(decoded).toBe(2)
  })
})

/** SAMPLE by `zstd -19`. */
const ZSTD = Buffer.from(
  'KLUv/QRojQQA0okWEcCnA0Dcmv+miGxpJ5k4UHFu5PmMO8PZsDrqhO4tnbvpWrLrp8rkC/TtbLFdnypLchz5rWgyVYULpb9QLSZ6M+9O0UtpX3WbHUl++VN6lgkQx5AYSDAESBEsO6gQEPH1N7DjFBsQfpY+IukINrJaTy4VxYXkJNMkoSCHHHzs7GFqPdCYXKYNJ4kNJAjcUh7drqo=',
  'base64',
)
const SAMPLE = Array.from({ length: 60 }, (_, line) => `${line * line} is a square\n`).join('')

test.for(CODECS.map(({ name }) => name))("damage to a %s file gives records or Spark's error", async (codec) => {
  const sound = codec === 'zstd' ? ZSTD : await packed(codec, SAMPLE)
  expect(await textOf(fileOf(codec, sound))).toBe(SAMPLE)
  const place = fc.nat(sound.length - 1)
  let errorCount = 0
  await fc.assert(
    fc.asyncProperty(place, fc.nat(255), fc.option(place), async (at, byte, end) => {
      const damaged = Buffer.from(sound)
        .fill(byte, at, at + 1)
        .subarray(0, end ?? undefined)
      await textOf(fileOf(codec, damaged)).catch((error) => {
        expect(error).toBeInstanceOf(SparkError)
        errorCount++
      })
    }),
    { seed: 5, numRuns: 150 },
  )
  expect(errorCount).toBeGreaterThan(0)
})

describe('a file that expands to gigabytes', () => {
  const repeated = (bytes, times) => Buffer.alloc(bytes.length * times, bytes)
  const lineFeeds = '\n'.repeat(2 ** 23)
  const zstdRun = Buffer.of(2, 0, 16, 10)

  test.for([
    { codec: 'gzip', make: async () => repeated(gzipSync(lineFeeds), 1000) },
    { codec: 'bzip2', make: async () => repeated(await packed('bzip2', lineFeeds), 1000) },
    { codec: 'zstd', make: async () => Buffer.concat([Buffer.from('28b52ffd0058', 'hex'), repeated(zstdRun, 64_000)]) },
  ])('as $codec comes a buffer at a time, and stops when it is cancelled', async ({ codec, make }) => {
    const file = fileOf(codec, await make())
    const controller = new AbortController()
    const job = { ...UNHURRIED, pace: async () => controller.signal.throwIfAborted() }
    let lines = 0
    const line = () => ++lines === 10_000_000 && controller.abort(new Error('cancelled'))
    const split = { file, start: 0, length: file.node.source.size }
    const read = async () => {
      for await (const fetched of readSplit(split, DEFAULT_LINES, { line }, job)) expect(fetched).toBe(lines)
    }
    await expect(read()).rejects.toThrow('cancelled')
    expect(lines).toBeLessThan(10_000_000 + DEFAULT_LINES.bufferSize)
  })
})
