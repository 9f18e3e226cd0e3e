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
    const { scala } = snippetsOf(open(['file:///a'], { api: 'dataFrame', path: '/a' }, { cores: 7 }).recipe)
    expect(scala).not.toMatch(/^\s*\.|\.config\(/m)
    expect(scala.split('\n')).toEqual(
      expect.arrayContaining([
        'import org.apache.spark.SparkEnv',
        'sc.hadoopConfiguration.set("fs.defaultFS", "file:///")',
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
    expect([read.path, caveats]).toEqual(path ? [path, []] : [given, [{ kind: 'localOrder' }]])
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
    expect(row).toEqual({ partition: '0', path, start: '0', length: '5', preferredLocations: "'=1+1" })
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
