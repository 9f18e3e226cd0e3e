import { expect, test } from 'vitest'
import { faster, lineOf, within } from './rows.mjs'

test('a goal is missed when one run misses it, whatever the median does', () => {
  expect(lineOf(faster('Count', [10, 10, 30], 'Spark', [40, 50, 45], 2))).toBe(
    '| Count | 10 ms | Spark: 45 ms | 1.5 to 5× as fast | at least 2× | **missed** |',
  )
  expect(lineOf(within('Memory', [100, 256], 256, 'MiB'))).toMatch(/0.391 to 1× as much \| at most 1× \| met/)
  expect(lineOf(within('Memory', [100, 100, 257], 256, 'MiB'))).toMatch(/missed/)
})

test('a row without a goal is neither met nor missed', () => {
  expect(lineOf(faster('Count', [10], 'Spark', [40]))).toBe('| Count | 10 ms | Spark: 40 ms | 4× as fast | none |  |')
})
