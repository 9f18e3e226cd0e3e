import { expect, test } from 'vitest'
import { HDFS } from '../../core/fs/namespace'
import { UNHURRIED } from '../../core/model/job'
import { EXAMPLE } from '../../example/example'
import { namespaceOf } from '../../core/fs/scenario-files'
import { setupOf } from '../../core/model/scenario'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { Session } from '../session'
import { exportArchive, importArchive } from './archive'
import { remove, restore } from './deletes'
import { download } from './download'
import { takeDrop } from './drops'
import { generate } from './manage'
import { move } from './move'
import { treeOf } from './tree'
import { newPath } from './typed-path'
import { readTyped, writeTyped } from './typing'

const workspaceOf = (files) =>
  new MemoryWorkspace(
    namespaceOf(
      Object.entries(files).map(([path, file]) => ({
        path: HDFS + path,
        ...(typeof file === 'string' ? { text: file } : file),
      })),
    ),
  )
const textAt = async ({ namespace }, path) => (await download(namespace, HDFS + path, UNHURRIED)).blob.text()
const exported = ({ namespace }) => exportArchive(namespace, setupOf(EXAMPLE), UNHURRIED)

test('an import adds what is new, passes over what is there, and replaces nothing', async () => {
  const ours = workspaceOf({ '/d/same': 'same', '/d/a.txt': 'ours', '/clash': 'a file' })
  const theirs = workspaceOf({
    '/d/same': 'same',
    '/d/a.txt': 'them',
    '/d/a (2).txt': 'two',
    '/clash/b': 'in a folder',
  })
  const imported = await importArchive(ours, new File([await exported(theirs)], 'w'), UNHURRIED)
  expect(imported).toMatchObject({ addedCount: 3, renamedCount: 2, setup: setupOf(EXAMPLE) })
  const texts = ['/d/a.txt', '/d/a (2).txt', '/d/a (3).txt', '/clash', '/clash (2)/b'].map((path) => textAt(ours, path))
  expect(await Promise.all(texts)).toEqual(['ours', 'two', 'them', 'a file', 'in a folder'])
})

async function importReading(path, ours, theirs) {
  const setup = { ...setupOf(EXAMPLE), read: { api: 'textFile', path } }
  const file = new File([await exportArchive(workspaceOf(theirs).namespace, setup, UNHURRIED)], 'w')
  return importArchive(ours, file, UNHURRIED)
}

test.for([
  ['/typed/text.txt', '/typed/text (2).txt'],
  ['/typed', '/typed (2)'],
  ['/same,/typed/*.txt', '/same,/typed (2)/*.txt'],
  [`${HDFS}/output/part-00000`, `${HDFS}/output (2)/part-00000`],
  ['/same', '/same'],
])('the imported input %s is read as %s', async ([path, after]) => {
  const filesWith = (text) => ({
    '/typed/text.txt': text,
    '/output/_SUCCESS': '',
    '/output/part-00000': text,
    '/same/a': 'a',
  })
  const { setup } = await importReading(path, workspaceOf(filesWith('ours')), filesWith('them'))
  expect(setup.read.path).toBe(after)
})

test('two outputs of one name stay apart, unless they are the same', async () => {
  const files = { '/output/_SUCCESS': '', '/output/part-00000': 'one' }
  const ours = workspaceOf(files)
  const namesIn = (path) => [...ours.namespace.get(HDFS + path).children.keys()].sort()
  expect(await importReading('/other', ours, files)).toMatchObject({ addedCount: 0, renamedCount: 0 })
  await importReading('/other', ours, { ...files, '/output/part-00001': 'two' })
  expect(namesIn('/output')).toEqual(['_SUCCESS', 'part-00000'])
  expect(namesIn('/output (2)')).toEqual(['_SUCCESS', 'part-00000', 'part-00001'])
})

test.for([
  { spoil: (text) => text.slice(0, -1), message: /is cut short/ },
  { spoil: (text) => text.slice(0, 40), message: /is cut short/ },
  { spoil: (text) => `${text}more`, message: /is damaged/ },
  { spoil: (text) => text.replace('{', '['), message: /is damaged/ },
  { spoil: (text) => text.replace(' 1 ', ' 2 '), message: /newer Splitscope/ },
  { spoil: () => 'a log\n', message: /is not a workspace/ },
])('a spoilt export is refused whole: $message', async ({ spoil, message }) => {
  const file = new File([spoil(await (await exported(workspaceOf({ '/a': 'one', '/b': 'two' }))).text())], 'w')
  const workspace = new MemoryWorkspace()
  await expect(importArchive(workspace, file, UNHURRIED)).rejects.toThrow(message)
  expect(workspace.namespace.stores.size).toBe(0)
})

test.for([
  { file: 'a\r\nb\n', message: /mixes different line ends/ },
  { file: { base64: '/wo=' }, message: /is not UTF-8 text/ },
  { file: 'a\0', message: /is not UTF-8 text/ },
  { file: 'a'.repeat(2 ** 20 + 1), message: /The limit is/ },
])('the editor refuses what it would alter: $message', async ({ file, message }) => {
  await expect(readTyped(workspaceOf({ '/a': file }).namespace, `${HDFS}/a`)).rejects.toThrow(message)
})

test('an edit keeps the byte order mark, the line end and the block size', async () => {
  const workspace = workspaceOf({ '/a': { text: '\ufeffa\rb', blockSize: 3 } })
  const before = { ...(await readTyped(workspace.namespace, `${HDFS}/a`)), path: `${HDFS}/a` }
  await writeTyped(workspace, { before, typed: { ...before, text: `${before.text}\n` } }, UNHURRIED)
  const { source, blockSize } = workspace.namespace.get(`${HDFS}/a`)
  expect([blockSize, ...(await source.read(0, 99))]).toEqual([3, 0xef, 0xbb, 0xbf, 97, 13, 98, 13])
})

test.for([' /a/b ', 'b', './b/', 'hdfs:///a/b', 'hdfs:/a/b', 'HDFS://NameNode/a//b', '../a/b'])(
  '%j is /a/b',
  (typed) => {
    expect(newPath(typed, `${HDFS}/a`)).toBe(`${HDFS}/a/b`)
  },
)

test('a move and an undone delete replace nothing', async () => {
  const workspace = workspaceOf({ '/a': 'one', '/b': 'two' })
  await expect(move(workspace, { path: `${HDFS}/a`, to: 'b' }, UNHURRIED)).rejects.toThrow(/exists already/)
  const session = Object.assign(new Session(() => {}), { home: workspace })
  const { ticket } = await remove(session, `${HDFS}/b`, UNHURRIED)
  await move(workspace, { path: `${HDFS}/a`, to: 'b' }, UNHURRIED)
  await restore(session, ticket, UNHURRIED)
  expect([await textAt(workspace, '/b'), await textAt(workspace, '/b (2)')]).toEqual(['one', 'two'])
})

test('a generated file downloads, up to the limit', async () => {
  const workspace = workspaceOf({})
  for (const size of [8, 2 ** 40])
    await generate(workspace, { path: `/${size}`, count: 1, size, lineLength: 4 }, UNHURRIED)
  expect(await textAt(workspace, '/8')).toBe('1 g\n2 g\n')
  await expect(textAt(workspace, `/${2 ** 40}`)).rejects.toThrow(/The limit is/)
})

test.for([
  ['/data', '/data/8B.txt'],
  ['/new/', '/new/8B.txt'],
  ['/new', '/new'],
  ['/data/a', '/data/a (2)'],
])('a file generated at %s is %s', async ([path, expected]) => {
  const recipe = { path, name: '8B.txt', count: 1, size: 8, lineLength: 4 }
  expect((await generate(workspaceOf({ '/data/a': '' }), recipe, UNHURRIED)).path).toBe(HDFS + expected)
})

test.for([
  ['_logs', '/a.log', 'file:///dropped/_logs/*'],
  ['_logs', '/_SUCCESS', undefined],
  ['_SUCCESS', '', undefined],
])('a drop of %s with %s is read as %s', async ([name, path, input]) => {
  const items = [{ name, files: [{ path, file: new File(['x'], 'x') }] }]
  expect((await takeDrop(workspaceOf({}), items, UNHURRIED)).input).toBe(input)
})

test('every window of the tree is a slice of the open rows', () => {
  const { namespace } = workspaceOf({ '/a/1': '', '/a/2/x': '', '/b/3': '', '/c/d/4': '', '/e': '' })
  const names = [HDFS, 'a', '1', '2', 'b', 'c', 'd', '4', 'e']
  const windowAt = (first) => treeOf(namespace, `${HDFS}/c/d/4`, { toggled: { [`${HDFS}/a`]: true }, first, count: 4 })
  for (let first = 0; first <= 5; first++) {
    expect(windowAt(first).rows.map(({ name }) => name)).toEqual(names.slice(first, first + 4))
  }
  expect(windowAt(undefined).rows.find(({ isInput }) => isInput).name).toBe('4')
})
