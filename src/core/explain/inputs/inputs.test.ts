import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { namespaceOf, nodeOf } from '../../fs/scenario-files'
import { UNHURRIED } from '../../model/job'
import { parseScenario } from '../../model/schema'
import { Conf } from '../../model/settings/conf'
import { withCall } from '../../readers/input-call'
import { loadReader, readerOf } from '../../readers/readers'
import { choiceOf } from '../../readers/traits'
import { kindFindings, readsBinaryAsText } from '../findings/kinds'
import { defaultCall } from './default-call'
import { kindOf } from './kinds'

const FILES = new URL('../../../../e2e/spark/files/', import.meta.url)
const PARQUET = readFileSync(new URL('spark-groups.parquet', FILES))
const ORC = readFileSync(new URL('spark-zlib.orc', FILES))
const AVRO = Buffer.from('Obj\x01\x04\x16avro.schema\x0c"long"\x14avro.codec\x08null\x00')
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')
const RECURSIVE = 'mapreduce.input.fileinputformat.input.dir.recursive'
const ROOT = 'hdfs://nn:8020/t'

const fileOf = (name, content) => ({
  path: `${ROOT}/${name}`,
  ...(typeof content === 'number' ? { size: content } : { base64: Buffer.from(content).toString('base64') }),
})
const namespaceFor = (files) => namespaceOf(Object.entries(files).map(([name, content]) => fileOf(name, content)))
const setupFor = (read = {}, conf = {}) => parseScenario({ read: { path: ROOT, ...read }, conf })
const frame = (format) => ({ api: 'dataFrame', format })

async function added(files, before = setupFor(), path = ROOT) {
  return withCall(before, await defaultCall(namespaceFor(files), before, path, UNHURRIED))
}

async function listed(files, read) {
  const [namespace, conf] = [namespaceFor(files), new Conf(setupFor(read))]
  await loadReader(conf.setup)
  return { namespace, conf, input: readerOf(conf).list(namespace, conf) }
}

async function findingsOf(files, read) {
  const { namespace, conf, input } = await listed(files, read)
  return (await kindFindings(namespace, conf, input)).map(({ code, values }) => ({ code, ...values }))
}

describe('the kind of a file', () => {
  const kind = (name, content) => kindOf({ path: name, node: nodeOf(fileOf(name, content)) })

  test.for(readdirSync(FILES).filter((name) => /\.(parquet|orc)$/.test(name)))(
    '%s is known without its name',
    async (name) => {
      expect(await kind('000000_0', readFileSync(new URL(name, FILES)))).toBe(name.split('.').at(-1))
    },
  )

  test.for([
    ['part-0.snappy.parquet', 9, 'parquet'],
    ['A.ORC', 9, 'orc'],
    ['a.parquet.gzip', 9, 'parquet'],
    ['a.csv.gz', gzipSync('a,b\n'), 'csv'],
    ['a.csv', PARQUET, 'parquet'],
    ['a.parquet/000', 9, 'text'],
    ['a', AVRO, 'avro'],
    ['a', PNG, 'binary'],
    ['a', gzipSync('a\n'), 'binary'],
    ['a', 'ORCHARD,3\n', 'text'],
    ['a', 'PAR1 PAR1', 'text'],
    ['a', 'a\x01b\x02c\x03d\0\n\x1b[0m', 'text'],
    ['a', Buffer.from('\ufeffĀāĂăĄąĆ\n', 'utf16le'), 'text'],
    ['a', Buffer.from('café\n', 'latin1'), 'text'],
  ])('%s (case %#)', async ([name, content, expected]) => {
    expect(await kind(name, content)).toBe(expected)
  })
})

describe('the call for added files', () => {
  test.for([
    [{ 'a.parquet': 9, _SUCCESS: 99, '.a.parquet.crc': 99, '_temporary/b.orc': 99 }, 'parquet'],
    [{ '000000_0': ORC, 'README.md': 'Stops\n' }, 'orc'],
    [{ 'a.parquet': 9, 'old/b.csv': 99 }, 'parquet'],
    [{ README: 9, 'data/b.parquet': 99 }, 'parquet'],
    [{ 'day=1/a.csv.gz': 9, 'day=2/a.csv.gz': 9 }, 'csv'],
    [{ '_day=1/a.json': 9 }, 'json'],
    [{ 'day=1/a': 9, 'old/a': 9, 'old/b': 9 }, 'dataFrame'],
    [{ 'day=1/a.avro': 9 }, 'dataFrame'],
    [{ 'a.csv': 9 }, 'textFile'],
    [{ 'a=b.json': 9 }, 'textFile'],
    [{ 'a.log': 99, 'b.parquet': 9 }, 'textFile'],
  ])('%j is read by %s, in a plain call', async ([files, id]) => {
    const { read, conf } = await added(files)
    expect([choiceOf(read).id, read.options, conf]).toEqual([id, undefined, {}])
  })

  test.for([
    [frame('parquet'), 'a.log', 'textFile'],
    [frame('parquet'), 'a.csv', 'textFile'],
    [frame('csv'), 'a.log', 'textFile'],
    [frame('csv'), 'a.csv', 'csv'],
    [frame('parquet'), 'a.orc', 'orc'],
    [frame(), 'a.json', 'dataFrame'],
    [{ api: 'wholeTextFiles' }, 'a.csv', 'wholeTextFiles'],
  ])('after %j, %s is read by %s, and nothing else carries over', async ([read, name, id]) => {
    const earlier = { options: { header: 'true', pathFilter: '*.x' }, schema: 'a int', filter: 'a = 1' }
    const setup = await added(
      { [name]: 9 },
      setupFor({ ...read, ...earlier, minPartitions: 7 }, { [RECURSIVE]: 'true' }),
    )
    expect(setup.read).toEqual({ ...choiceOf(setup.read).read, path: ROOT, minPartitions: 7 })
    expect([choiceOf(setup.read).id, setup.conf]).toEqual([id, {}])
  })

  test('only a reader that would fail on a subfolder gets recursion', async () => {
    const recursion = async (api, files = { a: 9, 'sub/b': 9 }, conf = {}) => {
      const setup = await added(files, setupFor({ api }, conf))
      expect(setup.read.options).toBeUndefined()
      return setup.conf[RECURSIVE]
    }
    const apis = ['textFile', 'newAPIHadoopFile', 'wholeTextFiles', 'dataFrame']
    expect(await Promise.all(apis.map((api) => recursion(api)))).toEqual(['true', 'true', undefined, undefined])
    expect(await recursion('textFile', { a: 9, '_logs/b': 9 })).toBeUndefined()
    const skipping = { 'mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs': 'true' }
    expect(await recursion('textFile', undefined, skipping)).toBeUndefined()
  })

  test('several paths become the one that spark.read takes', async () => {
    const files = { 'a,1.parquet': PARQUET, 'b.parquet': PARQUET, 'c.parquet': PARQUET }
    const { read } = await added(files, setupFor(), `${ROOT}/a{\\,}1.parquet,${ROOT}/b.parquet`)
    const { input } = await listed(files, read)
    expect(input.files.map(({ path }) => path)).toEqual([`${ROOT}/a,1.parquet`, `${ROOT}/b.parquet`])
  })
})

describe('whether the call suits its files', () => {
  test.for([
    [{ a: PARQUET }, {}, { code: 'binaryAsText', kind: 'parquet', better: { format: 'parquet', path: ROOT } }],
    [{ 'a.csv': 'x\n'.repeat(999), 'b.orc': 9 }, frame(), { code: 'binaryAsText', kind: 'orc', name: 'b.orc' }],
    [{ a: PNG }, {}, { code: 'binaryAsText', kind: 'binary', better: undefined }],
    [{ 'a.avro': 9 }, {}, { code: 'avroFiles', better: undefined }],
    [{ 'a.csv': 9 }, {}, { code: 'otherReader', better: { format: 'csv' } }],
    [{ 'a.orc': 9 }, frame('parquet'), { code: 'otherReader', better: { format: 'orc' } }],
    [{ 'a.log': 'a\n' }, frame('parquet'), { code: 'otherReader', better: { api: 'textFile' } }],
    [{ 'a.log': 9 }, {}],
    [{ '000000_0': 9 }, frame('parquet')],
    [{ 'a.parquet': PARQUET, 'metadata/a.json': 9 }, frame('parquet')],
  ])('case %#', async ([files, read, expected]) => {
    expect(await findingsOf(files, read)).toMatchObject(expected ? [expected] : [])
  })

  test('one binary file among many is found by its ending, and a listed one holds up no count', async () => {
    const logs = Object.fromEntries(Array.from({ length: 500 }, (_, nth) => [`${nth}.log`, 'a\n']))
    const holds = async (files, read) => listed(files, read).then(({ input, conf }) => readsBinaryAsText(input, conf))
    expect(await holds({ ...logs, '251.png': PNG })).toBe(true)
    expect(await holds({ ...logs, '251.orc': 9 })).toBe(false)
    expect(await holds({ a: ORC }, frame('orc'))).toBe(false)
  })

  test.for([
    ['delta', '_delta_log/00000000000000000000.json'],
    ['iceberg', 'metadata/v1.metadata.json'],
    ['hudi', '.hoodie/hoodie.properties'],
  ])('a %s table is known from above, inside and its root', async ([table, log]) => {
    const files = { [`x/${log}`]: 9, 'x/data/day=1/a.parquet': 9, 'x/data/day=2/a.parquet': 9, 'y/a.parquet': 9 }
    const expected = { table, path: `${ROOT}/x`, count: 1 }
    for (const inside of ['x/data', 'x/data/day=1/a.parquet', '*/data/*']) {
      expect(await findingsOf(files, { ...frame('parquet'), path: `${ROOT}/${inside}` })).toMatchObject([expected])
    }
    expect(await findingsOf(files, { ...frame('parquet'), path: `${ROOT}/y` })).toEqual([])
    const unlisted = await kindFindings(namespaceFor(files), new Conf(setupFor({ path: `${ROOT}/x` })))
    expect(unlisted).toMatchObject([{ code: 'tableLog', values: expected }])
  })
})

test.for([
  ['a.csv', 'sub/b.parquet', 'textFile'],
  ['aaa/p.parquet', 'b/p.csv', 'dataFrame'],
])('%s and %s of one size get the same reader in either order', async ([one, other, api]) => {
  expect((await added({ [one]: 100, [other]: 100 })).read.api).toBe(api)
  expect((await added({ [other]: 100, [one]: 100 })).read.api).toBe(api)
})
