import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { UNHURRIED } from '../job'
import { LANES, inLanes } from './parallel-reads'

const ITEMS = [...Array(3 * LANES).keys()]

test('begins every item in order, with no more at once than there are lanes', async () => {
  const begun = []
  let [running, most] = [0, 0]
  await inLanes(ITEMS, UNHURRIED, async (item) => {
    begun.push(item)
    most = Math.max(most, ++running)
    await setImmediate()
    running--
  })
  expect(begun).toEqual(ITEMS)
  expect(most).toBe(LANES)
})

test('a failure stops the other lanes before it is thrown', async () => {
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
  await expect(inLanes(ITEMS, UNHURRIED, work)).rejects.toThrow('unreadable')
  expect(stopped).toHaveLength(LANES - 1)
})
