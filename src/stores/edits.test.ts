import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Namespace } from '../core/fs/namespace'
import { Draft, leavesOf } from './edits'
import { addRecord } from './stored/parts'
import { recordOf } from './stored/records'
import { Replica } from './stored/replica'
import { freeName } from './names'

const S = 'hdfs://namenode:8020'
const put = (path, size = 1, spans = undefined) => ({
  op: 'put',
  path: S + path,
  node: { type: 'file', origin: 'listed', size, spans },
})
const listOf = (namespace) =>
  [...namespace.stores]
    .flatMap(([store, root]) => [...leavesOf(root, store)])
    .map(([path, node]) => `${path.slice(S.length)} ${node.size ?? 'folder'} ${node.blockSize ?? ''}`.trim())
    .sort()
const news = (records) => ({
  isWhole: true,
  records: JSON.parse(JSON.stringify(records)).reduce((read, record) => (addRecord(read, record), read), []),
  blobs: new Map(),
})

test.for([
  { edit: put('/a/x'), message: /exists already/ },
  { edit: put('/a'), message: /exists already/ },
  { edit: put('/a/x/y'), message: /a\/x is a file/ },
  { edit: { op: 'rename', path: `${S}/a`, to: `${S}/a/b` }, message: /into itself/ },
  { edit: { op: 'rename', path: `${S}/new/n`, to: `${S}/a/x` }, message: /exists already/ },
  { edit: { op: 'rename', path: `${S}/a`, to: 'file:///a' }, message: /leave its filesystem/ },
  { edit: { op: 'rename', path: `${S}/b`, to: `${S}/c` }, message: /no longer there/ },
  { edit: { op: 'delete', path: `${S}/a/x`, only: put('').node }, message: /changed meanwhile/ },
])('a refused edit takes back those before it: $message', ({ edit, message }) => {
  const namespace = new Namespace()
  new Draft(namespace).make([put('/a/x')])
  expect(() => new Draft(namespace).make([put('/new/n'), edit])).toThrow(message)
  expect(listOf(namespace)).toEqual(['/a/x 1'])
})

test('listed files go in together, or not at all', () => {
  const namespace = new Namespace()
  const listed = (folder, name) => ({ op: 'putListed', path: S + folder, files: new Map([[name, put('', 7).node]]) })
  new Draft(namespace).make([listed('/a', 'x'), listed('/a/b', 'y')])
  expect(() => new Draft(namespace).make([listed('/a/c', 'z'), listed('/a', 'x')])).toThrow(/exists already/)
  expect(() => new Draft(namespace).make([listed('/a/b', 'w'), listed('/a/x', 'z')])).toThrow(/a\/x is a file/)
  expect(listOf(namespace)).toEqual(['/a/b/y 7', '/a/x 7'])
})

const path = fc.array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 }).map((names) => `/${names.join('/')}`)
const anyEdit = fc.oneof(
  fc.tuple(path, fc.nat(9)).map(([at, size]) => put(at, size)),
  fc.tuple(fc.constantFrom('mkdirs', 'delete'), path).map(([op, at]) => ({ op, path: S + at })),
  fc.tuple(path, path).map(([at, to]) => ({ op: 'rename', path: S + at, to: S + to })),
  path.map((at) => ({ op: 'setBlockSize', path: S + at, blockSize: 7 })),
)

test('a rehearsal changes nothing, and the log and its compaction both lead back to the same files', () => {
  const property = fc.property(fc.array(fc.array(anyEdit, { maxLength: 3 }), { maxLength: 20 }), (batches) => {
    const writer = new Replica(new Map())
    const log = []
    for (const edits of batches) {
      const before = listOf(writer.namespace)
      let isRefused = false
      try {
        writer.rehearse(edits)
      } catch {
        isRefused = true
      }
      expect(listOf(writer.namespace)).toEqual(before)
      if (isRefused) continue
      writer.make(edits)
      log.push(...edits.map((edit) => (edit.op === 'put' ? recordOf(edit.path, edit.node) : edit)))
    }
    for (const records of [log, [...writer.records()]]) {
      const reader = new Replica(new Map())
      reader.catchUp(news(records))
      expect(listOf(reader.namespace)).toEqual(listOf(writer.namespace))
      expect(reader.fileCount).toBe(listOf(writer.namespace).filter((line) => !line.includes('folder')).length)
    }
  })
  fc.assert(property, { seed: 4, numRuns: 300 })
})

test('a shared piece goes with the last of its files', () => {
  const replica = new Replica(new Map())
  replica.make([put('/a', 1, [['p', 0, 1]]), put('/b/c', 1, [['p', 1, 2]])])
  const [first, second] = ['/a', '/b'].map((at) => [{ op: 'delete', path: S + at }])
  expect(replica.rehearse(first)).toEqual([])
  replica.make(first)
  expect(replica.rehearse(second)).toEqual(['p'])
})

test('a record wins over a file whose delete found no room in the log', () => {
  const replica = new Replica(new Map())
  replica.catchUp(
    news([put('/a'), put('/b'), put('/a/c', 2), put('/b', 3)].map((edit) => recordOf(edit.path, edit.node))),
  )
  expect(listOf(replica.namespace)).toEqual(['/a/c 2', '/b 3'])
})

test.for([
  ['a.txt.gz', 'a (2).txt.gz'],
  ['v1.2', 'v1.2 (2)'],
  ['.crc', '.crc (2)'],
])('%s makes way as %s', ([name, free]) => {
  expect(freeName(name, (other) => other === name)).toBe(free)
})
