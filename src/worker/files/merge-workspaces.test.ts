import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HDFS } from '../../core/fs/namespace'
import { UNHURRIED } from '../../core/model/job'
import { EXAMPLE } from '../../example/example'
import { namespaceOf } from '../../core/fs/scenario-files'
import { setupOf } from '../../core/model/scenario'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { Session } from '../session'
import { exportArchive, importArchive } from './archive'
import { clear, undoClear } from './deletes'
import { filesOf } from './entries'

const NEW = { '/data/trains.log': EXAMPLE.files[0].text }
const reading = (path) => ({ ...setupOf(EXAMPLE), read: { api: 'textFile', path: HDFS + path } })
const workspaceOf = (files) =>
  new MemoryWorkspace(namespaceOf(Object.entries(files).map(([path, text]) => ({ path: HDFS + path, text }))))

async function textsOf({ namespace }) {
  const files = filesOf(namespace.get(HDFS), '')
  const read = async ([path, { source, size }]) => [path, String(Buffer.from(await source.read(0, size)))]
  return Object.fromEntries(await Promise.all(files.map(read)))
}

async function importInto(workspace, files, path = '/data') {
  const blob = await exportArchive(workspaceOf(files).namespace, reading(path), UNHURRIED)
  return importArchive(workspace, new File([blob], 'w'), UNHURRIED)
}

test.for([
  ['a file added to /data', { ...NEW, '/data/mine': 'mine' }, 1],
  ['an edited example', { '/data/trains.log': 'edited' }, 1],
  ['a renamed example', { '/data/other.log': NEW['/data/trains.log'] }, 1],
  ['a deleted example', { '/logs/a': 'a', '/logs/b': 'b' }, 2],
  ['a file in place of /data', { '/data': 'a' }, 1],
])('a new workspace takes %s under the same names', async ([, files, addedCount]) => {
  const workspace = workspaceOf(NEW)
  expect(await importInto(workspace, files)).toMatchObject({ addedCount, renamedCount: 0, setup: reading('/data') })
  expect(await importInto(workspace, files)).toMatchObject({ addedCount: 0, renamedCount: 0 })
  expect(await textsOf(workspace)).toEqual(files)
})

test('the untouched example gives way among the user’s files too, and an edited one does not', async () => {
  const theirs = { '/data/trains.log': 'theirs', '/data/a': 'a' }
  const untouched = workspaceOf({ ...NEW, '/data/a': 'a', '/mine': 'mine' })
  await importInto(untouched, theirs)
  expect(await textsOf(untouched)).toEqual({ ...theirs, '/mine': 'mine' })

  const edited = workspaceOf({ '/data/trains.log': NEW['/data/trains.log'].replace('Basel', 'Basle') })
  expect(await importInto(edited, theirs)).toMatchObject({ firstRenamed: `${HDFS}/data (2)` })
  expect((await textsOf(edited))['/data/trains.log']).toContain('Basle')
})

test('a second import finds its files under the name that the first gave them', async () => {
  const workspace = workspaceOf({ '/data/a': 'ours', '/data (2)/a': 'other' })
  for (const addedCount of [1, 0]) {
    const imported = await importInto(workspace, { '/data/a': 'theirs' })
    expect(imported).toMatchObject({ addedCount, renamedCount: addedCount, setup: reading('/data (3)') })
  }
})

test('the slider values that are not in force survive an export, and an undone clear', async () => {
  const setup = { ...reading('/data'), aside: { owner: 'user', conf: { 'dfs.blocksize': '1024' }, minPartitions: 7 } }
  const workspace = workspaceOf(NEW)
  const file = new File([await exportArchive(workspace.namespace, setup, UNHURRIED)], 'w')
  expect((await importArchive(workspaceOf(NEW), file, UNHURRIED)).setup).toEqual(setup)
  const session = Object.assign(new Session(() => {}), { home: workspace })
  const { ticket } = await clear(session, UNHURRIED)
  expect((await undoClear(session, ticket, setup, UNHURRIED)).setup).toEqual(setup)
})

const anyFiles = fc.dictionary(
  fc.constantFrom('/data/trains.log', '/data/a', '/data/a (2)', '/data (2)/a', '/out/_SUCCESS', '/out/part', '/b.txt'),
  fc.constantFrom('one', 'two', NEW['/data/trains.log']),
  { minKeys: 1, noNullPrototype: true },
)

test('an import changes none of the user’s files, and a second one adds nothing', async () => {
  const property = fc.asyncProperty(anyFiles, anyFiles, async (ours, theirs) => {
    const workspace = workspaceOf(ours)
    const { setup } = await importInto(workspace, theirs)
    const after = await textsOf(workspace)
    expect(after).toMatchObject(Object.fromEntries(Object.entries(ours).filter(([path, text]) => NEW[path] !== text)))
    for (const [path, text] of Object.entries(theirs))
      if (path.startsWith('/data/')) expect(after[setup.read.path.slice(HDFS.length) + path.slice(5)]).toBe(text)
    expect(await importInto(workspace, theirs)).toMatchObject({ addedCount: 0, setup })
    expect(await textsOf(workspace)).toEqual(after)
  })
  await fc.assert(property, { seed: 12, numRuns: 300 })
})

test('a cleared workspace is a new one, and its undo brings back just what it had', async () => {
  const property = fc.asyncProperty(anyFiles, async (files) => {
    const workspace = workspaceOf(files)
    const session = Object.assign(new Session(() => {}), { home: workspace })
    const { ticket } = await clear(session, UNHURRIED)
    expect(await textsOf(workspace)).toEqual(NEW)
    await undoClear(session, ticket, reading('/data'), UNHURRIED)
    expect(await textsOf(workspace)).toEqual(files)
  })
  await fc.assert(property, { seed: 12, numRuns: 100 })
})
