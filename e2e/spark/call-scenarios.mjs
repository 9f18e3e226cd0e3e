// The group about the call itself: what each format takes, refuses or passes over, and how each release plans it.
import { gzipSync } from 'node:zlib'
import { file, times } from './scenarios.mjs'
import { cutAt, stored, table } from './table-scenarios.mjs'

const MiB = 2 ** 20
const TABLES = ['csv', 'json', 'parquet', 'orc']
const LINES = { text: 'a\nb\nc\nd\n', csv: 'id\n1\n2\n3\n', json: '{"id":1}\n{"id":2}\n' }

const contentOf = (format) => LINES[format] ?? stored(format === 'orc' ? 'spark-zlib.orc' : 'spark-one-group.parquet')
const listed = (name, format, read, conf) => table(name, format, [file('a', 300 * MiB)], read, conf)

function schemas() {
  const inFolders = [file('day=1/a', 200 * MiB), file('day=2/a', 90 * MiB)]
  return [
    listed('text takes one string column', 'text', { schema: 'line string' }),
    listed('text takes no second column', 'text', { schema: 'a string, b string' }),
    listed('text takes no number', 'text', { schema: 'a int' }),
    table('text with a partition column', 'text', inFolders, { schema: 'value string, day string' }),
    table('only the partition column', 'csv', inFolders, { schema: 'day int' }),
    listed('a column twice', 'parquet', { schema: 'id long, ID string' }),
    listed('csv takes no array', 'csv', { schema: 'id long, tags array<string>' }),
    listed('csv takes no bytes', 'csv', { schema: 'photo binary' }),
    listed('csv takes no struct', 'csv', { schema: 's struct<x: long, y map<string, decimal>>' }),
    listed('text takes no decimal', 'text', { schema: 'a dec(5)' }),
    table('text with only the partition column', 'text', inFolders, { schema: 'day int' }),
    listed('nested columns', 'json', {
      schema: "`a, b` decimal(10, 2), s struct<x: int, y: map<string, array<date>>> COMMENT 'it, too'",
    }),
  ]
}

export function calls({ int, pick, some, maybe }) {
  const multiLine = { options: { multiLine: 'true' } }
  const emptyAmong = [file('a', 5 * MiB), file('b', 0), file('c.gz', 0), file('d.gz', 300 * MiB)]
  return [
    ...TABLES.flatMap((format) => [
      table(`no ${format} file leaves no schema`, format, [file('_a', contentOf(format))]),
      table(`no ${format} file, with a schema`, format, [file('_a', contentOf(format))], { schema: 'id long' }),
      table(`empty and compressed files of ${format}`, format, emptyAmong),
      table(`empty and compressed files of ${format} with multiLine`, format, emptyAmong, multiLine),
      table(`long endings of ${format}`, format, [file('a.gzip', 300 * MiB), file('b.GZ', 300 * MiB)]),
      listed(`${format} passes over wholetext`, format, { options: { wholetext: 'true' } }),
      listed(`${format} and the numbers of partitions`, format, {}, { 'spark.sql.files.maxPartitionNum': 2 }),
    ]),
    table('a folder that is not read leaves no schema', 'csv', [file('sub/a.csv', LINES.csv)]),
    table('a glob filter that leaves no file', 'json', [file('a', LINES.json)], { options: { pathGlobFilter: '*.x' } }),
    table('a compressed file is read whole', 'csv', [file('a.csv.gz', gzipSync(LINES.csv))], {}, cutAt(9)),
    table('text passes over the options of csv', 'text', [file('a', LINES.text)], {
      options: { header: 'true', multiLine: 'true', mode: 'FAILFAST' },
    }),
    ...schemas(),
    ...times(12, 'random', (name) => {
      const size = () => pick([0, int(1, 9000), int(1, 600) * MiB])
      const files = some(1, 6, (index) => file(`day=${int(1, 3)}/f${index}${pick(['', '', '.gz', '.bz2'])}`, size()))
      const options = { ...maybe(0.3, multiLine.options), ...maybe(0.2, { recursiveFileLookup: 'true' }) }
      const conf = maybe(0.3, { 'spark.sql.files.minPartitionNum': int(1, 40) })
      return table(name, pick(TABLES), files, { options }, conf, { cores: int(1, 16) })
    }),
  ]
}
