import { describe, expect, test } from 'vitest'
import { importOf, pasteOf, sample } from '../test-support'

const sizesOf = ({ files }) => Object.fromEntries([...files].map(({ path, size }) => [path, size]))
const HDFS = 'hdfs://cluster:8020'
const ls = (size, name, date = 'Jan  5 10:00') => `-rw-r--r-- 1 u g ${size} ${date} ${name}`
const object = (Key, Size) => ({
  Key,
  LastModified: '2031-04-09T07:41:05+00:00',
  ETag: '"0"',
  Size,
  Owner: { ID: 'f' },
})
const page = (Contents, more = {}) => JSON.stringify({ Contents, ...more }, null, 4)
const contents = (key, size) => `CONTENTS\t"0a-2"\t${key}\t2031-04-09T07:41:05.000Z\t${size}\tSTANDARD`
const S3API = '$ aws s3api list-objects-v2 --bucket lake --prefix d/'

test.for([
  [sample('pastes/dbfs-ls.txt'), { 'dbfs:///user/spark/a.csv': 4_608_000, 'dbfs:///user/spark/b.csv': 9_000_000 }],
  ['$ dbfs ls -l dbfs:/mnt/d/\nfile  5  a 2031.csv', { 'dbfs:///mnt/d/a 2031.csv': 5 }],
  ['$ dbfs ls -l dbfs:/mnt/a.csv\nfile  5  a.csv  1650000000000', { 'dbfs:///mnt/a.csv': 5 }],
  ['file  5  dbfs:/mnt/a  1650000000000', { 'dbfs:///mnt/a': 5 }],
  ['$ databricks fs ls dbfs:/d -l\nFILE      5 2031-04-09T07:41:05Z a b', { 'dbfs:///d/a b': 5 }],

  [
    `Out[1]: [FileInfo(path="dbfs:/d/it's", name="it's", size=5), FileInfo(path='s3://b/c', name='c', size=6L)]`,
    { "dbfs:///d/it's": 5, 's3://b/c': 6 },
  ],
  [
    'res0: Seq[FileInfo] = ArraySeq(FileInfo(dbfs:/d/a, b, a, b, 5, 1650000000000), FileInfo(dbfs:/d/e/, e/, 0, 0))',
    { 'dbfs:///d/a, b': 5 },
  ],
  ['path\tname\tsize\tmodificationTime\ndbfs:/d/a 1\ta 1\t5\t1650000000000', { 'dbfs:///d/a 1': 5 }],
  ['path,name,size\ndbfs:/a,a,5', { 'dbfs:///a': 5 }],

  ['"dbfs:/d/a"; "a"; "5"; "1650000000000"', { 'dbfs:///d/a': 5 }],
  [`$ cd /d && ls -l --time-style long-iso\n${ls('1\u202f234', 'a', '2031-04-09 07:41')}`, { 'file:///d/a': 1234 }],
  ['$ aws s3 ls s3://b/d/ > out\n$ cat out\n2031-04-09 07:41:05 5 a', { 's3a://b/d/a': 5 }],

  [sample('pastes/find-ls.txt'), { 'file:///data/a b.txt': 5 }],
  [`$ find . -ls\n1 4 ${ls(5, String.raw`./\303\251\\\"`)}`, { 'file:///user/spark/é\\"': 5 }],

  [sample('pastes/ls-si.txt'), { 'file:///user/spark/a.txt': 1.1e9 }],
  [ls('1.5k', '/a'), { 'file:///a': 1500 }],
  [sample('pastes/ls-czech.txt'), { 'file:///user/spark/a.txt': 1234 }],
  [sample('pastes/ls-folder.txt'), { 'file:///data/a.txt': 1234 }],
  [`$ ls -l /data/a\n${ls(5, '/data/a')}`, { 'file:///data/a': 5 }],
  [`$ ls -l 'my data' | tail -1\n${ls(5, 'a')}`, { 'file:///user/spark/my data/a': 5 }],
  [`ana@lab:/srv$ ll *.csv\n${ls(5, 'a.csv')}`, { 'file:///srv/a.csv': 5 }],
  [`$ ls -l /x\n${ls(5, 'a')}\n$ ls -l /y\n${ls(6, 'a')}`, { 'file:///x/a': 5, 'file:///y/a': 6 }],
  ['-rw-r--r--  1 501  20  7 12 31  2030 /a', { 'file:///a': 7 }],
  ['-rw-r--r--  1 501  20  7  3 Jan  2030 /a', { 'file:///a': 7 }],
  ['-rw-r—–   3 etl data 5 2031-04-09 07:41 /a–b', { [`${HDFS}/a–b`]: 5 }],
  ['5  2031-04-09T07:41:05Z  gs://b/a#17  metageneration=1  etag=CAE=', { 'gs://b/a': 5 }],

  ['5  15  /d/a b\n0  0   /d/_SUCCESS', { [`${HDFS}/d/a b`]: 5, [`${HDFS}/d/_SUCCESS`]: 0 }],
  [
    'SIZE  DISK_SPACE_CONSUMED_WITH_ALL_REPLICAS  FULL_PATH_NAME\n1.5 K  4.5 K  /d/a\n900  2.6 K  /d/b',
    { [`${HDFS}/d/a`]: 1536, [`${HDFS}/d/b`]: 900 },
  ],
  ['5  /d/a\n128 M  /d/b', { [`${HDFS}/d/a`]: 5, [`${HDFS}/d/b`]: 2 ** 27 }],
  ['$ hadoop fs -du d\n5  15  d/a', { [`${HDFS}/user/spark/d/a`]: 5 }],
  ['$ hadoop fs -du d\n5  d/a', { [`${HDFS}/user/spark/d/a`]: 5 }],
  ['$ hadoop fs -dus /d\nhdfs://nn/d\t5', { 'hdfs://nn/d': 5 }],
  ['11  33  /d\n5  15  /d/a\n6  18  /d/b', { [`${HDFS}/d/a`]: 5, [`${HDFS}/d/b`]: 6 }],

  [`${S3API}\n${page([object('d/', 0), object('d/é "{a}"', 5)])}`, { 's3a://lake/d/é "{a}"': 5 }],
  [JSON.stringify({ Contents: [object('a', 5)], Name: 'lake' }), { 's3a://lake/a': 5 }],
  [JSON.stringify([{ Size: 5, Key: 'a' }], null, 2), { 's3a://bucket/a': 5 }],
  [
    `$ aws s3api list-objects \\\n  --bucket=lake \\\n  --output text\nNone\n${contents('d/a b', 5)}\nOWNER\tf`,
    { 's3a://lake/d/a b': 5 },
  ],
  [contents('a', 5).replace('\t', '\tFULL_OBJECT\t') + '\nCHECKSUMALGORITHM\tCRC64NVME', { 's3a://bucket/a': 5 }],

  [sample('pastes/fsck-missing-group.txt'), { [`${HDFS}/d/a.txt`]: 6_291_456 }],
  [sample('pastes/fsck-wrapped.txt'), { [`${HDFS}/d/a.txt`]: 41 }],
])('%j', async ([text, sizes]) => {
  const { listing, left, skipped } = await pasteOf(text)
  expect({ sizes: sizesOf(listing), left, skipped }).toEqual({ sizes, left: [], skipped: [] })
})

test('find is read from the folder that it starts in', async () => {
  expect((await importOf(sample('pastes/find-ls.txt'))).roots).toEqual(['file:///data'])
})

test('a wrapped list of replicas keeps its racks', async () => {
  const { files, racks } = await importOf(sample('pastes/fsck-wrapped.txt'))
  expect(files[0].blocks).toEqual([{ hosts: ['10.0.1.2', '10.0.2.2', '10.0.3.2'] }])
  expect(racks).toEqual({ '10.0.1.2': '/r1', '10.0.2.2': '/r2', '10.0.3.2': '/r3' })
})

test('a variable for the host is filled in, and a commit algorithm that Spark overwrites is left out', async () => {
  const { settings } = await pasteOf(sample('pastes/variable-host.xml'), sample('pastes/mapred-site.xml'))
  expect(settings.conf).toEqual({ 'fs.defaultFS': 'hdfs://nn1:9000' })
})

test.for([
  ['du of Unix', '4096\t/data/a'],
  ['ls in blocks', `$ ls -l --block-size=1M\n${ls(5, 'a')}`],
  ['versions of objects', `${S3API}\n${page([{ ...object('a', 5), VersionId: 'v' }])}`],
  ['YAML', `${S3API} --output yaml\nContents:\n- ETag: x\n  Key: a\n  Size: 5`],
])('what would be misread is refused: %s', async ([, text]) => {
  await expect(pasteOf(text)).rejects.toThrow(/none of the formats|names no file/)
})

test.for([
  ['5  15  /d/a', '7  21'],
  ['5  15  /d/a', '1 234 567  3 703 701  /d/b'],
  ['5  15  /d/a', '4096\t/d/b'],
  ['dbfs:/d/a,a,5', 'dbfs:/d/b,b,,1650000000000'],
  ['dbfs:/d/a,a,5', 'dbfs:/d/b,b,1,234'],
])('a damaged line is named: %j', async (lines) => {
  expect(await importOf(...lines)).toMatchObject({ files: { length: 1 }, skipped: [{ lineNumber: 2 }] })
})

describe('du', () => {
  test('says that a size may be a folder’s, unless another listing shows a file', async () => {
    expect((await importOf('5  15  /d/a')).caveats).toEqual(['foldersAsFiles'])
    expect((await importOf('5  15  /d/a', '-rw-r--r--   3 u g 5 2031-04-09 07:41 /d/a')).caveats).toEqual([])
  })

  test('with -s is not read from the folder above', async () => {
    expect((await importOf('$ hdfs dfs -du -s -h /d/sales', '1.5 G  4.5 G  /d/sales')).roots).toEqual([
      `${HDFS}/d/sales`,
    ])
  })
})

describe('pages of s3api', () => {
  const first = `${S3API}\n${page([object('d/1/a', 5)], { NextToken: 'eyJ' })}`

  test('are one listing, in one text or several', async () => {
    const last = page([object('d/2/b', 6)], { CommonPrefixes: [{ Prefix: 'd/3/' }], Prefix: 'd/' })
    for (const texts of [[first, last], [`${first}\n${last}`], [`${first}\n${S3API} --starting-token eyJ\n${last}`]]) {
      expect((await pasteOf(...texts)).listing).toMatchObject({
        files: { count: 2 },
        roots: ['s3a://lake/d'],
        unlistedFolders: ['s3a://lake/d/3'],
        caveats: [],
      })
    }
  })

  test.for([first, `${contents('a', 5)}\nNEXTTOKEN\teyJ`])('say when more follow: %j', async (text) => {
    expect((await importOf(text)).caveats).toEqual(['morePages'])
  })

  test('never give a wrong size or drop a key silently, wherever they are cut', async () => {
    const text = page([object('a', 12_345), object('b', 67_890)])
    for (let end = text.indexOf('"b"'); end < text.length; end++) {
      const listing = await importOf(text.slice(0, end))
      expect(listing.files.map(({ size }) => size)).toEqual([12_345, 67_890].slice(0, listing.files.length))
      expect(listing.caveats).toEqual(['morePages'])
    }
  })
})

test('a notebook’s list on one long line is read whole, and a cut in it is named', async () => {
  const infos = Array.from({ length: 3000 }, (_, at) => `FileInfo(path='dbfs:/d/${at}', name='${at}', size=${at})`)
  expect(await importOf(`[${infos.join(', ')}`.slice(0, -3))).toMatchObject({ files: { length: 2999 }, lossCount: 1 })
})
