import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { reportOf } from '../../cli/report'
import { mergeFindings } from '../../core/explain/findings/merge'
import { finding } from '../../core/model/finding'
import { parseScenario } from '../../core/model/schema'
import { WORDING, findingText } from './findings'

const MIB = 2 ** 20
const MIN_SIZE = 'mapreduce.input.fileinputformat.split.minsize'
const MAX_SIZE = 'mapreduce.input.fileinputformat.split.maxsize'

/** Files under hdfs://nn/in, each given by its size, its text, its bytes or its fields. */
async function findingsOf(files, { read, ...rest } = {}) {
  const fieldsOf = (content) =>
    Buffer.isBuffer(content)
      ? { base64: content.toString('base64') }
      : ({ number: { size: content }, string: { text: content } }[typeof content] ?? content)
  const scenario = {
    files: Object.entries(files).map(([name, content]) => ({ path: `hdfs://nn/in/${name}`, ...fieldsOf(content) })),
    read: { path: 'hdfs://nn/in', ...read },
    ...rest,
  }
  return (await reportOf(parseScenario(scenario))).findings
}

const many = (count, size) => Object.fromEntries(Array.from({ length: count }, (_, nth) => [`f${nth}`, size]))
const frame = (conf = {}, options = {}) => ({ read: { api: 'dataFrame', options }, conf })
const whole = (minPartitions = 1) => ({ read: { api: 'wholeTextFiles', minPartitions } })
const newApi = (conf) => ({ read: { api: 'newAPIHadoopFile' }, conf })
const one = { read: { minPartitions: 1 } }
const gzip = gzipSync('a line\n'.repeat(100))

/** A code, a scenario that has it, a part of its sentence, and the nearest scenario that does not have it. */
// prettier-ignore
const CASES = [
  ['smallFiles', [many(20, 8 * MIB - 1)], 'these 20 files is 8 MiB', [many(19, 1)]],
  ['smallFiles', [many(20, 1)], 'these 20 files is 1 B', [many(20, 8 * MIB)]],
  ['smallFiles', [many(20, 1), newApi({})], 'Many small files.', [many(20, 1), frame()]],
  ['skew', [{ a: 400, b: 100 }, one], 'has 400 B, against a median of 100 B', [{ a: 399, b: 100 }, one]],
  ['tinyBlocks', [{ a: MIB }, { conf: { 'dfs.blocksize': '512k' } }], 'at least 1 MiB', [{ a: MIB - 1 }, { conf: { 'dfs.blocksize': '512k' } }]],
  ['ignoredSetting', [{ a: 9 }, { conf: { [MAX_SIZE]: '3' } }], 'sc.textFile ignores', [{ a: 9 }, newApi({ [MAX_SIZE]: '3' })]],
  ['unknownSetting', [{ a: 9 }, { spark: '2.4', ...frame({ 'spark.sql.files.maxPartitionNum': '3' }) }], 'Spark 2.4 ignores', [{ a: 9 }, frame({ 'spark.sql.files.maxPartitionNum': '3' })]],
  ['ignoredEmptyFiles', [{ a: 9, b: '' }], '1 empty file gets', [{ a: 9, b: '' }, { spark: '2.4' }]],
  ['belowMinPartitions', [{ a: 3 }, { read: { minPartitions: 4 } }], 'get 3 partitions. minPartitions is only a goal. A split holds', [{ a: 4 }, { read: { minPartitions: 4 } }]],
  ['minSizeAboveMaxSize', [{ a: 9 }, newApi({ [MIN_SIZE]: '4', [MAX_SIZE]: '3' })], 'minSize wins', [{ a: 9 }, newApi({ [MIN_SIZE]: '3', [MAX_SIZE]: '3' })]],
  ['maxSizeAboveBlockSize', [{ a: { size: 9, blockSize: 4 } }, newApi({ [MAX_SIZE]: '5' })], 'the 4 B block', [{ a: { size: 9, blockSize: 4 } }, newApi({ [MAX_SIZE]: '4' })]],
  ['largeRecord', [{ a: 256 * MIB }, whole()], 'One record is 256 MiB.', [{ a: 256 * MIB - 1 }, whole()]],
  ['fileTooLargeForRecord', [{ a: 2 ** 31 }, whole()], 'hold its 2 GiB', [{ a: 2 ** 31 - 1 }, whole()]],
  ['fewerGroups', [{ a: 9 }, whole(2)], 'more partitions than files', [{ a: 9 }, whole(1)]],
  ['wronglyCutFiles', [{ 'a.gzip': 2 ** 30 }, frame()], 'Spark cuts 1 file that', [{ 'a.gz': 2 ** 30 }, frame()]],
  ['unreadFiles', [{ a: 1, 'sub/b': 1 }, frame()], 'and so misses hdfs://nn/in/sub/b.', [{ a: 1, 'sub/b': 1 }, frame({}, { recursiveFileLookup: 'true' })]],
  ['hiddenNames', [{ a: 1, _SUCCESS: 0 }], 'such as _SUCCESS.', [{ a: 1 }]],
  ['expansion', [{ 'a.gz': gzip }], 'expands to 700 B', [{ 'a.gz': gzip, 'b.gz': gzip.subarray(0, -9) }]],
  ['damagedFile', [{ 'a.gz': gzip.subarray(0, -9) }], 'A gzip file is cut short.', [{ 'a.gz': 'plain text' }]],
  ['misnamedFile', [{ a: gzip }], 'Give it the ending .gz.', [{ 'a.gz': gzip }]],
  ['mixedLineEnds', [{ a: 'a\nb\r\n' }, frame()], 'make it the option lineSep', [{ a: 'a\nb\r\n' }, whole()]],
  ['mixedLineEnds', [{ a: 'a\nb\r\n' }], 'which has 1 LF, 1 CRLF', [{ a: 'a\r\nb\r\n' }]],
  ['invalidUtf8', [{ 'a\u202e': Buffer.from([97, 0xe9]) }, whole()], 'at byte 1 of a‹U+202E›.', [{ a: 'aé' }]],
  ['riskyDelimiter', [{ a: 'xaaby' }, { ...one, conf: { 'textinputformat.record.delimiter': 'aab' } }], 'Checked all 5 B.', [{ a: 'xaby' }, { ...one, conf: { 'textinputformat.record.delimiter': 'ab' } }]],
]

test.for(CASES)('%s is found just where its rule holds (case %#)', async ([code, having, words, lacking]) => {
  const found = (await findingsOf(...having)).filter((finding) => finding.code === code)
  expect(found.map(findingText)).toEqual([expect.stringContaining(words)])
  expect((await findingsOf(...lacking)).map(({ code }) => code)).not.toContain(code)
})

test('a generated terabyte is not read through for its findings', async () => {
  const files = { a: { size: 2 ** 40, lineLength: 2 ** 39, blockSize: 2 ** 37 } }
  for (const conf of [{ 'textinputformat.record.delimiter': 'aab' }, { 'textinputformat.record.delimiter': '|' }]) {
    expect(await findingsOf(files, { conf })).toEqual([])
  }
})

test('a setting that only the reading refuses leaves the findings of the plan', async () => {
  const findings = await findingsOf(many(20, 1), { conf: { 'io.file.buffer.size': '0' } })
  expect(findings.map(({ code }) => code)).toEqual(['smallFiles', 'listedFiles'])
})

test('the most serious come first, and only the check that stopped soonest says so', () => {
  const stopped = (checkedBytes) => finding('partlyChecked', 'info', { checkedBytes, totalBytes: 9 })
  const giantLine = finding('giantLine', 'danger', { file: 0, offset: 0 })
  expect(mergeFindings({ content: [stopped(5), stopped(3)], count: [giantLine] })).toEqual([giantLine, stopped(3)])
})

test('docs/findings.md lists every code once', () => {
  const docs = readFileSync(new URL('../../../docs/findings.md', import.meta.url), 'utf8')
  const listed = docs.slice(docs.indexOf('## Partitions and settings')).matchAll(/^\| `(\w+)`/gm)
  expect(Array.from(listed, ([, code]) => code).sort()).toEqual(Object.keys(WORDING).sort())
})
