import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { memorySource } from '../../model/bytes/source'
import { UNHURRIED } from '../../model/job'
import { SAVE_CODECS } from '../../model/scenario'
import { CODECS } from '../table'
import { burrowsWheeler } from './burrows-wheeler'
import { COMPRESSORS } from './compressors'

async function compressed(codec, bytes, chunkSize, job = UNHURRIED) {
  async function* chunks() {
    const memory = new Uint8Array(chunkSize)
    for (let at = 0; at < bytes.length; at += chunkSize) {
      const chunk = bytes.subarray(at, at + chunkSize)
      memory.set(chunk)
      yield memory.subarray(0, chunk.length)
    }
  }
  const pieces = []
  for await (const piece of (await COMPRESSORS[codec]())(chunks(), job)) pieces.push(Buffer.from(piece))
  return Buffer.concat(pieces)
}

async function expanded(codec, bytes) {
  const { open } = CODECS.find(({ name }) => name === codec)
  const stream = await open(memorySource(new Uint8Array(bytes)), { start: 0, length: bytes.length }, 65536, UNHURRIED)
  const buffers = []
  for (let buffer = await stream.fill(); buffer.length > 0; buffer = await stream.fill())
    buffers.push(Buffer.from(buffer))
  return Buffer.concat(buffers)
}

const repeats = fc
  .array(fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 20 }), fc.constantFrom(1, 3, 4, 5, 255, 256, 270, 600)))
  .map((runs) => Buffer.concat(runs.map(([unit, times]) => Buffer.alloc(unit.length * times, unit))))

describe.for(SAVE_CODECS)('%s', (codec) => {
  test('round-trips at any chunk size', async () => {
    await fc.assert(
      fc.asyncProperty(fc.oneof(repeats, fc.uint8Array()), fc.integer({ min: 1, max: 5000 }), async (bytes, size) => {
        expect((await expanded(codec, await compressed(codec, bytes, size))).equals(bytes)).toBe(true)
      }),
      { seed: 3, numRuns: 100 },
    )
  })

  test('round-trips several blocks, and makes text smaller', async () => {
    const text = Buffer.from(Array.from({ length: 40_000 }, (_, row) => `row ${row * row} of the table\n`).join(''))
    const packed = await compressed(codec, text, 100_000)
    expect(packed.length).toBeLessThan(text.length / 2)
    expect((await expanded(codec, packed)).equals(text)).toBe(true)
  })

  test('stops once it is cancelled', async () => {
    const job = { ...UNHURRIED, pace: () => Promise.reject(new Error('Cancelled.')) }
    await expect(compressed(codec, Buffer.from('some text'), 4, job)).rejects.toThrow('Cancelled.')
  })
})

test.for([
  { codec: 'bzip2', hex: '425a683917724538509000000000' },
  { codec: 'deflate', hex: '789c030000000001' },
  { codec: 'snappy', hex: '00000000' },
  { codec: 'lz4', hex: '00000000' },
])('an empty $codec part has the bytes that Spark writes', async ({ codec, hex }) => {
  expect((await compressed(codec, Buffer.alloc(0), 1)).toString('hex')).toBe(hex)
})

test('the Burrows-Wheeler transform equals sorting the rotations', async () => {
  const unit = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength: 1, maxLength: 40, size: 'max' })
  await fc.assert(
    fc.asyncProperty(unit, fc.integer({ min: 1, max: 4 }), async (word, times) => {
      const text = word.repeat(times)
      const rotations = Array.from(text, (_, at) => text.slice(at) + text.slice(0, at)).sort()
      const { lastColumn, origin } = await burrowsWheeler(Buffer.from(text), UNHURRIED)
      expect(Buffer.from(lastColumn).toString()).toBe(rotations.map((rotation) => rotation.at(-1)).join(''))
      expect(rotations[origin]).toBe(text)
    }),
    { seed: 7, numRuns: 1000 },
  )
})
