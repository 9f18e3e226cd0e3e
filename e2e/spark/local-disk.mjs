// Scenarios for `oracle/run --disk`: what a real disk does with .crc files and subfolders. It lists a folder in no fixed
// order, so a scenario reads one file of a folder, or names its files.
import { execFileSync } from 'node:child_process'
import { crc32, deflateSync, gzipSync } from 'node:zlib'

const APIS = ['textFile', 'newAPIHadoopFile', 'wholeTextFiles', 'dataFrame']
const IGNORE = { 'spark.files.ignoreCorruptFiles': 'true', 'spark.sql.files.ignoreCorruptFiles': 'true' }
const BUFFER = 'io.file.buffer.size'
const RAW = { 'fs.file.impl': 'org.apache.hadoop.fs.RawLocalFileSystem' }

function int32(value) {
  const bytes = Buffer.alloc(4)
  bytes.writeInt32BE(value | 0)
  return bytes
}

const header = (bytesPerSum) => Buffer.concat([Buffer.from('crc\0'), int32(bytesPerSum)])

function checksumsOf(content, bytesPerSum = 512) {
  const bytes = Buffer.from(content)
  const sums = Array.from({ length: Math.ceil(bytes.length / bytesPerSum) }, (_, chunk) =>
    int32(crc32(bytes.subarray(chunk * bytesPerSum, (chunk + 1) * bytesPerSum))),
  )
  return Buffer.concat([header(bytesPerSum), ...sums])
}

function staleAt(content, offsets, bytesPerSum) {
  const before = Buffer.from(content)
  for (const offset of offsets) before[offset] ^= 1
  return checksumsOf(before, bytesPerSum)
}

const file = (name, content) => ({
  path: `file:///d/${name}`,
  ...(typeof content === 'string' ? { text: content } : content && { base64: content.toString('base64') }),
})
const checked = (name, content, checksums) => [file(name, content), file(`.${name}.crc`, checksums)]
const scenario = (name, files, read = {}, conf = {}) => ({ name, files, conf, read: { path: '/d', ...read } })
const lines = (count) => Array.from({ length: count }, (_, line) => `line ${String(line).padStart(4, '0')}\n`).join('')

const splitsOf = (size) => ({
  'mapreduce.input.fileinputformat.split.maxsize': `${size}`,
  'spark.sql.files.maxPartitionBytes': `${size}`,
})

function everyReader(name, files, conf = {}, read = {}) {
  return APIS.map((api) => scenario(`${name}, ${api}`, files, { api, ...read }, conf))
}

const alsoIgnored = (name, files, conf, read) => [
  ...everyReader(name, files, conf, read),
  ...everyReader(`${name}, ignored`, files, { ...conf, ...IGNORE }, read),
]

function oddChecksumFiles() {
  const text = lines(110)
  const sums = checksumsOf(text)
  const odd = {
    'is right': sums,
    'is empty': Buffer.alloc(0),
    'is text': Buffer.from('not a checksum file\n'),
    'is cut in its header': sums.subarray(0, 6),
    'has only a header': sums.subarray(0, 8),
    'is cut in its first sum': sums.subarray(0, 10),
    'is cut in its last sum': sums.subarray(0, -1),
    'lacks its last sum': sums.subarray(0, -4),
    'has a sum too many': Buffer.concat([sums, int32(7)]),
    'has a byte too many': Buffer.concat([sums, Buffer.of(7)]),
    'is of a shorter file': checksumsOf(text.slice(0, 700)),
    'is of a longer file': checksumsOf(text + text),
    'has 0 bytes a sum': Buffer.concat([header(0), sums.subarray(8)]),
    'has -1 bytes a sum': Buffer.concat([header(-1), sums.subarray(8)]),
    'has 1 MiB a sum': checksumsOf(text, 2 ** 20),
  }
  const whole = text.slice(0, 1024)
  return [
    ...Object.entries(odd).flatMap(([what, bytes]) => [
      scenario(`the .crc ${what}`, checked('a', text, bytes), {}, { [BUFFER]: '512' }),
      scenario(`the .crc ${what}, in one read`, checked('a', text, bytes), { minPartitions: 1 }),
      scenario(`the .crc ${what}, ignored`, checked('a', text, bytes), {}, { [BUFFER]: '100', ...IGNORE }),
      scenario(`the .crc ${what}, read whole`, checked('a', text, bytes), { api: 'wholeTextFiles' }),
    ]),
    scenario('the .crc is a folder', [file('a', text), file('.a.crc/')]),
    scenario('the file was cut at a sum', checked('a', whole, sums)),
    scenario(
      'a byte too many after whole chunks',
      checked('a', whole, Buffer.concat([checksumsOf(whole), Buffer.of(7)])),
    ),
    ...everyReader('the file was emptied', checked('a', '', sums)),
  ]
}

function subfolders() {
  const files = [file('a.txt', 'a\nb\n'), file('inner/b.txt', 'c\n')]
  const read = { api: 'newAPIHadoopFile' }
  const key = (ending) => ({ [`mapreduce.input.fileinputformat.${ending}`]: 'true' })
  return [
    ...alsoIgnored('a subfolder', files),
    scenario('an empty subfolder', [files[0], file('inner/')], read),
    scenario('a subfolder with a codec’s ending', [file('inner.gz/b.txt', 'c\n')], read),
    scenario('a hidden subfolder', [files[0], file('_inner/b.txt', 'c\n')], read),
    scenario('a subfolder that a glob matches', [files[1]], { ...read, path: '/d/*' }),
    scenario('a subfolder, recursively', [files[1]], read, key('input.dir.recursive')),
    scenario('a subfolder, skipped', files, read, key('input.dir.nonrecursive.ignore.subdirs')),
    scenario('a subfolder, without empty splits', files, read, { 'spark.hadoopRDD.ignoreEmptySplits': 'true' }),
    scenario('a subfolder, listed by threads', files, read, {
      'mapreduce.input.fileinputformat.list-status.num-threads': '2',
    }),
    scenario('a subfolder and a missing path', files, { ...read, path: '/d,/missing' }),
  ]
}

/** Of several blocks, and longer than the decoders' own buffers. */
function longCompressed(text) {
  const bzip2 = Buffer.concat(
    [0, 1, 2].map((nth) => execFileSync('bzip2', { input: text.slice(nth * 20000, (nth + 1) * 20000) })),
  )
  return [3000, 10000, 20000, 26000].flatMap((offset) =>
    [{}, IGNORE].map((conf) =>
      scenario(
        `a .bz2 of three blocks, stale at ${offset}${conf === IGNORE ? ', ignored' : ''}`,
        checked('a.bz2', bzip2, staleAt(bzip2, [offset])),
        { minPartitions: 4 },
        conf,
      ),
    ),
  )
}

export function localDisk({ int, pick, some, maybe }) {
  const stale = checked('part-00000', 'a\nc\n', checksumsOf('a\nb\n'))
  const text = lines(300)
  const noise = some(400, 400, () => `${int(0, 2 ** 30)}\n`).join('')
  const packed = { gz: gzipSync(noise), deflate: deflateSync(noise), bz2: execFileSync('bzip2', { input: noise }) }
  return [
    ...alsoIgnored('a stale .crc', stale, {}, { minPartitions: 1 }),
    ...everyReader('a stale .crc, RawLocalFileSystem', stale, RAW),
    ...everyReader('RawLocalFileSystem, a missing path', stale, RAW, { path: '/missing' }),
    ...everyReader('a stale .crc, fs.file.checksum.verify off', stale, { 'fs.file.checksum.verify': 'false' }),
    ...[{}, IGNORE].flatMap((conf) =>
      APIS.map((api) =>
        scenario(
          `a stale .crc between good files${conf === IGNORE ? ', ignored' : ''}, ${api}`,
          // Spark SQL takes no commas, but packs the largest file first.
          [file('a', 'a\naaaa\n'), ...stale, file('z', 'z\n')],
          { api, path: api === 'dataFrame' ? '/d' : '/d/a,/d/part-00000,/d/z', minPartitions: 1 },
          { ...conf, 'spark.default.parallelism': '1' },
        ),
      ),
    ),
    ...alsoIgnored(
      'one stale chunk',
      checked('a', text, staleAt(text, [1600])),
      { [BUFFER]: '256', ...splitsOf(500) },
      {
        minPartitions: 6,
      },
    ),
    scenario('one stale chunk, within a buffer of most splits', checked('a', text, staleAt(text, [1600])), {
      minPartitions: 6,
    }),
    ...Object.entries(packed).flatMap(([ending, bytes]) => [
      scenario(`a right .crc of a .${ending}`, checked(`a.${ending}`, bytes, checksumsOf(bytes))),
      ...alsoIgnored(`a stale .crc of a .${ending}`, checked(`a.${ending}`, bytes, staleAt(bytes, [1200])), {
        [BUFFER]: '256',
      }),
    ]),
    ...longCompressed(some(9000, 9000, () => `${int(0, 2 ** 30)}\n`).join('')),
    ...oddChecksumFiles(),
    ...subfolders(),
    ...some(60, 60, (index) => {
      const content = some(5, 60, () => 'x'.repeat(int(0, 30)) + pick(['\n', '\r\n', '\r'])).join('')
      const sums = staleAt(
        content,
        some(0, 2, () => int(0, content.length - 1)),
        pick([1, 7, 16, 100, 512]),
      )
      const cut = pick([sums, sums, sums, sums.subarray(0, int(8, sums.length))])
      const conf = { [BUFFER]: `${pick([1, 5, 16, 64, 300, 65536])}`, ...splitsOf(int(40, 400)), ...maybe(0.5, IGNORE) }
      return scenario(
        `random ${index}`,
        checked('a', content, cut),
        { api: pick(APIS), minPartitions: int(1, 6) },
        conf,
      )
    }),
  ]
}
