import { expect, test } from 'vitest'
import { planned } from '../../test-support'
import { recipeOf } from './recipe'
import { snippetsOf } from './snippets'

function copied(api, rest, store = 's3a://lake') {
  const files = [{ path: `${store}/in/day=1/a`, size: 100 }]
  const path = api === 'dataFrame' ? `${store}/in` : files[0].path
  const { namespace, conf, input } = planned({ files, read: { api, path }, ...rest })
  const recipe = recipeOf(namespace, input, conf)
  return { ...snippetsOf(recipe), caveats: recipe.caveats.map(({ kind }) => kind) }
}

const lastLine = (code) => code.trimEnd().split('\n').at(-1)

test('a write has its steps, options and settings in every form', () => {
  const { python, scala, submit, pythonCall } = copied('dataFrame', {
    conf: { 'spark.sql.files.maxRecordsPerFile': '5', 'spark.sql.shuffle.partitions': '6' },
    steps: [{ op: 'repartition', count: 3, columns: ['day'] }],
    write: { path: 's3a://lake/o"ut', partitionBy: ['day'], maxRecordsPerFile: 2 ** 31 },
  })
  const write = (limit) =>
    `.write.partitionBy("day").option("maxRecordsPerFile", ${limit}).parquet("s3a://lake/o\\"ut")`
  expect(lastLine(python)).toBe(`df.repartition(3, "day")${write('2147483648')}`)
  expect(lastLine(scala)).toBe(`df.repartition(3, col("day"))${write('2147483648L')}`)
  expect(scala).toContain('import org.apache.spark.sql.functions.col\n')
  expect(pythonCall).toBe(`df = spark.read.text("s3a://lake/in")\n${lastLine(python)}\n`)
  expect(submit).toContain('--conf spark.sql.files.maxRecordsPerFile=5')
  expect(python).toContain('spark.conf.set("spark.sql.shuffle.partitions", "6")')
})

test('Hadoop’s Text becomes a string before it is shuffled, and PySpark’s batches are named', () => {
  const { scala, caveats } = copied('newAPIHadoopFile', {
    steps: [{ op: 'repartition', count: 2 }],
    save: { path: 's3a://lake/out', codec: 'gzip' },
  })
  expect(lastLine(scala)).toBe(
    'pairs.map(_._2.toString).repartition(2).saveAsTextFile("s3a://lake/out", classOf[org.apache.hadoop.io.compress.GzipCodec])',
  )
  expect(caveats).toContain('pythonBatches')
})

test('an output on the virtual HDFS is left to fill in', () => {
  const { python, caveats } = copied('textFile', { save: { path: 'hdfs://namenode:8020/out' } })
  expect(python).toMatch(/^output = \.\.\.\n[^]*lines\.saveAsTextFile\(output\)\n$/)
  expect(caveats).toContain('blankOutput')
})

test('steps without an output print their count, and no setting for saving is copied', () => {
  const conf = { 'mapreduce.output.fileoutputformat.compress': 'true' }
  const { python } = copied('textFile', { conf, steps: [{ op: 'coalesce', count: 1 }] })
  expect(python).toContain('result = lines.coalesce(1)\nprint(result.getNumPartitions())\n')
  expect(python).not.toContain('compress')
})
