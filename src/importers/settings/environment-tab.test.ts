import { expect, test } from 'vitest'
import { withSettings } from '../setup-for'
import { everythingSaidOf, settingsOf } from './test-support'

const SECRET = 'wJalrXUtnFEMI'
const SECTIONS = {
  'Runtime Information': [['Java Version', '17.0.21 (Debian)']],
  'Spark Properties': [
    ['spark.app.name', 'nightly load'],
    ['spark.empty', ''],
    ['spark.executor.cores', '5'],
    ['spark.executorEnv.DB', `jdbc:mysql://ana:${SECRET}@db`],
    ['spark.hadoop.fs.s3a.secret.key', '*********(redacted)'],
    ['spark.master', 'yarn'],
  ],
  'Resource Profiles': [['0', '\nExecutor Reqs:\n\tcores: [amount: 1]']],
  'Hadoop Properties': [
    ['dfs.blocksize', '256m'],
    ['fs.azure.account', `a\nb.${SECRET} c`],
    ['fs.s3.impl', 'com.amazon.ws.emr.hadoop.fs.EmrFileSystem'],
    ['fs.s3a.impl', 'org.apache.hadoop.fs.s3a.S3AFileSystem'],
    ['io.file.buffer.size', '65536'],
    ['mapreduce.input.fileinputformat.split.minsize', '0'],
  ],
  'System Properties': [
    ['dfs.blocksize', '1m'],
    ['sun.java.command', `org.apache.spark.deploy.SparkSubmit --master local a.py ${SECRET}`],
  ],
  'Classpath Entries': [['/opt/spark/jars/spark-core_2.12-3.5.5.jar', 'System Classpath']],
}
const CONF = {
  'spark.executor.cores': '5',
  'spark.master': 'yarn',
  'dfs.blocksize': '256m',
  'fs.s3.impl': 'com.amazon.ws.emr.hadoop.fs.EmrFileSystem',
}

const page = (between) =>
  Object.entries(SECTIONS)
    .flatMap(([heading, rows]) => [` ${heading}`, ...[['Name', 'Value'], ...rows].map((row) => row.join(between))])
    .join('\n')

test.for(['\t', ' ', '    ', '\n', '\n\n', '\t\n', '\n\t\n', ' | '])('cells parted by %j', async (between) => {
  const settings = await settingsOf(page(between))
  expect(settings).toMatchObject({
    withheld: [],
    unreadLines: [],
    spark: { release: '3.5' },
  })
  expect(settings.conf).toEqual(CONF)
  expect(await everythingSaidOf(page(between))).not.toContain(SECRET)
})

test.for([
  [' 4.1.2\nJobs\nStages\nEnvironment\nnightly load application UI\nEnvironment', '4.1'],
  ['3.3.0-amzn-1 Jobs Stages Storage Environment', '3.5'],
  ['2.4.0-cdh6.3.2\nJobs', '2.4'],
])('the top of the page gives the release: %j', async ([top, release]) => {
  const settings = await settingsOf(`${top}\n${page('\t')}`)
  expect(withSettings({ conf: {} }, settings)).toMatchObject({ spark: release, conf: CONF })
})

test.for(['Name\tValue\nspark.master\tyarn\ndfs.blocksize\t1m', 'spark.master\nyarn\ndfs.blocksize\n1m'])(
  'rows without their heading: %j',
  async (text) => {
    expect((await settingsOf(text)).conf).toEqual({ 'spark.master': 'yarn', 'dfs.blocksize': '1m' })
  },
)

test('a value that the page hides is named', async () => {
  const settings = await settingsOf(
    'Hadoop Properties\nfs.defaultFS\t*********(redacted)\ntextinputformat.record.delimiter\t',
  )
  expect(settings).toMatchObject({ withheld: [{ key: 'fs.defaultFS', reason: 'redacted' }], unreadLines: [3] })
  expect(settings.conf).toEqual({})
})

test.for(['spark.default.parallelism 7', '$ pyspark -c spark.default.parallelism=7'])(
  '%j can follow it',
  async (text) => {
    expect((await settingsOf(`${page('\t')}\n${text}`)).conf).toEqual({ ...CONF, 'spark.default.parallelism': '7' })
  },
)
