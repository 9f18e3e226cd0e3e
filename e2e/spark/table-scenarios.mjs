// The groups about tables: formats and partition filters.
import { execFileSync } from 'node:child_process'
import { readFileSync, readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { file, scenario, times } from './scenarios.mjs'

const MiB = 2 ** 20
const PARTITION_BYTES = 'spark.sql.files.maxPartitionBytes'
const OPEN_COST = 'spark.sql.files.openCostInBytes'
const FILES = fileURLToPath(new URL('files', import.meta.url))

export const table = (name, format, files, read = {}, conf = {}, more = {}) =>
  scenario(name, files, { api: 'dataFrame', format, ...read }, conf, { cores: 4, ...more })
export const cutAt = (bytes, openCost = 0) => ({ [PARTITION_BYTES]: bytes, [OPEN_COST]: openCost })
export const stored = (name) => readFileSync(`${FILES}/${name}`)
const rows = (count, label = 'row') => times(count, label, (line) => `${line}\n`).join('')

function csv({ int, pick, some, maybe }) {
  const one = (name, text, options, size = 16) =>
    table(name, 'csv', [file('a.csv', text)], { options }, cutAt(size), { cores: 1 })
  const stops = 'id,stop\n1,Basel\n2,Bern\n3,Chur\n4,Sion\n5,Thun\n6,Biel\n'
  const quoted = 'id,note\n1,"first\nsecond"\n2,plain\n3,"a ""b""\n\nc"\n4,end\n'
  const header = { header: 'true' }
  const cell = () => pick(['', '7', 'Bern', '分区', '"a,b"', '"say ""hi"""', ' x '])
  const line = (index) =>
    pick([
      `${index},${cell()}`,
      `${index},${cell()}`,
      `${index},${cell()},${cell()}`,
      '',
      '# note',
      `${index},"two\nlines"`,
    ])
  return [
    one('without header the names are a row', stops, {}),
    one('the header is dropped once', stops, header),
    one('a header longer than a split', 'identifier,name of the stop\n1,a\n2,b\n3,c\n', header, 8),
    one('a repeated header is a row', 'id,stop\n1,a\nid,stop\n2,b\n', header, 100),
    one('blank lines are no rows', 'id,stop\n\n1,a\n   \n\t\n2,b\n\n', header, 100),
    one('blank lines before the header', '\n\n\n\n\n\n\n\n\n\nid,stop\n1,a\n2,b\n', header, 100),
    one('the first split holds only blank lines', '\n\n\n\n\n\n\n\n\n\nid,stop\n1,a\n2,b\n', header, 6),
    one('comments', '# made today\nid,stop\n1,a\n#2,b\n3,c\n', { ...header, comment: '#' }),
    one('a quoted line end breaks a row', quoted, header),
    one('multiLine keeps it, and the file', quoted, { ...header, multiLine: 'true' }),
    one('multiLine with doubled quotes as the escape', quoted, { ...header, multiLine: 'true', escape: '"' }),
    one('multiLine with CRLF', quoted.replaceAll('\n', '\r\n'), { ...header, multiLine: 'true', escape: '"' }),
    one('a byte order mark and CRLF', `\uFEFF${stops.replaceAll('\n', '\r\n')}`, header),
    one('semicolons', stops.replaceAll(',', ';'), { ...header, sep: ';' }),
    one('lineSep', stops.replaceAll('\n', '|'), { ...header, lineSep: '|' }),
    one('only a header', 'id,stop\n', header),
    table(
      'each file loses its header',
      'csv',
      [file('a.csv', stops), file('b.csv', stops), file('c.csv', '')],
      { options: header },
      cutAt(200),
    ),
    table('gzip', 'csv', [file('a.csv.gz', gzipSync(stops))], { options: header }, cutAt(16)),
    table('bzip2', 'csv', [file('a.csv.bz2', execFileSync('bzip2', { input: stops }))], { options: header }, cutAt(32)),
    table('only hidden files leave no schema', 'csv', [file('_a.csv', stops)]),
    table('only hidden files, with a schema', 'csv', [file('_a.csv', stops)], { schema: 'id long' }),
    table('a large file', 'csv', [file('a.csv', 900 * MiB)], { options: header }),
    table('a large file with multiLine', 'csv', [file('a.csv', 900 * MiB)], { options: { multiLine: 'true' } }),
    ...times(30, 'random', (name) => {
      const end = pick(['\n', '\n', '\r\n'])
      const files = some(1, 3, (index) =>
        file(`f${index}.csv`, ['id,stop', ...some(1, 12, line)].join(end) + pick([end, ''])),
      )
      const options = {
        ...maybe(0.7, header),
        ...maybe(0.3, { comment: '#' }),
        ...maybe(0.2, { multiLine: 'true', escape: '"' }),
      }
      return table(name, 'csv', files, { options }, cutAt(int(12, 90), int(0, 20)))
    }),
  ]
}

function json({ int, pick, some }) {
  const one = (name, text, options, size = 24) =>
    table(name, 'json', [file('a.json', text)], { options }, cutAt(size), { cores: 1 })
  const pretty = `${JSON.stringify([{ id: 1 }, { id: 2 }, { id: 3 }], null, 2)}\n`
  const multiLine = { multiLine: 'true' }
  const line = (index) =>
    pick([
      `{"id":${index}}`,
      `{"id":${index},"stop":"Bern"}`,
      `{"id":${index},"stop":"分区\\n"}`,
      '',
      ' ',
      '{"id":',
      `[{"id":${index}},{"id":0}]`,
    ])
  return [
    one('a row a line', '{"id":1}\n{"id":2}\n{"id":3}\n{"id":4}\n{"id":5}\n'),
    one('blank lines are no rows', '{"id":1}\n\n  \n{"id":2}\n'),
    one('an array on a line gives its elements', '{"id":1}\n[{"id":2},{"id":3},{"id":4}]\n[]\n'),
    one('a broken line is one row', '{"id":1}\n{"id":\nhello\n{"id":2}\n'),
    one('two objects on a line', '{"id":1}{"id":2}\n{"id":3}\n'),
    table(
      'an indented file gives a broken row a line',
      'json',
      [file('a.json', pretty)],
      { schema: 'id long' },
      cutAt(24),
    ),
    one('multiLine reads it whole', pretty, multiLine),
    one('multiLine reads only the first of many lines', '{"id":1}\n{"id":2}\n{"id":3}\n', multiLine),
    table('a large file', 'json', [file('a.json', 900 * MiB)]),
    table('a large file with multiLine', 'json', [file('a.json', 900 * MiB)], { options: multiLine }),
    ...times(20, 'random', (name) =>
      table(
        name,
        'json',
        some(1, 3, (index) =>
          file(`f${index}.json`, ['{"id":0}', ...some(1, 10, line), ''].join(pick(['\n', '\r\n']))),
        ),
        {},
        cutAt(int(12, 90), int(0, 20)),
      ),
    ),
  ]
}

function columnar({ int, pick, some }) {
  const names = readdirSync(FILES).sort()
  const formatOf = (name) => name.split('.').pop()
  const groups = stored('spark-groups.parquet')
  return [
    ...names.flatMap((name) =>
      [400, 1100].map((size) =>
        table(`${name} cut at ${size}`, formatOf(name), [file(name, stored(name))], {}, cutAt(size)),
      ),
    ),
    table(
      'a codec’s ending does not stop the cuts',
      'parquet',
      [file('a.gz.parquet', groups), file('b.gz', groups)],
      {},
      cutAt(2000),
    ),
    table('summary files', 'parquet', [
      file('a.parquet', 300 * MiB),
      file('_metadata', 900),
      file('_common_metadata', 90),
      file('_SUCCESS', 0),
    ]),
    table(
      'small files are packed',
      'parquet',
      times(300, 'part', (name) => file(`${name.replace(' ', '-')}.snappy.parquet`, 2 * MiB)),
    ),
    table('a large ORC file', 'orc', [file('a.orc', 900 * MiB)]),
    ...['parquet', 'orc'].flatMap((format) => {
      const good = file(`a.${format}`, stored(format === 'orc' ? 'spark-zlib.orc' : 'spark-groups.parquet'))
      const ignoring = { ...cutAt(2000), 'spark.sql.files.ignoreCorruptFiles': true }
      return [
        table(
          `an empty file among ${format}`,
          format,
          [good, file(`b.${format}`, '')],
          { schema: 'id long' },
          cutAt(2000),
        ),
        table(
          `text among ${format} is ignored as corrupt`,
          format,
          [good, file('notes.txt', rows(20))],
          { schema: 'id long' },
          ignoring,
        ),
      ]
    }),
    ...times(24, 'random', (name) => {
      const format = pick(['parquet', 'parquet', 'orc'])
      const files = some(1, 3, (index) =>
        file(`f${index}.${format}`, stored(pick(names.filter((each) => formatOf(each) === format)))),
      )
      return table(name, format, files, { schema: 'id long' }, cutAt(int(200, 4000), int(0, 300)), { cores: int(1, 8) })
    }),
  ]
}

function filters({ int, pick, some }) {
  const days = ['2026-01-30', '2026-01-31', '2026-02-01']
  const tree = (size) =>
    days.flatMap((day) => [9, 10, 11].map((hour) => file(`day=${day}/hour=${hour}/part-0.parquet`, size())))
  const sizes = () => int(1, 300) * MiB
  const where = (name, filter, files = tree(sizes)) => table(name, 'parquet', files, { filter }, {}, { cores: 8 })
  const lands = ['CH', 'a%20b', '10', '__HIVE_DEFAULT_PARTITION__'].map((land) =>
    file(`land=${land}/part-0.parquet`, sizes()),
  )
  const test = () =>
    pick([
      `day ${pick(['=', '>', '<=', '!='])} '${pick(days)}'`,
      `hour ${pick(['=', '<', '>=', '<>'])} ${int(9, 11)}`,
      `hour IN (${int(9, 10)}, 11)`,
    ])
  return [
    table('no filter', 'parquet', tree(sizes)),
    where('one day', "day = '2026-01-31'"),
    where('numbers compare as numbers', 'hour >= 10'),
    where('between, in any letter case', "DAY between '2026-01-31' and date '2026-02-01'"),
    where('nothing is left', 'hour > 23'),
    where('a data column drops no folder', "value = 'x'"),
    where('and, with a data column', "hour = 9 AND value = 'x'"),
    where('or, with a data column', "hour = 9 OR value = 'x'"),
    where('an escaped value', "land = 'a b'", lands),
    where('null', 'land IS NULL', lands),
    where('null is not unequal', "NOT (land = 'CH')", lands),
    ...times(20, 'random', (name) => where(name, some(1, 3, test).join(pick([' AND ', ' OR '])))),
  ]
}

export const TABLE_GROUPS = { csv, json, columnar, filters }
