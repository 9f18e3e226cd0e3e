// A DataFrame's write: its corners, which are exact, and the runs whose count of files Splitscope can only bound.
import { gzipSync } from 'node:zlib'
import { file, times } from './scenarios.mjs'
import { cutAt, stored, table } from './table-scenarios.mjs'

const rows = (count) => times(count, 'row', (line) => `${line}\n`).join('')
const coalesce = (count) => ({ op: 'coalesce', count })
const repartition = (count, columns) => ({ op: 'repartition', ...(count && { count }), ...(columns && { columns }) })
const LIMIT = 'spark.sql.files.maxRecordsPerFile'
const NULL = '__HIVE_DEFAULT_PARTITION__'

export function writeCorners({ int, pick, some, maybe }) {
  const written = (name, files, write, { format = 'text', read = {}, conf = {}, steps } = {}) =>
    table(name, format, files, read, { ...cutAt(int(40, 200)), ...conf }, { steps, write: { path: '/out', ...write } })
  const tree = (...folders) => [...new Set(folders)].map((folder) => file(`${folder}/f`, rows(int(1, 20))))
  const days = tree('day=1', 'day=2')
  const by = (...partitionBy) => ({ partitionBy })
  const csv = (schema) => ({ format: 'csv', read: { schema } })
  const json = (schema) => ({ format: 'json', read: { schema } })
  const VALUES = [
    ['007', '7', '+8', '-3'],
    ['1.50', '1.5', '2', '1e10', 'NaN'],
    ['1e3', '2e5'],
    ['12345678901234567890123', '4'],
    ['2026-01-01 10%3A30%3A00', '2026-01-02'],
    ['a%2Fb', 'a%3Db', '50%25', 'x y', "it's", 'é#', 'a%7Bb%7D', 'b+c'],
  ]
  return [
    ...VALUES.map((values, index) =>
      written(`folder names ${index}`, tree(...[...values, NULL].map((value) => `k=${value}`)), by('k')),
    ),
    written('a declared decimal', tree('k=1.5', 'k=2'), by('k'), csv('line string, k decimal(9,2)')),
    written('a declared boolean', tree('k=TRUE', 'k=false'), by('k'), csv('line string, k boolean')),
    written('a column in another case', days, by('DAY')),
    written('a column that the schema spells otherwise', days, by('day'), csv('line string, Day int')),
    written('a column with an awkward name', tree('a%3Ab c=1', 'a%3Ab c=2'), by('a:b c')),
    written('an unknown column', days, by('dya')),
    written('an unknown column of a schema', days, by('day', 'x'), json('id long, tags array<string>')),
    written('an unknown column of a footer', [file('a', stored('spark-groups.parquet'))], by('x'), {
      format: 'parquet',
    }),
    written('another case that counts', days, by('DAY'), { conf: { 'spark.sql.caseSensitive': true } }),
    written('every column', days, by('day', 'value')),
    written('the only column', [file('a', rows(2))], by('value')),
    written('a repeated column', days, by('day', 'DAY')),
    written('a repeated unknown column', days, by('x', 'x')),
    written('a column of nulls', tree(`k=${NULL}`), by('k')),
    ...['array<int>', 'map<string,int>', 'struct<a:int,b:string>'].map((type) =>
      written(`a column of ${type}`, days, by('c'), json(`id long, c ${type}`)),
    ),
    written('text', days, { format: 'text', ...by('day') }),
    written('text with a column of numbers', days, { format: 'text' }),
    written('text with two columns', tree('k=a'), { format: 'text' }),
    written('text at a path that exists', days, { format: 'text', path: '/data' }),
    written('csv', days, { format: 'csv', maxRecordsPerFile: 3 }),
    written('csv with an array', days, { format: 'csv' }, json('id long, tags array<string>')),
    written('a path that exists', days, { path: '/data' }),
    written('a path that is a file', days, { path: '/data/day=1/f' }),
    written('a path that exists and an unknown column', days, { path: '/data', ...by('x') }),
    written('a path that exists and every column', days, { path: '/data', ...by('value', 'day') }),
    written('a path inside the input', days, { path: '/data/out' }),
    written('the setting', days, {}, { conf: { [LIMIT]: 4 } }),
    written('the option overrules the setting', days, { maxRecordsPerFile: 7 }, { conf: { [LIMIT]: 4 } }),
    written('the option turns the setting off', days, { maxRecordsPerFile: 0 }, { conf: { [LIMIT]: 4 } }),
    written('a limit below 0', days, { maxRecordsPerFile: -1 }),
    written('a setting that is no number', days, {}, { conf: { [LIMIT]: '1k' } }),
    ...[undefined, [coalesce(2)], [repartition(3)], [repartition(1)]].flatMap((steps) => [
      written('an empty file', [file('a', '')], {}, { steps }),
      written('an empty file in a folder', [file('day=1/a', '')], by('day'), { steps }),
    ]),
    written('a filter that keeps nothing', days, {}, { read: { filter: 'day = 3' } }),
    ...['spark-groups.parquet', 'spark-zlib.orc'].flatMap((name) =>
      [undefined, [repartition(7)], [coalesce(2)]].map((steps) =>
        written(
          name,
          [file(`k=1/${name}`, stored(name))],
          { ...maybe(0.5, by('k')), maxRecordsPerFile: int(50, 400) },
          { format: name.split('.')[1], conf: cutAt(900), steps },
        ),
      ),
    ),
    ...times(10, 'round robin', (name) =>
      written(
        name,
        some(1, 4, (index) => file(`f${index}`, rows(int(0, 12)))),
        maybe(0.5, { maxRecordsPerFile: int(1, 5) }),
        { steps: [repartition(int(1, 12))] },
      ),
    ),
    ...times(15, 'two columns', (name) =>
      written(
        name,
        tree(...some(3, 8, () => `a=${pick([1, 2, 3, NULL])}/b=${pick(['x', 'y'])}`), 'a=1/b=x'),
        { ...pick([by('a'), by('b'), by('b', 'a'), {}]), ...maybe(0.4, { maxRecordsPerFile: int(2, 15) }) },
        {
          read: maybe(0.3, { filter: 'a < 3' }),
          steps: pick([undefined, [coalesce(2)], [repartition(int(2, 6), pick([['a'], ['b'], ['a', 'b']]))]]),
        },
      ),
    ),
  ]
}

export function writeRanges({ int, pick, some, maybe }) {
  const stepsFor = (columns) => {
    const hashed = () => [...new Set(some(1, 2, () => pick(columns)))]
    const shuffle = pick([
      [],
      [],
      [repartition(int(2, 12))],
      [repartition(int(2, 12), hashed())],
      [repartition(undefined, hashed())],
    ])
    return [...shuffle, ...pick([[], [], [coalesce(int(1, 5))]])]
  }
  const confFor = () => ({
    'spark.sql.shuffle.partitions': int(2, 30),
    ...pick([
      {},
      { 'spark.sql.adaptive.enabled': false },
      {
        'spark.sql.adaptive.advisoryPartitionSizeInBytes': int(100, 900),
        'spark.sql.adaptive.coalescePartitions.minPartitionSize': int(1, 300),
      },
    ]),
  })
  const run = (name, format, files, read, size, columns, choices, valueCounts) => {
    const write = { path: '/out', ...pick(choices), ...maybe(0.3, { maxRecordsPerFile: int(2, 40) }) }
    return table(
      name,
      format,
      files,
      read,
      { ...cutAt(size), ...confFor() },
      { steps: stepsFor(columns), write, valueCounts },
    )
  }
  const byDay = [{}, { partitionBy: ['day'] }]

  function insideFiles(name) {
    const [countries, isSorted] = [int(1, 7), pick([true, false, false])]
    const all = []
    const lines = (file) =>
      some(0, 30, (id) => {
        all.push([id, `c${isSorted ? file % countries : int(1, countries)}`, int(0, 2)])
        return `${all.at(-1).join()}\n`
      })
    const files = some(1, 6, (index) => file(`day=${int(1, 3)}/f${index}`, lines(index).join('')))
    const filter = maybe(0.15, { filter: `id > ${int(0, 25)}` })
    const valuesIn = (column) => Math.max(1, new Set(all.map((row) => row[column])).size)
    const choices = [['country'], ['country'], ['day', 'country'], ['kind', 'country']].map((partitionBy) => ({
      partitionBy,
    }))
    return run(
      name,
      'csv',
      files,
      { schema: 'id int, country string, kind int', ...filter },
      int(60, 400),
      ['day', 'country', 'country', 'kind'],
      [...byDay, ...choices],
      filter.filter ? undefined : { country: valuesIn(1), kind: valuesIn(2) },
    )
  }

  function inFolders(name) {
    const content = () => pick([rows(int(0, 30)), rows(int(0, 30)), `${'x'.repeat(int(1, 300))}\n`])
    const files = some(1, 8, (index) =>
      pick([0, 0, 0, 1])
        ? file(`day=${int(1, 4)}/f${index}.gz`, gzipSync(content()))
        : file(`day=${int(1, 4)}/f${index}`, content()),
    )
    return run(name, 'text', files, {}, int(40, 300), ['day', 'day', 'value'], byDay)
  }

  function rowGroups(name) {
    const files = some(1, 2, (index) => file(`day=${int(1, 2)}/f${index}`, stored('spark-groups.parquet')))
    return run(name, 'parquet', files, {}, int(500, 4000), ['day'], byDay)
  }

  // Four partitions, each with all of seven countries.
  const countries = times(4, 'f', (name) =>
    file(name, Array.from({ length: 700 }, (_, id) => `${id},${id % 7}\n`).join('')),
  )
  const sevenCountries = [[], [coalesce(2)], [repartition(20)], [repartition(undefined, ['country'])]].map((steps) =>
    table(
      'seven countries',
      'csv',
      countries,
      { schema: 'id int, country int' },
      {},
      {
        steps,
        valueCounts: { country: 7 },
        write: { path: '/out', partitionBy: ['country'] },
      },
    ),
  )
  return [
    ...sevenCountries,
    ...times(110, 'columns inside the files', insideFiles),
    ...times(50, 'folder columns', inFolders),
    ...times(8, 'row groups', rowGroups),
  ]
}
