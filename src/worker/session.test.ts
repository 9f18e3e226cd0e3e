import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { memorySource } from '../core/model/bytes/source'
import { UNHURRIED } from '../core/model/job'
import { setupOf } from '../core/model/scenario'
import { parseScenario } from '../core/model/schema'
import { Session } from './session'

const TEXT = Buffer.from(Array.from({ length: 200_000 }, (_, line) => `line ${line}\n`).join(''))

/** A file that counts the bytes that are fetched from it. */
function watched(name, bytes) {
  const { size, read, chunks } = memorySource(new Uint8Array(bytes))
  const file = { path: `hdfs://nn/${name}`, fetched: 0, streamed: 0, node: undefined }
  const source = {
    size,
    read: (start, end) => ((file.fetched += Math.min(end, size) - start), read(start, end)),
    chunks: (start, end) => ((file.streamed += end - start), chunks(start, end)),
  }
  file.node = { type: 'file', origin: 'stored', size, source }
  return file
}

function sessionOver({ path, node }) {
  const session = new Session(() => {})
  session.home.namespace.put(path, node)
  return function readingWith(minPartitions) {
    session.configure(setupOf(parseScenario({ files: [], read: { path, minPartitions } })))
    return session.current.reading
  }
}

test('a session scans a file once, whatever the plan, and another session scans for itself', async () => {
  const file = watched('a.txt', TEXT)
  const readingWith = sessionOver(file)
  for (const minPartitions of [2, 7, 31]) {
    expect(await readingWith(minPartitions).countAll(UNHURRIED)).toMatchObject({ records: 200_000 })
    expect(file.streamed).toBe(TEXT.length)
  }
  await sessionOver(file)(2).countAll(UNHURRIED)
  expect(file.streamed).toBe(2 * TEXT.length)
})

test('a session expands a gzip file once, and only that session knows of its damage', async () => {
  const file = watched('a.gz', gzipSync(TEXT).subarray(0, -4))
  const readingWith = sessionOver(file)
  await readingWith(2).countAll(UNHURRIED)
  const { fetched } = file
  const later = readingWith(9)
  expect(await later.countAll(UNHURRIED)).toMatchObject({ failing: { partitionCount: 1 } })
  expect(file.fetched).toBe(fetched)

  const split = later.splits.at(0)
  expect(later.stops.at(split)).toMatchObject({ outcome: 'fails', recordCount: 200_000 })
  expect(later.stops.damageIn(split.file)).toMatchObject({ reason: 'cut' })
  const { stops } = sessionOver(file)(2)
  expect([stops.at(split), stops.damageIn(split.file)]).toEqual([undefined, undefined])
})

test('a cancelled count goes on where it stopped, though another session counts in between', async () => {
  const file = watched('a.gz', gzipSync(TEXT))
  const readingWith = sessionOver(file)
  let reached = 0
  const impatient = {
    ...UNHURRIED,
    progress: ({ records }) => (reached = records),
    pace: () => (reached > 100_000 ? Promise.reject(new Error('Cancelled.')) : UNHURRIED.pace()),
  }
  await expect(readingWith(2).countAll(impatient)).rejects.toThrow('Cancelled.')
  await sessionOver(watched('b.gz', gzipSync('b\n')))(2).countAll(UNHURRIED)

  const reports = []
  const count = await readingWith(3).countAll({ ...UNHURRIED, progress: ({ records }) => reports.push(records) })
  expect(reports[0]).toBeGreaterThanOrEqual(reached)
  expect(count.records).toBe(200_000)
})
