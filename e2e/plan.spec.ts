import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test as base } from '@playwright/test'
import { BIN } from './support/serve.mjs'

const MiB = 2 ** 20
const SECRET = 'wJalrXUtnFEMI'
const fileOf = (path) => readFileSync(new URL(path, import.meta.url))

/** A folder in which the bin runs. A number stands for a file of so many bytes that takes no room. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright wants a pattern here
  async folder({}, use, testInfo) {
    const cwd = testInfo.outputPath('work')
    mkdirSync(cwd, { recursive: true })
    function put(files) {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, name)), { recursive: true })
        writeFileSync(join(cwd, name), typeof content === 'number' ? '' : content)
        if (typeof content === 'number') truncateSync(join(cwd, name), content)
      }
    }
    const run = (...args) => spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8' })
    await use({ cwd, put, run, plan: (...args) => run('plan', ...args) })
  },
})

const flat = ({ stdout }) => stdout.replace(/\s+/g, ' ')
const SALES = {
  'sales/day=1/a.csv': 'id\n1\n',
  'sales/day=2/a.csv': 'id\n2\n3\n',
  'sales/day=3/a.csv': 'id\n4\n5\n6\n',
}

test('plan reads a folder with the reader that suits it, and counts its rows', ({ folder: { put, plan } }) => {
  put(SALES)
  const args = ['sales', '--where', 'day > 1', '--option', 'header=true']
  const screen = plan(...args)
  expect(screen.status).toBe(0)
  expect(screen.stdout).toMatch(/^spark\.read\.option\("header", "true"\)\.csv\(.*\n\n2 partitions\n/)
  expect(flat(screen)).toMatch(/prunes 1 file\. Spark reads 5 rows\. Why .* Sizes .* Assumed .* Worth knowing/)
  const { partitions, assumptions } = JSON.parse(plan(...args, '--json').stdout)
  expect(partitions.map(({ recordCount }) => recordCount)).toEqual([3, 2])
  expect(assumptions[0].sentence).toContain('assumed to have 2 cores')
})

test('plan takes several inputs, globs, and names that look like globs', ({ folder: { put, plan } }) => {
  put({ 'a/x.json': '{}\n', 'b/c/y,[1].json': '{}\n{}\n', 'b/c/z.txt': '1\n2\n3\n4\n' })
  expect(flat(plan('a', 'b/c/y,[1].json', '--format', 'json'))).toContain('Spark reads 3 rows.')
  expect(flat(plan('a', 'b/c/y,[1].json'))).toContain('Spark reads 3 records.')
  expect(flat(plan('b/*/*.txt'))).toContain('Spark reads 4 records.')
})

test('plan does not read a large file through', ({ folder: { put, plan } }) => {
  put({ 'big.log': 10240 * MiB })
  expect(flat(plan('big.log'))).toMatch(/ 320 partitions .* records are not counted/)
  expect(
    JSON.parse(plan('big.log', '--json', '--conf', `fs.local.block.size=${1024 * MiB}`).stdout).partitionCount,
  ).toBe(10)
})

test('flags win over what is pasted', ({ folder: { put, plan } }) => {
  put({ 'big.log': 2000 * MiB, 'job.sh': 'spark-submit --master local[40] -c spark.sql.files.openCostInBytes=0 a.py' })
  const countWith = (...args) =>
    JSON.parse(plan('big.log', '--format', 'text', '--paste', 'job.sh', '--json', ...args).stdout).partitionCount
  expect([countWith(), countWith('--cores', '100'), countWith('--conf', 'spark.master=local[20]')]).toEqual([
    40, 100, 20,
  ])
})

test('a check passes at its limit and fails past it', ({ folder: { put, plan } }) => {
  put({ 'a/1.gz': 3000 * MiB, 'a/2.gz': 1000 * MiB, 'a/3.gz': 1000 * MiB })
  for (const [flag, limit, status] of [
    ['--max-partitions', '3', 0],
    ['--max-partitions', '2', 1],
    ['--max-skew', '3', 0],
    ['--max-skew', '2.99', 1],
  ]) {
    const said = expect.stringContaining(status === 0 ? 'Passed: ' : 'Failed: ')
    expect(plan('a', flag, limit)).toMatchObject({ status, stdout: said })
    expect(plan('a', flag, limit, '--json')).toMatchObject({ status, stderr: said })
  }
})

test('the skew of a Parquet file is in its rows', ({ folder: { put, plan } }) => {
  put({ 'a.parquet': fileOf('spark/files/spark-one-group.parquet') })
  const result = plan('a.parquet', '--conf', 'spark.sql.files.maxPartitionBytes=500', '--max-skew', '100')
  expect([result.status, flat(result)]).toEqual([1, expect.stringContaining('the skew is infinite')])
})

test('plan exits with 1 where Spark would fail', ({ folder: { put, plan } }) => {
  put({ 'cut.gz': gzipSync('1\n2\n'.repeat(1000)).subarray(0, 25), 'a/b/c.txt': '1', 'bad.parquet': 'no' })
  for (const args of [['cut.gz'], ['a', '--format', 'textFile'], ['bad.parquet'], ['a/*.none']]) {
    expect(plan(...args)).toMatchObject({ status: 1, stdout: expect.stringContaining('Spark would fail') })
    const { status, stdout } = plan(...args, '--json')
    expect([status, JSON.parse(stdout).error.class]).toEqual([1, expect.stringContaining('Exception')])
  }
})

test('plan exits with 2 for bad usage or input', ({ folder: { cwd, put, plan } }) => {
  const entry = (size, name) => `-rw-r--r--   3 etl data ${size} 2026-03-04 10:00 /d/${name}\n`
  put({ a: '1', 'loop/a': '1', 'notes.txt': 'hello', 'lossy.txt': entry(1, 'a') + entry('?', 'b') })
  symlinkSync('.', join(cwd, 'loop/self'))
  for (const [args, message] of [
    [[], 'Name a file or a folder'],
    [['missing'], 'There is no file or folder "missing"'],
    [['s3a://lake/sales'], 'give the listing with --paste'],
    [['loop'], 'a link to a folder that holds it'],
    [['a', '--max-partition', '1'], 'Unknown option'],
    [['a', '--cores', '0'], '--cores takes a whole number of 1 or more'],
    [['a', '--max-skew', 'much'], '--max-skew takes a number'],
    [['a', '--format', 'avro'], '--format takes one of'],
    [['a', '--spark', '1.6'], '--spark takes one of'],
    [['a', '--conf', 'a'], '--conf takes KEY=VALUE'],
    [['a', '--format', 'textFile', '--where', 'a = 1'], 'cannot be used with sc.textFile'],
    [['a', '--paste', 'notes.txt'], 'none of the formats'],
    [['--paste', 'lossy.txt'], 'no check can rely on it'],
  ]) {
    expect(plan(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
  }
  expect(plan('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--max-skew X') })
  expect(plan('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) })
})

test('neither controls nor secrets reach the terminal', ({ folder: { put, plan, run } }) => {
  const name = 'a\x1b[2J\x9b\u202eb'
  put({
    [`d/${name}.gz`]: 'no gzip',
    'job.sh': `pyspark -c spark.my.key=${SECRET} --master spark://ana:${SECRET}@host`,
  })
  const secrets = ['--paste', 'job.sh', '--conf', `fs.s3a.secret.key=${SECRET}`, '--option', `password=${SECRET}`]
  for (const { stdout, stderr } of [
    plan(`d/${name}.gz`, ...secrets),
    plan('d', ...secrets, '--json'),
    plan(name),
    plan(`--${name}`),
    run(name),
    run('import', name),
  ]) {
    expect(stdout + stderr).toContain('[2J')
    expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}|\u202e/u)
    expect(stdout + stderr).not.toContain(SECRET)
  }
})

test('import merges its files, and the README’s check works on them', ({ folder: { cwd, put, run } }) => {
  const listing = (count) =>
    Array.from({ length: count }, (_, at) => `2026-03-04 10:00:00  104857600 sales/${at}.parquet\n`).join('')
  put({ 'spark-defaults.conf': 'spark.master local[40]\n', 'aws.txt': listing(3) })
  const { conf, files } = JSON.parse(run('import', 'aws.txt', 'spark-defaults.conf').stdout)
  expect([conf, files.length]).toEqual([{ 'spark.master': 'local[40]' }, 3])

  const [check] = /^aws s3 ls [^`]*/m.exec(fileOf('../README.md').toString())
  const script = `aws() { cat aws.txt; }\nsplitscope() { "$NODE" "$BIN" "$@"; }\n${check}`
  const statusWith = (count) => {
    put({ 'aws.txt': listing(count) })
    return spawnSync('sh', ['-ec', script], { cwd, env: { ...process.env, NODE: process.execPath, BIN } }).status
  }
  expect([statusWith(2000), statusWith(2001)]).toEqual([0, 1])
})
