import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withRowGroups } from '../../../e2e/spark/parquet-footer.mjs'
import { reportOf } from '../../cli/report'
import { parseScenario } from '../../core/model/schema'
import { BAD_FILE_WORDING } from './bad-files'
import { findingText } from './findings'

const stored = (name) => readFileSync(new URL(`../../../e2e/spark/files/${name}`, import.meta.url))
const [PARQUET, ORC] = [stored('spark-groups.parquet'), stored('spark-zlib.orc')]

function reportOn(format, files, options = {}, conf = {}) {
  return reportOf(
    parseScenario({
      files: files.map((bytes, nth) => ({ path: `file:///in/f${nth}`, base64: Buffer.from(bytes).toString('base64') })),
      read: { api: 'dataFrame', format, path: 'file:///in', schema: 'id long', options },
      conf,
    }),
  )
}

async function sentencesOn(...call) {
  return (await reportOn(...call)).findings.filter(({ code }) => code in BAD_FILE_WORDING).map(findingText)
}

test.for([
  ['parquet', PARQUET.subarray(0, 900), 'f1 starts as Parquet does, but has no footer.'],
  ['orc', ORC.subarray(0, 700), 'f1 starts as ORC does, but has no footer.'],
  ['parquet', ORC, 'f1 is not in the Parquet format.'],
  ['orc', PARQUET, 'f1 is not in the ORC format.'],
  ['parquet', Buffer.concat([PARQUET.subarray(0, -1), Buffer.from('E')]), 'The footer of f1 is encrypted'],
  ['orc', ORC.subarray(-60), 'The footer of f1 is damaged.'],
  ['orc', ORC.subarray(-500), 'describes data that the file does not hold'],
  [
    'parquet',
    withRowGroups(PARQUET, ([first]) => (first.field_6 = 10n ** 9n)),
    'middle of 1 row group outside the file',
  ],
  [
    'parquet',
    withRowGroups(PARQUET, (groups) => groups.forEach((group) => (group.field_1[0].field_3.field_11 = 0n))),
    'the middles of 5 row groups lie outside their own bytes',
  ],
])('a bad %s file is explained (case %#)', async ([format, bytes, words]) => {
  const sound = format === 'orc' ? ORC : PARQUET
  expect(await sentencesOn(format, [sound, bytes])).toEqual([expect.stringContaining(words)])
  expect(await sentencesOn(format, [sound, ''])).toEqual([])
})

test('files that ignoreCorruptFiles skips are named, once for each fault', async () => {
  const files = [PARQUET, 'some text here', 'some more text', PARQUET.subarray(0, 900)]
  expect(await sentencesOn('parquet', files, { ignoreCorruptFiles: 'true' })).toEqual([
    expect.stringMatching(/^Spark skips 2 files .* f1 is not in the Parquet format.* the job succeeds/),
    expect.stringMatching(/^Spark skips a file .* f3 starts as Parquet does/),
  ])
})

test.for([
  ['parquet', { compression: 'rar' }, {}, 'compression'],
  ['parquet', { 'parquet.crypto.factory.class': 'Keys' }, {}, 'parquet.crypto.factory.class'],
  ['parquet', {}, { 'spark.sql.parquet.respectSummaryFiles': 'true' }, 'respectSummaryFiles'],
  ['orc', { 'orc.compress': 'gzip' }, {}, 'orc.compress'],
  ['orc', {}, { 'spark.sql.orc.impl': 'hive' }, 'spark.sql.orc.impl'],
])('%s refuses %j and %j by name', async ([format, options, conf, name]) => {
  const files = [format === 'orc' ? ORC : PARQUET]
  await expect(reportOn(format, files, options, conf)).rejects.toThrow(name)
  expect((await reportOn(format, files, { compression: 'ZSTD' })).error).toBeUndefined()
})
