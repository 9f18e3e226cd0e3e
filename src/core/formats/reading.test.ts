import fc from 'fast-check'
import { expect, test } from 'vitest'
import { generatedSource } from '../model/bytes/generated'
import { paged } from '../model/bytes/paged'
import { memorySource } from '../model/bytes/source'
import { decodeText, encodeText } from '../model/bytes/utf8'
import { UNHURRIED } from '../model/job'
import { splitsOver } from '../test-support'
import { DEFAULT_ACCESS } from './file-access'
import { DEFAULT_LINES, MAPRED, MAPREDUCE } from './text/line-options'
import { FORMATS } from './table'
import { Scans } from './scans'
import { textFormat } from './text/text'
import { LineIndex } from './text/line-index'
import { indexedMarks } from './text/mark-finder'
import { MarkedFile } from './text/marked-file'
import { markRuleOf } from './text/marks'
import { PlainFile } from './text/plain-file'
import { Reading } from './reading'

const job = UNHURRIED
const small = (max) => fc.integer({ min: 1, max })
const textOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }).map((all) => all.join(''))
const anyText = textOf([
  'a',
  'b',
  'é',
  '\n',
  '\n',
  '\r',
  '\r\n',
  '<|>',
  '<|',
  '<',
  '|',
  '。',
  '\ufeff',
  'xxxxxxxxxxxxxxxxxxxxx',
])
const shortText = fc.oneof(anyText, anyText, anyText, fc.constantFrom('', '\ufeff', '\ufeff\n', '<|>', '\r\n'))

function cutUp(source, splitSize) {
  const splits = splitsOver(source, splitSize)
  return { splits, all: Array.from({ length: splits.count }, (_, index) => splits.at(index)) }
}

/** Each line with the text that the reader gave for it. */
async function linesOf(split, format) {
  const lines = []
  const given = []
  const sink = {
    text: (bytes, from, to) => given.push(...bytes.subarray(from, to)),
    line: (line) => lines.push({ ...line, text: decodeText(Uint8Array.from(given.splice(0))) }),
  }
  for await (const _ of ('open' in format ? format : textFormat(format)).text.read(split, sink, job));
  return lines
}

/** Holds all that a FileRecords says against the plain reader, run over each split from its start. */
async function expectPlainAnswers(file, bytes, all, format, [windowStart, windowLength]) {
  const everyLine = []
  let lastReader = null
  for (const split of all) {
    const read = await linesOf(split, format)
    const taken = read.filter((line) => line.fate !== 'discarded')
    const records = taken
      .filter((line) => line.fate === 'record')
      .map(({ key, start, textStart, textEnd, text }) => ({
        key,
        start,
        length: textEnd - textStart,
        text,
      }))
    const from = split.start === 0 ? 0 : read[0].end
    expect(await file.count(split, job)).toBe(records.length)
    expect(await file.owned(split, job)).toEqual({ from, to: taken.at(-1)?.end ?? from })
    if (split.start > 0) expect(await file.readerBefore(split, job)).toBe(lastReader)
    for (const first of [0, 1, 3, records.length - 1].filter((at) => at >= 0)) {
      const short = (record) => ({ ...record, text: record.text.slice(0, 50) })
      expect((await file.records(split, first, 2, job)).map(short)).toEqual(records.slice(first, first + 2).map(short))
    }
    if (taken.length > 0) lastReader = split.index
    everyLine.push(
      ...taken.map(({ fate, key, start, end }) => ({
        split: split.index,
        records: fate === 'record' ? 1 : 0,
        key,
        start,
        end,
      })),
    )
  }
  if (bytes.length > 0) {
    const start = windowStart % bytes.length
    const touching = everyLine.filter((line) => line.end > start && line.start < start + windowLength)
    expect(await file.unitsIn(start, start + windowLength, job)).toEqual(touching)
  }
  return everyLine
}

const window = fc.tuple(fc.nat(400), small(30))

test('the fast path equals the plain reader at any chunk, cell, stripe, buffer and split size', async () => {
  const delimiters = fc.constantFrom(undefined, undefined, '|', '<|>', '\r\n', '。', '\ufeff')
  let cancelled = 0
  await fc.assert(
    fc.asyncProperty(
      shortText,
      delimiters,
      small(60),
      small(70),
      small(40),
      small(4),
      small(20),
      window,
      async (text, delimiter, splitSize, chunk, cell, stripe, bufferSize, range) => {
        const bytes = encodeText(text)
        const format = { ...DEFAULT_LINES, bufferSize, delimiter: delimiter && encodeText(delimiter) }
        const source = {
          ...memorySource(bytes),
          async *chunks(start, end) {
            for (let at = start; at < end; at += chunk) yield bytes.subarray(at, Math.min(end, at + chunk))
          },
        }
        const { splits, all } = cutUp(source, splitSize)
        const rule = markRuleOf(format)
        const index = new LineIndex(source, rule, cell, stripe)
        const pages = paged(source)
        const file = new MarkedFile(
          { source: pages, rule, index, marks: indexedMarks(pages, rule, index, [2, 3]) },
          splits,
          0,
        )

        // A scan that is cancelled half way goes on where it stopped.
        let pauses = 0
        const impatient = { ...job, pace: () => (++pauses === 3 ? Promise.reject('cancelled') : job.pace()) }
        await file
          .countAll(impatient, () => {})
          .catch((error) => expect(error, `cancellation ${++cancelled}`).toBe('cancelled'))
        const { records } = await file.countAll(job, () => {})
        expect(await expectPlainAnswers(file, bytes, all, format, range)).toHaveLength(records)
      },
    ),
    { seed: 1, numRuns: 500 },
  )
  expect(cancelled).toBeGreaterThan(50)
})

test('going on from a checkpoint equals reading from the start of the split', async () => {
  const delimiters = fc.constantFrom(undefined, '\n\n', 'aab', '||', '<|>')
  const limits = fc.constantFrom(DEFAULT_LINES.maxLineLength, 4, 9)
  const text = textOf(['a', 'aab', 'aa', '\n', '\r', '\n\n', '|', '||', '<|>', '<|', 'xxxxxxxxxxx'])
  await fc.assert(
    fc.asyncProperty(
      text,
      delimiters,
      limits,
      small(90),
      small(12),
      window,
      fc.constantFrom(MAPRED, MAPREDUCE),
      async (content, delimiter, maxLineLength, splitSize, bufferSize, range, recordReader) => {
        const bytes = encodeText(content)
        const format = { maxLineLength, recordReader, bufferSize, delimiter: delimiter && encodeText(delimiter) }
        const { splits, all } = cutUp(memorySource(bytes), splitSize)
        const file = new PlainFile({ splits, fileIndex: 0, scans: new Scans() }, textFormat(format), 3)
        const { records } = await file.countAll(job, () => {})
        const lines = await expectPlainAnswers(file, bytes, all, format, range)
        expect(lines.filter((line) => line.records === 1)).toHaveLength(records)
      },
    ),
    { seed: 2, numRuns: 500 },
  )
})

test('a generated file is counted without a scan, as the plain reader counts it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(300), small(40), small(90), window, async (size, lineLength, splitSize, range) => {
      const source = generatedSource({ size, lineLength })
      const bytes = await source.read(0, size)
      const [start, length] = range
      expect(await source.read(start, start + length)).toEqual(bytes.slice(start, start + length))
      const { splits, all } = cutUp(source, splitSize)
      await expectPlainAnswers(new Reading(splits, textFormat(DEFAULT_LINES)).of(0), bytes, all, DEFAULT_LINES, range)
    }),
    { seed: 3, numRuns: 150 },
  )
})

test('with default line ends the records of all partitions are the lines of the file, once each', async () => {
  await fc.assert(
    fc.asyncProperty(anyText, small(40), small(20), async (text, splitSize, bufferSize) => {
      const bytes = encodeText(text)
      const { all } = cutUp(memorySource(bytes), splitSize)
      const lines = (await Promise.all(all.map((split) => linesOf(split, { ...DEFAULT_LINES, bufferSize })))).flat()
      const expected = text.replace(/^\ufeff/, '').split(/\r\n|\r|\n/)
      if (expected.at(-1) === '') expected.pop()
      const records = lines.filter((line) => line.fate === 'record')
      expect(records.map((line) => decodeText(bytes.subarray(line.textStart, line.textEnd)))).toEqual(expected)
    }),
    { seed: 4, numRuns: 400 },
  )
})

test('counting by words does not overflow on a long run of line ends', () => {
  const bytes = encodeText('\n'.repeat(5000) + '\r'.repeat(5000) + 'x' + '\r\n'.repeat(5000))
  expect(markRuleOf(DEFAULT_LINES).count(bytes, 1, bytes.length)).toBe(14_999)
})

test('counting by words equals looking at each byte, in long lines and in short, whatever the bytes', () => {
  const nearLineEnds = fc.constantFrom(0x0a, 0x0a, 0x0d, 0x8a, 0x8d, 0x8e, 0x0b, 0x0c, 0x0e, 0x09, 0, 0x7f, 0x80, 0xff)
  const run = fc.tuple(fc.array(nearLineEnds, { maxLength: 4 }), fc.oneof(fc.nat(3), fc.nat(400)), fc.nat(255))
  const runs = fc.array(run, { maxLength: 60, size: 'max' })
  const rule = markRuleOf(DEFAULT_LINES)
  fc.assert(
    fc.property(runs, fc.nat(9), fc.nat(3), fc.boolean(), (drawn, from, left, hasCr) => {
      const all = drawn.flatMap(([near, length, filler]) => [...near, ...Array(length).fill(filler)])
      const bytes = Uint8Array.from(all.filter((byte) => hasCr || byte !== 0x0d))
      const to = Math.max(from, bytes.length - left)
      const endsLine = (byte, at) => byte === 0x0a || (byte === 0x0d && bytes[at + 1] !== 0x0a)
      const marks = bytes.filter((byte, at) => at >= from && at < to && endsLine(byte, at))
      expect(rule.count(bytes, from, to)).toBe(marks.length)
    }),
    { seed: 5, numRuns: 500 },
  )
})

test('a terabyte of generated lines is counted at once', async () => {
  const { splits } = cutUp(generatedSource({ size: 2 ** 40, lineLength: 128 }), 2 ** 27)
  expect(await new Reading(splits, textFormat(DEFAULT_LINES)).countAll(job)).toMatchObject({
    records: 2 ** 33,
    doneBytes: 2 ** 40,
  })
})

test('a file that is one record needs no read to equal the plain reader', async () => {
  const [bytes, format] = [encodeText('\ufeffone\r\ntwo\n'), FORMATS.wholeFile(DEFAULT_ACCESS)]
  const { splits, all } = cutUp(memorySource(bytes), bytes.length)
  expect(await expectPlainAnswers(new Reading(splits, format).of(0), bytes, all, format, [4, 3])).toHaveLength(1)
})

test('a delimiter that never occurs costs two passes, not one for each split', async () => {
  const bytes = encodeText('a line\n'.repeat(3000))
  let fetched = 0
  const read = async (start, end) => ((fetched += Math.min(end, bytes.length) - start), bytes.subarray(start, end))
  const { splits } = cutUp({ size: bytes.length, read }, 100)
  const reading = new Reading(splits, textFormat({ ...DEFAULT_LINES, delimiter: encodeText('\n\n') }))
  expect(await reading.countAll(job)).toMatchObject({ records: 1 })
  expect(fetched).toBeLessThanOrEqual(2 * bytes.length)
})
