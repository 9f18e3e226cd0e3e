import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { reportOf } from '../../cli/report'
import { parseScenario } from '../../core/model/schema'
import { findingText } from './findings'

const conf = { 'spark.sql.files.maxPartitionBytes': '12', 'spark.sql.files.openCostInBytes': '0' }
const multiLine = { multiLine: 'true' }

async function dangersIn(format, content, options = {}, spark = '4.1') {
  const file =
    typeof content === 'string'
      ? { path: 'file:///a', text: content }
      : { path: 'file:///a.gz', base64: content.toString('base64') }
  const read = { api: 'dataFrame', format, path: file.path, options }
  const { findings } = await reportOf(parseScenario({ files: [file], read, conf, cores: 1, spark }))
  return findings.filter(({ severity }) => severity === 'danger').map(findingText)
}

test('a task without rows is promised no part file', async () => {
  const files = [{ path: 'file:///a', text: `a\n${'\n'.repeat(20)}` }]
  const { findings } = await reportOf(
    parseScenario({ files, read: { api: 'dataFrame', format: 'csv', path: '/a' }, conf, cores: 1 }),
  )
  expect(findings.map(findingText)).toContain('Partition 1 is empty. None of its lines gives a row.')
})

const QUOTED = 'id,note\n1,"one\ntwo"\n2,end\n'
const DOUBLED = 'id,note\n1,"a ""b""\nc"\n2,end\n'
const INDENTED = '[\n  {"id": 1},\n  {"id": 2}\n]\n'
const LINES = '{"id":1}\n{"id":2}\n{"id":3}\n'

test.for([
  ['csv', QUOTED, {}, /^1 row is broken apart.* byte 8 .* 1 task in place of 3\. Checked/],
  ['csv', gzipSync(QUOTED), {}, /in line 2 of a\.gz.* still has 1 task/],
  ['csv', "a;'x\ny'\n", { sep: ';', quote: "'" }, /^1 row is broken apart/],
  ['csv', DOUBLED, {}, /^1 row is broken apart.* only when escape is "/],
  ['csv', DOUBLED, multiLine, /^Quoted fields end too early/],
  ['json', INDENTED, {}, /^Indented JSON is read line by line.* 1 task in place of 3/],
  ['json', LINES, multiLine, /^Only the first JSON value.* 3 tasks in place of 1/],
  ['json', INDENTED + INDENTED, {}, /^Indented JSON values follow one another/],
  ['json', INDENTED + INDENTED, multiLine, /reads only the first value of a/],
])('%s that is read the wrong way gets one warning (case %#)', async ([format, content, options, words]) => {
  expect(await dangersIn(format, content, options)).toEqual([expect.stringMatching(words)])
})

test.for([
  ['csv', QUOTED, multiLine],
  ['csv', QUOTED, { quote: '' }],
  ['csv', DOUBLED, { ...multiLine, escape: '"' }],
  ['csv', 'size,name\n5",disk\n"open,never closed\n6,x\n', {}],
  ['json', INDENTED, multiLine],
  ['json', Buffer.from(gzipSync(Buffer.from(`\ufeff${INDENTED}`, 'utf16le'))), multiLine],
  ['json', `${INDENTED}// end\n`, { ...multiLine, allowComments: 'true' }],
  ['json', LINES, {}],
  ['json', `{"id":\n${LINES}`, {}],
])('%s that is read the right way gets none (case %#)', async ([format, content, options]) => {
  expect(await dangersIn(format, content, options)).toEqual([])
})

test.for([
  ['csv', { mode: 'DROPMALFORMED' }, 'mode'],
  ['csv', { enforceSchema: 'false' }, 'enforceSchema'],
  ['csv', { ...multiLine, quote: '«' }, 'quote'],
  ['csv', { lineSep: '|' }, 'lineSep', '2.4'],
  ['json', { encoding: 'UTF-16LE' }, 'encoding'],
])('%s refuses %j by name', async ([format, options, name, spark]) => {
  await expect(dangersIn(format, LINES, options, spark)).rejects.toThrow(name)
})
