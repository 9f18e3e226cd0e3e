import fc from 'fast-check'
import { expect, test } from 'vitest'
import { memorySource } from '../../model/bytes/source'
import { UNHURRIED } from '../../model/job'
import { DEFAULT_LINES, MAPRED, MAPREDUCE } from '../../formats/text/line-options'
import { textFormat } from '../../formats/text/text'
import { partText } from './part-text'
import { PartWriter } from './part-writer'
import { Spool, sizeOf } from '../../output/spool'

const ATOMS = [
  '61',
  '0a',
  '0d',
  '0d0a',
  'efbbbf',
  'c3a9',
  'e282ac',
  'f09f9880',
  'efbfbd',
  'eda080',
  'ed',
  'e282',
  '80',
  'ff',
]
const contents = fc
  .array(fc.constantFrom(...ATOMS), { maxLength: 30 })
  .map((atoms) => Buffer.from(atoms.join(''), 'hex'))

/** Hands out chunks of one size in one piece of memory, as a browser's stream does. */
function fileOf(bytes, chunkSize) {
  const memory = new Uint8Array(chunkSize)
  async function* chunks(start, end) {
    for (let at = start; at < end; at += chunkSize) {
      const chunk = bytes.subarray(at, Math.min(at + chunkSize, end))
      memory.fill(0x58).set(chunk)
      yield memory.subarray(0, chunk.length)
    }
  }
  const source = { ...memorySource(new Uint8Array(bytes)), chunks, blob: new Blob([bytes]) }
  return { path: 'file:/a', node: { size: bytes.length, source } }
}

function splitsOf(file, size) {
  return Array.from({ length: Math.ceil(file.node.size / size) || 1 }, (_, nth) => ({
    file,
    start: nth * size,
    length: Math.min(size, file.node.size - nth * size),
  }))
}

async function plainHex(split, format) {
  let hex = ''
  for await (const bytes of partText(split, format, UNHURRIED)) hex += Buffer.from(bytes).toString('hex')
  return hex
}

test('the bulk writer equals the plain one, at any chunk size and in any order of splits', async () => {
  const sizes = fc.integer({ min: 1, max: 24 })
  const picks = fc.array(fc.nat(), { maxLength: 6 })
  await fc.assert(
    fc.asyncProperty(
      contents,
      contents,
      sizes,
      sizes,
      sizes,
      picks,
      async (a, b, chunkSize, size, bufferSize, more) => {
        const format = textFormat({
          ...DEFAULT_LINES,
          bufferSize,
          recordReader: more.length % 2 === 1 ? MAPREDUCE : MAPRED,
        })
        const inOrder = [a, b].flatMap((bytes) => splitsOf(fileOf(bytes, chunkSize), size))
        const writer = new PartWriter(format, UNHURRIED)
        for (const split of [...inOrder, ...more.map((pick) => inOrder[pick % inOrder.length])]) {
          let hex = ''
          for await (const { bytes, origin } of writer.pieces(split)) {
            // A piece that names an origin may be replaced by what lies there.
            const written = origin
              ? await split.file.node.source.read(origin.start, origin.start + bytes.length)
              : bytes
            expect(Buffer.compare(written, bytes)).toBe(0)
            hex += Buffer.from(written).toString('hex')
          }
          expect(hex).toBe(await plainHex(split, format))
        }
      },
    ),
    { seed: 5, numRuns: 1500 },
  )
})

async function spooled(bytes) {
  const spool = new Spool()
  const [split] = splitsOf(fileOf(bytes, 2 ** 20), bytes.length)
  for await (const piece of new PartWriter(textFormat(DEFAULT_LINES), UNHURRIED).pieces(split)) await spool.write(piece)
  const segments = spool.finish()
  const held = sizeOf(segments.filter((segment) => !(segment instanceof Blob)))
  return { held, bytes: Buffer.from(await new Blob(segments).arrayBuffer()) }
}

test('of one long line without an end, only the added LF is held', async () => {
  const line = Buffer.alloc(12 * 2 ** 20, 'é')
  const { held, bytes } = await spooled(Buffer.concat([Buffer.from('\ufeff'), line]))
  expect(held).toBe(1)
  expect(bytes.equals(Buffer.concat([line, Buffer.from('\n')]))).toBe(true)
})

test('changed bytes are handed over, and fall in place between the slices', async () => {
  const text = 'a line\n'.repeat(400_000) + 'a Windows line\r\n'.repeat(1_500_000) + 'a line\n'.repeat(400_000)
  const { held, bytes } = await spooled(Buffer.from(text))
  expect(held).toBeLessThan(8 * 2 ** 20)
  expect(bytes.equals(Buffer.from(text.replaceAll('\r', '')))).toBe(true)
})

test('a line that is dropped for its length leaves its neighbours whole', async () => {
  const [split] = splitsOf(fileOf(Buffer.from(`abc\n${'x'.repeat(5000)}\nabcd\nde`), 7), 6000)
  const hex = await plainHex(split, textFormat({ ...DEFAULT_LINES, maxLineLength: 5, bufferSize: 16 }))
  expect(Buffer.from(hex, 'hex').toString()).toBe('abc\nde\n')
})
