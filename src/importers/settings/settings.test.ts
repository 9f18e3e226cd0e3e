import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { settingsNotes } from '../notes'
import { withSettings } from '../setup-for'
import { pasteOf } from '../test-support'
import { everythingSaidOf, settingsOf } from './test-support'

const SECRET = 'wJalrXUtnFEMI'
const property = (name, value, more = '') => `<property><name>${name}</name><value>${value}</value>${more}</property>`
const xml = (...properties) => `<configuration>\n${properties.join('\n')}\n</configuration>`
const importOf = (...lines) => settingsOf(lines.join('\n'))

describe('Hadoop XML', () => {
  test.for([
    [
      'CDATA and entities',
      [property('textinputformat.record.delimiter', '<![CDATA[<&>]]>&lt;&#10;&#x9;')],
      { 'textinputformat.record.delimiter': '<&><\n\t' },
    ],
    [
      'the later spelling wins',
      [property('fs.defaultFS', 'a'), property(' fs.default.name\n', 'b')],
      { 'fs.default.name': 'b' },
    ],
    [
      'a final value stays',
      [property('dfs.blocksize', '1m', '<final>true</final>'), property('dfs.blocksize', '2m')],
      { 'dfs.blocksize': '1m' },
    ],
    [
      'an empty value sets nothing',
      [property('dfs.blocksize', '1m'), property('dfs.blocksize', '')],
      { 'dfs.blocksize': '1m' },
    ],
    ['attributes', ['<property name="fs.s3.impl" value=\'a.B\'/>'], { 'fs.s3.impl': 'a.B' }],
    [
      'a variable that is modelled',
      [property('fs.s3a.block.size', '${dfs.blocksize}'), property('dfs.blocksize', '1m')],
      { 'fs.s3a.block.size': '1m', 'dfs.blocksize': '1m' },
    ],
    ['a variable that is itself', [property('dfs.blocksize', '${dfs.blocksize}${dfs.blocksize}')], {}],
    ["Spark's own settings", [property('spark.default.parallelism', '9')], {}],
    ['the buffer size, which Spark replaces', [property('io.file.buffer.size', '131072')], {}],
  ])('%s', async ([, properties, conf]) => {
    expect((await importOf(xml(...properties))).conf).toEqual(conf)
  })

  test('a prompt around it changes nothing, and an include is named', async () => {
    const imported = await importOf(
      '$ cat core-site.xml',
      xml('<xi:include href="more.xml"/>', property('dfs.blocksize', '1m')),
      '$ ',
    )
    expect(imported).toMatchObject({ conf: { 'dfs.blocksize': '1m' }, includeLines: [3] })
  })

  test('damage is placed by its line', async () => {
    await expect(importOf(xml('<property><name>a.b</value></property>'))).rejects.toThrow('line 2')
  })

  const SIZE = property('dfs.blocksize', '1m')
  test.for([
    ['<a>\n\n</b\n>', 'line 5: this end tag does not match'],
    ['</configuration></_>', 'line 3: this end tag does not match'],
    ['<a>\n1 <2</a>', 'line 4: a < starts no tag'],
    ['<a\nb=c/>', 'line 3: a < starts no tag'],
    ['<a b="&">& & & & & &\n</b>', 'line 4: this end tag does not match'],
    ['<a>b < c/></a>', 'line 3: a < starts no tag'],
    ['<!what>', 'line 3: a < starts no tag'],
    ['\n<!-- never ends\n', 'line 4: a < starts no tag, or a tag or comment never ends'],
    ['<a><![CDATA[\n', 'line 3: a < starts no tag, or a tag or comment never ends'],
    ['<property\n>\n<name>a</name>', 'line 3: this element is never closed'],
  ])('%j is refused at its line', async ([damage, message]) => {
    await expect(importOf('<configuration>', SIZE, damage)).rejects.toThrow(message)
  })

  test.for([
    ['loose properties', `${property('a.b', 'c')}\n${SIZE}`],
    [
      'two files in a row',
      [property('a.b', 'c'), SIZE].map((each) => `<?xml version="1.0"?>\n${xml(each)}`).join('\n'),
    ],
    ['a prompt with ampersands', `$ cd conf && cat *.xml\n${xml(SIZE)}\n$ a &`],
    ['a bare ampersand before a tag', xml(property('a.b', 'R&D &'), SIZE)],
    ['spaces around an equals sign', xml('<property name = "dfs.blocksize" value = "1m"/>')],
    ...['<!-- a -- b -->', '<!-- a --->', '<!------ a ------>', '<!---->'].map((comment) => [
      comment,
      xml(comment, SIZE, `<!-- ${property('dfs.blocksize', '2m')} -->`),
    ]),
  ])('reads past %s', async ([, text]) => {
    expect((await importOf(text)).conf).toEqual({ 'dfs.blocksize': '1m' })
  })

  test('a character reference can be any character', async () => {
    const { conf } = await importOf(xml(property('textinputformat.record.delimiter', '&#1;&#x1F600;&amp;a;-->')))
    expect(Object.values(conf)).toEqual(['\x01😀&a;-->'])
  })

  test.for([
    ['an external entity', '<!ENTITY e9 SYSTEM "other.xml">'],
    [
      'entities that multiply',
      Array.from({ length: 10 }, (_, at) => `<!ENTITY e${at} "${at ? `&e${at - 1};`.repeat(10) : 'a'}">`).join('\n'),
    ],
  ])('never expands %s', async ([, entities]) => {
    const imported = await importOf(
      `<!DOCTYPE configuration [${entities}]>`,
      xml(property('fs.defaultFS', '&e9;'), SIZE),
    )
    expect(imported.conf).toEqual({ 'dfs.blocksize': '1m' })
    expect(imported.withheld).toEqual([{ key: 'fs.defaultFS', reason: 'variable' }])
  })
})

describe('spark-defaults.conf', () => {
  const DELIMITER = 'spark.hadoop.textinputformat.record.delimiter'
  test.for([
    [`${DELIMITER}=a`, 'a'],
    [`  ${DELIMITER} : a  `, 'a'],
    [`${DELIMITER} a\n${DELIMITER} b`, 'b'],
    [`${DELIMITER} a # why`, 'a # why'],
    [`${DELIMITER} a\\\n   b`, 'ab'],
    [`${DELIMITER} \\r\\n\\t`, '\r\n'],
    [`${DELIMITER} \\u00e9\\\\\n! ${DELIMITER} b`, 'é\\'],
  ])('%j', async ([text, value]) => {
    expect((await importOf(text)).conf).toEqual({ [DELIMITER]: value })
  })

  test('a Hadoop key needs its prefix', async () => {
    const { conf, withheld } = await importOf('spark.master yarn', 'dfs.blocksize 1m')
    expect({ conf, withheld }).toEqual({
      conf: { 'spark.master': 'yarn' },
      withheld: [{ key: 'dfs.blocksize', reason: 'needsPrefix' }],
    })
  })
})

describe('variables', () => {
  test.for([
    [[property('nn.host', 'nn1'), property('fs.defaultFS', 'hdfs://${nn.host}:9000')], 'hdfs://nn1:9000'],
    [[property('fs.defaultFS', '${nn}'), property('nn', 'hdfs://${host}'), property('host', 'a')], 'hdfs://a'],
    [[property('auth', 'ana:pw'), property('fs.defaultFS', 'ftp://${auth}@a')], undefined],
    [[property('fs.defaultFS', 'hdfs://${env.HOST}')], undefined],
  ])('%j', async ([properties, value]) => {
    expect((await importOf(xml(...properties))).conf['fs.defaultFS']).toBe(value)
  })

  test('another configuration can give the value', async () => {
    const { conf } = await settingsOf(xml(property('dfs.blocksize', '${my.size}')), 'spark.hadoop.my.size 1m')
    expect(conf).toEqual({ 'dfs.blocksize': '1m' })
  })
})

describe('several configurations', () => {
  const SIZE = 'spark.hadoop.dfs.blocksize'
  const texts = [
    xml(property('dfs.blocksize', '1m', '<final>true</final>')),
    `${SIZE} 2m`,
    `spark-submit -c ${SIZE}=3m a.py`,
  ]

  test.for([
    [0, 1, 2],
    [2, 1, 0],
    [1, 0, 2],
    [1, 2, 0],
  ])('a command wins over the defaults, and they over XML, in the order %i %i %i', async (order) => {
    const ordered = order.map((at) => texts[at])
    for (const paste of [ordered, [ordered.join('\n')]]) {
      const { conf, replaced } = await settingsOf(...paste)
      expect(conf).toEqual({ [SIZE]: '3m' })
      expect(replaced).toEqual([
        { key: 'dfs.blocksize', value: '1m', by: 'spark-submit' },
        { key: SIZE, value: '2m', by: 'spark-submit' },
      ])
    }
  })

  test('Spark overwrites the commit algorithm of mapred-site.xml, but not its own', async () => {
    const key = 'mapreduce.fileoutputcommitter.algorithm.version'
    const { conf, withheld } = await importOf(xml(property(key, '2')))
    expect({ conf, withheld }).toEqual({ conf: {}, withheld: [{ key, reason: 'needsPrefix' }] })
    expect((await importOf(`spark.hadoop.${key} 2`)).conf).toEqual({ [`spark.hadoop.${key}`]: '2' })
  })
})

describe('a secret is never repeated', () => {
  const KEY = 'spark.hadoop.fs.s3a.secret.key'
  test.for([
    xml(property('fs.s3a.secret.key', SECRET)),
    xml(property('fs.s3a.secret.key', SECRET), property('fs.defaultFS', 'hdfs://${fs.s3a.secret.key}')),
    xml(property('fs.defaultFS', `s3a://id:${SECRET}/x@bucket`), property('dfs.blocksize', '${fs.defaultFS}')),
    xml(property('fs.defaultFS', `wasb://c@a.example/?sig=${SECRET}`)),
    xml(property('fs.s3a.secret.key', `a<${SECRET}>b`)),
    `<!DOCTYPE configuration [<!ENTITY key "${SECRET}">]>\n${xml(property('fs.defaultFS', '&key;'))}`,
    `${KEY} ${SECRET}\nspark.hadoop.dfs.blocksize \${fs.s3a.secret.key}`,
    `spark.default.parallelism 4\\\n${KEY} ${SECRET}`,
    `spark.default.parallelism 4 ${KEY}=${SECRET}`,
    `${KEY} -----BEGIN\n${SECRET}==\nabc.${SECRET}\n-----END`,
    `${KEY}\n${SECRET}`,
    `${KEY} ${SECRET}\\u12`,
    `password: ${SECRET}`,
    xml(property('my.password', SECRET), property('a.b', '${my.password}'), property('fs.defaultFS', 'hdfs://${a.b}')),
    `spark.hadoop.fs.defaultFS ftp://ana:${SECRET}@a\nspark-submit -c spark.hadoop.fs.defaultFS=hdfs://b a.py`,
  ])('%j', async (text) => {
    expect(await everythingSaidOf(text)).not.toContain(SECRET)
  })

  test('wherever the file is cut off', async () => {
    const files = [
      xml(property('fs.s3a.secret.key', SECRET), property('dfs.blocksize', '1m')),
      `spark.master yarn\n${KEY} ${SECRET}\n`,
    ]
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...files), fc.nat(60), fc.nat(200), async (text, from, to) => {
        expect(await everythingSaidOf(text.slice(from, to))).not.toContain(SECRET.slice(0, 5))
      }),
      { seed: 6, numRuns: 500 },
    )
  })
})

test.for([xml(), '$ spark-submit job.py'])('%j is said to set nothing', async (text) => {
  expect(settingsNotes(await importOf(text))).toEqual([{ code: 'noSettings' }])
})

describe.for([
  'spark.master yarn',
  'Spark Properties\nspark.master\tyarn',
  'spark-submit --master yarn a.py',
  `${xml(property('a.b', 'c'))}\nspark.master yarn`,
])('what follows %j is read too', (text) => {
  test('a line of the log', async () => {
    const { settings, splits } = await pasteOf(`${text}\n26/03/04 10:00:00 INFO HadoopRDD: Input split: file:/a:0+10`)
    expect([settings.conf, settings.unreadLines, splits.length]).toEqual([{ 'spark.master': 'yarn' }, [], 1])
  })

  test.for([
    '$ ls -l /d\ntotal 8\n-rw-r--r-- 1 a b 12 Mar  4 10:00 a',
    '/d:\ntotal 8\n-rw-r--r-- 1 a b 12 Mar  4 10:00 a',
    'Found 1 items\n-rw-r--r--   3 a b 12 2026-03-04 10:00 /d/a',
    '{\n  "Contents": [\n    {\n      "Key": "d/a",\n      "Size": 12\n    }\n  ]\n}',
  ])('%j', async (listed) => {
    const { settings, listing } = await pasteOf(`${text}\n\n${listed}`)
    expect([settings.conf, settings.unreadLines]).toEqual([{ 'spark.master': 'yarn' }, []])
    expect([...listing.files]).toEqual([...(await pasteOf(listed)).listing.files])
  })
})

test('an imported setting replaces its other spellings and leaves the rest', () => {
  const setup = { conf: { 'mapred.min.split.size': '1', 'dfs.blocksize': '2', other: '3' } }
  const conf = { 'spark.hadoop.mapreduce.input.fileinputformat.split.minsize': '4' }
  expect(withSettings(setup, { conf }).conf).toEqual({ 'dfs.blocksize': '2', other: '3', ...conf })
})
