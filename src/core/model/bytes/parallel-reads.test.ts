import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { UNHURRIED } from '../job'
import { PARALLEL_READS, inParallel } from './parallel-reads'

const ITEMS = [...Array(3 * PARALLEL_READS).keys()]

test('begins every item in order, with no more at once than the limit', async () => {
  const begun = []
  let [running, maxRunning] = [0, 0]
  await inParallel(ITEMS, UNHURRIED, async (item) => {
    begun.push(item)
    maxRunning = Math.max(maxRunning, ++running)
    await setImmediate()
    running--
  })
  expect(begun).toEqual(ITEMS)
  expect(maxRunning).toBe(PARALLEL_READS)
})

test('a failure stops the other work before it is thrown', async () => {
  const stopped = []
  async function work(item, job) {
    await setImmediate()
    if (item === 2) throw new Error('unreadable')
    try {
      for (;;) await setImmediate().then(job.pace)
    } finally {
      stopped.push(item)
    }
  }
  await expect(inParallel(ITEMS, UNHURRIED, work)).rejects.toThrow('unreadable')
  expect(stopped).toHaveLength(PARALLEL_READS - 1)
})
