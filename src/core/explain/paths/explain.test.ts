import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { namespaceOf } from '../../fs/scenario-files'
import { isRefusal } from '../../model/errors'
import { Conf } from '../../model/settings/conf'
import { readerOf } from '../../readers/readers'
import { literalGlob } from '../../fs/path'
import { ListingTrace } from '../../fs/trace'
import { completionsOf } from './complete'
import { atOnce } from '../../model/stepwise'
import { cacheOf, summaryOf } from './summary'
import { VerdictTree } from './tree'

const HDFS = 'hdfs://namenode:8020'
const LOCAL_FILES = [
  'data/_SUCCESS',
  'data/a.txt',
  'data/b.csv',
  'data/sub/c.txt',
  'odd/a,b',
  'odd/x[1]',
  'odd/p q',
  'time/1:2',
]
const namespace = namespaceOf(
  [...LOCAL_FILES.map((name) => `file:///${name}`), `${HDFS}/logs/x`, 's3a://b/k'].map((path) => ({ path, size: 1 })),
)
const confOf = (path, conf = {}) => new Conf({ spark: '4.1', cores: 2, conf, read: { api: 'textFile', path } })

function traced(conf) {
  const trace = new ListingTrace()
  try {
    readerOf(conf).list(namespace, conf, trace)
  } catch (error) {
    if (!isRefusal(error)) throw error
  }
  return { trace, tree: new VerdictTree(namespace, trace) }
}

function linesOf(path, view = {}) {
  const rows = atOnce(traced(confOf(path)).tree.rows({ opened: {}, ...view }))
  return Array.from({ length: rows.count }, (_, index) => rows.at(index)).map(
    (row) => `${row.name} ${row.verdict?.kind ?? '-'}`,
  )
}

describe('the tree', () => {
  test('is open where the listing went, also when it fails', () => {
    expect(linesOf('/data')).toEqual([
      'file:/// -',
      'data listed',
      '_SUCCESS hidden',
      'a.txt kept',
      'b.csv kept',
      'sub subfolder',
      'odd unmatched',
      'time unmatched',
      `${HDFS}/ -`,
      's3a://b/ -',
    ])
  })

  test('narrows to one group, and keeps a closed folder that holds some of it', () => {
    expect(linesOf('/data/*.txt', { only: 'kept' })).toEqual(['file:/// -', 'data passed', 'a.txt kept'])
    expect(linesOf('/data/*.txt', { only: 'kept', opened: { 'file:///data': false } })).toEqual([
      'file:/// -',
      'data passed',
    ])
  })

  test('counts a file that two paths reach', () => {
    const { groups, tallies } = summaryOf(traced(confOf('/data/a.txt,/data/*.*')).tree)
    expect(groups).toEqual({ kept: 2, unmatched: 4 })
    expect(tallies.repeated).toEqual({ count: 1, example: 'file:///data/a.txt' })
  })
})

test('the cache is keyed by scheme and authority, unless it is disabled', () => {
  const path = `/data/a.txt,${HDFS}/logs,${HDFS}/logs/x`
  expect(cacheOf(traced(confOf(path)).trace.lookups)).toMatchObject({
    hits: 3,
    misses: 2,
    instances: [{ calls: 3 }, { calls: 2 }],
  })
  const uncached = cacheOf(traced(confOf(path, { 'fs.hdfs.impl.disable.cache': 'true' })).trace.lookups)
  expect(uncached).toMatchObject({
    hits: 2,
    misses: 1,
    bypasses: 2,
    instances: [{}, { isCached: false }, { isCached: false }],
  })
})

test.for([
  ['/da', ['/data/']],
  ['/data/a.txt,/odd/', ['/data/a.txt,/odd/a{\\,}b', '/data/a.txt,/odd/p q', '/data/a.txt,/odd/x\\[1\\]']],
  ['/odd/x[', ['/odd/x\\[1\\]']],
  ['/d*/*.txt', ['/d*/a.txt']],
  ['hdfs://n', [`${HDFS}/`]],
  ['foo://h/', []],
])('%s is completed', ([typed, texts]) => {
  expect(completionsOf(namespace, confOf(typed), typed).items.map(({ text }) => text)).toEqual(texts)
})

test('any text is completed and drawn', () => {
  const piece = fc.constantFrom(
    ...'/// ,*?[]{}\\:."',
    'data',
    'Data',
    'odd',
    'a.txt',
    'logs',
    '..',
    'file:',
    'hdfs://',
    's3:',
  )
  const property = fc.property(fc.string({ unit: piece, maxLength: 6 }), (text) => {
    const conf = confOf(text)
    const { tree } = traced(conf)
    const rows = atOnce(tree.rows({ opened: {} }))
    const drawn = Array.from({ length: rows.count }, (_, index) => rows.at(index))
    expect(drawn.filter(({ depth }) => depth === 0)).toHaveLength(namespace.stores.size)
    for (const { path, isOpen } of drawn)
      expect(namespace.get(path).type).toBe(isOpen === undefined ? 'file' : 'folder')
    for (const item of completionsOf(namespace, conf, text).items) {
      const name = literalGlob(item.name)
      expect(
        [name, `${name}/`].some((ending) => item.text.endsWith(ending)),
        item.text,
      ).toBe(true)
    }
  })
  fc.assert(property, { seed: 4, numRuns: 500 })
})
