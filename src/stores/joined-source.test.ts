import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blobSource } from './blob-source'
import { joinedSource } from './joined-source'

const partOf = (bytes, onOpen = () => {}) => ({
  size: bytes.length,
  open: () => (onOpen(), blobSource(new Blob([bytes]), 'part')),
})

async function streamed(source, start, end) {
  const chunks = []
  for await (const chunk of source.chunks(start, end)) chunks.push(Buffer.from(chunk))
  return Buffer.concat(chunks)
}

test('any range equals that of the parts end to end', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.uint8Array()), fc.nat(60), fc.nat(60), async (parts, start, length) => {
      const [source, whole] = [joinedSource(parts.map((bytes) => partOf(bytes))), Buffer.concat(parts)]
      const wanted = whole.subarray(start, start + length)
      expect(Buffer.from(await source.read(start, start + length))).toEqual(wanted)
      expect(await streamed(source, start, start + length)).toEqual(wanted)
      expect(Buffer.from(await source.blob.arrayBuffer())).toEqual(whole)
    }),
    { seed: 1 },
  )
})

test('long ranges that are streamed at once keep their own bytes', async () => {
  const parts = [1, 2].map((nth) => new Uint8Array(2_500_000).map((_, at) => (nth * at) % 251))
  const [source, whole] = [joinedSource(parts.map((bytes) => partOf(bytes))), Buffer.concat(parts)]
  const starts = [0, 7, 1_200_000]
  const ranges = await Promise.all(starts.map((start) => streamed(source, start, start + 4_000_000)))
  expect(ranges.map((bytes, nth) => bytes.equals(whole.subarray(starts[nth], starts[nth] + 4_000_000)))).toEqual([
    true,
    true,
    true,
  ])
})

test('a read opens only the parts that it touches, once each', async () => {
  const opened = []
  const source = joinedSource([0, 1, 2].map((nth) => partOf(new Uint8Array(10), () => opened.push(nth))))
  await source.read(10, 20)
  await source.read(15, 21)
  expect(opened).toEqual([1, 2])
})
