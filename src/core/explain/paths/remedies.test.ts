import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { problemOf } from '../../fs/problems'
import { namespaceOf } from '../../fs/scenario-files'
import { isRefusal } from '../../model/errors'
import { UNHURRIED } from '../../model/job'
import { Conf } from '../../model/settings/conf'
import { loadReader, readerOf } from '../../readers/readers'
import { withFix } from './changes'
import { diagnose } from './diagnose'

const HDFS = 'hdfs://namenode:8020'
const ON_HDFS = { 'fs.defaultFS': HDFS }
const filesAt = (prefix, names) => names.map((name) => ({ path: prefix + name, size: 100 }))

const EXAMPLE = namespaceOf(filesAt(HDFS, ['/data/trains.log']))
const MIXED = namespaceOf([
  ...filesAt('file:///data/', ['_SUCCESS', 'a.txt', 'b.csv', 'sub/c.txt']),
  ...filesAt('file:///', ['odd/a,b', 'odd/x[1]', 'odd/p q', 'time/1:2', '_logs/app.log']),
  ...filesAt('', [`${HDFS}/logs/x`, 's3a://b/k']),
])
const DROPPED = namespaceOf(
  filesAt('file:///dropped/', ['Logs/app.log', 'Logs/web.log.gz', 'Logs/old/2023.log', '_tmp/part-0', '日志/访问.txt']),
)
const LISTED = namespaceOf(
  ['01', '02', '03'].flatMap((day) =>
    filesAt(`s3a://lake/events/day=2024-01-${day}/`, ['_SUCCESS', 'part-00000.json', 'part-00001.json']),
  ),
)

const setupOf = (path, conf = {}, read = {}) => ({
  spark: '4.1',
  cores: 2,
  conf,
  read: { api: 'textFile', path, ...read },
})

/** The files that a call plans to read, or its error. */
function outcomeOf(namespace, setup) {
  const conf = new Conf(setup)
  try {
    const input = readerOf(conf).list(namespace, conf)
    readerOf(conf).plan(input, conf)
    return { files: input.files.map(({ path }) => path) }
  } catch (error) {
    if (!isRefusal(error)) throw error
    return { error }
  }
}

/** Nothing for a call that has no problem with its path. Every fix must read a file. */
async function diagnosisOf(namespace, setup) {
  const problem = problemOf(outcomeOf(namespace, setup).error)
  if (!problem) return undefined
  const diagnosis = await diagnose(namespace, new Conf(setup), problem, UNHURRIED)
  for (const fix of diagnosis.isPartial ? [] : diagnosis.fixes)
    expect(outcomeOf(namespace, withFix(setup, fix)).files?.length, JSON.stringify(fix)).toBeGreaterThan(0)
  return diagnosis
}

test.for([
  ['/data/a.txt, /data/b.csv', 'spaces', '/data/a.txt,/data/b.csv'],
  ['"/data/a.txt"', 'quotes', '/data/a.txt'],
  ['/odd/a,b', 'literal', '/odd/a{\\,}b'],
  ['/odd/x[1]', 'literal', '/odd/x\\[1\\]'],
  ['/odd/p%20q', 'percent', '/odd/p q'],
  ['file://data/a.txt', 'twoSlashes', 'file:///data/a.txt'],
  ['C:\\data\\a.txt', 'windows', '/data/a.txt'],
  ['data/a.txt', 'relative', '/data/a.txt'],
  ['file:data/a.txt', 'relative', 'file:/data/a.txt'],
  ['s3://b/k', 'scheme', 's3a://b/k'],
  ['/logs/*', 'otherStore', `${HDFS}/logs/*`],
  ['hdfs:///logs', 'otherStore', `${HDFS}/logs`],
  ['/Data/A.txt', 'letterCase', '/data/a.txt'],
  ['/daat/a.tx', 'spelling', '/data/a.txt'],
  ['/data/**/*.TXT', 'doubleStar letterCase', '/data/{*.txt,*/*.txt}'],
  ['/data/[ab.txt', 'unclosed', '/data/[ab].txt'],
  ['/_logs', 'hiddenFolder', '/_logs/*'],
  ['/data/c.txt', 'spelling', '/data/a.txt'],
  ['/data/sub/sub/c.txt', 'shallower', '/data/sub/c.txt'],
  ['"Data/a.txt"', 'quotes relative letterCase', '/data/a.txt'],
])('%s has the mistakes: %s', async ([typed, slips, path]) => {
  const { fixes } = await diagnosisOf(MIXED, setupOf(typed))
  expect(fixes[0]).toMatchObject([{ path, slips: slips.split(' ') }])
})

describe.for(['textFile', 'dataFrame'])('on the example, for %s', (api) => {
  test.for([
    ['/data/*.lgo', 'spelling', '/data/*.log'],
    ['/data/*.LOG', 'letterCase', '/data/*.log'],
    ['/data/trian*', 'spelling', '/data/train*'],
    ['/data/trains', 'ending', '/data/trains.log'],
    ['/data/trains.txt', 'ending', '/data/trains.log'],
    ['/data/**/*.log', 'doubleStar', '/data/*.log'],
    ['/data/*.{log,txt', 'unclosed', '/data/*.{log,txt}'],
    ['/datatrains.log', 'slash', '/data/trains.log'],
    ['/data/trains.log/*', 'shallower', '/data/trains.log'],
    ['/trains.log', 'deeper', '/*/trains.log'],
    ['hdfs:/namenode:8020/data', 'separator', `${HDFS}/data`],
    ['hdfs//namenode:8020/data', 'separator', `${HDFS}/data`],
    ['namenode:8020/data', 'separator', `${HDFS}/data`],
    ['hdfs://namenod:8020/data', 'address', `${HDFS}/data`],
  ])('%s has the mistake: %s', async ([typed, slip, path]) => {
    const { fixes } = await diagnosisOf(EXAMPLE, setupOf(typed, ON_HDFS, { api }))
    expect(fixes[0]).toMatchObject([{ path, slips: [slip] }])
  })
})

test.for([
  ['/data/none/*', { cause: 'noMatch', reaches: 'file:/data/' }],
  ['/data/a.txt/more/on', { cause: 'throughFile', reaches: 'file:/data/a.txt' }],
  ['/data/_SUCCESS', { cause: 'hiddenFile' }],
  ['/_logs', { cause: 'hiddenFolder' }],
  ['hdfs://namenod:8020/logs', { cause: 'unknownStore', store: 'hdfs://namenod:8020' }],
])('%s misses for its own cause', async ([typed, miss]) => {
  expect((await diagnosisOf(MIXED, setupOf(typed))).misses).toMatchObject([miss])
})

const unset = (key) => [{ kind: 'setting', key }]
test.for([
  ['/data/a.txt,', {}, {}, [[{ kind: 'dropEmpty', path: '/data/a.txt' }]]],
  ['/nothing,/data/a.txt', {}, {}, [[{ kind: 'dropMissing', path: '/data/a.txt' }]]],
  ['/time/*', {}, {}, [[{ path: 'file:/time' }]]],
  ['/logs', {}, {}, [[{ path: `${HDFS}/logs` }], [{ kind: 'setting', key: 'fs.defaultFS', value: HDFS }]]],
  ['s3a://b/k', { 'fs.s3a.impl': 'x.Y' }, {}, [unset('fs.s3a.impl')]],
  ['/data/a.txt', { 'fs.file.impl': 'org.apache.hadoop.fs.RawLocalFileSystem' }, {}, [unset('fs.file.impl')]],
  ['/data/a.txt', {}, { options: { pathFilter: '*.csv' } }, [[{ kind: 'clearFilter' }]]],
  ['/dtaa', {}, {}, [[{ path: '/data' }, { kind: 'recursive' }]]],
  ['/odd/nothing', {}, {}, [[{ path: '/odd', slips: [] }]]],
  ['/data/a.txt,/data/b.csv', {}, { api: 'dataFrame' }, [[{ path: '/data/{a.txt,b.csv}' }]]],
])('%s, with %j and %j, gets its fixes', async ([path, conf, read, fixes]) => {
  expect((await diagnosisOf(MIXED, setupOf(path, conf, read))).fixes).toMatchObject(fixes)
})

test('a path is corrected even if the call then fails for another reason, and that is said', async () => {
  expect(await diagnosisOf(EXAMPLE, setupOf('/dta', ON_HDFS, { minPartitions: -1 }))).toMatchObject({
    fixes: [[{ path: '/data' }]],
    isPartial: true,
  })
})

test('a reader of tables is not sent to files from which it can infer nothing', async () => {
  const namespace = namespaceOf([{ path: 'file:///notes/a.txt', text: 'not Parquet at all' }])
  const setup = setupOf('/note', {}, { api: 'dataFrame', format: 'parquet' })
  await loadReader(setup)
  expect((await diagnosisOf(namespace, setup)).isPartial).toBe(true)
})

test('without any file there is no fix', async () => {
  expect((await diagnosisOf(namespaceOf([]), setupOf('/data'))).fixes).toEqual([])
})

const splice = (text, at, count, added = '') => text.slice(0, at) + added + text.slice(at + count)
const TYPOS = [
  (text, at) => splice(text, at, 1),
  (text, at, key) => splice(text, at, 0, key),
  (text, at, key) => splice(text, at, 1, key),
  (text, at) => splice(text, at, 2, text.charAt(at + 1) + text.charAt(at)),
  (text, at) => splice(text, at, 3, text.slice(at, at + 3).toUpperCase()),
]
const typoOf = (keys) =>
  fc
    .tuple(fc.constantFrom(...TYPOS), fc.noBias(fc.nat(999)), fc.constantFrom(...keys))
    .map(([typo, at, key]) => ({ at, on: (text) => typo(text, at % (text.length || 1), key) }))
const reader = fc.record({
  api: fc.constantFrom('textFile', 'newAPIHadoopFile', 'wholeTextFiles', 'dataFrame'),
  spark: fc.constantFrom('4.1', '3.5', '2.4'),
})

describe.for([
  ['the example', EXAMPLE, ['/data', '/data/*.log', `${HDFS}/data/trains.log`, '/data/*.{log,txt}']],
  [
    'dropped folders',
    DROPPED,
    ['file:///dropped/Logs/*.log*', 'file:///dropped/_tmp/*', 'file:///dropped/日志/访问.txt'],
  ],
  ['a listing', LISTED, ['s3a://lake/events/*', 's3a://lake/events/day=2024-01-0[12]/part-*.json']],
])('on %s', ([, namespace, paths]) => {
  const path = fc.constantFrom(...paths)
  const callOf = (text, { api, spark }) => ({ ...setupOf(text, ON_HDFS, { api }), spark })

  test('up to three typos of any kind leave a fix that reads files', async () => {
    const typos = fc.array(typoOf('aeZ1._-/:, *?[]{}\\"'), { minLength: 1, maxLength: 3 })
    let failureCount = 0
    const property = fc.asyncProperty(path, typos, reader, async (meant, made, call) => {
      const typed = made.reduce((text, { on }) => on(text), meant)
      const diagnosis = await diagnosisOf(namespace, callOf(typed, call))
      if (!diagnosis) return
      failureCount++
      expect(diagnosis.fixes, typed).not.toEqual([])
      expect(diagnosis.isPartial, typed).toBe(false)
    })
    await fc.assert(property, { seed: 17, numRuns: 300 })
    expect(failureCount).toBeGreaterThan(220)
  })

  test('one wrong letter is named as a mistake, and its fix reads files that were meant', async () => {
    let failureCount = 0
    const property = fc.asyncProperty(path, typoOf('aeZx'), reader, async (meant, { at, on }, call) => {
      fc.pre(/^[\w.]{2}/.test(meant.slice(at % meant.length)))
      const setup = callOf(on(meant), call)
      const diagnosis = await diagnosisOf(namespace, setup)
      if (!diagnosis) return
      failureCount++
      const [fix] = diagnosis.fixes
      expect(fix[0].slips, setup.read.path).not.toEqual([])
      const wanted = outcomeOf(namespace, callOf(meant, call)).files
      const { files } = outcomeOf(namespace, withFix(setup, fix))
      expect(
        files.some((file) => wanted.includes(file)),
        `${setup.read.path} became ${fix[0].path}`,
      ).toBe(true)
    })
    await fc.assert(property, { seed: 17, numRuns: 300 })
    expect(failureCount).toBeGreaterThan(200)
  })
})

test('any text at all has a fix', async () => {
  const pieces = [...'/// ,*?[]{}\\:."', 'data', 'Data', 'odd', 'a.txt', 'logs', '..', 'file:', 'hdfs://', 's3:']
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 })
  const property = fc.asyncProperty(text, reader, async (typed, { api }) => {
    expect((await diagnosisOf(MIXED, setupOf(typed, {}, { api })))?.fixes).not.toEqual([])
  })
  await fc.assert(property, { seed: 4, numRuns: 300 })
})
