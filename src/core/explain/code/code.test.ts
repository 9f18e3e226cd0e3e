import { csvParse } from 'd3'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { UNHURRIED } from '../../model/job'
import { planned } from '../../test-support'
import { pythonString, scalaString, shellWord } from './literals'
import { partitionExport } from '../../../share/partition-export'
import { recipeOf } from './recipe'
import { snippetsOf } from './snippets'

const HDFS = 'hdfs://namenode:8020'

function open(paths, read, rest = {}) {
  const files = paths.map((path) => (typeof path === 'string' ? { path, size: 100 } : path))
  const { namespace, conf, input, plan } = planned({ files, read, ...rest })
  return { conf, plan, recipe: recipeOf(namespace, input, conf) }
}

describe('literals', () => {
  test.for([
    { text: 'a"b\\u0022$x', python: '"a\\"b\\\\u0022$x"', shell: `'a"b\\u0022$x'` },
    { text: "it's `é`", python: '"it\'s `é`"', shell: "'it'\\''s `é`'" },
    { text: "\n'!\u202e", python: '"\\n\'!\\u202e"', shell: "$'\\n\\x27\\x21\\xe2\\x80\\xae'" },
    { text: '\u{e0001}', python: '"\\U000e0001"', shell: "$'\\xf3\\xa0\\x80\\x81'" },
    { text: '=ls', python: '"=ls"', shell: "'=ls'" },
  ])('$python', ({ text, python, shell }) => {
    expect([pythonString(text), shellWord(text)]).toEqual([python, shell])
  })

  test('a Scala string, whose escapes are all JSON’s too, reads back and hides nothing', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        expect(JSON.parse(scalaString(text))).toBe(text)
        expect(scalaString(text)).not.toMatch(/\p{C}/u)
      }),
      { seed: 3 },
    )
  })
})

describe('the code', () => {
  test('sets the local block size on a filesystem that is made anew, before it reads', () => {
    const { python } = snippetsOf(
      open(['file:///a'], { path: '/a' }, { conf: { 'fs.local.block.size': '0x10' } }).recipe,
    )
    expect(python).toMatch(
      /hadoopConfiguration\(\)\.set\("fs\.local\.block\.size", "16".*disable\.cache", "true".*textFile/s,
    )
  })

  test('gives a running session its settings, in lines that spark-shell can take one by one', () => {
    const conf = {
      'spark.default.parallelism': '7',
      'spark.sql.files.openCostInBytes': '4194304',
      'io.file.buffer.size': '9',
    }
    const { scala } = snippetsOf(open(['file:///a'], { api: 'dataFrame', path: '/a' }, { conf }).recipe)
    expect(scala).not.toMatch(/^\s*\.|\.config\(/m)
    expect(scala.split('\n')).toEqual(
      expect.arrayContaining([
        'import org.apache.spark.SparkEnv',
        'sc.hadoopConfiguration.set("io.file.buffer.size", "9")',
        'SparkEnv.get.conf.set("spark.default.parallelism", "7")',
        'spark.conf.set("spark.sql.files.openCostInBytes", "4194304")',
      ]),
    )
  })

  test('never offers a block size for HDFS', () => {
    const { recipe } = open([`${HDFS}/a`], { path: `${HDFS}/a` }, { conf: { 'dfs.blocksize': '64' } })
    expect(JSON.stringify(snippetsOf(recipe))).not.toMatch(/block/i)
    expect(recipe.caveats).toEqual([{ kind: 'hdfsBlocks', blockSize: 64 }])
  })

  test('holds only the settings that the reader heeds', () => {
    const conf = { 'fs.s3a.secret.key': 'secret', 'mapred.max.split.size': '9', 'mapred.min.split.size': '7' }
    const { startup, hadoop } = open([`${HDFS}/a`], { path: `${HDFS}/a` }, { conf }).recipe
    expect([...startup, ...hadoop]).toEqual([['mapreduce.input.fileinputformat.split.minsize', '7']])
  })

  test('names a setting that no flag can carry', () => {
    const conf = { 'textinputformat.record.delimiter': '\r\n' }
    const { submit, notInFlags } = snippetsOf(open(['file:///a'], { path: '/a' }, { conf }).recipe)
    expect(submit).not.toContain('delimiter')
    expect(notInFlags).toEqual(['spark.hadoop.textinputformat.record.delimiter'])
  })

  test.for([
    { rule: 'a folder becomes a glob', names: ['a', 'b'], path: '/d/*' },
    { rule: 'so do folders of one depth', names: ['x/a', 'y/b'], given: '/d/*', path: '/d/*/*' },
    { rule: 'a glob fails on a colon', names: ['a', 'b:c'] },
    { rule: 'Hadoop 2.7 does not sort', names: ['a', 'b'], spark: '2.4' },
    { rule: 'a glob would lose a column', names: ['k=1/a', 'k=1/b'], api: 'dataFrame' },
  ])('fixes the order of local files: $rule', ({ names, given = '/d', path, spark, api }) => {
    const files = names.map((name) => `file:///d/${name}`)
    const { read, caveats } = open(files, { api, path: given }, { spark }).recipe
    expect([read.path, caveats]).toEqual(path ? [`file://${path}`, []] : [`file://${given}`, [{ kind: 'localOrder' }]])
  })
})

describe('the code runs on the user’s cluster', () => {
  const snippets = (...args) => snippetsOf(open(...args).recipe)

  test('a working folder that no relative path leads to is real', () => {
    const path = 'hdfs://ns1/user/spark/a'
    expect(snippets([path], { path }, { conf: { 'fs.defaultFS': 'file:///' } }).python).toContain(`("${path}")`)
  })

  test.for([
    { file: 'hdfs://cluster:8020/sales/a', call: '"/sales/a"' },
    { file: 'hdfs://cluster:8020/listed-2/sales/a', call: '"/sales/a"' },
    { file: 'hdfs://cluster:8020/user/spark/sales/a', call: 'folder + "/sales/a"' },
    { file: 's3a://bucket/sales/a', call: 'folder + "/sales/a"' },
    { file: 'file:///user/spark/a', call: 'folder + "/a"' },
    { file: 'file:///user/spark/a', path: 'a', call: 'folder + "/a"' },
    { file: 'file:///dropped/logs/a', path: 'file:///dropped/logs', call: 'folder' },
    { file: `${HDFS}/data/a`, path: '/data/*', defaultFS: HDFS, call: 'folder + "/*"' },
    { file: 'file:///dropped-2/a', call: 'folder + "/a"' },
    { file: 's3a://lake/sales/a', call: '"s3a://lake/sales/a"' },
    { file: 's3a://lake/listed/a', call: '"s3a://lake/listed/a"' },
    { file: 'hdfs://ns1/sales/a', call: '"hdfs://ns1/sales/a"' },
    { file: 'hdfs://ns1/sales/a', path: '/sales', defaultFS: 'hdfs://ns1', call: '"hdfs://ns1/sales"' },
    { file: 'dbfs:/mnt/a', call: '"dbfs:///mnt/a"' },
  ])('$file is read as $call', ({ file, path = file, defaultFS = 'file:///', call }) => {
    const code = snippets([file], { path }, { conf: { 'fs.defaultFS': defaultFS } })
    expect(code.python).toContain(`lines = sc.textFile(${call})\n`)
    expect(code.scala).toContain(`val lines = sc.textFile(${call})\n`)
    expect(code.python.startsWith('folder = ...\n')).toBe(call.startsWith('folder'))
    expect(JSON.stringify(code)).not.toMatch(/cluster|bucket|namenode|user.spark|dropped|defaultFS/)
  })

  test('several paths share a folder where they can, and a name stays text', () => {
    const files = ['file:///dropped/x/"a', 'file:///dropped/y/b', 's3a://lake/c', 's3a://bucket/d']
    const { pythonCall, scala } = snippets(files, { path: files.join(',') })
    expect(pythonCall).toBe(
      'folder = ...\nfolder_2 = ...\n\nsc.textFile(folder + "/x/\\"a," + folder + "/y/b,s3a://lake/c," + folder_2 + "/d")\n',
    )
    expect(scala).toMatch(/^val folder: String = \?\?\?\nval folder2: String = \?\?\?\n/)
  })

  test('basePath is a place too', () => {
    const read = { api: 'dataFrame', path: `${HDFS}/t/k=1`, options: { basePath: `${HDFS}/t` } }
    expect(snippets([`${HDFS}/t/k=1/a`], read).python).toContain('.option("basePath", folder).text(folder + "/k=1")')
  })

  test.for(['textFile', 'dataFrame', 'wholeTextFiles'])('%s sets nothing that was not chosen', (api) => {
    const conf = { 'spark.master': 'yarn', 'spark.executor.instances': '29', 'spark.executor.cores': '5' }
    for (const rest of [{ conf }, { cores: 4 }]) {
      const { submit, pythonCall } = snippets(['s3a://lake/a'], { api, path: 's3a://lake/a' }, rest)
      expect(submit).not.toContain('--conf')
      expect(pythonCall).toMatch(/\("s3a:..lake.a"\)\n$/)
    }
  })

  test('a chosen block size goes to the store’s own key, and to none where the connector is not known', () => {
    const conf = { 'fs.azure.block.size': '7', 'fs.local.block.size': '9' }
    expect(open(['abfs://c@a/f'], { path: 'abfs://c@a/f' }, { conf }).recipe.startup).toEqual([
      ['spark.hadoop.fs.azure.block.size', '7'],
      ['spark.hadoop.fs.abfs.impl.disable.cache', 'true'],
    ])
    expect(open(['dbfs:/f'], { path: 'dbfs:/f' }, { conf }).recipe).toMatchObject({
      startup: [],
      caveats: [{ kind: 'assumedBlocks', scheme: 'dbfs', blockSize: 9 }],
    })
  })
})

describe('the export', () => {
  async function exported({ plan, conf }, format) {
    let text = ''
    for await (const piece of partitionExport(plan, conf, format, UNHURRIED)) text += piece
    return text
  }
  const path = `${HDFS}/d/a,"b"\n=c`
  const awkward = open([{ path, size: 5, blocks: [{ hosts: ['=1+1'] }] }], { path: `${HDFS}/d`, minPartitions: 1 })

  test('keeps text as text', async () => {
    const [row] = csvParse(await exported(awkward, 'csv'))
    expect(row).toEqual({
      partition: '0',
      path,
      start: '0',
      length: '5',
      preferredLocations: "'=1+1",
      records: '',
      partitionLength: '5',
      partitionRecords: '',
      hosts: "'=1+1",
    })
    expect(JSON.parse(await exported(awkward, 'json')).partitions).toEqual([
      { partition: 0, preferredLocations: ['=1+1'], splits: [{ path, start: 0, length: 5 }] },
    ])
  })

  const inBytes = (size) =>
    open(
      [{ path: 'file:///a', size }],
      { api: 'dataFrame', path: '/a' },
      {
        conf: { 'spark.sql.files.maxPartitionBytes': 1, 'spark.sql.files.maxPartitionNum': 2 },
      },
    )

  test('is whole when made in many pieces', async () => {
    const { partitions } = JSON.parse(await exported(inBytes(5000), 'json'))
    expect(partitions.map(({ splits }) => splits.length)).toEqual([2500, 2500])
  })

  test('refuses too many splits at once', async () => {
    await expect(exported(inBytes(2 ** 40), 'csv')).rejects.toThrow('The limit is 5,000,000 splits')
  })
})
