import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { pasteOf } from '../test-support'
import { everythingSaidOf, settingsOf } from './test-support'

const BYTES = 'spark.sql.files.maxPartitionBytes'
const JOB = { 'spark.master': 'yarn', 'spark.executor.instances': '29', [BYTES]: '64m' }
const OPTIONS = ['--master yarn', '--num-executors 29', `--conf ${BYTES}=64m`]
const LINE = OPTIONS.join(' ')
const SECRET = 'wJalrXUtnFEMI'

test.for([
  `spark-submit ${LINE} job.py`,
  `[etl@edge ~]$ /opt/spark/bin/spark-submit --class a.B --verbose ${LINE} a.jar 2>&1 | tee log`,
  `# spark-submit ${LINE} job.py`,
  `(env) etl@edge:~$ HADOOP_USER_NAME=etl nohup "$SPARK_HOME/bin/spark-submit" ${LINE} job.py &`,
  `!pyspark ${LINE}`,
  `spark-shell -i init.scala ${LINE}`,
  `spark-sql -e "select 'a b'" ${LINE}`,
  `spark3-submit --master=yarn --num-executors=29 --conf=${BYTES}=64m job.py`,
  `spark-submit --master "yarn" --num-executors '29' -c "${BYTES}=64m" job.py # it's nightly`,
  `spark-submit --name "nightly\n--master local" ${LINE} job.py`,
  `spark-submit --name "load $(date +"%F %T")" --class <main-class> ${LINE} <application-jar>`,
  `spark-submit --master\u00a0yarn –num-executors 29 —conf “${BYTES}=64m” job.py`,
  `spark-submit --master yarn --num-executors\n29 --conf\n${BYTES}=64m job.py`,
  `spark-submit ${LINE} $APP_JAR --master local`,
  OPTIONS.join(' \\\n'),
  ...[
    ' \\\n  ',
    ' \\  \r\n\t',
    '\\\n ',
    ' \\\n> ',
    ' \\\n\n',
    '\n  ',
    ' \\ ',
    ' ^\n',
    ' `\n',
    ' \\\n# --master local \\\n',
  ].map((between) => ['spark-submit', ...OPTIONS, 'job.py'].join(between)),
])('%j', async (text) => {
  const { conf, unreadLines } = await settingsOf(text)
  expect({ conf, unreadLines }).toEqual({ conf: JOB, unreadLines: [] })
})

describe('as SparkSubmit of 4.1.2 sets them', () => {
  test.for([
    ['--master local[3] --conf spark.master=local[4]', { 'spark.master': 'local[3]' }],
    ['--conf spark.master=local[4] --master local[3] --master=local[5]', { 'spark.master': 'local[5]' }],
    ['--master local[*] --executor-cores 3 --num-executors 3 --total-executor-cores 3', { 'spark.master': 'local[*]' }],
    [
      '--master spark://h:1 --executor-cores 3 --conf spark.executor.cores=4 --num-executors 3 -c spark.executor.instances=4 --total-executor-cores 3 --conf spark.cores.max=4',
      {
        'spark.master': 'spark://master',
        'spark.cores.max': '3',
        'spark.executor.cores': '3',
        'spark.executor.instances': '4',
      },
    ],
    ['--conf dfs.blocksize=1', {}],
  ])('%s', async ([options, conf]) => {
    expect((await settingsOf(`spark-submit ${options} job.py`)).conf).toEqual(conf)
  })
})

test('what is left out is named', async () => {
  const settings = await settingsOf(
    [
      'spark-submit --properties-file job.conf --executor-memory 4g \\',
      '  $MORE_OPTIONS \\',
      '  --vendor-option 3 \\',
      `  --executor-cores \${CORES} --conf ${BYTES}=64m --conf spark.app.name=a \\`,
      `  job.py --conf ${BYTES}=1m`,
    ].join('\n'),
  )
  expect(settings).toMatchObject({
    conf: { [BYTES]: '64m' },
    ignored: ['--executor-memory', 'spark.app.name'],
    includeLines: [1],
    unreadLines: [2, 3],
    withheld: [
      { key: BYTES, reason: 'afterApplication' },
      { key: 'spark.executor.cores', reason: 'shellVariable' },
    ],
  })
})

test('a quote that never closes is refused at the command’s line', async () => {
  await expect(settingsOf(`$ cd jobs\n$ spark-submit --name "a \\\n ${LINE}`)).rejects.toThrow('command at line 2')
})

test.for([
  '$ pip install pyspark -U',
  'import pyspark',
  '# Read by spark-submit --verbose too',
  'spark.app.name pyspark -x',
])('%j is no command', async (line) => {
  const { parts } = await pasteOf(`${line}\nspark.master yarn`)
  expect(parts.map(({ format }) => format)).toEqual(['spark-defaults.conf'])
})

describe('a secret is never repeated', () => {
  const commands = [
    `spark-submit --conf spark.hadoop.fs.s3a.secret.key=${SECRET} \\\n --conf "spark.a.b=x ${SECRET}" --master yarn a.py`,
    `AWS_SECRET_ACCESS_KEY=${SECRET} spark-submit --master yarn a.py --password ${SECRET} --conf spark.${SECRET}=1`,
    `spark-submit --master k8s://https://ana:${SECRET}@api --repositories https://ana:${SECRET}@repo a.py`,
    `pyspark --remote "sc://host/;token=${SECRET}" --conf spark.hadoop.fs.defaultFS=s3a://id:${SECRET}@bucket`,
    `spark-submit --conf a.${SECRET}== --conf ${SECRET} --${SECRET} --driver-java-options -Dpw=${SECRET} a.py`,
    `spark-submit --conf "${BYTES}=1m --conf spark.my.key=${SECRET}" --name \${${SECRET} a.py`,
    `spark-submit --conf ${BYTES}=1m\\\n--conf spark.my.key=${SECRET} a.py`,
  ]
  test.for(commands)('%j', async (text) => {
    expect(await everythingSaidOf(text)).not.toContain(SECRET)
  })

  test('wherever the command is cut off', async () => {
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...commands), fc.nat(60), fc.nat(140), async (text, from, to) => {
        expect(await everythingSaidOf(text.slice(from, to))).not.toContain(SECRET.slice(0, 5))
      }),
      { seed: 6, numRuns: 1000 },
    )
  })
})
