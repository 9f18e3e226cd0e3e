// The scenarios of each group: fixed edge cases first, then seeded random ones.
import { execFileSync } from 'node:child_process'
import { deflateSync, gzipSync } from 'node:zlib'
import { lessons } from './lessons.mjs'
import { localDisk } from './local-disk.mjs'
import { ORACLE, reportsOf } from './lines.mjs'

const MiB = 2 ** 20
const HDFS = 'hdfs://namenode:8020'
const MIN_SIZE = 'mapreduce.input.fileinputformat.split.minsize'
const MAX_SIZE = 'mapreduce.input.fileinputformat.split.maxsize'
const RECURSIVE = 'mapreduce.input.fileinputformat.input.dir.recursive'
const MAX_LINE = 'mapreduce.input.linerecordreader.line.maxlength'
const DELIMITER = 'textinputformat.record.delimiter'
const IGNORE_EMPTY = 'spark.hadoopRDD.ignoreEmptySplits'
const PARTITION_BYTES = 'spark.sql.files.maxPartitionBytes'
const OPEN_COST = 'spark.sql.files.openCostInBytes'
const WORDS = ['a', 'bb', 'spark', 'split edge', 'é', '分区', '🙂', '42,7', '\t', ' ', 'x'.repeat(23)]

export function randomSource(seed) {
  let state = seed >>> 0
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
  const int = (low, high) => low + Math.floor(next() * (high - low + 1))
  const pick = (values) => values[int(0, values.length - 1)]
  const some = (low, high, make) => Array.from({ length: int(low, high) }, (_, index) => make(index))
  const maybe = (chance, fields) => (next() < chance ? fields : {})
  const text = (ends, most = 12) =>
    some(1, most, () => some(0, 3, () => pick(WORDS)).join('') + pick(ends)).join('') + pick(['', '', 'tail'])
  return { int, pick, some, maybe, text }
}

export function file(name, content, more = {}) {
  const path = name.includes(':/') ? name : `${HDFS}/data/${name}`
  if (typeof content === 'number') return { path, size: content, ...more }
  if (typeof content === 'string') return { path, text: content, ...more }
  return content ? { path, base64: content.toString('base64'), ...more } : { path }
}

export function scenario(name, files, read = {}, conf = {}, more = {}) {
  const settings = Object.entries({ 'fs.defaultFS': HDFS, ...conf }).map(([key, value]) => [key, `${value}`])
  return { name, files, conf: Object.fromEntries(settings), read: { api: 'textFile', path: '/data', ...read }, ...more }
}

export const times = (count, name, make) => Array.from({ length: count }, (_, index) => make(`${name} ${index}`))
const everyBlockSize = (name, content, conf) =>
  Array.from(Buffer.from(content), (_, index) =>
    scenario(
      `${name}, blocks of ${index + 1}`,
      [file('a.txt', content, { blockSize: index + 1 })],
      { minPartitions: 1 },
      conf,
    ),
  )
const bzip2 = (text) => execFileSync('bzip2', ['-1'], { input: text })
const numbered = (count, end = '\n') =>
  times(count, 'row', (label) => `${label.slice(0, 5)} of a table that compresses well${end}`).join('')

/** Sizes and settings that people have asked about in public. */
function questions() {
  const asked = (name, contents, minPartitions, conf) =>
    scenario(
      name,
      contents.map((content, index) => file(`f${index}`, content)),
      { minPartitions },
      conf,
    )
  return [
    asked('why is the last partition empty', ['1\r\n2\r\n3'], 2),
    asked('why is a middle partition empty', ['1\r\n2\r\n3\r\n4'], 4),
    asked('four unequal files', [100, 100, 100, 1400], 2),
    asked('19 bytes in 5', [19], 5),
    asked('30 GiB', [30 * 1024 * MiB], 2),
    asked('a partial match before the delimiter', ['ABABCD'], 1, { [DELIMITER]: 'ABC' }),
    ...[1, 3, 5, 10].map((count) =>
      asked(`paragraphs are read twice, ${count}`, ['a\n\n\nb\n\n\n\nc'], count, { [DELIMITER]: '\n\n' }),
    ),
  ]
}

function splits({ int, pick, some, maybe }) {
  const one = (name, size, read, conf) => scenario(name, [file('a.txt', size)], read, conf)
  return [
    one('a small file is cut in two by default', 1000),
    one('7 bytes and minPartitions 2 give 3', 7),
    scenario('one core lowers the default minPartitions', [file('a.txt', 1000)], {}, {}, { cores: 1 }),
    one('exactly 1.1 blocks stays whole', 1100, { minPartitions: 1 }, { 'dfs.blocksize': 1000 }),
    one('one byte past 1.1 blocks is cut', 1101, { minPartitions: 1 }, { 'dfs.blocksize': 1000 }),
    one('minPartitions 0', 300 * MiB, { minPartitions: 0 }),
    one('more partitions than bytes', 5, { minPartitions: 100 }),
    one('maxsize is ignored by textFile', 300 * MiB, { minPartitions: 1 }, { [MAX_SIZE]: MiB }),
    one('minsize beats minPartitions', 300 * MiB, { minPartitions: 50 }, { [MIN_SIZE]: 256 * MiB }),
    one('deprecated key', 900 * MiB, {}, { 'mapred.min.split.size': 256 * MiB }),
    one('spark.hadoop prefix', 900 * MiB, {}, { [`spark.hadoop.${MIN_SIZE}`]: 256 * MiB }),
    one('minsize takes no unit', 900 * MiB, {}, { [MIN_SIZE]: '256m' }),
    one('dfs.blocksize takes a unit', 900 * MiB, {}, { 'dfs.blocksize': '256m' }),
    one('a petabyte', 2 ** 50 + 12345, {}, { [MIN_SIZE]: 2 ** 47, 'dfs.blocksize': 2 ** 46 }),
    scenario('local blocks are 32 MiB', [file('file:///data/a.txt', 200 * MiB)], { path: 'file:///data/a.txt' }),
    scenario(
      'fs.local.block.size',
      [file('file:///data/a.txt', 200 * MiB)],
      { path: 'file:///data/a.txt' },
      { 'fs.local.block.size': 64 * MiB },
    ),
    scenario('s3a blocks are 32 MiB', [file('s3a://bucket/a.txt', 200 * MiB)], { path: 's3a://bucket/a.txt' }),
    ...['gz', 'bz2', 'GZ', 'gzip', 'deflate', 'snappy', 'lz4', 'zst', 'zip', 'gz.txt'].map((ending) =>
      scenario(`the ending .${ending}`, [file(`a.${ending}`, 400 * MiB)], { minPartitions: 8 }),
    ),
    ...[{}, { [IGNORE_EMPTY]: true }, { [IGNORE_EMPTY]: false }].map((conf, index) =>
      scenario(`empty files ${index}`, [file('a', 0), file('b', 10), file('c', 0)], {}, conf),
    ),
    ...times(60, 'random sizes', (name) => {
      const unit = pick([1, 1024, MiB])
      const files = some(1, 5, (index) =>
        file(`f${index}${pick(['', '', '.txt', '.gz', '.bz2'])}`, pick([0, 1, 1, 1, 1]) * int(1, 500 * unit), {
          blockSize: pick([64, 100, 128, 256]) * unit,
        }),
      )
      return scenario(name, files, maybe(0.8, { minPartitions: int(1, 12) }), {
        ...maybe(0.3, { [MIN_SIZE]: int(1, 300 * unit) }),
        ...maybe(0.3, { [IGNORE_EMPTY]: pick([true, false]) }),
      })
    }),
  ]
}

function records({ int, pick, maybe, text }) {
  const bytes = (hex) => Buffer.from(hex, 'hex')
  const whole = (name, content, conf) => scenario(name, [file('a.txt', content)], { minPartitions: 3 }, conf)
  return [
    ...everyBlockSize('LF', 'ab\ncd\n\nefg\nh\n'),
    ...everyBlockSize('CRLF', 'ab\r\ncd\r\n\r\nef'),
    ...everyBlockSize('CR and mixed', 'a\rb\r\r\nc\n\rd\r'),
    ...everyBlockSize('byte order mark', '\ufeffa\n\ufeffb\n'),
    whole('only a byte order mark', '\ufeff'),
    whole('no line end', 'x'.repeat(90)),
    whole('only line ends', '\n\n\n\n\n\n'),
    whole('NUL bytes', 'a\0b\n\0\n\0\0c'),
    whole('UTF-16 with a byte order mark', Buffer.from('\ufeffid,name\r\n1,é\r\n2,分区\r\n', 'utf16le')),
    whole('Latin-1', Buffer.from('café\nnaïve\nÿÿ\n', 'latin1')),
    whole('GBK', bytes('b7d6c7f80acec4bcfe0ab6c1d0b40a')),
    whole('cut and overlong UTF-8', bytes('e5880a41f09f990ac0800af4908080410a')),
    whole('encoded surrogates', bytes('41eda080420aeda0410aedbfbf0a')),
    whole('a quoted line break in CSV', 'id,note\n1,"first\nsecond"\n2,"third"\n'),
    whole('long lines are dropped', 'short\n0123456789abcdef\nok\n12345678\n123456789\n', { [MAX_LINE]: 10 }),
    scenario('CRLF across the 64 KiB buffer', [file('a.txt', `${'x'.repeat(65535)}\r\ny\r\nz`, { blockSize: 32768 })], {
      minPartitions: 1,
    }),
    ...times(90, 'random lines', (name) =>
      scenario(
        name,
        [
          file('a.txt', pick(['', '', '', '\ufeff']) + text(pick([['\n'], ['\r\n'], ['\r'], ['\n', '\r', '\r\n']])), {
            blockSize: int(8, 80),
          }),
        ],
        { minPartitions: int(1, 6) },
        maybe(0.15, { [MAX_LINE]: int(4, 30) }),
      ),
    ),
  ]
}

function delimiters({ int, pick, text }) {
  return [
    ...everyBlockSize('one byte', 'a|b\nc||d|', { [DELIMITER]: '|' }),
    ...everyBlockSize('three bytes', 'ab<|>c<|<|>d<|>e<', { [DELIMITER]: '<|>' }),
    ...everyBlockSize('blank line', 'a\nb\n\nc\n\n\nd\n\n\n\ne', { [DELIMITER]: '\n\n' }),
    ...everyBlockSize('a delimiter that overlaps itself', 'xababay-aabaz-aba', { [DELIMITER]: 'aba' }),
    ...everyBlockSize('CRLF only', 'a\nb\r\nc\r\r\nd\r\n', { [DELIMITER]: '\r\n' }),
    ...everyBlockSize('a run of the delimiter byte', '|||||x||', { [DELIMITER]: '||' }),
    ...everyBlockSize('a repeated first byte', 'xaaabyaaaabz', { [DELIMITER]: 'aab' }),
    ...everyBlockSize('a line past the maximum', '0123456789abcdefghij\nok\nfine\nend\n', { [MAX_LINE]: 8 }),
    scenario(
      'a delimiter missed at the 64 KiB buffer',
      [file('a.txt', `${'x'.repeat(65534)}aaaby`)],
      { minPartitions: 1 },
      { [DELIMITER]: 'aab' },
    ),
    ...times(60, 'random delimiter', (name) => {
      const delimiter = pick(['|', '\u0001', '||', '</row>', '\r\n', '\n\n', '。', 'aab', '+++'])
      const near = [delimiter, delimiter, delimiter, delimiter.slice(0, -1), delimiter[0] + delimiter]
      return scenario(
        name,
        [file('a.txt', text(near), { blockSize: int(8, 60) })],
        { minPartitions: int(1, 6) },
        { [DELIMITER]: delimiter },
      )
    }),
  ]
}

function listing({ int, pick, some, maybe }) {
  const names = [
    'flat/a.txt',
    'flat/b.txt',
    'flat/B.log',
    'flat/_SUCCESS',
    'flat/.a.txt.crc',
    'flat/part-10',
    'flat/part-2',
    'flat/with space',
    'flat/数据.txt',
    'logs/2023/01/x.log',
    'logs/2023/02/x.log',
    'logs/2024/01/x.log',
    'logs/2024/_tmp/x.log',
    'logs/top.log',
    'odd/a,b.txt',
    'odd/x[1].txt',
    'odd/50%.txt',
    '_hidden/a.txt',
  ]
  const tree = [...names.map((name, index) => file(name, 10 + index)), file('none/')]
  const at = (path, conf) =>
    scenario(`${path}${conf ? ` with ${JSON.stringify(conf)}` : ''}`, tree, { path, minPartitions: 1 }, conf)
  const paths = [
    '/data/flat',
    '/data/flat/',
    '/data//flat/../flat/./a.txt',
    '/data/flat/*',
    '/data/flat/*.txt',
    '/data/flat/?.*',
    '/data/flat/[a-b].txt',
    '/data/flat/[^a].txt',
    '/data/flat/[!a].txt',
    '/data/flat/{b,a}.txt',
    '/data/flat/{a,{b,B}}.{txt,log}',
    '/data/{flat/a.txt,logs/top.log}',
    '/data/flat/b.txt,/data/flat/a.txt',
    '/data/flat/a.txt,/data/flat/a.txt',
    '/data/flat/{a,a}.txt',
    '/data/flat/a.txt, /data/flat/b.txt',
    '/data/flat/a.txt,',
    '/data/flat/_SUCCESS',
    '/data/flat/_*',
    '/data/_hidden',
    '/data/_hidden/a.txt',
    '/data/*/a.txt',
    '/data/flat/with space',
    '/data/flat/数*',
    '/data/logs',
    '/data/logs/*',
    '/data/logs/*/*',
    '/data/logs/*/*/*',
    '/data/logs/**',
    '/data/logs/202[34]/01',
    '/data/none',
    '/data/none/*',
    '/data/missing',
    '/data/missing*',
    '/data/missing,/data/flat/*.csv,/data/flat',
    '/data/flat/A.txt',
    '/data/odd',
    '/data/odd/a,b.txt',
    '/data/odd/x[1].txt',
    '/data/odd/x\\[1\\].txt',
    '/data/odd/50%.txt',
    '/data/flat/[a',
    '/data/flat/{a',
    '/data/flat/a.txt/x',
    '',
  ]
  const threads = { 'mapreduce.input.fileinputformat.list-status.num-threads': 4 }
  return [
    ...paths.map((path) => at(path)),
    ...['/data/logs', '/data/logs/*', '/data', '/data/none'].map((path) => at(path, { [RECURSIVE]: true })),
    ...['/data/missing', '/data/missing,/data/flat'].map((path) =>
      at(path, { 'spark.files.ignoreMissingFiles': true }),
    ),
    at('/data/logs', { 'mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs': true }),
    at('/data/flat', threads),
    ...times(40, 'random glob', (name) => {
      const globbed = (part) =>
        pick([part, part, '*', `${part[0]}*`, `?${part.slice(1)}`, `{zz,${part}}`, `[${part[0]}z]*`])
      const pattern = () =>
        pick(names.filter((known) => !known.startsWith('odd')))
          .split('/')
          .slice(0, int(1, 4))
          .map(globbed)
          .join('/')
      const path = some(1, 2, () => `/data/${pattern()}`).join(',')
      return scenario(name, tree, { path, minPartitions: int(1, 3) }, maybe(0.6, { [RECURSIVE]: true }))
    }),
  ]
}

function filesystems() {
  const files = [
    file('file:///data/a.txt', 11),
    file('a.txt', 22),
    file(`${HDFS}/user/spark/a.txt`, 33),
    file('hdfs://other:9000/data/a.txt', 44),
    file('s3a://bucket/data/a.txt', 55),
  ]
  const paths = [
    '/data/a.txt',
    'file:///data/a.txt',
    'file:/data/a.txt',
    'file://data/a.txt',
    'hdfs:///data/a.txt',
    `${HDFS}/data/a.txt`,
    'hdfs://namenode/data/a.txt',
    'hdfs://other:9000/data/a.txt',
    's3a://bucket/data/*',
    `file:///data/a.txt,${HDFS}/data/a.txt,s3a://bucket/data`,
    'foo://host/a.txt',
    'C:\\data\\a.txt',
    'D:/data/a.txt',
    'file:a.txt',
  ]
  return [
    ...['file:///', HDFS].flatMap((home) =>
      paths.map((path) =>
        scenario(`${path} from ${home}`, files, { path, minPartitions: 1 }, { 'fs.defaultFS': home }),
      ),
    ),
    scenario('a relative path starts at the home folder', files, { path: 'a.txt', minPartitions: 1 }),
    scenario(
      'fs.foo.impl names a missing class',
      files,
      { path: 'foo://host/a.txt' },
      { 'fs.foo.impl': 'com.example.Missing' },
    ),
    scenario(
      'the cache is off',
      files,
      { path: '/data/a.txt', minPartitions: 1 },
      { 'fs.hdfs.impl.disable.cache': true },
    ),
  ]
}

function locality({ int, pick, some, maybe }) {
  const hosts = times(9, 'dn', (label) => label.replace(' ', ''))
  const racks = Object.fromEntries(hosts.map((host, index) => [host, `/rack${index % 3}`]))
  const replicas = (count) =>
    hosts
      .map((host) => [int(0, 1e6), host])
      .sort(([a], [b]) => a - b)
      .slice(0, count)
      .map(([, host]) => host)
  return [
    scenario('localhost is no preference', [file('a', 100, { blocks: [{ hosts: ['localhost', 'dn1'] }] })], {
      minPartitions: 1,
    }),
    ...times(50, 'random replicas', (name) => {
      const [size, replication] = [int(50, 700), pick([1, 2, 3, 3])]
      const count = Math.ceil(size / 100)
      const blocks = some(count, count, () => replicas(replication)).map((held) => ({
        hosts: held,
        ...maybe(0.2, { cachedHosts: [held[0]] }),
      }))
      return scenario(
        name,
        [file(pick(['a', 'a', 'a', 'a.gz']), size, { blockSize: 100, blocks })],
        { minPartitions: int(1, 9) },
        maybe(0.4, { [MIN_SIZE]: int(110, 290) }),
        maybe(0.6, { racks }),
      )
    }),
  ]
}

function codecs({ int, pick, some, text }) {
  const [lines, big] = [text(['\n'], 40), numbered(9000)]
  const written = reportsOf(
    [ORACLE, '--trace'],
    ['snappy', 'lz4'].flatMap((codec) =>
      [lines, big].map((content) =>
        scenario(codec, [file('a', content)], { minPartitions: 1 }, {}, { save: { path: '/out', codec } }),
      ),
    ),
  )
  const one = (name, path, bytes, conf) => scenario(name, [file(path, bytes)], { minPartitions: 4 }, conf)
  const gzip = gzipSync(lines)
  return [
    one('gzip', 'a.gz', gzip),
    one('gzip of nothing', 'a.gz', gzipSync('')),
    one('three gzip members', 'a.gz', Buffer.concat([gzipSync('a\nb'), gzipSync('c\n'), gzip])),
    one('gzip cut short', 'a.gz', gzip.subarray(0, -20)),
    one('gzip cut short, ignoring corrupt files', 'a.gz', gzipSync('no line end').subarray(0, 12), {
      'spark.files.ignoreCorruptFiles': true,
    }),
    one('a wrong gzip checksum', 'a.gz', Buffer.concat([gzip.subarray(0, -8), Buffer.alloc(4), gzip.subarray(-4)])),
    one('zeros after the last gzip member', 'a.gz', Buffer.concat([gzip, Buffer.alloc(32)])),
    one('text named .gz', 'a.gz', lines),
    one('gzip named .txt', 'a.txt', gzip),
    one('deflate', 'a.deflate', deflateSync(lines)),
    ...written
      .map(({ output }) => output.find(({ name }) => name.startsWith('part')))
      .map(({ name, base64 }, index) => one(`as Spark writes it ${index}`, name, Buffer.from(base64, 'base64'))),
    one('one bzip2 block', 'a.bz2', bzip2(lines)),
    ...[
      ['LF', '\n'],
      ['CRLF', '\r\n'],
    ].flatMap(([label, end]) =>
      [1, 2, 3, 5, 9, 40].map((minPartitions) =>
        scenario(`bzip2 blocks, ${label}, ${minPartitions}`, [file('a.bz2', bzip2(numbered(12000, end)))], {
          minPartitions,
        }),
      ),
    ),
    ...[
      ['a\nb\r', '\nc\n'],
      ['a\nb\r', 'c\n'],
      ['a\nb\n', 'c\n'],
      ['a\nb', 'still b', 'and b\nc'],
      ['a<|>b<', '|>c<|>', 'd'],
    ].flatMap((blocks) =>
      [2, 3, 6].map((minPartitions) =>
        scenario(
          `bzip2 blocks ${JSON.stringify(blocks)}, ${minPartitions}`,
          [file('a.bz2', Buffer.concat(blocks.map(bzip2)))],
          { minPartitions },
          blocks[0].includes('|') ? { [DELIMITER]: '<|>' } : {},
        ),
      ),
    ),
    ...times(30, 'joined bzip2 streams', (name) => {
      const ends = pick([['\n'], ['\r\n'], ['\n', '\r']])
      return scenario(name, [file('a.bz2', Buffer.concat(some(2, 5, () => bzip2(text(ends, 6)))))], {
        minPartitions: int(1, 9),
      })
    }),
  ]
}

function save({ int, pick, text }) {
  const saving = (name, files, target, conf, read) =>
    scenario(name, files, { minPartitions: 3, ...read }, conf, { save: target })
  const lines = [file('a.txt', 'alpha\r\nbeta\r\ngamma\r\ndelta')]
  return [
    saving('to HDFS', lines, { path: '/out' }),
    saving('to a local folder, with checksums', [file('a.txt', numbered(60))], { path: 'file:///out' }),
    ...['gzip', 'deflate', 'bzip2', 'snappy', 'lz4'].map((codec) => saving(codec, lines, { path: '/out', codec })),
    saving('empty partitions', [file('a.txt', 'one long line')], { path: '/out' }),
    saving('no partitions', [file('none/')], { path: '/out' }, {}, { path: '/data/none' }),
    saving('the folder exists', [...lines, file(`${HDFS}/out/`)], { path: '/out' }),
    saving('onto its own input', lines, { path: '/data' }),
    saving('no marker', lines, { path: '/out' }, { 'mapreduce.fileoutputcommitter.marksuccessfuljobs': false }),
    saving('commit algorithm 2', lines, { path: '/out' }, { 'mapreduce.fileoutputcommitter.algorithm.version': 2 }),
    saving('bytes that are not UTF-8', [file('a.txt', Buffer.from('café\nnaïve\n', 'latin1'))], { path: '/out' }),
    saving('a custom delimiter becomes LF', [file('a.txt', 'a|b\nc|d')], { path: '/out' }, { [DELIMITER]: '|' }),
    ...times(12, 'random save', (name) =>
      saving(
        name,
        [file('a.txt', text(['\n', '\r\n'])), file('b.gz', gzipSync(text(['\n'])))],
        { path: pick(['/out', 'file:///out']), ...pick([{}, {}, { codec: 'gzip' }]) },
        {},
        { minPartitions: int(1, 6) },
      ),
    ),
  ]
}

function dataframe({ int, pick, some, maybe, text }) {
  const frame = (name, files, conf, cores = 8, read = {}) =>
    scenario(name, files, { api: 'dataFrame', ...read }, conf, { cores })
  const many = (count, size) => times(count, 'f', (label) => file(label.replace(' ', '-'), size))
  const nested = [
    file('a.txt', 10),
    file('_x', 20),
    file('.y', 30),
    file('b.log', 40),
    file('sub/c.txt', 50),
    file('d._COPYING_', 60),
  ]
  return [
    frame('one gibibyte', [file('a', 1024 * MiB)]),
    frame('a small file stays whole', [file('a', 3 * MiB)]),
    frame('the cores set the size', [file('a', 100 * MiB)]),
    frame('small files are packed', many(60, 1000)),
    frame('gzip stays whole', [file('a.gz', 900 * MiB), file('b', 200 * MiB), file('c', 0)]),
    frame('Hadoop split settings are ignored', [file('a', 600 * MiB)], { [MIN_SIZE]: 512 * MiB }, 2),
    frame('sizes take units', [file('a', 600 * MiB)], { [PARTITION_BYTES]: '64MB', [OPEN_COST]: '1m' }, 2),
    frame('minPartitionNum', [file('a', 600 * MiB)], { 'spark.sql.files.minPartitionNum': 20 }, 2),
    frame('maxPartitionNum', many(40, 100 * MiB), { 'spark.sql.files.maxPartitionNum': 6 }),
    ...['zst', 'gzip'].map((ending) => frame(`the ending .${ending}`, [file(`a.${ending}`, 400 * MiB)])),
    frame('subfolders are skipped', nested),
    frame('recursiveFileLookup', nested, {}, 8, { options: { recursiveFileLookup: 'true' } }),
    frame('pathGlobFilter', nested, {}, 8, { options: { pathGlobFilter: '*.txt' } }),
    frame('a glob', nested, {}, 8, { path: '/data/*.{txt,log}' }),
    frame('partition folders', [file('day=1/a', 10)]),
    frame('a missing path', nested, {}, 8, { path: '/data/missing' }),
    frame('wholetext', [file('a', 'one\ntwo\nthree\n')], { [PARTITION_BYTES]: 4 }, 8, {
      options: { wholetext: 'true' },
    }),
    frame('lineSep', [file('a', 'one||two\n||three||four')], { [PARTITION_BYTES]: 4 }, 8, {
      options: { lineSep: '||' },
    }),
    ...times(40, 'random sizes', (name) =>
      frame(
        name,
        some(1, 9, (index) => file(`f${index}${pick(['', '', '', '.gz', '.bz2'])}`, int(1, pick([1, 30, 400]) * MiB))),
        {
          ...maybe(0.4, { [PARTITION_BYTES]: pick([64, 256, 512]) * MiB }),
          ...maybe(0.3, { [OPEN_COST]: pick([0, 1, 16]) * MiB }),
        },
        pick([1, 2, 4, 8, 16]),
      ),
    ),
    ...times(20, 'random lines', (name) =>
      frame(
        name,
        some(1, 3, (index) => file(`f${index}`, text(['\n', '\r\n']))),
        { [PARTITION_BYTES]: int(20, 90), [OPEN_COST]: int(0, 20) },
        int(1, 4),
      ),
    ),
  ]
}

function otherApis({ int, pick, some, maybe, text }) {
  const local = (name, content) => file(`file:///data/${name}`, content)
  return [
    scenario('the new API ignores the cores', [file('a', 1000)], { api: 'newAPIHadoopFile' }),
    ...times(25, 'newAPIHadoopFile', (name) =>
      scenario(
        name,
        some(1, 3, (index) =>
          file(`f${index}`, pick(['', text(['\n', '\r\n']), text(['\n'])]), { blockSize: int(20, 90) }),
        ),
        { api: 'newAPIHadoopFile' },
        { ...maybe(0.6, { [MAX_SIZE]: int(10, 80) }), ...maybe(0.3, { [MIN_SIZE]: int(10, 80) }) },
      ),
    ),
    ...times(25, 'wholeTextFiles', (name) =>
      scenario(
        name,
        some(1, 8, (index) => local(`f${index}`, text(['\n', '\r\n'], 5))),
        { api: 'wholeTextFiles', path: 'file:///data/*', minPartitions: int(1, 6) },
      ),
    ),
  ]
}

export const TEXT_GROUPS = {
  questions,
  splits,
  records,
  delimiters,
  listing,
  filesystems,
  locality,
  codecs,
  save,
  dataframe,
  'other-apis': otherApis,
  lessons,
  'local-disk': localDisk,
}
