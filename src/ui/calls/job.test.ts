import { readFileSync, readdirSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reportOf } from '../../cli/report'
import { namespaceOf } from '../../core/fs/scenario-files'
import { UNHURRIED } from '../../core/model/job'
import { READ_APIS, RELEASES, setupOf } from '../../core/model/scenario'
import { parseScenario } from '../../core/model/schema'
import { loadReader } from '../../core/readers/readers'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { facts } from '../../worker/queries/calls'
import { Session } from '../../worker/session'
import { DEFAULT_OUTPUT, usesWriter } from '../save/output-call'
import { sourcesIn } from '../readers/chain/classes'
import { entryOf, rowsOf } from './job'

async function sessionOf(scenario) {
  const session = new Session(() => {})
  session.home = new MemoryWorkspace(namespaceOf(scenario.files))
  session.configure(setupOf(scenario))
  await loadReader(scenario)
  return session
}

/** The page's rows once the count has ended, and what `explain` says. */
async function followed(value, split = 0) {
  const scenario = parseScenario(value)
  const session = await sessionOf(scenario)
  const report = await reportOf(scenario)
  if (report.partitions) await (async () => session.current.reading.countAll(UNHURRIED))().catch(() => {})
  const { path } = scenario.write ?? scenario.save ?? DEFAULT_OUTPUT
  const known = await facts(session, { split, isWrite: usesWriter(scenario), path }, UNHURRIED)
  return { rows: rowsOf(known), report, known }
}

const SEEDED = fc.record({
  spark: fc.constantFrom(...RELEASES),
  api: fc.constantFrom(...READ_APIS),
  texts: fc.array(fc.stringMatching(/^[ab\n]{1,90}$/, { size: 'max' }), { minLength: 1, maxLength: 4 }),
  hiddenCount: fc.nat(2),
  blockSize: fc.integer({ min: 8, max: 60 }),
  minPartitions: fc.integer({ min: 1, max: 9 }),
  maxSize: fc.integer({ min: 8, max: 60 }),
  count: fc.integer({ min: 1, max: 5 }),
  op: fc.constantFrom('coalesce', 'repartition'),
  version: fc.constantFrom(1, 2),
  split: fc.nat(12),
})

function scenarioOf({ spark, api, texts, hiddenCount, blockSize, minPartitions, maxSize, count, op, version }) {
  const hidden = ['_SUCCESS', '.note'].slice(0, hiddenCount)
  return {
    spark,
    cores: 2,
    files: [
      ...texts.map((text, nth) => ({ path: `hdfs://nn/in/${nth}`, text, blockSize })),
      ...hidden.map((name) => ({ path: `hdfs://nn/in/${name}`, text: 'x' })),
    ],
    cluster: { racks: 2, hostsPerRack: 2, replication: 2 },
    conf: {
      'mapreduce.input.fileinputformat.split.maxsize': `${maxSize}`,
      'mapreduce.fileoutputcommitter.algorithm.version': `${version}`,
      'spark.sql.files.maxPartitionBytes': `${maxSize}`,
      'spark.sql.files.openCostInBytes': '3',
      'io.file.buffer.size': '65536',
    },
    read: { api, path: 'hdfs://nn/in', minPartitions },
    steps: [{ op, count }],
    [api === 'dataFrame' ? 'write' : 'save']: { path: 'hdfs://nn/out' },
  }
}

/** Every value that a row can show: from `explain`, or from the seed where `explain` does not print it. */
function expectedValues(seed, { reasons, partitions, partitionCount, result, writePlan, output }) {
  const all = partitions.flatMap(({ splits }, partition) => splits.map((split) => ({ ...split, partition })))
  all.sort((a, b) => a.path.localeCompare(b.path) || a.start - b.start)
  const { path, start, length, partition } = all[Math.min(seed.split, all.length - 1)]
  const ofFile = all.filter((split) => split.path === path)
  const { splits, preferredLocations, taskLocations, firstKey, recordCount } = partitions[partition]
  const range = ({ min, max }) => ({ min, max })
  return {
    ...reasons,
    openCostInBytes: reasons.openCost,
    partitionCount,
    pieceCount: all.length,
    listedCount: new Set(all.map((split) => split.path)).size,
    keptCount: reasons.fileCount,
    partition,
    split: `${path}:${start}+${length}`,
    file: path,
    start,
    fileSize: ofFile.reduce((sum, split) => sum + split.length, 0),
    countInFile: ofFile.length,
    lastLength: ofFile.at(-1).length,
    splitSize:
      ofFile.length > 1
        ? ofFile[0].length
        : Math.max(reasons.minSize, Math.min(reasons.goalSize ?? reasons.maxSize, seed.blockSize)),
    countInPartition: splits.length,
    hosts: taskLocations ?? preferredLocations,
    firstKey,
    recordCount,
    stepPartitions: { min: result.length, max: result.length },
    taskCount: range(writePlan.tasks),
    outputCount: range(writePlan.files),
    marksSuccess: output?.some(({ name }) => name === '_SUCCESS') ?? true,

    path: 'hdfs://nn/in',
    fullPath: 'hdfs://nn/in',
    inputCount: 1,
    matchCount: 1,
    fileSystem: 'hdfs://nn',
    isCached: false,
    className: 'org.apache.hadoop.hdfs.DistributedFileSystem',
    hiddenCount: seed.hiddenCount,
    blockSize: seed.blockSize,
    blocks: { min: Math.floor(start / seed.blockSize), max: Math.floor((start + length - 1) / seed.blockSize) },
    isSplittable: true,
    lineEnd: 'LF, CR, CRLF',
    bufferSize: 65536,
    step: `${seed.op}(${seed.count})`,
    outputPath: 'hdfs://nn/out',
    algorithm: `v${seed.version}`,
  }
}

test('every value on the page equals explain’s', async () => {
  await fc.assert(
    fc.asyncProperty(SEEDED, async (seed) => {
      const { rows, report } = await followed(scenarioOf(seed), seed.split)
      const expected = expectedValues(seed, report)
      for (const { call, values = {} } of rows) {
        const wanted = Object.fromEntries(Object.keys(values).map((name) => [name, expected[name]]))
        expect(values, call).toEqual(wanted)
      }
      expect(rows.at(-1).call).toBe('FileOutputCommitter.commitJob')
    }),
    { seed: 19, numRuns: 80 },
  )
})

const CASES = new URL('../../../e2e/spark/cases/', import.meta.url)
const CASES_FROM_EACH_FILE = 8

test('recorded scenarios name only listed classes, and throw what explain says', async () => {
  for (const name of readdirSync(CASES)) {
    const lines = readFileSync(new URL(name, CASES), 'utf8').trim().split('\n')
    const stride = Math.ceil(lines.length / CASES_FROM_EACH_FILE)
    for (const line of lines.filter((_, nth) => nth % stride === 0)) {
      const { scenario } = JSON.parse(line)
      const { rows, report, known } = await followed(scenario)
      const place = `${name}: ${scenario.name}`
      const sources = sourcesIn(known.release)
      const valuesNamed = (value) => rows.map(({ values }) => values?.[value]).filter((each) => each !== undefined)
      expect
        .soft(
          rows.filter(({ call }) => !sources.has(call)),
          place,
        )
        .toEqual([])
      const thrown = known.failures.map(({ failure }) => failure.javaClass)
      if (report.error) expect.soft(thrown, place).toContain(report.error.class)
      else if (scenario.save || scenario.write) expect.soft(thrown, place).toEqual([])
      for (const count of valuesNamed('partitionCount')) expect.soft(count, place).toBe(report.partitionCount)
      for (const count of valuesNamed('recordCount')) {
        expect.soft(count, place).toBe(report.partitions[known.split.partition].recordCount ?? count)
      }
    }
  }
})

const FILES = [{ path: 'hdfs://nn/in/a', text: 'a\nb\n' }]

test.for(RELEASES)('each format’s chain names only classes of Spark %s', async (spark) => {
  const reads = [
    { format: 'text', options: { wholetext: 'true' } },
    ...['csv', 'json'].flatMap((format) => [{ format }, { format, options: { multiLine: 'true' } }]),
    ...['parquet', 'orc'].map((format) => ({ format })),
  ]
  for (const read of reads) {
    const { rows } = await followed({
      spark,
      files: [{ path: 'hdfs://nn/in/day=1/a', size: 500 }],
      read: { api: 'dataFrame', path: 'hdfs://nn/in', filter: 'day = 1', ...read },
      write: { path: 'hdfs://nn/out', partitionBy: ['day'] },
    })
    expect(rows.filter(({ call }) => !sourcesIn(spark).has(call))).toEqual([])
    expect(rows.at(-1).call).toBe('FileOutputCommitter.commitJob')
  }
})

const at = (path, more = {}) => ({ read: { path, ...more } })
const FRAME = { api: 'dataFrame' }

test.for([
  [at('hdfs://nn/none'), 'mapred.FileInputFormat.listStatus', 'mapred.FileInputFormat.hiddenFileFilter'],
  [at('hdfs://nn/'), 'mapred.FileInputFormat.getSplits', 'FileSystem.listLocatedStatus'],
  [at('hdsf://nn/in'), 'FileSystem.getFileSystemClass'],
  [at('hdfs:///in'), 'FileSystem.createFileSystem', 'FileSystem.getFileSystemClass'],
  [at('hdfs://nn/in/[a'), 'FileSystem.globStatus'],
  [at('hdfs://nn/in/[a', FRAME), 'FileSystem.globStatus'],
  [at('hdfs://nn/none', FRAME), 'DataSource.checkAndGlobPathIfNecessary', 'FileSystem.getFileSystemClass'],
  [at('hdfs://nn/in', { ...FRAME, format: 'parquet' }), 'ParquetFileFormat.inferSchema'],
  [{ steps: [{ op: 'repartition', count: 0 }] }, 'RDD.repartition'],
  [{ save: { path: 'hdfs://nn/in' } }, 'FileOutputFormat.checkOutputSpecs'],
  [{ ...at('hdfs://nn/in', FRAME), write: { path: 'hdfs://nn/in' } }, 'InsertIntoHadoopFsRelationCommand.run'],
  [{ files: [...FILES, { path: 'hdfs://nn/in/b.gz', text: 'not gzip' }] }, 'mapred.LineRecordReader.next'],
] as Array<[object, string, string?]>)('%j stops at %s', async ([scenario, thrower, last = thrower]) => {
  const { rows, report } = await followed({ files: FILES, ...at('hdfs://nn/in'), ...scenario })
  const failing = rows.filter(({ failure }) => failure)
  expect(failing).toMatchObject([{ call: thrower, failure: { javaClass: report.error.class } }])
  expect(rows.at(-1).call).toBe(last)
})

test('a filter that is refused stops the chain at where', async () => {
  const session = await sessionOf(parseScenario({ files: FILES, ...at('hdfs://nn/in', { ...FRAME, filter: 'a = 1' }) }))
  const rows = rowsOf(await facts(session, { split: 0, isWrite: true, ...DEFAULT_OUTPUT }, UNHURRIED))
  expect(rows.at(-1)).toMatchObject({ call: 'Dataset.filter', failure: { kind: 'input' } })
})

test.for(READ_APIS)('each tab opens the chain of %s at a step of its own', async (api) => {
  const { rows } = await followed({ files: FILES, ...at('hdfs://nn/in', { api }) })
  for (const tab of ['paths', 'splits', 'bytes', 'tasks', 'save'] as const) {
    expect(entryOf(rows, tab)).toMatchObject({ tab, isEntry: true })
  }
})

test('a link goes to the tag of what the release bundles', () => {
  expect(sourcesIn('2.4').get('FileSystem.Cache.get').url).toBe(
    'https://github.com/apache/hadoop/blob/rel/release-2.7.3/hadoop-common-project/hadoop-common/src/main/java/org/apache/hadoop/fs/FileSystem.java',
  )
  expect(sourcesIn('4.1').get('HadoopPartition.<init>').url).toBe(
    'https://github.com/apache/spark/blob/v4.1.2/core/src/main/scala/org/apache/spark/rdd/HadoopRDD.scala',
  )
})
