import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { importOf, sample } from '../test-support'

const [KiB, MiB] = [2 ** 10, 2 ** 20]
const pathsOf = ({ files }) => files.map(({ path }) => path)
const hdfs = (size, path = '/d/a') => `-rw-r--r--   3 etl staff ${size} 2031-04-09 07:41 ${path}`
const s3 = (size, key = 'a') => `2031-04-09 07:41:05 ${size} ${key}`
const gs = (size, key = 'a') => `${size}  2031-04-09T07:41:05Z  gs://b/${key}`

describe('rounded sizes', () => {
  test.for([
    [hdfs('140.8 M'), [147_587_072, 147_691_929]],
    [hdfs('1 M'), undefined],
    [hdfs('1.0 M'), [MiB - 51, 1_101_004]],
    [s3('1.0 MiB'), [1023.5 * KiB, 1_101_004]],
    [s3('1.2 KiB'), [1178, 1280]],
    [s3('1.3 KiB'), [1281, 1382]],
    [gs('1 MiB'), [MiB, 1_053_818]],
    [gs('312.00B'), undefined],
    ['-rw-r--r-- 1 a b 1,5K Sep 13  2020 a', [1434, 1587]],
  ])('%s', async ([line, sizeRange]) => {
    expect((await importOf(line)).files[0].sizeRange).toEqual(sizeRange)
  })

  test('hold the size that the tool was given', async () => {
    const scaled = (size, limit, unit = 0) =>
      size / 1024 ** unit < limit ? [size / 1024 ** unit, ' KMGT'[unit]] : scaled(size, limit, unit + 1)
    const printers = [
      (size, [value, letter] = scaled(size, 1023.95)) =>
        hdfs(`${value.toFixed(Number.isInteger(value) ? 0 : 1)} ${letter}`),
      (size, [value, letter] = scaled(size, 1023.5)) => s3(`${value.toFixed(1)} ${letter}iB`),
      (size, [value, letter] = scaled(size, 1024)) => gs(`${Number(value.toFixed(2))} ${letter}iB`),
    ]
    const nearUnit = fc
      .tuple(fc.constantFrom(MiB, 2 ** 30), fc.integer({ min: -60_000, max: 60_000 }))
      .map(([a, b]) => a + b)
    // Odd, because toFixed breaks a tie in its own way.
    const sizes = fc.oneof(nearUnit, fc.integer({ min: 1024, max: 2 ** 44 })).filter((size) => size % 2 === 1)
    await fc.assert(
      fc.asyncProperty(sizes, fc.constantFrom(...printers), async (size, print) => {
        const [least, most] = (await importOf(print(size))).files[0].sizeRange
        expect([least <= size, size <= most]).toEqual([true, true])
      }),
      { seed: 6, numRuns: 600 },
    )
  })
})

describe('a line that gives no file is named', () => {
  test.for([
    ['a size that is no number', [hdfs(1), hdfs('12x4', '/d/b')], 'unreadable'],
    ['a size past what a double counts', [hdfs(1), hdfs('9'.repeat(20), '/d/b')], 'unreadable'],
    ['a line cut at its end', [hdfs(1), '-rw-r--r--   3 etl staff 12 2031-04'], 'unreadable'],
    ['a line cut at its start', [hdfs(1), 'staff 12 2031-04-09 07:41 /d/b'], 'unreadable'],
    ['a damaged entry of another tool', [hdfs(1), s3('5x')], 'unreadable'],
    ['an unknown unit', [s3(1), s3('1.5 MB', 'b')], 'unreadable'],
    ['an object without a size', [gs(1), 'gs://b/c'], 'unreadable'],
    ['a file that ls could not look at', ['-rw-r--r-- 1 a b 7 Sep 13  2020 a', '-????????? ? ? ? ? ? b'], 'unreadable'],
    ['a path with two sizes', [hdfs(1), hdfs(2)], 'duplicate'],
    ['a key that is a folder too', [s3(1, 'a/b'), s3(0, 'a')], 'alsoFolder'],
    ['a key with an empty name', [s3(1), s3(1, 'b//c')], 'badName'],
    ['a refusal', [hdfs(1), 'ls: Permission denied: user=etl, inode="/d/x"'], 'commandError'],
  ])('%s', async ([, lines, reason]) => {
    expect(await importOf(...lines)).toMatchObject({ files: { length: 1 }, skipped: [{ lineNumber: 2, reason }] })
  })

  test('with nothing else, in the error', async () => {
    await expect(importOf('$ hdfs dfs -ls /x', "ls: `/x': No such file or directory")).rejects.toThrow(
      /Line 2.*No such file/,
    )
  })

  test('a flood of them is counted', async () => {
    const listing = await importOf(hdfs(1), ...Array(1500).fill(hdfs('?')))
    expect(listing).toMatchObject({ skipped: { length: 1000 }, skippedCount: 1500, lossCount: 1500 })
  })
})

describe('hdfs dfs -ls', () => {
  test('keeps the store of a full URI, and starts a relative path in the working folder', async () => {
    const listing = await importOf(
      hdfs(1, 'hdfs://Prod/a'),
      hdfs(1, 'logs/b'),
      '-rw-rw-rw-   1     5 2031-04-09 07:41 s3://b/c',
    )
    expect(pathsOf(listing)).toEqual(['hdfs://prod/a', 'hdfs://cluster:8020/user/spark/logs/b', 's3://b/c'])
    expect(listing.roots).toEqual(['hdfs://prod', 'hdfs://cluster:8020/user/spark/logs', 's3://b'])
  })

  test('a name may look like an entry', async () => {
    const { files } = await importOf(hdfs(7, '/d/x 9 2031-04-09 07:41 y'))
    expect(files).toEqual([{ path: 'hdfs://cluster:8020/d/x 9 2031-04-09 07:41 y', size: 7 }])
  })

  test('without -R, folders are known to be unlisted', async () => {
    const listing = await importOf('Found 2 items', 'drwxr-xr-x   - a b 0 2031-04-09 07:41 /d/sub', hdfs(1))
    expect(listing).toMatchObject({ unlistedFolders: ['hdfs://cluster:8020/d/sub'] })
  })
})

test('aws s3 ls without --recursive prints names within the folder', async () => {
  const listing = await importOf('$ aws --profile p s3 ls "s3://kelp/my logs/"', '   PRE old/', s3(0, ''), s3(5, 'a b'))
  expect(pathsOf(listing)).toEqual(['s3a://kelp/my logs/a b'])
  expect(listing).toMatchObject({ unlistedFolders: ['s3a://kelp/my logs/old'], skipped: [] })
})

test('gsutil ls -lr heads each folder', async () => {
  const listing = await importOf(
    'gs://b/d/:',
    gs(0, 'd/'),
    gs(3, 'd/a#1700  metageneration=1'),
    '',
    'gs://b/d/e/:',
    gs(4, 'd/e/f'),
  )
  expect(pathsOf(listing)).toEqual(['gs://b/d/a', 'gs://b/d/e/f'])
  expect(listing).toMatchObject({ roots: ['gs://b/d'], unlistedFolders: [], skipped: [] })
})

describe('ls -l', () => {
  test.for([
    ['-rw-r--r--. 1 a domain users 7 Sep 13  2020 x', 'x'],
    ['-rw-r--r--@ 1 1000  20  7 13 Sep 03:33 x', 'x'],
    ['-rw-r--r-- 1 a b 7 2020-09-13 03:33 x', 'x'],
    ['-rw-r--r-- 1 a b 7 2020-09-13 03:33:01.000000000 +0200 x', 'x'],
    ['-rw-r--r-- 1 a b 7 13. Mär 2020  x', 'x'],
    ['-rw-r--r-- 1 a b 7 9月  13 03:33 x', 'x'],
    ['8812 4 -rw-r--r-- 1 a 7 sept. 13  2020 x', 'x'],
    ['-rwxr-xr-x 1 a b 7 Sep 13  2020 x.gz*', 'x.gz'],
    ["-rw-r--r-- 1 a b 7 Sep 13  2020 'a b'$'\\t''c'\\''d'", "a b\tc'd"],
    ["-rw-r--r-- 1 a b 7 Sep 13  2020 'tis a -> b", "'tis a -> b"],
  ])('%s', async ([line, name]) => {
    expect((await importOf('/d:', 'insgesamt 4', line)).files).toEqual([{ path: `file:///d/${name}`, size: 7 }])
  })

  test('BSD gives the first folder no heading', async () => {
    const listing = await importOf(sample('ls-lR.txt').replace('corpus:\n', ''))
    expect(pathsOf(listing)).toEqual(pathsOf(await importOf(sample('ls-lR.txt'))))
  })
})

describe('fsck', () => {
  const block = (index, length, rest) => `${index}. BP-1-10.0.0.1-2:blk_${index}_1 len=${length} ${rest}`

  test('a lone block is never cut by a smaller default', async () => {
    const { files } = await importOf(`/d/a ${200 * MiB} bytes, 1 block(s):  OK`, block(0, 200 * MiB, 'repl=1 [h:1]'))
    expect(files).toMatchObject([{ blockSize: 256 * MiB, blocks: [{ hosts: ['h'] }] }])
  })

  test('without -locations there is a block size but no replica', async () => {
    const { files } = await importOf('/d/a 15 bytes, 2 block(s):  OK', block(0, 10, 'repl=3'), block(1, 5, 'repl=3'))
    expect(files).toEqual([{ path: 'hdfs://cluster:8020/d/a', size: 15, blockSize: 10 }])
  })

  test('a missing block has no hosts', async () => {
    const listing = await importOf(
      '/d/a 15 bytes, 2 block(s): ',
      '/d/a: CORRUPT blockpool BP-1 block blk_1',
      ' MISSING 1 blocks of total size 5 B',
      block(0, 10, 'repl=1 [h:1]'),
      block(1, 5, 'MISSING!'),
    )
    expect(listing).toMatchObject({ files: [{ blocks: [{ hosts: ['h'] }, { hosts: [] }] }], skipped: [] })
  })

  test('an erasure-coded group is several blocks', async () => {
    const group = (host) => `Live_repl=3  [blk_-92:DatanodeInfoWithStorage[${host}:9866,DS-1,DISK]]`
    const { files } = await importOf(
      '/d/a 25 bytes, erasure-coded: policy=XOR-2-1-1024k, 2 block(s):  OK',
      block(0, 20, group('g')),
      block(1, 5, group('h')),
    )
    expect(files).toMatchObject([{ blockSize: 10, blocks: [{ hosts: ['g'] }, { hosts: ['g'] }, { hosts: ['h'] }] }])
  })

  test('a paste that ends among the blocks keeps the size and says so', async () => {
    const listing = await importOf(
      '/d/a 15 bytes, 2 block(s):  OK',
      block(0, 10, 'repl=1 [h:1]'),
      block(1, 5, 'repl=1 [h'),
    )
    expect(listing.files).toEqual([{ path: 'hdfs://cluster:8020/d/a', size: 15, blockSize: 10 }])
    expect(listing.skipped.map(({ reason }) => reason)).toEqual(['blocksCut', 'unreadable'])
  })
})

test.for([
  ['', /empty/],
  ['a,b\n1,2', /none of the formats/],
  [[...hdfs(1)].join('\0'), /UTF-16/],
  [hdfs(1, '/a'.repeat(1002)), /limit is 1,000 levels/],
  ['x'.repeat(5 * MiB), /characters in one line/],
])('refusal %#', async ([text, message]) => {
  await expect(importOf(text)).rejects.toThrow(message)
})
