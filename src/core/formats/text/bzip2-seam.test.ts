import { expect, test } from 'vitest'
import { UNHURRIED } from '../../model/job'
import { DEFAULT_LINES } from './line-options'
import { splitsOver } from '../../test-support'
import { packed } from '../../codecs/test-support'
import { blocksIn } from './bzip2-ownership'
import { seamOf } from './bzip2-seam'

/** One block for each text, and one split for each byte. */
async function blocksOf(texts) {
  const bytes = new Uint8Array(Buffer.concat(await Promise.all(texts.map((text) => packed('bzip2', text)))))
  const splits = splitsOver(bytes, 1, 'a.bz2')
  const blocks = []
  for await (const block of blocksIn(splits, 0, 0, bytes.length, UNHURRIED)) blocks.push(block)
  return { splits, blocks }
}

test('a block goes to the split that holds its marker, but the first to the first split', async () => {
  const firstSize = (await packed('bzip2', 'a\n')).length
  const { blocks } = await blocksOf(['a\n', 'b\n'])
  expect(blocks).toMatchObject([
    { start: 4, end: firstSize + 4, split: 0 },
    { start: firstSize + 4, split: firstSize + 4 },
  ])
})

// Between the last two blocks. `past` and `discarded` count from where they meet.
test.for([
  { texts: ['a\nb', 'cd\ne\n'], cut: 'insideLine', past: 3, discarded: 3, kept: 2 },
  { texts: ['a\nb\n', 'cd\ne\n'], cut: 'lineStart', past: 3, discarded: 3, kept: 2 },
  { texts: ['a\nb\r', '\nc\n'], cut: 'insideCrLf', past: 1, discarded: 1, kept: 2 },
  { texts: ['a\nb\r', 'c\nd\n'], cut: 'lineStart', past: 2, discarded: 2, kept: 2 },
  { texts: ['a\n', 'b\nc', 'no end'], cut: 'insideLine', past: 6, discarded: 6, kept: 0 },
  { texts: ['a\nb', 'still b', 'b\nc\n'], cut: 'insideLine', past: undefined, discarded: 2, kept: 2 },
  { texts: ['a<|>b<', '|>c<|>d'], delimiter: '<|>', cut: 'insideDelimiter', past: 6, discarded: 6, kept: 1 },
])('$texts meet $cut', async ({ texts, delimiter, ...expected }) => {
  const { splits, blocks } = await blocksOf(texts)
  const format = { ...DEFAULT_LINES, delimiter: delimiter && new TextEncoder().encode(delimiter) }
  const { at, cut, earlier, later, windows } = await seamOf(splits, blocks.at(-2), blocks.at(-1), format, UNHURRIED)
  const past = earlier && earlier.to - at
  expect({ cut, past, discarded: later.from - at, kept: later.to - later.from }).toEqual(expected)
  expect(Buffer.from(windows[0].bytes).toString()).toBe(texts.slice(-2).join(''))
})
