import fc from 'fast-check'
import { expect, test } from 'vitest'
import { generatedSource } from '../../model/bytes/generated'
import { memorySource } from '../../model/bytes/source'
import { encodeText } from '../../model/bytes/utf8'
import { UNHURRIED as job } from '../../model/job'
import { linesOf, splitsOver } from '../../test-support'
import { multiLineCsvFormat } from '../csv/csv'
import { csvRule } from '../csv/csv-lines'
import { jsonRule, multiLineJsonFormat } from '../json/json'
import { JSON_SWITCHES } from '../json/json-value'
import { Reading } from '../reading'
import { Scans } from '../scans'
import { LineIndex } from '../text/line-index'
import { DEFAULT_LINES } from '../text/line-options'
import { LINE_ENDS, markRuleOf } from '../text/marks'
import { PlainFile } from '../text/plain-file'
import { RowIndex } from './row-index'
import { rowLinesFormat } from './row-lines'

const ENDS = ['\n', '\n', '\r\n', '\r', '<|>', '<|>']
const PIECES = [...ENDS, ...ENDS, 'a,b', '#', 'é', ' ', '"', '\ufeff', '<|', '{}', '[]', '[{},{"a":"é"},{}]', '[{}']
const small = (max) => fc.integer({ min: 1, max })
const anyText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 50, size: 'max' })
  .map((all) => all.join(''))
const anyRule = fc.oneof(
  fc.record({ hasHeader: fc.boolean(), comment: fc.constantFrom('', '#', 'é') }).map(csvRule),
  fc.constant(jsonRule(JSON_SWITCHES)),
)
const anyLines = fc.constantFrom(DEFAULT_LINES, { ...DEFAULT_LINES, delimiter: encodeText('<|>') })
const CSV = { hasHeader: true, comment: '#', sep: ',', quote: '"', escape: '"', ignoresLeadingWhiteSpace: false }

const allOf = (splits) => Array.from({ length: splits.count }, (_, index) => splits.at(index))
const rowsIn = (lines) => lines.reduce((sum, { verdict }) => sum + (verdict?.rows ?? 0), 0)

function watched(source) {
  const seen = { bytes: 0 }
  async function read(start, end) {
    const bytes = await source.read(start, end)
    seen.bytes += bytes.length
    return bytes
  }
  async function* chunks(start, end) {
    yield await read(start, end)
  }
  return { seen, source: { ...source, read, chunks } }
}

test('the index gives each split the rows of the plain reader, whatever its cells and reads', async () => {
  const property = fc.asyncProperty(
    anyText,
    anyRule,
    anyLines,
    small(40),
    small(24),
    small(24),
    async (text, rule, lines, splitSize, cellBytes, readBytes) => {
      const source = memorySource(encodeText(text))
      const index = new RowIndex(
        source,
        markRuleOf(lines),
        rule,
        new LineIndex(source, markRuleOf(lines), cellBytes),
        readBytes,
      )
      await index.scan(job, () => {})
      const format = rowLinesFormat(lines, { ...rule, hasHeader: false })
      for (const split of allOf(splitsOver(source, splitSize))) {
        const read = await linesOf(split, format)
        const rows = (await index.rowsBefore(split.start + split.length)) - (await index.rowsBefore(split.start))
        expect(rows).toBe(rowsIn(read))
        for (const { start, end, verdict } of read.filter((line) => line.verdict)) {
          expect((await index.verdictOn(start, end - start)).rows).toBe(verdict.rows)
        }
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 600 })
})

test('passing over plain cells changes no count, whatever the stripes, chunks and interruptions', async () => {
  const row = fc.constantFrom('{}', '{"a":\t1}', '{"a long":"line, which is longer than most cells"}', '{é')
  const line = fc.oneof({ weight: 12, arbitrary: row }, fc.constantFrom('', ' ', '#', 'é', ' {}', '[{},{}]', '\ufeff'))
  const anyTable = fc
    .array(fc.tuple(line, fc.constantFrom('\n', '\n', '\r\n', '\r')), { minLength: 1, maxLength: 40, size: 'max' })
    .chain((lines) => fc.constantFrom('', '{}').map((last) => lines.flat().join('') + last))
  const sizes = fc.record({ split: small(90), cell: small(40), stripe: small(9), chunk: small(50), read: small(90) })
  const property = fc.asyncProperty(anyTable, anyRule, sizes, small(30), async (text, rule, size, patience) => {
    const stored = memorySource(encodeText(text))
    async function* chunks(start, end) {
      for (let at = start; at < end; at += size.chunk) yield await stored.read(at, Math.min(at + size.chunk, end))
    }
    const source = { ...stored, chunks }
    const lines = new LineIndex(source, LINE_ENDS, size.cell, size.stripe)
    const index = new RowIndex(source, LINE_ENDS, rule, lines, size.read)
    const [format, splits] = [
      rowLinesFormat(DEFAULT_LINES, { ...rule, hasHeader: false }),
      splitsOver(source, size.split),
    ]
    const read = await Promise.all(allOf(splits).map((split) => linesOf(split, format)))
    const rowsBefore = () => Promise.all(allOf(splits).map(({ start, length }) => index.rowsBefore(start + length)))
    const expected = read.map((_, nth) => rowsIn(read.slice(0, nth + 1).flat()))

    const cancelled = new Error('cancelled')
    const impatient = { ...job, pace: async () => (patience-- <= 0 ? Promise.reject(cancelled) : undefined) }
    await index.scan(impatient, () => {}).catch((error) => expect(error).toBe(cancelled))
    for (const [nth, rows] of (await rowsBefore()).entries()) expect(rows).toBeOneOf([undefined, expected[nth]])
    await index.scan(job, () => {})
    expect(await rowsBefore()).toEqual(expected)
    expect([index.rowsSeen, index.bytesSeen]).toEqual([expected.at(-1), source.size])
    const judged = read.flat().filter(({ verdict }) => verdict)
    expect(index.firstRowAt).toBe(judged.find(({ verdict }) => verdict.rows > 0)?.start)
    for (const { start, end, verdict } of judged)
      expect((await index.verdictOn(start, end - start)).rows).toBe(verdict.rows)
  })
  await fc.assert(property, { seed: 4, numRuns: 500 })
})

test.each([
  ['CSV', csvRule({ ...CSV, hasHeader: false })],
  ['JSON', jsonRule(JSON_SWITCHES)],
])('%s with a few blank lines is read little more than once', async (_, rule) => {
  const { source, seen } = watched(memorySource(encodeText(`${'{"a":"long enough"}\r\n'.repeat(200_000)}\n`.repeat(3))))
  const reading = new Reading(splitsOver(source, 2 ** 20), rowLinesFormat(DEFAULT_LINES, rule))
  expect((await reading.countAll(job)).records).toBe(600_000)
  expect(seen.bytes).toBeLessThan(1.1 * source.size)
})

test('the fast path counts, lists and marks lines as the plain reader does', async () => {
  const property = fc.asyncProperty(anyText, anyRule, anyLines, small(40), async (text, rule, lines, splitSize) => {
    const [splits, format] = [splitsOver(text, splitSize), rowLinesFormat(lines, rule)]
    const planned = { splits, fileIndex: 0, scans: new Scans() }
    const answersOf = async (file) => [
      (await file.countAll(job, () => {}, expect.fail)).records,
      await file.unitsIn(0, splits.input.totalSize, job),
      await Promise.all(
        allOf(splits).flatMap((split) => [
          file.count(split, job),
          file.countListed(split, job),
          file.records(split, 0, 99, job),
        ]),
      ),
    ]
    expect(await answersOf(format.open(planned))).toEqual(await answersOf(new PlainFile(planned, format)))
  })
  await fc.assert(property, { seed: 2, numRuns: 300 })
})

test('a scan that is cancelled goes on where it stopped', async () => {
  const source = memorySource(encodeText('[{},{}]\n\n'.repeat(20)))
  const index = new RowIndex(
    source,
    markRuleOf(DEFAULT_LINES),
    jsonRule(JSON_SWITCHES),
    new LineIndex(source, LINE_ENDS, 16),
    13,
  )
  let steps = 0
  const impatient = {
    ...job,
    pace: async () => (++steps % 3 === 0 ? Promise.reject(new Error('cancelled')) : undefined),
  }
  await expect(index.scan(impatient, () => {})).rejects.toThrow('cancelled')
  expect(await index.rowsBefore(100)).toBeUndefined()
  while (!index.done) await index.scan(impatient, () => {}).catch(() => {})
  expect(index.rows).toBe(40)
})

test('another plan reads only its edges', async () => {
  const { source, seen } = watched(memorySource(encodeText(`id\n${'1,a long enough line\n\n'.repeat(200_000)}`)))
  const [format, scans] = [rowLinesFormat(DEFAULT_LINES, csvRule(CSV)), new Scans()]
  await new Reading(splitsOver(source, 2 ** 20), format, undefined, scans).countAll(job)
  seen.bytes = 0
  const reading = new Reading(splitsOver(source, 2_200_003), format, undefined, scans)
  expect((await reading.countAll(job)).records).toBe(200_000)
  expect(await reading.of(0).count(reading.splits.at(0), job)).toBe(100_001)
  expect(seen.bytes).toBeLessThan(source.size / 20)
})

test('a header behind blank lines is dropped only by a plan whose first split reaches it', async () => {
  const source = memorySource(encodeText('\n\n\n\nid\n1\n'))
  const [format, scans] = [rowLinesFormat(DEFAULT_LINES, csvRule(CSV)), new Scans()]
  const rowsWith = async (size) =>
    (await new Reading(splitsOver(source, size), format, undefined, scans).countAll(job)).records
  expect([await rowsWith(4), await rowsWith(3), await rowsWith(9)]).toEqual([1, 2, 1])
})

test('a generated terabyte is counted without a scan', async () => {
  const reading = new Reading(
    splitsOver(generatedSource({ size: 1e12, lineLength: 100 }), 5e11),
    rowLinesFormat(DEFAULT_LINES, csvRule(CSV)),
  )
  expect((await reading.countAll(job)).records).toBe(1e10 - 1)
  expect(await reading.of(0).count(reading.splits.at(1), job)).toBe(5e9 - 1)
})

test('multiLine CSV gives the same records from a checkpoint, and for any buffer size', async () => {
  const anyBody = fc.array(fc.constantFrom('a', ',', '"', '"', '\n', '\r\n', '#', 'x'.repeat(900)), {
    maxLength: 80,
    size: 'max',
  })
  const property = fc.asyncProperty(anyBody, small(3000), async (body, bufferSize) => {
    const splits = splitsOver(`id${body.join('')}`, 2 ** 20)
    const [split, planned] = [splits.at(0), () => ({ splits, fileIndex: 0, scans: new Scans() })]
    const whole = new PlainFile(planned(), multiLineCsvFormat(CSV, DEFAULT_LINES), Infinity)
    const resumed = new PlainFile(planned(), multiLineCsvFormat(CSV, { bufferSize }), 1)
    expect(await resumed.count(split, job)).toBe(await whole.count(split, job))
    const records = await whole.records(split, 0, 99, job)
    for (const first of records.keys())
      expect(await resumed.records(split, first, 2, job)).toEqual(records.slice(first, first + 2))
  })
  await fc.assert(property, { seed: 3, numRuns: 100 })
})

test('multiLine JSON marks what follows its first value, and parses a file once', async () => {
  const { source, seen } = watched(memorySource(encodeText('[{},\n{}]\n{"lost":1}\n')))
  const reading = new Reading(splitsOver(source, 99), multiLineJsonFormat(JSON_SWITCHES, DEFAULT_LINES))
  expect((await reading.countAll(job)).records).toBe(2)
  seen.bytes = 0
  expect(await reading.of(0).unitsIn(0, source.size, job)).toMatchObject([
    { start: 0, end: 9, verdict: { kind: 'array', rows: 2 } },
    { start: 9, end: 20, verdict: { kind: 'unread', rows: 0 } },
  ])
  expect(seen.bytes).toBe(0)
})
