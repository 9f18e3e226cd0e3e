// Runs what "Copy as code" gives on real Spark, over real local files, and holds the partitions against Splitscope's:
//   node e2e/spark/copied-code.mjs [python] [scala] [submit] [pyspark] [spark-shell] [text] [csv] [json] [parquet] [orc]
// The first three run as applications. The next two are typed into a new shell line by line, as submit is into bash.
// Naming formats runs only their cases.
// It needs Java 17, bash and Python 3, and takes Spark from SPARK_HOME or else from the oracle's cache.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { close, copiedFrom, jars, literalGlob, run, setDefaults, type, version, work } from './copying.mjs'
import { difference } from './difference.mjs'
import { stored } from './table-scenarios.mjs'

/** A shell prints prompts and values too, so only the count and the probe's lines are kept. */
const answersIn = (printed) => printed.replaceAll(/^(scala> )+/gm, '').match(/^(\d+|\{"recordCount": \d+.*)$/gm) ?? []

const AWKWARD = `it's "$HOME" \`id\` \\u0041 é!`
const SPLIT = 'mapreduce.input.fileinputformat.split'
const SIZES = { 'spark.sql.files.maxPartitionBytes': '300', 'spark.sql.files.openCostInBytes': '40' }
const textsOf = (lineOf) =>
  [90, 3, 41, 17, 3, 0].map((count, file) => Array.from({ length: count }, (_, line) => lineOf(file, line)).join(''))
const CASES = [
  { name: 'the local block size', read: { api: 'textFile', minPartitions: 0 }, conf: { 'fs.local.block.size': '700' } },
  {
    name: 'an awkward delimiter',
    end: `'"$x\\\t\u2028! \n`,
    read: { api: 'textFile', minPartitions: 9 },
    conf: { 'textinputformat.record.delimiter': `'"$x\\\t\u2028! \n`, [`${SPLIT}.minsize`]: '450' },
  },
  { name: 'empty splits', read: { api: 'textFile' }, conf: { 'spark.hadoopRDD.ignoreEmptySplits': 'false' } },
  { name: 'maxsize', read: { api: 'newAPIHadoopFile' }, conf: { [`${SPLIT}.maxsize`]: '500' } },
  { name: 'groups of a folder', glob: '', read: { api: 'wholeTextFiles', minPartitions: 3 } },
  { name: 'cores', cores: 7, read: { api: 'dataFrame' }, conf: { 'spark.sql.files.openCostInBytes': '10' } },
  { name: 'lineSep', end: '\0"\r', read: { api: 'dataFrame', options: { LINESEP: '\0"\r' } }, conf: SIZES },
  { name: 'wholetext', read: { api: 'dataFrame', options: { wholetext: 'true' } }, conf: SIZES },
  {
    name: 'a header, comments and an awkward separator',
    contents: textsOf((file, line) => (line % 7 === 3 ? `'a comment\n` : `file ${file}$\t${line}\n`)),
    read: {
      api: 'dataFrame',
      format: 'csv',
      options: { HEADER: 'true', sep: '$\t', comment: "'", inferSchema: 'true' },
    },
    conf: SIZES,
  },
  {
    name: 'multiLine with a schema',
    contents: textsOf((file, line) => `${file},"line ""${line}""\nends here"\n`),
    read: {
      api: 'dataFrame',
      format: 'csv',
      schema: 'id long, `it\'s "$a"` string',
      options: { multiLine: 'true', escape: '"' },
    },
    conf: SIZES,
  },
  {
    name: 'arrays and blank lines',
    contents: textsOf((file, line) => [`{"id":${line}}\n`, `[{"id":${file}},{"id":0}]\n`, '\n'][line % 3]),
    read: { api: 'dataFrame', format: 'json' },
    conf: SIZES,
  },
  {
    name: 'row groups',
    contents: ['spark-groups.parquet', 'arrow-uneven.parquet'].map(stored),
    read: { api: 'dataFrame', format: 'parquet', schema: 'id long' },
    conf: { ...SIZES, 'spark.sql.files.maxPartitionBytes': '1100' },
  },
  {
    name: 'a partition filter',
    glob: '',
    subfolderOf: (file) => `day=2026-01-0${file + 1}`,
    // Files that are not cut, and differ in size, are planned alike in any order of listing.
    contents: textsOf((file, line) => `{"id":${line}}\n`),
    read: { api: 'dataFrame', format: 'json', filter: "day IN ('2026-01-02', '2026-01-03') OR day = '2026-01-04'" },
    conf: { 'spark.sql.files.openCostInBytes': '500' },
  },
  {
    name: 'stripes',
    cores: 5,
    contents: ['spark-zlib.orc', 'spark-snappy.orc'].map(stored),
    read: { api: 'dataFrame', format: 'orc' },
    conf: { 'spark.sql.files.openCostInBytes': '10' },
  },
]

function scenarioOf({ name, end = '\n', glob = '/*.txt', subfolderOf = () => '', contents, read, ...rest }, index) {
  const folder = join(work, `${index} ${AWKWARD}`)
  mkdirSync(folder)
  const files = (contents ?? textsOf((file, line) => `file ${file}, line ${line}${end}`)).map((content, file) => {
    const path = join(folder, subfolderOf(file), `${file}.txt`)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
    return { path: `file://${path}`, base64: Buffer.from(content).toString('base64') }
  })
  const path = `file://${folder.split('/').map(literalGlob).join('/')}${glob}`
  return { name, spark: version.slice(0, 3), cores: 2, files, read: { ...read, path }, ...rest }
}

// Each prints the records of every partition in the terms of a report, which only counts the rows of a table.
const PYTHON_COUNTS = `
for count in df.rdd.glom().map(len).collect():
    print('{"recordCount": %d}' % count)
`
const SCALA_COUNTS = `
for (count <- df.rdd.glom().map(_.length).collect()) println(s"""{"recordCount": $count}""")
`
const pythonDigests = (api) => `
import hashlib, json
for texts in ${{ textFile: 'lines', dataFrame: 'df.rdd', newAPIHadoopFile: 'pairs', wholeTextFiles: 'files' }[api]}.glom().collect():
    joined = "".join((text if isinstance(text, str) else text[-1]) + "\\n" for text in texts)
    print(json.dumps({"recordCount": len(texts), "sha256": hashlib.sha256(joined.encode()).hexdigest()}))
`
const scalaDigests = (api) => `
for (texts <- ${{ textFile: 'lines', dataFrame: 'df.rdd.map(_.getString(0))', newAPIHadoopFile: 'pairs.map(_._2.toString)', wholeTextFiles: 'files.values' }[api]}.glom().collect()) {
  val digest = java.security.MessageDigest.getInstance("SHA-256").digest(texts.map(_ + "\\n").mkString.getBytes("UTF-8"))
  println(s"""{"recordCount": \${texts.length}, "sha256": "\${digest.map("%02x".format(_)).mkString}"}""")
}
`
const pythonProbe = ({ api, format }) => (format ? PYTHON_COUNTS : pythonDigests(api))
const scalaProbe = ({ api, format }) => (format ? SCALA_COUNTS : scalaDigests(api))

const FORMS = {
  python({ python }, read) {
    writeFileSync(join(work, 'job.py'), python + pythonProbe(read))
    return run('spark-submit', 'job.py')
  },
  scala({ scala }, read) {
    const main = `object Job { def main(args: Array[String]): Unit = {\n${scala}${scalaProbe(read)}} }`
    writeFileSync(join(work, 'Job.scala'), main)
    run('java', '-cp', `${jars}/*`, 'scala.tools.nsc.Main', '-usejavacp', '-d', 'job.jar', 'Job.scala')
    return run('spark-submit', '--class', 'Job', 'job.jar')
  },
  submit({ submit, python }, read) {
    // The job keeps its call, and gets every setting from the flags.
    const bare = python.replace(/^(spark\.conf|sc\._jsc).*\n/gm, '')
    writeFileSync(join(work, 'job.py'), bare + pythonProbe(read))
    return type(submit, 'bash', '--norc', '--noediting', '-i')
  },
  pyspark({ python }, read) {
    // An empty line ends the probe's loop.
    return type(`${python}${pythonProbe(read)}\n`, 'pyspark')
  },
  'spark-shell'({ scala }, read) {
    const printed = type(scala + scalaProbe(read), 'spark-shell')
    // The shell goes on after a line that fails.
    if (/error:|Exception/.test(printed)) throw new Error(`spark-shell refused a line:\n${printed}`)
    return printed
  },
}

const formatOf = ({ read }) => read.format ?? 'text'
const words = process.argv.slice(2)
/** Those that were named, or else all. */
const chosenOf = (all) => (all.some((each) => words.includes(each)) ? all.filter((each) => words.includes(each)) : all)
const [forms, formats] = [Object.keys(FORMS), CASES.map(formatOf)].map(chosenOf)
try {
  const unknown = words.find((word) => !forms.includes(word) && !formats.includes(word))
  if (unknown) throw new Error(`"${unknown}" is neither a form nor a format.`)
  for (const scenario of CASES.filter((each) => formats.includes(formatOf(each))).map(scenarioOf)) {
    const { shown, snippets } = await copiedFrom(scenario)
    setDefaults({ 'spark.master': `local[${scenario.cores}]` })
    for (const form of forms) {
      const [partitionCount, ...partitions] = answersIn(FORMS[form](snippets, scenario.read)).map((line) =>
        JSON.parse(line),
      )
      const found = difference({ partitionCount, partitions }, shown)
      console.log(
        `${scenario.read.format ?? scenario.read.api}, ${scenario.name}, ${form}: ${found ?? `the same ${partitionCount} partitions`}`,
      )
      if (found) process.exitCode = 1
    }
  }
} finally {
  await close()
}
