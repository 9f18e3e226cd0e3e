import { expect, test } from 'vitest'
import { HDFS } from '../../core/fs/namespace'
import { UNHURRIED } from '../../core/model/job'
import { namespaceOf } from '../../core/fs/scenario-files'
import { Conf } from '../../core/model/settings/conf'
import { leavesOf } from '../../stores/edits'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { Session } from '../session'
import { checkPut, move, moveBack, pathAfterMove, readTyped, writeTyped } from './editing'
import { made, show } from './temporary'

const filesOf = (paths) => paths.map((path) => ({ path: HDFS + path, text: 'one' }))
const pathsIn = ({ namespace }) => [...leavesOf(namespace.get(HDFS), '')].map(([path]) => path).sort()
const type = (session, text, before?) => writeTyped(session, { typed: { text, lineEnd: 'LF' }, before }, UNHURRIED)

function sessionWith(...paths) {
  const session = new Session(() => {})
  session.home = new MemoryWorkspace(namespaceOf(filesOf(paths)))
  return session
}

test.for([
  ['/d/a.log', '/archive', undefined],
  ['/d/a.log', 'archive', undefined],
  ['/d/a.log', '/old/v1.2', undefined],
  ['/d/part-00000', '/archive', undefined],
  ['/d/a.log', '/archive/', '/archive/a.log'],
  ['/d/a.log', '/archive/a.log', '/archive/a.log'],
  ['/d/a.log', '/archive/b.log', '/archive/b.log'],
  ['/d/a.log', 'a.log.gz', '/d/a.log.gz'],
  ['/d/a.log', '/', '/a.log'],
  ['/d/part-00000', 'mine', '/d/mine'],
])('%s, moved to %s, ends at %s', async ([path, to, expected]) => {
  const session = sessionWith(path)
  const answer = await move(session, { path: HDFS + path, to }, UNHURRIED)
  expect('ambiguous' in answer).toBe(!expected)
  expect(pathsIn(session.home)).toContain(expected ?? path)
})

test.for([
  ['/d/a.log', '/d/a.log', '/d/b.log', '/d/b.log'],
  ['/d/*.log', '/d', '/e,f', '/e{\\,}f/*.log'],
  ['hdfs:///d/', '/d', '/e', `${HDFS}/e`],
  ['../../d/a.log,/other', '/d', '/e', '/e/a.log,/other'],
  ['/dd', '/d', '/e', '/dd'],
])('the input %s follows a move of %s to %s', ([path, from, to, expected]) => {
  const conf = new Conf({ spark: '4.1', cores: 2, conf: { 'fs.defaultFS': HDFS }, read: { api: 'textFile', path } })
  const { workspace } = sessionWith(`${to}/a.log`)
  expect(pathAfterMove({ workspace, current: { conf } }, { from: HDFS + from, to: HDFS + to })).toBe(expected)
})

test.for([
  ['/d/a.log', '/b:c', /no colon/],
  ['/time', '/b', /no colon/],
  ['/d/a.log', '/d/a.log/deeper', /is a file/],
  ['/d/a.log', ' ', /Type a name/],
])('a copy of %s into %s is refused before it starts', ([path, folder, message]) => {
  expect(() => checkPut(sessionWith('/d/a.log', '/time/1:2'), { path: HDFS + path, folder })).toThrow(message)
})

test('a new folder takes no colon', async () => {
  await expect(move(sessionWith('/a'), { path: `${HDFS}/a`, to: '/b:c/' }, UNHURRIED)).rejects.toThrow(/no colon/)
})

test('an undone move takes away the folders that it made, unless they have come into use', async () => {
  const session = sessionWith('/a.log', '/b.log')
  const moved = await move(session, { path: `${HDFS}/a.log`, to: '/x/y/z', meaning: 'folder' }, UNHURRIED)
  await move(session, { path: `${HDFS}/b.log`, to: '/x' }, UNHURRIED)
  expect(pathsIn(session.home)).toEqual(['/x/b.log', '/x/y/z/a.log'])
  await moveBack(session, moved, UNHURRIED)
  expect(pathsIn(session.home)).toEqual(['/a.log', '/x/b.log'])
})

test('an undone move replaces nothing', async () => {
  const session = sessionWith('/a.log', '/b.log')
  const moved = await move(session, { path: `${HDFS}/a.log`, to: 'c', meaning: 'name' }, UNHURRIED)
  await move(session, { path: `${HDFS}/b.log`, to: 'a.log' }, UNHURRIED)
  await expect(moveBack(session, moved, UNHURRIED)).rejects.toThrow(/something else is now at/)
  expect(pathsIn(session.home)).toEqual(['/a.log', '/c'])
})

test('a keystroke finds a file that was moved, and not an equal file under the old name', async () => {
  const session = sessionWith('/a', '/copy')
  const before = await readTyped(session, `${HDFS}/a`)
  await move(session, { path: `${HDFS}/a`, to: 'b' }, UNHURRIED)
  await move(session, { path: `${HDFS}/copy`, to: 'a' }, UNHURRIED)
  expect(await type(session, 'two', before)).toMatchObject({ path: `${HDFS}/b`, beside: undefined })
  expect((await readTyped(session, `${HDFS}/a`)).text).toBe('one')
})

test('a keystroke does not make a deleted file again', async () => {
  const session = sessionWith('/a', '/copy')
  const before = await readTyped(session, `${HDFS}/a`)
  await session.home.apply([{ op: 'delete', path: `${HDFS}/a` }], UNHURRIED)
  expect(await type(session, 'two', before)).toBeUndefined()
  expect(pathsIn(session.home)).toEqual(['/copy'])
})

const LESSON = { files: filesOf(['/data/a.log', '/data/b.log']), isExample: true }

test('what was typed or edited in a lesson is copied, apart from /data, and its own files are not', async () => {
  const session = sessionWith('/data/a.log', '/typed/text.txt')
  await show(session, LESSON, UNHURRIED)
  await type(session, 'typed')
  await type(session, 'edited', await readTyped(session, `${HDFS}/data/a.log`))
  await move(session, { path: `${HDFS}/data/b.log`, to: 'c.log' }, UNHURRIED)
  expect(session.temporary.examplePlaces()).toEqual([`${HDFS}/data`])
  const { copied, examplePlaces } = await show(session, LESSON, UNHURRIED)
  expect(copied).toEqual({ count: 2, firstPath: `${HDFS}/user/spark/data/a.log` })
  expect(examplePlaces).toBe('everywhere')
  await show(session, null, UNHURRIED)
  expect(pathsIn(session.home)).toEqual([
    '/data/a.log',
    '/typed/text (2).txt',
    '/typed/text.txt',
    '/user/spark/data/a.log',
  ])
  expect((await readTyped(session, `${HDFS}/user/spark/data/a.log`)).text).toBe('edited')
})

test('a kept file goes round a file that has the name of its folder', async () => {
  const session = sessionWith('/typed')
  await show(session, LESSON, UNHURRIED)
  await type(session, 'typed')
  await show(session, null, UNHURRIED)
  expect(pathsIn(session.home)).toEqual(['/typed', '/typed (2)/text.txt'])
})

test('a lesson goes on if what was typed in it cannot be copied', async () => {
  const session = sessionWith()
  await show(session, LESSON, UNHURRIED)
  await type(session, 'typed')
  session.home.apply = () => Promise.reject(new Error('no more room'))
  await expect(show(session, null, UNHURRIED)).rejects.toThrow('no more room')
  expect(made(session).count).toBe(1)
})

test('the settings of a scenario that is no example hold for every file', async () => {
  const session = sessionWith()
  await show(session, { ...LESSON, isExample: false }, UNHURRIED)
  await type(session, 'typed')
  expect(session.temporary.examplePlaces()).toBe('everywhere')
})
