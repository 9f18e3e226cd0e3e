import { expect, test } from 'vitest'
import { SourceCache } from './source-cache'

test('the least recently used value goes once the weight is passed', async () => {
  const cache = new SourceCache(20, () => 10)
  const source = {}
  const loaded = []
  for (const place of [1, 2, 1, 3, 1, 2]) await cache.get(source, place, async () => loaded.push(place))
  expect(loaded).toEqual([1, 2, 3, 2])
})

test('sources are kept apart, and a failure is not kept', async () => {
  const cache = new SourceCache(20, () => 1)
  const source = {}
  await expect(cache.get(source, 0, () => Promise.reject(new Error('unreadable')))).rejects.toThrow('unreadable')
  expect(await cache.get(source, 0, async () => 'a')).toBe('a')
  expect(await cache.get({}, 0, async () => 'b')).toBe('b')
})
