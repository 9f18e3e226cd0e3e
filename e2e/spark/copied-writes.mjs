// Runs copied code that has steps and a write on real Spark, and holds the files on disk against those that are shown:
//   node e2e/spark/copied-writes.mjs [python] [scala] [submit]
// It needs what copied-code.mjs needs. The cases of one language share a session, so those with settings come last.
import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { close, copiedFrom, jars, run, setDefaults, type, version, work } from './copying.mjs'
import { difference } from './difference.mjs'

const coalesce = (count) => ({ op: 'coalesce', count })
const repartition = (count, columns) => ({ op: 'repartition', count, columns })
const lines = { api: 'textFile', minPartitions: 7 }
const frame = { api: 'dataFrame' }
const CASES = [
  { name: 'coalesce and a codec', read: lines, steps: [coalesce(2)], save: { codec: 'gzip' } },
  { name: 'round robin', read: lines, steps: [repartition(4)], save: {} },
  { name: 'pairs', read: { api: 'newAPIHadoopFile' }, steps: [repartition(3), coalesce(2)], save: {} },
  { name: 'whole files', read: { api: 'wholeTextFiles', minPartitions: 3 }, steps: [coalesce(1)], save: {} },
  { name: 'a DataFrame as text', read: frame, steps: [coalesce(2)], save: {} },
  { name: 'Parquet', read: frame, steps: [repartition(5)], write: {} },
  { name: 'a plain write', read: frame, write: { format: 'json', partitionBy: ['day'] } },
  {
    name: 'a hash and a limit',
    read: frame,
    steps: [repartition(3, ['day'])],
    write: { format: 'csv', partitionBy: ['day'], maxRecordsPerFile: 25 },
  },
  {
    name: 'settings',
    read: frame,
    steps: [repartition(undefined, ['day'])],
    write: { format: 'text', partitionBy: ['day'] },
    conf: {
      'spark.sql.files.maxRecordsPerFile': '30',
      'spark.sql.adaptive.enabled': 'false',
      'spark.sql.shuffle.partitions': '6',
    },
  },
]

// Files that differ in size are planned alike in any order of listing.
const files = [90, 3, 41, 17].map((count, file) => {
  const path = join(work, `in/day=2026-01-0${(file % 3) + 1}/${file}.txt`)
  const text = Array.from({ length: count }, (_, line) => `file ${file} line ${line}\n`).join('')
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
  return { path: `file://${path}`, text }
})

const outputs = join(work, `it's "$out"`)

function scenarioOf({ read, save, write, ...rest }, index) {
  const output = { path: `file://${outputs}/${index}` }
  const path = read === frame ? `file://${work}/in` : files.map((file) => file.path).join()
  const calls = save ? { save: { ...save, ...output } } : { write: { ...write, ...output } }
  return { spark: version.slice(0, 3), cores: 4, files, read: { ...read, path }, ...calls, ...rest }
}

const partsIn = (folder) => readdirSync(folder, { recursive: true }).filter((path) => /(^|\/)part-[^/]*$/.test(path))

function savedIn(folder, withDigests) {
  return partsIn(folder)
    .sort()
    .map((name) => {
      const bytes = readFileSync(join(folder, name))
      const sha256 = createHash('sha256').update(name.endsWith('.gz') ? gunzipSync(bytes) : bytes)
      return { name, ...(withDigests && { sha256: sha256.digest('hex') }) }
    })
}

function writtenIn(folder) {
  return partsIn(folder)
    .sort()
    .map((path) => ({
      folder: dirname(path).replace(/^\.$/, ''),
      task: Number(/part-(\d+)/.exec(path)[1]),
      ...(!path.endsWith('.parquet') && {
        recordCount: readFileSync(join(folder, path), 'utf8').split('\n').length - 1,
      }),
    }))
}

const FORMS = {
  python(all) {
    writeFileSync(join(work, 'job.py'), all.map(({ snippets }) => snippets.python).join('\n'))
    run('spark-submit', 'job.py')
    return all
  },
  scala(all) {
    const blocks = all.map(({ snippets }) => `locally {\n${snippets.scala}}\n`).join('')
    writeFileSync(join(work, 'Job.scala'), `object Job { def main(args: Array[String]): Unit = {\n${blocks}} }`)
    run('java', '-cp', `${jars}/*`, 'scala.tools.nsc.Main', '-usejavacp', '-d', 'job.jar', 'Job.scala')
    run('spark-submit', '--class', 'Job', 'job.jar')
    return all
  },
  submit(all) {
    const { submit, pythonCall } = all.at(-1).snippets
    const session = 'from pyspark.sql import SparkSession\nspark = SparkSession.builder.getOrCreate()\n'
    writeFileSync(join(work, 'job.py'), session + pythonCall)
    type(submit, 'bash', '--norc')
    return all.slice(-1)
  },
}

try {
  setDefaults({ 'spark.master': 'local[4]' })
  const all = []
  for (const [index, scenario] of CASES.map(scenarioOf).entries()) {
    all.push({ scenario, folder: join(outputs, `${index}`), ...(await copiedFrom(scenario)) })
  }
  for (const form of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(FORMS)) {
    rmSync(outputs, { recursive: true, force: true })
    for (const { scenario, folder, shown } of FORMS[form](all)) {
      // PySpark deals an RDD's records out in batches, as the dialog says.
      const isBatched = form !== 'scala' && scenario.steps?.some(({ op }) => op === 'repartition')
      const [real, ours] = scenario.write
        ? [writtenIn(folder), shown.written]
        : [savedIn(folder, !isBatched), shown.output.filter(({ name }) => name.startsWith('part-'))]
      const found = difference(real, ours)
      console.log(`${scenario.name}, ${form}: ${found ?? `the same ${real.length} files`}`)
      if (found) process.exitCode = 1
    }
  }
} finally {
  await close()
}
