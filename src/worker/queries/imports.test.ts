import { expect, test } from 'vitest'
import { UNHURRIED } from '../../core/model/job'
import { leavesOf } from '../../stores/edits'
import { Session } from '../session'
import { accept, preview } from './imports'

const CLUSTER = 'hdfs://cluster:8020'
const entry = (path, size) => `-rw-r--r--   3 etl staff ${size} 2031-04-09 07:41 ${path}`

async function imported(session, ...lines) {
  await preview(session, { sources: [{ name: 'a', blob: new Blob([lines.join('\n')]) }], conf: {} }, UNHURRIED)
  await accept(session, {}, UNHURRIED)
  const leaves = leavesOf(session.home.namespace.get(CLUSTER), '')
  return Array.from(leaves, ([path, { size }]) => `${path} ${size}`).sort()
}

test('a folder keeps its files, whether its subfolders are listed before them or between them', async () => {
  const lines = [entry('/t/a/b/x', 1), entry('/t/y', 2), entry('/t/a/z', 3), entry('/t/w', 4)]
  expect(await imported(new Session(() => {}), ...lines)).toEqual(['/t/a/b/x 1', '/t/a/z 3', '/t/w 4', '/t/y 2'])
})

test('a listing of one file replaces only that file', async () => {
  const session = new Session(() => {})
  await imported(session, entry('/t/a', 1), entry('/t/b', 2))
  expect(await imported(session, '$ hdfs dfs -du -s /t/a', '7  21  /t/a')).toEqual(['/t/a 7', '/t/b 2'])
})

test('a preview is imported once, since the workspace then owns its files', async () => {
  const session = new Session(() => {})
  await imported(session, entry('/t/a', 1))
  await expect(accept(session, {}, UNHURRIED)).rejects.toMatchObject({ refusal: { code: 'previewLost' } })
})
