// The groups about what follows the read: coalesce, repartition and a DataFrame's write.
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { file, scenario, times } from './scenarios.mjs'
import { cutAt, table } from './table-scenarios.mjs'

const rows = (count, label = 'row') => times(count, label, (line) => `${line}\n`).join('')
const coalesce = (count) => ({ op: 'coalesce', count })
const repartition = (count, columns) => ({
  op: 'repartition',
  ...(count !== undefined && { count }),
  ...(columns && { columns }),
})

function steps({ int, pick, some, maybe }) {
  const hosts = ['dn1', 'dn2', 'dn3', 'dn4', 'dn5']
  const lines = (name, text, minPartitions, after, more) =>
    scenario(name, [file('a.txt', text)], { minPartitions }, {}, { steps: after, ...more })
  const frame = (name, after) => table(name, 'text', [file('a.txt', rows(60))], {}, cutAt(70), { steps: after })
  const save = { save: { path: '/out' } }
  const placed = (index) =>
    file(`f${index}`, int(1, 99), { blocks: [{ hosts: [...new Set(some(1, 3, () => pick(hosts)))] }] })
  const chain = () =>
    pick([[coalesce], [repartition], [coalesce, coalesce], [coalesce, repartition]]).map((step) => step(int(1, 9)))
  return [
    lines('coalesce joins neighbours', rows(40), 7, [coalesce(3)], save),
    lines('coalesce cannot add partitions', rows(40), 3, [coalesce(10)], save),
    lines('coalesce(1)', rows(40), 5, [coalesce(1)], save),
    lines('repartition deals records out', rows(40), 3, [repartition(4)], save),
    lines('few records leave partitions empty', rows(6), 3, [repartition(8)], save),
    frame('a DataFrame coalesces', [coalesce(3)]),
    frame('a DataFrame is dealt out', [repartition(4)]),
    frame('two repartitions are one', [repartition(3), repartition(5)]),
    frame('a coalesce before a repartition is dropped', [coalesce(1), repartition(5)]),
    ...times(20, 'random lines', (name) => lines(name, rows(int(1, 60)), int(1, 9), chain(), maybe(0.5, save))),
    ...times(20, 'random rows', (name) =>
      table(
        name,
        'text',
        some(1, 4, (index) => file(`f${index}`, rows(int(1, 40)))),
        {},
        cutAt(int(30, 200)),
        { steps: chain() },
      ),
    ),
    ...times(20, 'coalesce follows the replicas', (name) =>
      scenario(name, some(4, 10, placed), { minPartitions: 1 }, {}, { steps: [coalesce(int(2, 5))] }),
    ),
  ]
}

function writes({ int, pick, some, maybe }) {
  const tree = (column, values) =>
    values.flatMap((value) => some(1, 3, (index) => file(`${column}=${value}/f${index}.txt`, rows(int(1, 25)))))
  const days = () => tree('day', ['2026-01-01', '2026-01-02', '2026-01-03'])
  const written = (name, files, after, write, size = 120) =>
    table(name, 'text', files, {}, cutAt(size), {
      ...(after.length && { steps: after }),
      write: { path: '/out', ...write },
    })
  const byDay = { partitionBy: ['day'] }
  return [
    written('a file a task', days(), [], {}),
    written('an empty task writes no file', [file('a.txt', `${'x'.repeat(50)}\ny\n`)], [], {}, 10),
    written('but the first task always does', [file('a.txt', rows(2))], [repartition(8)], {}),
    written('maxRecordsPerFile', days(), [coalesce(1)], { maxRecordsPerFile: 20 }),
    written('a file for each task and folder', days(), [], byDay),
    written('a file a folder', days(), [coalesce(1)], byDay),
    written('a hash can leave tasks idle', days(), [repartition(3, ['day'])], byDay),
    written('the hash of numbers', tree('hour', [0, 1, 2, 3, 23]), [repartition(5, ['hour'])], {
      partitionBy: ['hour'],
    }),
    written(
      'the hash of strings and null',
      tree('land', ['CH', 'Côte', 'a%20b', '__HIVE_DEFAULT_PARTITION__']),
      [repartition(4, ['land'])],
      { partitionBy: ['land'] },
    ),
    ...times(25, 'random', (name) =>
      written(
        name,
        days(),
        pick([[], [coalesce(int(1, 4))], [repartition(int(1, 6), ['day'])]]),
        { ...maybe(0.7, byDay), ...maybe(0.4, { maxRecordsPerFile: int(3, 30) }) },
        int(40, 300),
      ),
    ),
  ]
}

const APIS = ['textFile', 'newAPIHadoopFile', 'wholeTextFiles', 'dataFrame']
const NOT_ADAPTIVE = { 'spark.sql.adaptive.enabled': false }
const NULL = '__HIVE_DEFAULT_PARTITION__'

/** Chains, hosts, empty input and errors, under every reader. */
function stepCorners({ int, pick, some, maybe, text }) {
  const save = { save: { path: '/out' } }
  const run = (name, api, files, steps, conf = {}, more = {}) =>
    scenario(
      `${name}, ${api}`,
      files,
      { api, minPartitions: int(1, 8) },
      { ...cutAt(int(20, 90)), 'mapreduce.input.fileinputformat.split.maxsize': int(20, 90), ...conf },
      { steps, ...more },
    )
  const step = () => pick([coalesce, repartition])(int(1, 9))
  const texts = () =>
    some(1, 4, (index) => file(`f${index}`, pick([rows(int(0, 30)), text(['\n', '\r\n', '\r', ';'])])))
  const hosts = times(7, 'dn', (name) => name.replace(' ', ''))
  const racks = Object.fromEntries(hosts.map((host, index) => [host, `/r${index % 3}`]))
  const block = () => {
    const held = [...new Set(some(1, 4, () => pick(hosts)))]
    return { hosts: held, ...maybe(0.2, { cachedHosts: [pick(held)] }) }
  }
  const placed = () =>
    some(3, 40, (index) =>
      pick([0, 1, 1, 1, 1, 1]) ? file(`f${index}`, int(0, 19), { blocks: [block()] }) : file(`f${index}`, int(1, 19)),
    )
  const stored = (name) => file(name, readFileSync(new URL(`files/${name}`, import.meta.url)))
  const days = [file('day=1/a', rows(3)), file('day=2/a', rows(3))]
  return [
    ...APIS.flatMap((api) => [
      ...[
        [],
        [coalesce(1)],
        [coalesce(3)],
        [repartition(1)],
        [repartition(3)],
        [repartition(3), coalesce(1)],
        [repartition(3), coalesce(2)],
        [coalesce(1), repartition(2)],
      ].flatMap((steps) => [
        run('no files', api, [file('')], steps, {}, save),
        run('an empty file', api, [file('a', '')], steps),
      ]),
      ...[[coalesce(0)], [repartition(-1)], [coalesce(-2), repartition(2)]].map((steps) =>
        run('a count below 1', api, [file('a', rows(3))], steps),
      ),
      ...times(12, 'hosts', (name) =>
        run(
          name,
          api,
          placed(),
          some(1, 2, () => coalesce(int(1, 14))),
          {},
          { racks },
        ),
      ),
    ]),
    ...APIS.slice(0, 3).flatMap((api) =>
      times(10, 'a chain', (name) =>
        run(
          name,
          api,
          [...texts(), ...some(0, 1, () => file('z.gz', gzipSync(rows(9))))],
          some(1, 4, step),
          maybe(0.3, { 'textinputformat.record.delimiter': ';' }),
          save,
        ),
      ),
    ),
    ...times(20, 'a chain', (name) => run(name, 'dataFrame', texts(), some(1, 4, step), NOT_ADAPTIVE)),
    ...times(4, 'coalesced and saved', (name) =>
      run(
        name,
        'dataFrame',
        texts(),
        some(1, 2, () => coalesce(int(1, 4))),
        {},
        save,
      ),
    ),
    run('a later coalesce wins', 'dataFrame', [file('a', rows(90))], [coalesce(2), coalesce(5)]),
    run(
      'a coalesce that adds nothing is dropped',
      'dataFrame',
      [file('a', rows(90))],
      [repartition(3), coalesce(2), coalesce(3)],
    ),
    run('no count', 'dataFrame', days, [repartition(undefined, ['day'])], {
      ...NOT_ADAPTIVE,
      'spark.sql.shuffle.partitions': 5,
    }),
    run('a hash is saved', 'dataFrame', days, [repartition(3, ['DAY'])], {}, save),
    run('a hash into one', 'dataFrame', days, [repartition(1, ['value'])], {}, save),
    run('a hash below 1', 'dataFrame', days, [repartition(0, ['day'])]),
    run('a quoted column', 'dataFrame', days, [repartition(3, ['`day`'])]),
    ...['dya', 'valu', 'a b', 'x.y'].map((name) =>
      run('an unknown column', 'dataFrame', days, [repartition(2, [name]), repartition(2)]),
    ),
    run('a column in another case', 'dataFrame', days, [repartition(2, ['DAY'])], { 'spark.sql.caseSensitive': true }),
    ...['spark-groups.parquet', 'spark-zlib.orc'].flatMap((name) =>
      [[repartition(7)], [coalesce(2)], [repartition(2, ['nothing'])]].map((steps) =>
        table(`steps on ${name}`, name.split('.').pop(), [stored(name)], {}, cutAt(900), { steps }),
      ),
    ),
    table(
      'many columns to suggest',
      'csv',
      days,
      { schema: 'a int, stop string, stops int, top int, shop int, bus int, `s p` int' },
      {},
      { steps: [repartition(2, ['stp'])] },
    ),
  ]
}

/** The hash of a folder column of each type, inferred or declared. */
function hashes({ int, pick, some }) {
  const numbers = () => some(3, 6, () => int(-999, 999))
  const COLUMNS = [
    [numbers],
    [() => [...numbers(), 2 ** 40 + int(0, 99), '007']],
    [() => [...numbers(), `${int(1, 9)}${'0'.repeat(22)}`, `-${int(1, 9)}${'7'.repeat(20)}`]],
    [() => [...numbers(), '1e3', '2e5']],
    [() => [...numbers(), '1e3', 2 ** 40]],
    [() => [...numbers().map((number) => number / 8), '0.1', '-0.0', 'NaN']],
    [() => some(3, 6, () => `${int(1950, 2030)}-0${int(1, 9)}-1${int(0, 9)}`)],
    [() => some(3, 6, () => `${int(1950, 2030)}-01-01 1${int(0, 9)}%3A30%3A00`)],
    [() => some(3, 8, () => some(1, 5, () => pick(['a', 'é', '分', '🙂', '%20', '7'])).join('') + 'z')],
    [() => []],
    [() => some(3, 6, () => int(-128, 127)), 'tinyint'],
    ...['smallint', 'bigint', 'string', 'float', 'double', 'decimal(9,2)', 'decimal(30,4)'].map((type) => [
      numbers,
      type,
    ]),
    [() => ['true', 'false'], 'boolean'],
  ]
  const hashed = (name, folders, columns, read) =>
    table(
      name,
      'csv',
      [...new Set(folders)].map((folder, index) => file(`${folder}/f`, rows(index + 1))),
      read,
      cutAt(int(30, 200)),
      { steps: [repartition(int(5, 40), columns)] },
    )
  return [
    ...COLUMNS.map(([values, type], index) =>
      hashed(
        `column ${index}`,
        [...values(), NULL].map((value) => `k=${value}`),
        ['k'],
        { schema: `line string${type ? `, k ${type}` : ''}` },
      ),
    ),
    ...times(6, 'two columns', (name) =>
      hashed(
        name,
        some(4, 9, () => `a=${pick([1, 2, 3, NULL])}/b=${pick(['x', 'y', NULL])}`),
        pick([['a', 'b'], ['b', 'a'], ['b'], ['a', 'a']]),
        { ...pick([{}, { filter: 'a > 1 or a is null' }]) },
      ),
    ),
  ]
}

export const STEP_GROUPS = { steps, writes, 'step-corners': stepCorners, hashes }
