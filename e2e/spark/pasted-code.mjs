// Imports listings, and runs what "Copy as code" gives for each on a cluster that has those files, in memory:
//   npm run build && node e2e/spark/pasted-code.mjs
// The cluster is set up apart from the code, with a host, a bucket and cores that the code must leave alone.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { close, copiedFrom, jars, run, setDefaults, work } from './copying.mjs'

const here = (name) => fileURLToPath(new URL(name, import.meta.url))
const SIZES = [1042284718, 1126171495, 905969684]
const HDFS = 'hdfs://localhost:8020'
const lsLine = (folder) => (size, name) => `-rw-r--r--   3 etl data ${size} 2026-03-04 10:00 ${folder}/${name}`
const awsLine = (size, name) => `2026-03-04 10:00:00 ${size} sales/${name}`

const CASES = [
  { name: 'HDFS paths without a host', line: lsLine('/data/sales'), at: `${HDFS}/data/sales` },
  { name: 'a folder with an awkward name', line: lsLine(`/it's "$a" [1]`), at: `${HDFS}/it's "$a" [1]` },
  { name: 'relative paths', line: lsLine('sales'), at: `${HDFS}/user/etl/sales`, folder: `${HDFS}/user/etl` },
  {
    name: 'a bucket that is named',
    head: '$ aws s3 ls s3://lake/sales/ --recursive',
    line: awsLine,
    at: 's3a://lake/sales',
  },
  { name: 'a bucket that is not named', line: awsLine, at: 's3a://lake/sales', folder: 's3a://lake' },
  {
    name: 'spark.read on 40 cores',
    line: lsLine('/data/sales'),
    at: `${HDFS}/data/sales`,
    cores: 40,
    api: 'dataFrame',
  },
]

try {
  const sources = [here('oracle/MemoryFileSystem.java'), here('listed/ListedFileSystem.java')]
  run('javac', '-nowarn', '-proc:none', '-cp', `${jars}/*`, '-d', 'classes', ...sources)
  for (const { name, head = '', line, at, folder, cores = 2, api = 'textFile' } of CASES) {
    const input = [head, ...SIZES.map((size, nth) => line(size, `part-${nth}.log`)), ''].join('\n')
    const imported = JSON.parse(
      execFileSync('node', [here('../../dist/cli/splitscope.js'), 'import'], { input, stdio: 'pipe' }),
    )
    const master = `local[${cores}]`
    const { shown, snippets } = await copiedFrom({
      ...imported,
      cores: undefined,
      conf: { 'spark.master': master },
      read: { api, path: imported.read.path },
    })
    if (snippets.blankCount !== (folder ? 1 : 0)) throw new Error(`${name}: ${snippets.blankCount} folders to fill in`)

    writeFileSync(join(work, 'files.txt'), SIZES.map((size, nth) => `${size} ${at}/part-${nth}.log\n`).join(''))
    setDefaults({
      'spark.master': master,
      'spark.driver.extraClassPath': join(work, 'classes'),
      'spark.hadoop.fs.defaultFS': HDFS,
      'spark.hadoop.fs.hdfs.impl': 'ListedFileSystem',
      'spark.hadoop.fs.s3a.impl': 'ListedFileSystem',
    })
    writeFileSync(join(work, 'job.py'), snippets.python.replace('folder = ...', `folder = "${folder}"`))
    const count = Number(run('spark-submit', 'job.py').trim().split('\n').at(-1))
    console.log(`${name}: Spark makes ${count} partitions, and Splitscope shows ${shown.partitionCount}`)
    if (count !== shown.partitionCount) process.exitCode = 1
  }
} finally {
  await close()
}
