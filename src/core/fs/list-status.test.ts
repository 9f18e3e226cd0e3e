import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { isRefusal } from '../model/errors'
import { namespaceOf } from './scenario-files'
import { READ_APIS, RELEASES } from '../model/scenario'
import { Conf } from '../model/settings/conf'
import { globPattern } from './glob/pattern'
import { readerOf } from '../readers/readers'
import { literalGlob } from './path'
import { isSchemeSetting } from './scheme-settings'
import { ListingTrace } from './trace'

const RECURSIVE = 'mapreduce.input.fileinputformat.input.dir.recursive'
const THREADS = 'mapreduce.input.fileinputformat.list-status.num-threads'
const SEEDED = { seed: 4, numRuns: 1500 }

function list(uris, path, { conf = {}, spark = '4.1', api = 'textFile', options, trace } = {}) {
  const namespace = namespaceOf(uris.map((uri) => ({ path: uri, size: 1 })))
  const settings = new Conf({ spark, cores: 2, conf, read: { api, path, options } })
  return readerOf(settings)
    .list(namespace, settings, trace)
    .files.map((file) => file.path)
}

function outcomeOf(run) {
  try {
    return run()
  } catch (error) {
    if (isRefusal(error)) return error.message
    throw error
  }
}

const textOf = (pieces, maxLength = 10) => fc.string({ unit: fc.constantFrom(...pieces), maxLength })
const ODD = [...'ab1*?[]{},\\^!-.%$()|+&# \n\0é😀']

describe('odd names', () => {
  const names = ['50%', 'a\x01\nb', 'a,b[1].txt', 'a:b', 'a\\b']
  const uris = names.map((name) => `file:///d/${name}`)

  test('all are read through their folder', () => {
    expect(list(uris, '/d')).toEqual(names.map((name) => `file:/d/${name}`))
  })

  test('a colon anywhere in the folder stops a glob, as in Hadoop', () => {
    expect(() => list(uris, '/d/5*')).toThrow('Relative path in absolute URI: a:b')
  })

  test('literalGlob names exactly one file, in every release', () => {
    const name = textOf(ODD).map((text) => `n${text}`)
    const property = fc.property(name, name, fc.constantFrom(...RELEASES), (wanted, other, spark) => {
      const listed = list([`file:///d/${wanted}`, `file:///d/${other}`], literalGlob(`/d/${wanted}`), { spark })
      expect(listed).toEqual([`file:/d/${wanted}`])
    })
    fc.assert(property, SEEDED)
  })
})

describe('what the oracle cannot run', () => {
  test.for(['gs://my_bucket/a', 'abfss://box@account.dfs.core.windows.net/a'])(
    'files on %s imply the connector',
    (uri) => {
      expect(list([uri], uri)).toEqual([uri])
      expect(() => list([], uri)).toThrow(/No FileSystem|ClassNotFound/)
    },
  )

  test('S3AFileSystem serves s3:// from the same bucket', () => {
    const conf = { 'spark.hadoop.fs.s3.impl': 'org.apache.hadoop.fs.s3a.S3AFileSystem' }
    expect(list(['s3a://b/a'], 's3://b/*', { conf })).toEqual(['s3://b/a'])
  })

  test('the filter tests files and lets folders through', () => {
    const uris = ['file:///d/a.txt', 'file:///d/b.csv', 'file:///d/sub/c.txt']
    const how = { conf: { [RECURSIVE]: 'true' }, options: { pathFilter: '*.txt' } }
    expect(list(uris, '/d', how)).toEqual(['file:/d/a.txt', 'file:/d/sub/c.txt'])
    expect(() => list(uris, '/d/b.csv', how)).toThrow('Input path does not exist')
  })

  test("with threads, a folder's files come before those of its subfolders", () => {
    const uris = ['file:///d/a/x', 'file:///d/b']
    expect(list(uris, '/d', { conf: { [RECURSIVE]: 'true' } })).toEqual(['file:/d/a/x', 'file:/d/b'])
    expect(list(uris, '/d', { conf: { [RECURSIVE]: 'true', [THREADS]: '4' } })).toEqual(['file:/d/b', 'file:/d/a/x'])
  })
})

describe('hostile globs', () => {
  const long = 'a'.repeat(250)

  test('thirty groups and thirty stars are answered', () => {
    const uris = [`file:///${'ab'.repeat(15)}`, `file:///${long}`]
    expect(list(uris, `/${'{a,b}'.repeat(30)}`)).toEqual([`file:/${'ab'.repeat(15)}`])
    expect(list(uris, `/${'*a'.repeat(30)}`)).toEqual([`file:/${long}`])
    expect(() => list(uris, `/${'*a'.repeat(30)}c`)).toThrow('matches 0 files')
    expect(list(uris, `/${'{'.repeat(20_000)}${long}${'}'.repeat(20_000)}`)).toEqual([`file:/${long}`])
  })

  test.for([
    ['braces that multiply paths', `/${'{a/,b/}'.repeat(30)}`, '10,000 paths'],
    ['a huge part', `/${'?'.repeat(100_001)}`, '100,000 characters'],
    ['too many paths', '/a,'.repeat(100_000), '100,000 comma'],
    ['too many levels', '/a'.repeat(1001), '1,000 levels'],
    ['a huge argument', '/a,'.repeat(700_000), '2,000,000 characters'],
  ])('refuses %s', ([, path, limit]) => {
    expect(() => list([], path)).toThrow(`The limit is ${limit}`)
  })
})

describe('any input', () => {
  const uris = ['file:///a/b', 'file:///a/1/b', 'hdfs://h:8020/a']
  const path = fc.oneof(
    textOf([...ODD, ...'///::_QExcp', '..', 'file:', 'hdfs://h', '/a/'], 14),
    fc.string({ unit: 'binary' }),
  )
  const api = fc.constantFrom(...READ_APIS.filter((name) => name !== 'dataFrame'))

  test('gives files or a clear error, and the same with a trace', () => {
    const property = fc.property(path, fc.option(path), api, fc.constantFrom(...RELEASES), (text, fs, api, spark) => {
      const how = { api, spark, conf: fs === null ? {} : { 'fs.defaultFS': fs } }
      const outcome = outcomeOf(() => list(uris, text, how))
      expect(outcome).not.toBe('')
      expect(outcomeOf(() => list(uris, text, { ...how, trace: new ListingTrace() }))).toEqual(outcome)
    })
    fc.assert(property, SEEDED)
  })

  test('the automaton agrees with a backtracking matcher', () => {
    const REGEX_OF = {
      a: 'a',
      b: 'b',
      '*': '.*',
      '?': '.',
      '[!a]': '[^a]',
      '[b-c]': '[b-c]',
      '{a,b*,}': '(a|b.*|)',
      '{{a,c}b,?}': '((a|c)b|.)',
    }
    const pieces = fc.array(fc.constantFrom(...Object.keys(REGEX_OF)), { maxLength: 6 })
    const property = fc.property(pieces, fc.array(textOf([...'abc'], 6)), (glob, names) => {
      const regex = new RegExp(`^${glob.map((piece) => REGEX_OF[piece]).join('')}$`)
      expect(names.map(globPattern(glob.join(''), '4.1').matches)).toEqual(names.map((name) => regex.test(name)))
    })
    fc.assert(property, SEEDED)
  })
})

test.for([
  ['fs.s3.impl', true],
  ['spark.hadoop.fs.hdfs.impl.disable.cache', true],
  ['fs.AbstractFileSystem.gs.impl', false],
  ['fs.s3a.endpoint', false],
])('%s is a scheme setting: %s', ([key, expected]) => {
  expect(isSchemeSetting(key)).toBe(expected)
})
