import { describe, expect, test } from 'vitest'
import { reportOf } from '../cli/report'
import { namespaceOf } from '../core/fs/scenario-files'
import { UNHURRIED } from '../core/model/job'
import { parseScenario } from '../core/model/schema'
import { Conf } from '../core/model/settings/conf'
import { readerOf } from '../core/readers/readers'
import { foundSplitsTexts } from '../wording/logged-splits'
import { pasteTexts } from '../wording/paste-notes'
import { findSplits } from './find-splits'
import { pasteScenario } from './listing-call'
import { formatOf, importPaste } from './paste'
import { pasteOf, sample } from './test-support'

const SECRET = 'NOT-A-REAL-SECRET'
const MiB = 2 ** 20
const hdfs = (size, path) => `-rw-r--r--   3 etl staff ${size} 2031-04-09 07:41 ${path}`
const xml = (name, value) =>
  `<configuration>\n<property><name>${name}</name><value>${value}</value></property>\n</configuration>`
const pathsOf = ({ listing }) => [...listing.files].map(({ path }) => path)

async function scenarioOf(paste) {
  const scenario = await pasteScenario(parseScenario({ read: { path: 'file:///' } }), paste)
  return parseScenario(JSON.parse(JSON.stringify(scenario)))
}

describe.for(
  sample('pastes/cases.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
)('$name', ({ texts, format, partitionCount }) => {
  test.for([
    ['as given', texts],
    ['in one text', [texts.join('')]],
    ['in one text, the other way round', [texts.toReversed().join('')]],
  ])('%s', async ([, given]) => {
    const paste = await pasteOf(...given)
    const scenario = await scenarioOf(paste)
    expect(scenario.read.format).toBe(format)
    expect(await reportOf(scenario)).toMatchObject({ partitionCount })
    expect(paste).toMatchObject({ left: [], skipped: [] })
    expect(JSON.stringify([paste, scenario])).not.toContain(SECRET)
  })
})

describe('nothing is lost without a word', () => {
  test('each kind is found among the others, and the rest is named by line', async () => {
    const paste = await pasteOf(
      [
        'Here is our job.',
        'It is slow.',
        hdfs(1, '/d/a'),
        'spark.sql.files.maxPartitionBytes 64m',
        '31/04/09 08:15:02 INFO HadoopRDD: Input split: hdfs://nn/d/a:0+1',
        'spark.default.parallelism 7',
        'aws s3 ls s3://lake/x/',
        '2031-04-09 07:41:05 5 b',
        xml('dfs.blocksize', '1m'),
        'Thanks',
      ].join('\n'),
      'a,b\n1,2',
    )
    expect(pathsOf(paste)).toEqual(['hdfs://cluster:8020/d/a', 's3a://lake/x/b'])
    expect(Object.values(paste.settings.conf).sort()).toEqual(['1m', '64m', '7'])
    expect(paste.splits).toMatchObject([{ lineNumber: 5 }])
    expect(pasteTexts(paste)).toEqual([
      'paste-0: Lines 1–2, 12 are in no known format, and are left out.',
      'paste-1: Nothing was taken from this text.',
      'The listing names no NameNode, so hdfs://cluster:8020 stands in for it.',
    ])
  })

  test('two commands give two folders, not all that lies above them', async () => {
    const paste = await pasteOf(`$ hdfs dfs -ls /a/x\n${hdfs(1, '/a/x/1')}`, `$ hdfs dfs -ls /b\n${hdfs(2, '/b/2')}`)
    expect((await scenarioOf(paste)).read.path).toBe('hdfs://cluster:8020/a/x,hdfs://cluster:8020/b')
  })

  test('a second listing of the same file adds what it knows', async () => {
    const paste = await pasteOf(
      hdfs('1.5 K', '/d/a'),
      '/d/a 1540 bytes, 1 block(s):  OK\n0. blk_1 len=1540 repl=1 [h:1]',
    )
    expect(paste.skipped).toEqual([])
    expect([...paste.listing.files]).toEqual([
      { path: 'hdfs://cluster:8020/d/a', size: 1540, blockSize: 128 * MiB, blocks: [{ hosts: ['h'] }] },
    ])
  })

  test('a refusal names its file, and the line within that file', async () => {
    await expect(pasteOf(hdfs(1, '/d/a'), `${hdfs(1, '/d/b')}\n${xml('a.b', '<c>')}`)).rejects.toThrow(
      /^paste-1: .* line 3/,
    )
  })

  test('a file of data is refused without being read to its end', async () => {
    async function* endless() {
      for (;;) yield Buffer.from(`${'1,a,'.repeat(50)}\n`.repeat(1000))
    }
    await expect(importPaste([{ chunks: endless() }], UNHURRIED)).rejects.toThrow('none of the formats')
  })

  test('a dropped file is recognised from a start that is cut off', () => {
    expect(formatOf(xml('a.b', 'c').slice(0, 40))).toBe('*-site.xml')
    expect(formatOf('id,size\n1,2')).toBeUndefined()
  })
})

describe('the store of bare paths', () => {
  test.for([
    [[hdfs(1, '/d/a'), xml('fs.defaultFS', 'hdfs://nn1:9000/')], 'hdfs://nn1:9000/d', []],
    [[hdfs(1, 'hdfs://ns1/d/a'), xml('fs.defaultFS', 'hdfs://nn1:9000')], 'hdfs://ns1/d', []],
    [[hdfs(1, 'viewfs://main/d/a')], 'viewfs://main/d', []],
    [
      ['Connecting to namenode via http://nn1:9870/fsck\n/d/a 0 bytes, 0 block(s):  OK'],
      'hdfs://nn1/d',
      ['hdfs://nn1'],
    ],
    [
      [
        'Connecting to namenode via http://nn1:9870/fsck\n/d/a 0 bytes, 0 block(s):  OK',
        xml('fs.defaultFS', 'hdfs://nn1:9000'),
      ],
      'hdfs://nn1:9000/d',
      [],
    ],
    [['2031-04-09 07:41:05 5 d/a'], 's3a://bucket/d', ['s3a://bucket']],
    [['-rw-r--r-- 1 u g 7 Jan  5 10:00 a'], 'file:///user/spark', ['file:///user/spark']],
  ])('%j', async ([texts, path, madeUp]) => {
    const paste = await pasteOf(...texts)
    expect([(await scenarioOf(paste)).read.path, paste.listing.madeUp]).toEqual([path, madeUp])
  })
})

test.for([
  hdfs(1, `s3a://id:${SECRET}/x@lake/b`),
  hdfs(1, `s3a://id:${SECRET}`),
  hdfs('?', `s3a://id:${SECRET}@lake/b`),
  `ls: s3a://id:${SECRET}@lake/b: Forbidden`,
  `ls: wasbs://c@a.example/b?sv=1&sig=${SECRET}: Forbidden`,
  `$ hdfs dfs -Dfs.s3a.secret.key=${SECRET} -ls /e`,
  `hdfs dfs -Dfs.s3a.secret.key=${SECRET} -ls /e`,
  `AWSException: the secret is ${SECRET}`,
  `Input split: s3a://id:${SECRET}@lake/b:0+1`,
  `export AWS_SECRET_ACCESS_KEY=${SECRET}`,
  SECRET,
])('a secret beside a listing is not repeated: %s', async (line) => {
  expect(JSON.stringify(await pasteOf(`${hdfs(1, '/d/a')}\n${line}`))).not.toContain(SECRET)
})

describe('a line of the log', () => {
  const LISTING = [hdfs(300 * MiB, '/d/a b.log'), hdfs(5, '/d/c.log')].join('\n')
  async function foundIn(line, read = {}, listing = LISTING) {
    const paste = await pasteOf(`${listing}\n31/04/09 08:15:02 INFO ${line}`)
    const scenario = await scenarioOf(paste)
    const conf = new Conf({ ...scenario, read: { ...scenario.read, ...read } })
    const reader = readerOf(conf)
    return findSplits(paste.splits, reader.plan(reader.list(namespaceOf(scenario.files), conf), conf))
  }

  test.for([
    ['HadoopRDD: Input split: hdfs://nn:9000/d/a b.log:134217728+134217728', {}, 1],
    ['{"msg":"Input split: hdfs://ns1/d/c.log:0+5","logger":"HadoopRDD"}', {}, 3],
    ['WholeTextFileRDD: Input split: Paths:/d/c.log:0+5,/d/e.log:0+7', { api: 'wholeTextFiles' }, 1],
    [
      'FileScanRDD: Reading File path: hdfs://nn/d/a%20b.log, range: 268435456-314572800, partition values: [empty row]',
      { api: 'dataFrame' },
      2,
    ],
    [
      'FileScanRDD: Reading File path: hdfs://nn/d/c.log, range: 0-5, partition values: [empty row]',
      { api: 'dataFrame' },
      2,
    ],
  ])('%s', async ([line, read, partition]) => {
    expect(await foundIn(line, read)).toMatchObject({ matched: { partition }, unmatchedCount: 0 })
  })

  test('is found in a listing of relative paths, but not in another bucket', async () => {
    expect(await foundIn('Input split: file:/home/a/d/x:0+1', {}, '-rw-r--r-- 1 u g 1 Jan  5 10:00 d/x')).toMatchObject(
      { unmatchedCount: 0 },
    )
    expect(await foundIn('Input split: s3a://b/d/x:0+1', {}, hdfs(1, 's3a://a/d/x'))).toMatchObject({
      unmatchedCount: 1,
    })
  })

  test.for([
    ['/d/a b.log:67108864+67108864', /No planned split matches 67108864\+67108864 .* The plan has 0\+134217728 there/],
    ['/d/c.log:0+6', /the file has only 5 bytes/],
    ['/e/c.log:0+5', /does not read that file/],
  ])('that the plan lacks says why: %s', async ([split, sentence]) => {
    const found = await foundIn(`Input split: hdfs://nn${split}`)
    expect(found.matched).toBeUndefined()
    expect(foundSplitsTexts(found)).toEqual([expect.stringMatching(sentence)])
  })

  test('that is cut short is named', async () => {
    const paste = await pasteOf(`${LISTING}\n31/04/09 08:15:02 INFO HadoopRDD: Input split: hdfs://nn/d/c.lo`)
    expect(paste).toMatchObject({ splits: [], left: [{ first: 3 }] })
  })
})
