import { gzipSync } from 'node:zlib'
import { expect, test } from './support/app'
import { run } from './support/cli'

const numbered = (count) => Array.from({ length: count }, (_, line) => `line ${line}\n`).join('')
const packed = (bytes) => bytes.toString('base64')

const SCENARIOS = [
  {
    name: 'faults of text, paths and settings',
    conf: { 'mapreduce.input.fileinputformat.split.maxsize': '10' },
    files: [
      { path: 'file:///in/a.csv', text: 'id,note\r\n1,"two\nlines"\r\n' },
      { path: 'file:///in/b\u202e<0>.txt', base64: packed(Buffer.from('caf\xe9\n', 'latin1')) },
      { path: 'file:///in/c.txt', base64: packed(Buffer.from('\ufeffwide\n', 'utf16le')) },
      { path: 'file:///in/d.txt', text: '' },
      { path: 'file:///in/_SUCCESS', text: '' },
    ],
    read: { path: '/in,/in/a.csv', minPartitions: 9 },
    codes: ['wideEncoding', 'invalidUtf8', 'cutCsvFields', 'ignoredSetting', 'mixedLineEnds', 'repeatedFiles'],
  },
  {
    name: 'compressed files',
    conf: { 'spark.files.ignoreCorruptFiles': 'true' },
    files: [
      { path: 'file:///in/a.gz', base64: packed(gzipSync(numbered(3000))), blockSize: 1024 },
      { path: 'file:///in/b.gz', base64: packed(gzipSync(numbered(30)).subarray(0, -12)) },
      { path: 'file:///in/c.txt', base64: packed(gzipSync(numbered(3))) },
    ],
    read: { path: '/in' },
    codes: ['misnamedFile', 'damagedFile', 'unsplittableFile'],
  },
  {
    name: 'damaged records',
    conf: { 'textinputformat.record.delimiter': 'aab', 'mapreduce.input.linerecordreader.line.maxlength': '20' },
    files: [{ path: 'file:///a', text: `oneaaabtwoaab${'long'.repeat(9)}aabthreeaaabfouraab` }],
    read: { path: '/a', minPartitions: 3 },
    codes: ['damagedRecords'],
  },
  {
    name: 'a listed table',
    spark: '3.5',
    cores: 64,
    files: [
      { path: 'hdfs://nn/t/day=1/a', size: 3 * 2 ** 20, sizeRange: [2.5 * 2 ** 20, 3.5 * 2 ** 20] },
      { path: 'hdfs://nn/t/day=2/b.zst', size: 2 ** 30 },
      { path: 'hdfs://nn/t/loose', size: 10 },
    ],
    read: { api: 'dataFrame', path: 'hdfs://nn/t', options: { ignoreInvalidPartitionPaths: 'true' } },
    codes: ['unreadFiles', 'unknownOption', 'partitionColumns', 'belowParallelism', 'roundedSizes', 'listedFiles'],
  },
  {
    name: 'a generated terabyte',
    files: [{ path: 'hdfs://nn/big', size: 2 ** 40, lineLength: 2 ** 29 }],
    read: { path: 'hdfs://nn/big' },
    codes: ['skewFromLongLine', 'emptyPartitions', 'lineLongerThanSplit'],
  },
]

const BESIDE_THE_COUNT = ['binaryAsText', 'avroFiles', 'otherReader', 'tableLog']

/** Each item as its severity and its text, without what only the screen has: buttons, the pager and quotes. */
const shownFindings = (region) =>
  region.getByRole('listitem').evaluateAll((items) =>
    items.map((item) => {
      const copy = item.cloneNode(true)
      for (const added of copy.querySelectorAll('.finding-actions, .damage-pager, .damage-quotes')) added.remove()
      return [item.classList[1], copy.textContent.trim()]
    }),
  )

for (const { codes, ...scenario } of SCENARIOS) {
  test(`the screen and explain give the same findings for ${scenario.name}`, async ({ app, write }) => {
    const path = write('scenario.json', JSON.stringify({ version: 1, ...scenario }))
    const { findings } = JSON.parse(run(['explain', path]).stdout)
    expect(findings.map(({ code }) => code)).toEqual(expect.arrayContaining(codes))
    await app.page.getByLabel('Scenario file', { exact: true }).setInputFiles(path)
    for (const [region, isBesideCount] of [
      [app.findings, false],
      [app.card('About this input'), true],
    ]) {
      const own = findings.filter(({ code }) => BESIDE_THE_COUNT.includes(code) === isBesideCount)
      await expect.poll(() => shownFindings(region)).toEqual(own.map(({ severity, sentence }) => [severity, sentence]))
    }
  })
}

test('explain gives a finding its code, severity, values and sentence', () => {
  const scenario = { files: [{ path: 'file:///a', text: '1\r\n2\r\n3' }], read: { path: '/a' } }
  expect(JSON.parse(run(['explain'], JSON.stringify(scenario)).stdout).findings).toEqual([
    {
      code: 'emptyPartitions',
      severity: 'info',
      values: {
        count: 1,
        checkedCount: 3,
        partitionCount: 3,
        first: { partition: 2, split: 2, length: 1, cause: 'noLineStart' },
      },
      sentence: expect.stringMatching(/^Partition 2 is empty\. .* so part-00002 will be an empty file\.$/),
    },
  ])
})
