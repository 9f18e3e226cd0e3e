import { spawnSync } from 'node:child_process'
import { truncateSync } from 'node:fs'
import { expect, test } from './support/app'
import { run } from './support/cli'
import { BIN, startServer } from './support/serve.mjs'

const SCENARIO = { files: [{ path: 'file:///a', text: '1\r\n2\r\n3' }], read: { path: '/a' } }
const counts = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line).partitions.map((partition) => partition.recordCount))

test('explain reads one scenario, or one a line, as people save them', ({ write }) => {
  const [line, pretty] = [JSON.stringify(SCENARIO), JSON.stringify(SCENARIO, null, 2)]
  expect(counts(run(['explain'], pretty))).toEqual([[2, 1, 0]])
  expect(counts(run(['explain', write('one.json', `\ufeff${pretty.replaceAll('\n', '\r\n')}`)]))).toEqual([[2, 1, 0]])
  const loose = { ...SCENARIO, spark: 3.5, read: { path: '/a', api: ' TextFile', minPartitions: '2' } }
  expect(counts(run(['explain'], JSON.stringify(loose)))).toEqual([[2, 1, 0]])
  expect(counts(run(['explain', '-'], `\r\n${line}\r\n\r\n  ${line}`))).toEqual([
    [2, 1, 0],
    [2, 1, 0],
  ])
})

test('an error of Spark’s is a report', () => {
  const { status, stdout } = run(['explain'], JSON.stringify({ read: { path: '/missing' } }))
  expect([status, JSON.parse(stdout).error]).toEqual([
    0,
    { class: 'InvalidInputException', message: 'Input path does not exist: file:/missing' },
  ])
})

test('bad input is named, with a non-zero exit', () => {
  const terabyte = { files: [{ path: 'file:///a', size: 2 ** 40, blockSize: 1 }], read: { path: '/a' } }
  for (const [args, input, message] of [
    [['explain'], '', 'The input is empty'],
    [['explain'], '{"files": [', 'Not valid JSON'],
    [
      ['explain'],
      `${JSON.stringify(SCENARIO)}\n{"read":{"path":"/a","minPartition":2}}`,
      'line 2: Invalid scenario at read.minPartition: unknown field',
    ],
    [['explain'], JSON.stringify({ ...SCENARIO, spark: '9' }), 'at spark: expected one of'],
    [['explain'], JSON.stringify(terabyte), 'The limit is 2,000,000 splits in one report'],
    [['explain', 'no-such-file'], '', 'Cannot read no-such-file'],
    [['explian'], '', 'There is no command "explian"'],
    [['--port', 'http'], '', '--port takes a number'],
  ]) {
    expect(run(args, input)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) })
  }
})

test('a huge input of the wrong kind is refused in one line, from a file and from a pipe', ({ write }) => {
  for (const [command, opening, size, fromFile, fromPipe = fromFile] of [
    ['explain', 'a log\n', 2 ** 31, 'The limit is 536,870,888 bytes', 'not a scenario'],
    ['explain', 'a log\n', 2 ** 28, 'not a scenario'],
    ['explain', '{"a": 1}\n', 2 ** 31, 'The limit is 536,870,888 bytes'],
    ['import', 'a log\n', 2 ** 31, 'characters in one line'],
    ['import', 'a log\n', 2 ** 32, 'The limit is 2,147,483,648 bytes', 'characters in one line'],
  ]) {
    const path = write('huge', opening)
    truncateSync(path, size)
    const piped = spawnSync('sh', ['-c', 'cat "$0" 2>/dev/null | "$@"', path, process.execPath, BIN, command], {
      encoding: 'utf8',
    })
    for (const [{ status, stderr }, message] of [
      [run([command, path]), fromFile],
      [piped, fromPipe],
    ]) {
      expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringContaining(message)]])
    }
  }
})

test('a busy port gives the next one', async () => {
  const { port } = new URL(process.env.SPLITSCOPE_URL)
  const { url, stop } = await startServer(BIN, ['--port', port])
  try {
    expect(Number(new URL(url).port)).toBeGreaterThan(Number(port))
    expect(await (await fetch(url)).text()).toContain('<title>Splitscope</title>')
  } finally {
    stop()
  }
})

test('explain refuses to save a table, whose rows it cannot write', () => {
  const read = { api: 'dataFrame', format: 'csv', path: '/a' }
  const scenario = { files: [{ path: 'file:///a', text: '1,2\n' }], read, save: { path: '/out' } }
  const { status, stdout, stderr } = run(['explain'], JSON.stringify(scenario))
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toMatch(/rows/)
})
