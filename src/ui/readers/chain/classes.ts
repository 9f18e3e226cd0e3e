// Every class and member that the page names. e2e/spark/source-names.mjs checks them against each release's jars.
import type { Release } from '../../../core/model/scenario'

type Project = 'spark' | 'hadoop' | 'parquet' | 'orc'

/** What each release of Spark bundles. */
export const VERSIONS: Record<Release, Record<Project, string>> = {
  '4.1': { spark: '4.1.2', hadoop: '3.4.2', parquet: '1.16.0', orc: '2.2.2' },
  '3.5': { spark: '3.5.5', hadoop: '3.3.4', parquet: '1.13.1', orc: '1.9.5' },
  '2.4': { spark: '2.4.6', hadoop: '2.7.3', parquet: '1.10.1', orc: '1.5.5' },
}

const REPOSITORIES: Record<Project, { name: string; tagOf(version: string): string }> = {
  spark: { name: 'spark', tagOf: (version) => `v${version}` },
  hadoop: { name: 'hadoop', tagOf: (version) => `rel/release-${version}` },
  parquet: { name: 'parquet-java', tagOf: (version) => `apache-parquet-${version}` },
  orc: { name: 'orc', tagOf: (version) => (version.startsWith('1.5.') ? `rel/release-${version}` : `v${version}`) },
}

/** A folder of sources in a repository. `jar` matches the start of the name of the jar that it is built into. */
interface Module {
  project: Project
  root: string
  jar: string
}

const CORE: Module = { project: 'spark', root: 'core/src/main/scala', jar: 'spark-core_' }
const SQL: Module = { project: 'spark', root: 'sql/core/src/main/scala', jar: 'spark-sql_' }
const SQL_JAVA: Module = { ...SQL, root: 'sql/core/src/main/java' }
const CATALYST: Module = { project: 'spark', root: 'sql/catalyst/src/main/scala', jar: 'spark-catalyst_' }
const CATALYST_JAVA: Module = { ...CATALYST, root: 'sql/catalyst/src/main/java' }
const COMMON: Module = {
  project: 'hadoop',
  root: 'hadoop-common-project/hadoop-common/src/main/java',
  jar: 'hadoop-(common|client-api)-',
}
const MAPREDUCE: Module = {
  project: 'hadoop',
  root: 'hadoop-mapreduce-project/hadoop-mapreduce-client/hadoop-mapreduce-client-core/src/main/java',
  jar: 'hadoop-(mapreduce-client-core|client-api)-',
}
const PARQUET: Module = { project: 'parquet', root: 'parquet-hadoop/src/main/java', jar: 'parquet-hadoop-\\d' }
const ORC: Module = { project: 'orc', root: 'java/core/src/java', jar: 'orc-core-' }

interface Particulars {
  /** The source file, where it is not named after the class. */
  file?: string
  /** Where not all releases have it. */
  releases?: Release[]
  /** Goes before a name that both of Hadoop's APIs have. */
  api?: string
}

/** The name is the JVM's, after `org.apache.` and the project. A Scala object ends in $. */
type Entry = [module: Module, name: string, members: string[], particulars?: Particulars]

const OLDEST: Particulars = { releases: ['2.4'] }
const LATER: Particulars = { releases: ['3.5', '4.1'] }
const EARLIER: Particulars = { releases: ['2.4', '3.5'] }
const LATEST: Particulars = { releases: ['4.1'] }
const [OLD_API, NEW_API] = [{ api: 'mapred' }, { api: 'mapreduce' }]
const SOURCES = 'sql.execution.datasources'
const SCAN = { file: 'DataSourceScanExec' }
const WRITERS = { file: 'FileFormatDataWriter' }
const INPUT_FORMAT = ['setInputPaths', 'getSplits', 'listStatus', 'hiddenFileFilter', 'computeSplitSize', 'SPLIT_SLOP']
const ROW_FORMAT = ['inferSchema', 'isSplitable', 'buildReader']
const COLUMNAR_FORMAT = ['inferSchema', 'isSplitable', 'buildReaderWithPartitionValues']
const READING_RDD = ['<init>', 'getPartitions', 'getPreferredLocations', 'compute']
const DATASET = ['filter', 'coalesce', 'repartition']

const ENTRIES: Entry[] = [
  [CORE, 'SparkContext', ['textFile', 'hadoopFile', 'newAPIHadoopFile', 'wholeTextFiles', 'broadcast', 'runJob']],
  [CORE, 'rdd.RDD', ['coalesce', 'repartition', 'saveAsTextFile']],
  [CORE, 'rdd.HadoopRDD', READING_RDD],
  [CORE, 'rdd.HadoopPartition', ['<init>'], { file: 'HadoopRDD' }],
  [CORE, 'rdd.NewHadoopRDD', READING_RDD],
  [CORE, 'rdd.NewHadoopPartition', ['<init>'], { file: 'NewHadoopRDD' }],
  [CORE, 'rdd.WholeTextFileRDD', ['<init>', 'getPartitions']],
  [CORE, 'rdd.CoalescedRDD', ['getPartitions', 'compute']],
  [CORE, 'rdd.DefaultPartitionCoalescer', ['coalesce'], { file: 'CoalescedRDD' }],
  [CORE, 'rdd.ShuffledRDD', ['getPartitions', 'compute']],
  [CORE, 'rdd.PairRDDFunctions', ['saveAsHadoopFile', 'saveAsHadoopDataset']],
  [CORE, 'input.WholeTextFileInputFormat', ['setMinPartitions', 'createRecordReader']],
  [CORE, 'input.WholeTextFileRecordReader', ['nextKeyValue']],
  [CORE, 'scheduler.TaskSetManager', ['resourceOffer']],
  [CORE, 'scheduler.ResultTask', ['runTask']],
  [CORE, 'scheduler.ShuffleMapTask', ['runTask']],
  [CORE, 'internal.io.SparkHadoopWriter$', ['write', 'executeTask']],
  [CORE, 'internal.io.HadoopMapReduceCommitProtocol', ['setupJob', 'commitJob']],
  [CORE, 'mapred.SparkHadoopMapRedUtil$', ['commitTask']],
  [CORE, 'util.HadoopFSUtils$', ['shouldFilterOutPathName'], LATER],

  [SQL, 'sql.DataFrameReader', ['load'], EARLIER],
  [SQL, 'sql.classic.DataFrameReader', ['load'], LATEST],
  [SQL, 'sql.Dataset', DATASET, EARLIER],
  [SQL, 'sql.classic.Dataset', DATASET, LATEST],
  [SQL, 'sql.DataFrameWriter', ['save'], EARLIER],
  [SQL, 'sql.classic.DataFrameWriter', ['save'], LATEST],
  [SQL, 'sql.execution.FileSourceScanExec', ['inputRDD'], SCAN],
  [SQL, 'sql.execution.FileSourceScanExec', ['createNonBucketedReadRDD', 'getBlockHosts'], { ...SCAN, ...OLDEST }],
  [SQL, 'sql.execution.FileSourceScanExec', ['createReadRDD'], { ...SCAN, ...LATER }],
  [SQL, 'sql.execution.PartitionedFileUtil$', ['splitFiles', 'getBlockHosts'], LATER],
  [SQL, 'sql.execution.ShuffledRowRDD', ['compute']],
  [SQL, 'sql.execution.exchange.ShuffleExchangeExec$', ['prepareShuffleDependency']],
  [SQL, `${SOURCES}.DataSource`, ['resolveRelation', 'checkAndGlobPathIfNecessary', 'getOrInferFileFormatSchema']],
  [SQL, `${SOURCES}.InMemoryFileIndex`, ['listLeafFiles']],
  [SQL, `${SOURCES}.InMemoryFileIndex$`, ['shouldFilterOut'], OLDEST],
  [SQL, `${SOURCES}.PartitioningAwareFileIndex`, ['inferPartitioning', 'listFiles', 'prunePartitions']],
  [SQL, `${SOURCES}.FilePartition$`, ['maxSplitBytes', 'getFilePartitions'], LATER],
  [SQL, `${SOURCES}.FileScanRDD`, ['getPreferredLocations', 'compute']],
  [SQL, `${SOURCES}.HadoopFileLinesReader`, ['<init>', 'next']],
  [SQL, `${SOURCES}.HadoopFileWholeTextReader`, ['next']],
  [SQL, `${SOURCES}.FailureSafeParser`, ['parse'], OLDEST],
  [CATALYST, 'sql.catalyst.util.FailureSafeParser', ['parse'], LATER],
  [CATALYST_JAVA, 'sql.catalyst.expressions.codegen.UnsafeRowWriter', ['write']],
  [SQL, `${SOURCES}.text.TextFileFormat`, ROW_FORMAT],
  [SQL, `${SOURCES}.csv.CSVFileFormat`, ROW_FORMAT],
  [SQL, `${SOURCES}.csv.TextInputCSVDataSource$`, ['readFile'], { file: 'CSVDataSource' }],
  [SQL, `${SOURCES}.csv.MultiLineCSVDataSource$`, ['readFile'], { file: 'CSVDataSource' }],
  [SQL, `${SOURCES}.json.JsonFileFormat`, ROW_FORMAT],
  [SQL, `${SOURCES}.json.TextInputJsonDataSource$`, ['readFile'], { file: 'JsonDataSource' }],
  [SQL, `${SOURCES}.json.MultiLineJsonDataSource$`, ['readFile'], { file: 'JsonDataSource' }],
  [SQL, `${SOURCES}.parquet.ParquetFileFormat`, COLUMNAR_FORMAT],
  [SQL_JAVA, `${SOURCES}.parquet.VectorizedParquetRecordReader`, ['initialize', 'nextBatch']],
  [SQL, `${SOURCES}.orc.OrcFileFormat`, COLUMNAR_FORMAT],
  [SQL_JAVA, `${SOURCES}.orc.OrcColumnarBatchReader`, ['initialize', 'nextBatch']],
  [SQL, `${SOURCES}.InsertIntoHadoopFsRelationCommand`, ['run']],
  [SQL, `${SOURCES}.FileFormatWriter$`, ['write', 'executeTask']],
  [SQL, `${SOURCES}.SingleDirectoryDataWriter`, ['write'], WRITERS],
  [SQL, `${SOURCES}.DynamicPartitionDataWriter`, ['write'], { ...WRITERS, ...OLDEST }],
  [SQL, `${SOURCES}.DynamicPartitionDataSingleWriter`, ['write'], { ...WRITERS, ...LATER }],

  [COMMON, 'fs.Path', ['getFileSystem']],
  [COMMON, 'fs.FileSystem', ['get', 'createFileSystem', 'getFileSystemClass']],
  [COMMON, 'fs.FileSystem', ['globStatus', 'listLocatedStatus', 'getFileBlockLocations']],
  [COMMON, 'fs.FileSystem$Cache', ['get']],
  [COMMON, 'fs.FileSystem$Cache$Key', ['<init>']],
  [COMMON, 'io.Text', ['toString']],
  [MAPREDUCE, 'mapred.FileInputFormat', [...INPUT_FORMAT, 'getSplitHostsAndCachedHosts'], OLD_API],
  [MAPREDUCE, 'mapred.TextInputFormat', ['isSplitable', 'getRecordReader'], OLD_API],
  [MAPREDUCE, 'mapred.LineRecordReader', ['next'], OLD_API],
  [MAPREDUCE, 'mapred.FileOutputFormat', ['checkOutputSpecs']],
  [MAPREDUCE, 'mapred.TextOutputFormat', ['getRecordWriter']],
  [MAPREDUCE, 'mapreduce.lib.input.FileInputFormat', [...INPUT_FORMAT, 'getBlockIndex'], NEW_API],
  [MAPREDUCE, 'mapreduce.lib.input.TextInputFormat', ['isSplitable', 'createRecordReader'], NEW_API],
  [MAPREDUCE, 'mapreduce.lib.input.LineRecordReader', ['initialize', 'nextKeyValue'], NEW_API],
  [MAPREDUCE, 'mapreduce.lib.input.CombineFileInputFormat', ['getSplits', 'createSplits']],
  [MAPREDUCE, 'mapreduce.lib.output.FileOutputCommitter', ['setupJob', 'commitTask', 'commitJob']],

  [PARQUET, 'format.converter.ParquetMetadataConverter', ['filterFileMetaDataByMidpoint']],
  [ORC, 'impl.RecordReaderImpl', ['<init>']],
]

export interface Source {
  /** As the JVM names it. */
  className: string
  member: string
  fileName: string
  jar: string
  project: Project
  version: string
  url: string
}

/** A release's members, by the `call` that a step gives. */
export function sourcesIn(release: Release): Map<string, Source> {
  const sources = new Map<string, Source>()
  for (const [{ project, root, jar }, name, members, { file, releases, api } = {}] of ENTRIES) {
    if (releases?.includes(release) === false) continue
    const className = `org.apache.${project}.${name}`
    const folders = className.split('.')
    const nested = folders.pop()!.split('$').filter(Boolean)
    const fileName = `${file ?? nested[0]}.${root.endsWith('scala') ? 'scala' : 'java'}`
    const [version, repository] = [VERSIONS[release][project], REPOSITORIES[project]]
    const path = [repository.name, 'blob', repository.tagOf(version), root, ...folders, fileName].join('/')
    const url = `https://github.com/apache/${path}`
    for (const member of members) {
      const call = [api ?? [], nested, member].flat().join('.')
      sources.set(call, { className, member, fileName, jar, project, version, url })
    }
  }
  return sources
}
