import { expect, test } from 'vitest'
import { UNHURRIED } from '../model/job'
import { READ_APIS } from '../model/scenario'
import { planned } from '../test-support'
import { focusOf } from './focus'
import { isSkewed, medianFileSize, sizesOf } from './shape'
import { tallyOf } from './tally'

const [KiB, MiB] = [2 ** 10, 2 ** 20]

function over(sizes, api = 'newAPIHadoopFile') {
  const files = Object.entries(sizes).map(([name, size]) => ({ path: `hdfs://nn/data/${name}`, size }))
  return planned({ files, read: { api, path: 'hdfs://nn/data' } })
}

test.for(READ_APIS)('%s: a small log beside a large gzip file is skewed', async (api) => {
  const { plan, input } = over({ 'a.gz': 7.5 * MiB, 'b.log': 27 * KiB }, api)
  const sizes = await sizesOf(plan, UNHURRIED)
  expect(sizes).toMatchObject({ median: (7.5 * MiB + 27 * KiB) / 2, medianOfOthers: 27 * KiB })
  expect(isSkewed(sizes, input)).toBe(true)
})

test.for([
  { files: { a: 10 }, median: 10, medianOfOthers: undefined, skewed: false },
  { files: { a: 10, b: 39 }, median: 24.5, medianOfOthers: 10, skewed: false },
  { files: { a: 10, b: 40 }, median: 25, medianOfOthers: 10, skewed: true },
  { files: { a: 10, b: 90, c: 90 }, median: 90, medianOfOthers: 50, skewed: false },
  { files: { a: 10, b: 10, c: 90, d: 90 }, median: 50, medianOfOthers: 10, skewed: true },
])('the median of $files is $median', async ({ files, median, medianOfOthers, skewed }) => {
  const { plan, input } = over(files)
  const sizes = await sizesOf(plan, UNHURRIED)
  expect([sizes.median, medianFileSize(input), sizes.medianOfOthers]).toEqual([median, median, medianOfOthers])
  expect(isSkewed(sizes, input)).toBe(skewed)
})

test('the short rest of one file is no skew', async () => {
  const { plan, input } = over({ a: 144 * MiB })
  const sizes = await sizesOf(plan, UNHURRIED)
  expect([sizes.medianOfOthers, isSkewed(sizes, input)]).toEqual([16 * MiB, false])
})

test('an empty file does not stand for an input of gzip files, and bzip2 is not among the unsplittable', () => {
  expect(focusOf(over({ a: 0, 'b.gz': 5 }).input)).toBe(1)
  expect(tallyOf(over({ 'a.gz': 5, 'b.gz': 7, 'c.gz': 0, 'd.bz2': 9 }).input)).toMatchObject({
    unsplittable: 2,
    largestUnsplittable: { path: 'hdfs://nn/data/b.gz', size: 7 },
  })
})
