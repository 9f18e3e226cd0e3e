import { afterEach, expect, test, vi } from 'vitest'

const KEY = 'splitscope-lessons'
const RELEASED = '{"state":{"stepsDone":{"slack":2,"split-size":1}},"version":1}'

function storageWith(text?) {
  const items = new Map(text === undefined ? [] : [[KEY, text]])
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: vi.fn((key, value) => items.set(key, value)) }
  vi.stubGlobal('localStorage', storage)
  return storage
}

async function openTab() {
  let listener
  vi.stubGlobal('addEventListener', (_, heard) => (listener = heard))
  vi.resetModules()
  const { markDone, useProgress } = await import('./progress')
  return {
    markDone,
    done: () => useProgress.getState().stepsDone,
    hear: () => listener({ key: KEY, newValue: localStorage.getItem(KEY) }),
  }
}

afterEach(() => vi.unstubAllGlobals())

test('progress of version 1 opens, and is stored in the same form', async () => {
  const storage = storageWith(RELEASED)
  const tab = await openTab()
  expect(tab.done()).toEqual({ slack: 2, 'split-size': 1 })
  tab.markDone('slack', 0)
  tab.markDone('split-size', 1)
  expect(storage.getItem(KEY)).toBe(RELEASED.replace('"split-size":1', '"split-size":2'))
})

test('a tab that has not heard of another’s progress does not erase it', async () => {
  storageWith()
  const [first, second] = [await openTab(), await openTab()]
  first.markDone('slack', 1)
  second.markDone('commit', 0)
  second.markDone('slack', 0)
  expect((await openTab()).done()).toEqual({ slack: 2, commit: 1 })
})

test('after two writes at once both count, and the tabs stop writing', async () => {
  const storage = storageWith()
  const tab = await openTab()
  tab.markDone('commit', 0)
  storage.setItem(KEY, RELEASED)
  tab.hear()
  expect((await openTab()).done()).toEqual({ slack: 2, 'split-size': 1, commit: 1 })
  storage.setItem.mockClear()
  tab.hear()
  expect(storage.setItem).not.toHaveBeenCalled()
})

test.for(['getItem', 'setItem'])('progress lasts for the page where %s throws', async (method) => {
  storageWith()[method] = () => {
    throw new DOMException('Refused')
  }
  const tab = await openTab()
  tab.markDone('slack', 0)
  tab.markDone('commit', 1)
  expect(tab.done()).toEqual({ slack: 1, commit: 2 })
})

test.for(['{', 'null', '{"state":{"stepsDone":{"slack":"two","commit":-1}}}'])('%s is no progress', async (text) => {
  storageWith(text)
  expect((await openTab()).done()).toEqual({})
})
