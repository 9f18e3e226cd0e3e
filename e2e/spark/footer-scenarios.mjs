// Parquet and ORC files of other writers, with misleading footers, or that Spark cannot read.
import { readFileSync, readdirSync } from 'node:fs'
import { withFooterLength, withRowGroups } from './parquet-footer.mjs'
import { file, times } from './scenarios.mjs'
import { cutAt, stored, table } from './table-scenarios.mjs'

/** Made-up rows, written by pyarrow 25.0, DuckDB 1.5 and fastparquet 2026.9. */
const OTHER_WRITERS = new URL('other-writers/', import.meta.url)
const written = (name) => readFileSync(new URL(name, OTHER_WRITERS))

const TEXT = 'id,stop\n1,Basel\n2,Bern\n3,Chur\n4,Sion\n'
const SCHEMA = { schema: 'id long' }
const UNCUT = cutAt(9000, 9000)
const IGNORING = { ...UNCUT, 'spark.sql.files.ignoreCorruptFiles': true }

function otherWriters({ int }) {
  return readdirSync(OTHER_WRITERS)
    .sort()
    .map((name) => table(name, name.split('.').pop(), [file(name, written(name))], {}, cutAt(int(150, 500))))
}

function misleadingFooters({ int }) {
  const firstColumnOf = (group) => group.field_1[0].field_3
  const changes = {
    'wrong file offsets': (groups) => groups.forEach((group) => (group.field_5 = group.field_1[0].field_2 = 4n)),
    'dictionary offsets of 0': (groups) => groups.forEach((group) => (firstColumnOf(group).field_11 = 0n)),
    'a dictionary offset after the data': (groups) => (firstColumnOf(groups[1]).field_11 = 5000n),
    'no size of a row group': (groups) => groups.forEach((group) => delete group.field_6),
    'row groups that overstate their size': (groups) => groups.forEach((group) => (group.field_6 *= 3n)),
    'a middle past the end': (groups) => (groups[1].field_6 = 10n ** 9n),
    'a middle before the start': (groups) => (groups[1].field_6 = -(10n ** 9n)),
    'a row group of fewer than no rows': (groups) => (groups[1].field_3 = -3n),
    'row groups in reverse': (groups) => groups.reverse(),
    'a wrong total of rows': (_, footer) => (footer.field_3 = 7n),
  }
  return Object.entries(changes).map(([name, change]) => {
    const bytes = withRowGroups(stored('spark-groups.parquet'), change)
    return table(name, 'parquet', [file('a.parquet', bytes)], SCHEMA, cutAt(int(500, 1200)))
  })
}

function unreadableFiles({ int }) {
  const [parquet, orc] = [stored('spark-no-rows.parquet'), written('arrow-nested.orc')]
  const bad = {
    parquet: {
      'too short': 'PAR1abcPAR1',
      text: TEXT,
      cut: parquet.subarray(0, int(12, parquet.length - 1)),
      'an encrypted footer': Buffer.concat([parquet.subarray(0, -4), Buffer.from('PARE')]),
      'a footer longer than the file': withFooterLength(parquet, int(400, 2 ** 30)),
      'a footer of negative length': withFooterLength(parquet, -5),
      'a footer of no length': withFooterLength(parquet, 0),
    },
    orc: {
      'too short': 'ORC',
      text: TEXT,
      Parquet: parquet,
      'only a tail': orc.subarray(-60),
      ...Object.fromEntries(times(4, 'cut', (name) => [name, orc.subarray(0, int(4, orc.length - 1))])),
    },
  }
  return Object.entries(bad).flatMap(([format, files]) => {
    const good = file('b', format === 'orc' ? orc : written('arrow-empty-group.parquet'))
    return Object.entries(files).flatMap(([name, content]) => [
      table(`${format}: ${name}`, format, [file('a', content)], {}, UNCUT),
      table(`${format}: ${name}, with a schema`, format, [file('a', content)], SCHEMA, UNCUT),
      table(`${format}: ${name}, ignored`, format, [file('a', content), good], {}, IGNORING),
    ])
  })
}

function inference(format) {
  const good = written(`arrow-no-rows.${format}`)
  const merging = { options: { mergeSchema: 'true' } }
  const read = (name, files, call = {}, conf = UNCUT) =>
    table(
      `${format}: ${name}`,
      format,
      Object.entries(files).map(([path, content]) => file(path, content)),
      call,
      conf,
    )
  return [
    read('only an empty file', { a: '' }),
    read('an empty file first', { a: '', b: good }),
    read('an empty file last', { a: good, b: '' }),
    read('text last', { a: good, b: TEXT }),
    read('text first, ignored, with a schema', { a: TEXT, b: good }, SCHEMA, IGNORING),
    read('text first, ignored by the option', { a: TEXT, b: good }, { options: { ignoreCorruptFiles: 'true' } }),
    read('text last, merged', { a: good, b: TEXT }, merging),
    read('text last, merged by the setting', { a: good, b: TEXT }, {}, { [`spark.sql.${format}.mergeSchema`]: true }),
    read('text first, merged and ignored', { a: TEXT, b: good }, merging, IGNORING),
    read('a bad mergeSchema', { a: good }, { options: { mergeSchema: 'yes' } }),
    read('a bad mergeSchema, with a schema', { a: good }, { ...SCHEMA, options: { mergeSchema: 'yes' } }),
    read('text in the first folder', { 'k=1/a': TEXT, 'k=2/a': good }),
    read('text in the last folder', { 'k=1/a': good, 'k=2/a': TEXT }),
    read('text beside the folders', { README: TEXT, 'k=1/a': good }),
    read('text in a folder that is not read', { 'a/a': TEXT, b: good }),
    read('text that a glob drops', { a: TEXT, b: good }, { options: { pathGlobFilter: 'b' } }),
    read('text as a summary', { _common_metadata: TEXT, a: good }),
    read('a summary before text', { _metadata: good, a: TEXT }),
    read('only a summary', { _metadata: good }),
  ]
}

export function footers(random) {
  return [
    ...otherWriters(random),
    ...misleadingFooters(random),
    ...unreadableFiles(random),
    ...inference('parquet'),
    ...inference('orc'),
  ]
}
