import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { afterEach, expect, test, vi } from 'vitest'
import { memorySource } from '../model/bytes/source'
import { UNHURRIED } from '../model/job'
import { Cursor } from './cursor'
import { nativelyFirst } from './native-gzip'

afterEach(() => vi.unstubAllGlobals())

/** Gives how many bytes came from the platform's zlib. The whole must be the text. */
async function nativeBytesOf(text) {
  // Node lets trailing bytes pass, so the check for that is made to fail as it does in a browser.
  vi.stubGlobal(
    'WritableStream',
    class extends WritableStream {
      constructor() {
        super({ close: () => Promise.reject(new TypeError('Trailing bytes')) })
      }
    },
  )
  const source = memorySource(new Uint8Array(gzipSync(text)))
  async function* exact() {
    yield text
  }
  const buffers = []
  for await (const buffer of nativelyFirst(source, new Cursor(source), exact, UNHURRIED)) buffers.push(buffer)
  expect(Buffer.concat(buffers).equals(text)).toBe(true)
  return buffers.reduce((sum, { buffer, length }) => sum + (buffer === text.buffer ? 0 : length), 0)
}

test('ordinary text is all expanded natively', async () => {
  const text = Buffer.from(
    createHash('shake128', { outputLength: 2 ** 20 })
      .digest('hex')
      .replaceAll('f', '\n'),
  )
  expect(await nativeBytesOf(text)).toBe(text.length)
})

test('a file that expands a thousand times is soon left to the reader that has one buffer', async () => {
  const nativeBytes = await nativeBytesOf(Buffer.alloc(2 ** 26, 'a\n'))
  expect(nativeBytes).toBeGreaterThan(0)
  expect(nativeBytes).toBeLessThan(2 ** 22)
})
