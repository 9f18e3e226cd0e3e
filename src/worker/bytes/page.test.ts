import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { generatedSource } from '../../core/model/bytes/generated'
import { concatBytes } from '../../core/model/bytes/source'
import { packed } from '../../core/codecs/test-support'
import { UNHURRIED } from '../../core/model/job'
import { DEFAULT_LINES } from '../../core/formats/text/line-options'
import { FORMATS } from '../../core/formats/table'
import { Reading } from '../../core/formats/reading'
import { EXAMPLE } from '../../example/example'
import { Conf } from '../../core/model/settings/conf'
import { oneSplitEach } from '../../core/splits/plan'
import { linesOf, splitsOver, troubledReads } from '../../core/test-support'
import { expandedPageOf } from './expanded'
import { pageOf } from './page'
import { recordsBeforeLine } from './record-place'
import { stepOf } from './step'

const snapshotOf = (splits, options, formatOf = FORMATS.text) => ({
  conf: new Conf(EXAMPLE),
  input: splits.input,
  plan: { splits, packing: oneSplitEach(splits) },
  reading: new Reading(splits, formatOf(options)),
})

test('scrolling shows every byte, with the partitions whose records hold it', async () => {
  const reads = troubledReads(40).filter(({ text }) => text !== '')
  await fc.assert(
    fc.asyncProperty(reads, fc.integer({ min: 1, max: 60 }), fc.boolean(), async ({ text, format }, size, asLines) => {
      const snapshot = snapshotOf(splitsOver(text, size), format)
      const { splits } = snapshot.plan
      const expected = Array.from({ length: splits.input.totalSize }, () => [])
      for (let split = 0; split < splits.count; split++) {
        const records = (await linesOf(splits.at(split), format)).filter(({ fate }) => fate === 'record')
        for (const [nth, line] of records.entries()) {
          for (let at = line.start; at < line.end; at++) expected[at].push(split)
          expect(await recordsBeforeLine(snapshot, { ...line, split }, UNHURRIED)).toBe(nth)
        }
      }
      const seen = []
      for (let [offset, shift] = [0, 0]; seen.length < expected.length; shift = 2) {
        const { rows, runs } = await pageOf(
          snapshot,
          { file: 0, offset, shift, rowCount: 3, width: 8, asLines },
          UNHURRIED,
        )
        expect(rows.at(-1)).toBeGreaterThan(seen.length)
        expect(rows.every((start, row) => row === 0 || start - rows[row - 1] <= 8)).toBe(true)
        for (const { start, end, fate, partitions } of runs)
          for (let at = start; at < end; at++) seen[at] = fate === 'dropped' ? [] : partitions
        offset = rows[0]
      }
      expect(seen).toEqual(expected)
    }),
    { seed: 8, numRuns: 300 },
  )
})

test.for([7, 8, 9, 20])('no row of %i bytes starts inside a character, wherever the page starts', async (width) => {
  const text = `a${'中文é😀'.repeat(20)}\nb${'字'.repeat(30)}`
  const bytes = Buffer.from(text)
  const snapshot = snapshotOf(splitsOver(text, 1000), DEFAULT_LINES)
  const rowsAt = async (offset, rowCount) =>
    (await pageOf(snapshot, { file: 0, offset, shift: 0, rowCount, width, asLines: true }, UNHURRIED)).rows
  const all = await rowsAt(0, 200)
  expect(all.filter((start) => bytes[start] >> 6 === 2)).toEqual([])
  expect(all.filter((start, row) => start - all[row - 1] > width)).toEqual([])
  for (let offset = 0; offset < bytes.length; offset++)
    expect(all).toEqual(expect.arrayContaining(await rowsAt(offset, 3)))
})

test('the last step of a generated terabyte in one split is reached without reading it', async () => {
  const source = generatedSource({ size: 10 ** 12, lineLength: 100 })
  const snapshot = snapshotOf(splitsOver(source, source.size), DEFAULT_LINES)
  const step = await stepOf(
    snapshot,
    { partition: 0, piece: 0, index: Number.MAX_SAFE_INTEGER, realigns: true },
    UNHURRIED,
  )
  expect(step).toMatchObject({ kind: 'close', recordCount: 10 ** 10, index: 10 ** 10 + 3, position: 10 ** 12 })
  expect(step.output.at(-1)).toMatchObject({ key: 10 ** 12 - 100, text: expect.stringMatching(/^10000000000 /) })
})

const stepIn = (snapshot, partition, index, realigns = true) =>
  stepOf(snapshot, { partition, piece: 0, index, realigns }, UNHURRIED)

test.for([
  { part: 'whole', text: 'abc\nde\nfgh' },
  { part: 'head', text: 'abc\ndefghijk\nl' },
  { part: 'middle', text: 'abcdefghijk\nl' },
  { part: 'tail', text: 'abcde\nfghijk' },
  { part: 'lineEnd', text: 'abcd\nefghijk' },
  { part: 'lineEnd', text: 'abc\r\nefghijk' },
])('without realignment, the first record of $text is its line’s $part', async ({ part, text }) => {
  const step = await stepIn(snapshotOf(splitsOver(text, 4), DEFAULT_LINES), 1, 2, false)
  expect(step.output[0].part).toBe(part)
})

// The keys and the exception are those of Spark 4.1.2.
test.for([
  { ignoreCorruptFiles: false, outcome: 'fails' },
  { ignoreCorruptFiles: true, outcome: 'ignored' },
])('a cut gzip file shows its records and then its exception: $outcome', async ({ ignoreCorruptFiles, outcome }) => {
  const opened = (formatOf?) =>
    snapshotOf(
      splitsOver(new Uint8Array(readFileSync('e2e/fixtures/zhcut.csv.gz')), 1e6, 'a.gz'),
      {
        ...DEFAULT_LINES,
        ignoreCorruptFiles,
      },
      formatOf,
    )
  const exception = { javaClass: 'EOFException', message: 'Unexpected end of input stream' }
  const page = await expandedPageOf(opened(), 0, { split: 0 }, 17, UNHURRIED)
  expect(page.rows.map(({ key }) => key)).toEqual([0, 25, 48, 77, 94, 108, 137, 160])
  expect(page).toMatchObject({ rowCount: 8, isComplete: true, stop: { outcome, exception, recordCount: 8 } })

  const eighth = await stepIn(opened(), 0, 10)
  expect([eighth.kind, eighth.output.at(-1).text, eighth.stop]).toEqual(['record', '7,北京,天气晴', undefined])
  expect(await stepIn(opened(), 0, 11)).toMatchObject({ kind: 'close', stepCount: 12, stop: { outcome, exception } })
  expect(await stepIn(opened(FORMATS.wholeFile), 0, 3)).toMatchObject({
    kind: 'close',
    recordCount: 0,
    stop: { outcome },
  })
})

test('a cut gzip file that is too large to read at once shows its last records before it is counted', async () => {
  const whole = gzipSync('line\n'.repeat(120_000), { level: 0 })
  const snapshot = snapshotOf(splitsOver(new Uint8Array(whole.subarray(0, -8)), 1e9, 'a.gz'), DEFAULT_LINES)
  expect((await expandedPageOf(snapshot, 0, { record: 119_995 }, 17, UNHURRIED)).rows).toHaveLength(5)
  expect(await expandedPageOf(snapshot, 0, { record: 0 }, 17, UNHURRIED)).toMatchObject({
    rowCount: 120_000,
    stop: { outcome: 'fails' },
  })
})

test('the splits of a bzip2 file are shown on both sides of one that fails', async () => {
  const blocks = await Promise.all([0, 1, 2, 3].map((at) => packed('bzip2', `a${at}\nb${at}\nc${at}\n`)))
  // The checksum of the second block.
  blocks[1][10] ^= 1
  const splits = splitsOver(concatBytes(blocks), blocks[0].length, 'a.bz2')
  const { rows, stop } = await expandedPageOf(snapshotOf(splits, DEFAULT_LINES), 0, { split: 0 }, 17, UNHURRIED)
  expect([rows[0].text, rows.at(-1).text, rows.at(-1).fails, stop.outcome]).toEqual(['a0', 'c3', false, 'fails'])
})
