import fc from 'fast-check'
import { expect, test } from 'vitest'
import { concatBytes } from '../../model/bytes/source'
import { packed } from '../../codecs/test-support'
import { UNHURRIED } from '../../model/job'
import { linesOf, splitsOver } from '../../test-support'
import { DEFAULT_LINES } from './line-options'
import { textFormat } from './text'
import { SplitSummary } from './split-summary'

test('counting a compressed split in bulk equals reading it line by line', async () => {
  const text = fc
    .array(fc.constantFrom('a', 'bcd', '\n', '\n', '\r', '\r\n', '\ufeff'), { maxLength: 40, size: 'max' })
    .map((pieces) => pieces.join(''))
  const codecs = fc.constantFrom(['gzip', 'a.gz'], ['bzip2', 'a.bz2'])
  await fc.assert(
    fc.asyncProperty(
      fc.array(text, { minLength: 1, maxLength: 4 }),
      codecs,
      fc.integer({ min: 20, max: 200 }),
      fc.constantFrom(3, 16, 65536),
      async (texts, [codec, name], splitSize, bufferSize) => {
        const splits = splitsOver(
          concatBytes(await Promise.all(texts.map((member) => packed(codec, member)))),
          splitSize,
          name,
        )
        const format = textFormat({ ...DEFAULT_LINES, bufferSize })
        for (let index = 0; index < splits.count; index++) {
          const records = (await linesOf(splits.at(index), format)).filter((line) => line.fate === 'record')
          const summary = new SplitSummary(splits.at(index), format)
          await summary.read(UNHURRIED, Infinity)
          expect([summary.records, summary.lineBytes]).toEqual([
            records.length,
            records.reduce((sum, { start, end }) => sum + end - start, 0),
          ])
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  )
})
