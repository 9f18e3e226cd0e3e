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
import { DamagePass, canDamage } from './damage-pass'
import { OnePiece } from './one-piece'

const KINDS = ['repeated', 'altered', 'invented', 'lost', 'dropped']
const latin = (bytes) => Buffer.from(bytes).toString('latin1')
const countsOf = (found) =>
  Object.fromEntries(KINDS.filter((kind) => found[kind]).map((kind) => [kind, found[kind].count]))
const damageOf = (splits, format) => new DamagePass(splits, format).run(Infinity, UNHURRIED)

/** The file's lines by a regular expression over all of it, with a character for each byte. */
function wholeLines(content, delimiter) {
  const ends = new RegExp(delimiter ? latin(delimiter).replaceAll('|', '\\|') : '\r\n|\r|\n', 'g')
  const lines = []
  let start = 0
  for (const { index: textEnd, 0: lineEnd } of [...content.matchAll(ends), { index: content.length, 0: '' }]) {
    const textStart = start === 0 && content.slice(0, textEnd).startsWith('\xef\xbb\xbf') ? 3 : start
    const end = textEnd + lineEnd.length
    if (end > textStart) lines.push({ start, textStart, textEnd, end })
    start = end
  }
  return lines
}

/** Holds every record and every line at once, and compares them by their text. */
async function bruteForce(text, splits, format) {
  const content = latin(encodeText(text))
  const textOf = ({ textStart, textEnd }) => content.slice(textStart, textEnd)
  const lines = wholeLines(content, format.delimiter)
  const records = []
  for (let index = 0; index < splits.count; index++)
    records.push(...(await linesOf(splits.at(index), format)).filter(({ fate }) => fate === 'record'))
  const originOf = (record) => {
    const at = lines.findLastIndex(({ start }) => start <= record.textStart)
    return lines[record.textStart >= lines[at].textEnd && record.textEnd > lines[at].end ? at + 1 : at]
  }
  const origins = records.map(originOf)
  const isTooLong = (line) => line.end - line.textStart >= format.maxLineLength
  const groups = []
  for (const line of lines) {
    const last = groups.at(-1)?.[0]
    if (last && textOf(last) === textOf(line) && !isTooLong(last) && !isTooLong(line)) groups.at(-1).push(line)
    else groups.push([line])
  }
  const counts = {}
  const note = (kind) => (counts[kind] = (counts[kind] ?? 0) + 1)
  for (const group of groups) {
    const [line] = group
    const own = records.filter((_, at) => group.includes(origins[at]))
    const unmatched = [...group]
    for (const _ of own.filter((record) => textOf(record) === textOf(line))) if (!unmatched.pop()) note('repeated')
    for (const { textStart } of own.filter((record) => textOf(record) !== textOf(line)))
      note((!isTooLong(line) || textStart === line.textStart) && unmatched.pop() ? 'altered' : 'invented')
    for (const _ of unmatched) note(isTooLong(line) ? 'dropped' : 'lost')
  }
  return { counts, given: records.map(textOf), expected: lines.map(textOf) }
}

test('the pass classifies records as a comparison of everything at once does', async () => {
  const seen = new Set()
  await fc.assert(
    fc.asyncProperty(troubledReads(30), fc.integer({ min: 1, max: 30 }), async ({ text, format }, splitSize) => {
      const splits = splitsOver(text, splitSize)
      const found = await damageOf(splits, format)
      const { counts, given, expected } = await bruteForce(text, splits, format)
      expect(countsOf(found)).toEqual(counts)
      expect(found).toMatchObject({ isDone: true, checkedBytes: splits.input.totalSize })
      const { repeated = 0, invented = 0, lost = 0, dropped = 0 } = countsOf(found)
      expect(given.length).toBe(expected.length + repeated + invented - lost - dropped)
      expect(Object.keys(counts).length === 0).toBe(JSON.stringify(given) === JSON.stringify(expected))
      if (!canDamage(format)) expect(counts).toEqual({})
      for (const kind in counts) seen.add(kind)
    }),
    { seed: 3, numRuns: 1500 },
  )
  expect([...seen].sort()).toEqual(KINDS.toSorted())
})

test('a run of empty records that is only shifted is neither repeated nor lost', async () => {
  const found = await damageOf(splitsOver('alpha||||||bravo||', 6), { ...DEFAULT_LINES, delimiter: encodeText('||') })
  expect(countsOf(found)).toEqual({ altered: 1 })
})

test('a file read in one piece has the same lines whatever the size of the pieces', async () => {
  await fc.assert(
    fc.asyncProperty(troubledReads(30), fc.integer({ min: 1, max: 9 }), async ({ text, format }, pieceBytes) => {
      const lines = []
      const [file] = splitsOver(text, 1).input.files
      const piece = new OnePiece(file, format, { line: (line) => lines.push(line) }, pieceBytes)
      while (!piece.done) await piece.advance()
      expect(lines).toEqual(wholeLines(latin(encodeText(text)), format.delimiter))
    }),
    { seed: 4, numRuns: 500 },
  )
})

test('a file of many pieces is classified alike, though the pass is stopped and taken up again', async () => {
  const text = Array.from({ length: 500 }, (_, at) => 'x'.repeat(at % 290 ? at % 7 : 70_000) + '|'.repeat(at % 9)).join(
    '',
  )
  const format = { ...DEFAULT_LINES, delimiter: encodeText('||') }
  const splits = splitsOver(text, 211)
  const pass = new DamagePass(splits, format)
  const part = await pass.run(2 ** 20, UNHURRIED)
  expect(part.isDone).toBe(false)
  expect(part.checkedBytes).toBeLessThan(part.totalBytes)
  const { counts } = await bruteForce(text, splits, format)
  expect(counts).not.toEqual({})
  expect(countsOf(await pass.run(Infinity, UNHURRIED))).toEqual(counts)
})

test('a delimiter that is missed where a buffer ends joins two records, in a compressed file too', async () => {
  const text = `${'x'.repeat(65534)}aaaby`
  const format = { ...DEFAULT_LINES, delimiter: encodeText('aab') }
  for (const splits of [splitsOver(text, 1e6), splitsOver(new Uint8Array(gzipSync(text)), 1e6, 'a.gz')]) {
    const found = await damageOf(splits, format)
    expect(countsOf(found)).toEqual({ altered: 1, lost: 1 })
    expect(found.lost.first).toMatchObject({ offset: 65538, line: 1 })
  }
})

test('the splits of a bzip2 file are set against its blocks read in a row', async () => {
  // Streams laid end to end, so that each is a block and a run of the delimiter spans every edge between blocks.
  const blocks = ['one||two|', '||three||four', '|||five|', '|six']
  const pieces = await Promise.all(blocks.map((text) => packed('bzip2', text)))
  const format = { ...DEFAULT_LINES, delimiter: encodeText('||') }
  const expected = blocks.join('').split('||')
  let damagedCount = 0
  for (let splitSize = 3; splitSize < 200; splitSize += 7) {
    const splits = splitsOver(concatBytes(pieces), splitSize, 'a.bz2')
    const file = new Reading(splits, textFormat(format)).of(0)
    const given = []
    for (let index = 0; index < splits.count; index++)
      given.push(...(await file.records(splits.at(index), 0, 99, UNHURRIED)).map(({ text }) => text))
    const found = await damageOf(splits, format)
    const { repeated = 0, invented = 0, lost = 0, altered = 0 } = countsOf(found)
    expect(given.length).toBe(expected.length + repeated + invented - lost)
    expect(expected.filter((line) => !given.includes(line)).length).toBe(lost + altered)
    expect(found.checkedBytes).toBe(found.totalBytes)
    if (given.join() !== expected.join()) damagedCount++
  }
  expect(damagedCount).toBeGreaterThan(0)
})
