import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { concatBytes } from '../../../model/bytes/source'
import { encodeText } from '../../../model/bytes/utf8'
import { packed } from '../../../codecs/test-support'
import { UNHURRIED } from '../../../model/job'
import { DEFAULT_LINES } from '../line-options'
import { textFormat } from '../text'
import { Reading } from '../../reading'
import { linesOf, splitsOver, troubledReads } from '../../../test-support'
import { DamageList, spanOf } from './damage-list'
import { DamagePass } from './damage-pass'
import { ExpandedBytes } from './expanded-bytes'
import { recordPlaceOf } from './expanded-offsets'
import { quotesOf } from './quote'

const gzipped = (text) => splitsOver(new Uint8Array(gzipSync(text)), 1e9, 'a.gz')
const reads = [troubledReads(40), fc.integer({ min: 1, max: 30 })]

async function everyHarm(splits, format) {
  const all = []
  await new DamagePass(splits, format, (kind, damaged, nth) => all.push({ kind, damaged, nth })).run(
    Infinity,
    UNHURRIED,
  )
  return all
}

test('each damaged record is listed once, with the record that holds it or comes next', async () => {
  await fc.assert(
    fc.asyncProperty(...reads, async ({ text, format }, size) => {
      const splits = splitsOver(text, size)
      const records = []
      for (let index = 0; index < splits.count; index++)
        records.push(...(await linesOf(splits.at(index), format)).filter(({ fate }) => fate === 'record'))
      const all = await everyHarm(splits, format)
      const names = all.map(({ damaged }) => `${damaged.line} ${damaged.records.at(-1)?.number}`)
      expect(new Set(names).size).toBe(all.length)
      for (const { damaged } of all) {
        const [own, record] = [damaged.records.at(-1), records[damaged.record]]
        if (own) expect([record.textStart, record.textEnd]).toEqual([own.start, own.end])
        else {
          expect(records.slice(0, damaged.record).filter(({ textEnd }) => textEnd > damaged.offset)).toEqual([])
          expect(damaged.isHeld).toBe(record?.textStart <= damaged.offset && record.textEnd > damaged.offset)
        }
      }
    }),
    { seed: 11, numRuns: 500 },
  )
})

test('records past the batch that is held are found again, by number, by range and for the map', async () => {
  let later = 0
  await fc.assert(
    fc.asyncProperty(...reads, fc.nat(60), async ({ text, format }, size, at) => {
      const splits = splitsOver(text, size)
      const all = await everyHarm(splits, format)
      const list = new DamageList(splits, format, 3, 4)
      await list.pass.run(Infinity, UNHURRIED)
      for (const { kind, damaged, nth } of all.toReversed())
        expect(await list.at(kind, nth, UNHURRIED)).toEqual(damaged)
      later += all.filter(({ nth }) => nth >= 3).length

      const sideOf = (kind, damaged) =>
        spanOf(kind, damaged).end <= at ? -1 : spanOf(kind, damaged).start > at ? 1 : 0
      const here = all.filter(({ kind, damaged }) => sideOf(kind, damaged) === 0).map(({ kind }) => kind)
      expect(new Set((await list.within(sideOf, UNHURRIED)).map(([kind]) => kind))).toEqual(new Set(here))
      const far = await list.spansIn(0, splits.input.totalSize, 100, UNHURRIED)
      if (here.length > 0) expect(far.some(({ start, end }) => start <= at && at < end)).toBe(true)
      if (all.length === 0) expect(far).toEqual([])
    }),
    { seed: 12, numRuns: 300 },
  )
  expect(later).toBeGreaterThan(100)
})

test('the map marks lines exactly where it is zoomed in, and the whole split of a compressed file', async () => {
  const [text, format] = ['a\nlong line\nb\nc\nlonger line\nd\n', { ...DEFAULT_LINES, maxLineLength: 5 }]
  const marksOf = async (splits) => {
    const list = new DamageList(splits, format, 1, 2)
    await list.pass.run(Infinity, UNHURRIED)
    return list.spansIn(0, 30, 0.1, UNHURRIED)
  }
  expect(await marksOf(splitsOver(text, 100))).toEqual([
    { start: 2, end: 11 },
    { start: 16, end: 27 },
  ])
  expect(await marksOf(gzipped(text))).toEqual([{ start: 0, end: gzipSync(text).length }])
})

test('a run of equal lines too long to hold is still counted in full', async () => {
  const format = { ...DEFAULT_LINES, delimiter: encodeText('aab'), bufferSize: 4 }
  // Every buffer read ends after the second a, so no delimiter is found.
  const splits = splitsOver(`xx${'aaab'.repeat(70_000)}`, 1e9)
  const found = await new DamagePass(splits, format).run(Infinity, UNHURRIED)
  expect([found.altered.count, found.lost.count]).toEqual([1, 69_999])
})

test('a spot of a compressed file leads to the record that holds it, whatever is dropped before', async () => {
  const lines = Array.from({ length: 24 }, (_, at) => (at % 5 === 2 ? 'x'.repeat(30) : `line ${at}`))
  const text = `${lines.join('\n')}\n`
  const blocks = await Promise.all(text.match(/.{1,70}/gs).map((block) => packed('bzip2', block)))
  const format = { ...DEFAULT_LINES, maxLineLength: 20 }
  for (const splits of [gzipped(text), splitsOver(concatBytes(blocks), 90, 'a.bz2')]) {
    const given = []
    for (let index = 0; index < splits.count; index++)
      given.push(...(await new Reading(splits, textFormat(format)).of(0).records(splits.at(index), 0, 99, UNHURRIED)))
    for (const line of [0, 3, 11, 19, 23]) {
      const spot = { file: 0, line, offset: text.indexOf(`line ${line}\n`) + 2 }
      const { record, isHeld } = await recordPlaceOf(splits, format, spot, UNHURRIED)
      expect([given[record].text, isHeld]).toEqual([lines[line], true])
      expect((await recordPlaceOf(splits, undefined, spot, UNHURRIED)).record).toBe(0)
    }
    const dropped = { file: 0, line: 2, offset: text.indexOf('x') }
    expect(await recordPlaceOf(splits, format, dropped, UNHURRIED)).toEqual({ record: 2, isHeld: false })
  }
})

test('expanded bytes are read forwards, far back, at once and past the end', async () => {
  const bytes = new Uint8Array(5 * 2 ** 20).map((_, at) => at % 251)
  const expanded = new ExpandedBytes(gzipped(bytes).input.files[0], DEFAULT_LINES)
  const starts = [65_500, bytes.length - 50, bytes.length - 200_000, 3, bytes.length + 5]
  expect(await Promise.all(starts.map((start) => expanded.read(start, start + 100, UNHURRIED)))).toEqual(
    starts.map((start) => bytes.slice(start, start + 100)),
  )
})

async function quoted(text, ...spans) {
  const bytes = encodeText(text)
  const quotes = await quotesOf(
    spans.map(([start, end]) => ({ start, end })),
    async (start, end) => bytes.subarray(start, end),
  )
  const print = ({ text, ending }) => (ending === undefined ? text : `${text}…${ending}`)
  return quotes.map((quote) => quote.map((part) => (part.differs ? `[${print(part)}]` : print(part))).join(''))
}

test('a quote shows what differs, however far into a line it lies', async () => {
  const line = `start${'-'.repeat(5000)}end`
  const short = `start${'-'.repeat(19)}…${'-'.repeat(13)}end`
  expect(await quoted(`${line}<<>next`, [0, 5008], [0, 5015])).toEqual([short, `${short}[<<>next]`])
  expect(await quoted('|abc|', [1, 5], [0, 4])).toEqual(['abc[|]', '[|]abc'])
  expect(await quoted('ab', [1, 1], [0, 2])).toEqual(['', '[ab]'])
})

test('a quote breaks a character only where Spark does', async () => {
  expect(await quoted('中文字', [0, 9], [0, 4])).toEqual(['中[文字]', '中\ufffd'])
  expect(await quoted('中文字', [0, 9], [5, 9])).toEqual(['[中文]字', '\ufffd字'])
  expect(await quoted(`a${'文'.repeat(500)}`, [0, 1501])).toEqual([`a${'文'.repeat(23)}…${'文'.repeat(16)}`])
})
