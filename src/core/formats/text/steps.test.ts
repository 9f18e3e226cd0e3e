import fc from 'fast-check'
import { expect, test } from 'vitest'
import { encodeText } from '../../model/bytes/utf8'
import { UNHURRIED } from '../../model/job'
import { MAX_INT } from '../../model/settings/parsers'
import { linesOf, splitsOver, troubledReads } from '../../test-support'
import { Reading } from '../reading'
import { readUpTo, withoutRealignment } from './steps'
import { textFormat } from './text'

test('any record, reached from a checkpoint, is the event that the plain reader gives from the start', async () => {
  let resumed = 0
  await fc.assert(
    fc.asyncProperty(
      troubledReads(400),
      fc.integer({ min: 1, max: 500 }),
      fc.nat(),
      fc.nat(),
      async ({ text, format }, size, nth, pick) => {
        const reading = new Reading(splitsOver(text, size), textFormat(format))
        await reading.countAll(UNHURRIED)
        const split = reading.splits.at(nth % reading.splits.count)
        const lines = await linesOf(split, format)
        const records = lines.filter(({ fate }) => fate === 'record')
        const record = pick % (records.length + 1)
        const events = await readUpTo(reading, split, record, UNHURRIED)
        const halt = events.records[record - events.first] ?? events.closed
        expect(events.records.map(({ line }) => line)).toEqual(
          records.slice(events.first, events.first + events.records.length),
        )
        expect(halt.line).toEqual(records[record])
        const between = lines.slice(lines.indexOf(records[record - 1]) + 1, halt.line && lines.indexOf(records[record]))
        expect(halt.dropped?.count ?? 0).toBe(between.filter(({ fate }) => fate === 'tooLong').length)
        if (events.first > 0) resumed++
        else expect(events.discarded?.line).toEqual(lines.find(({ fate }) => fate === 'discarded'))
      },
    ),
    { seed: 6, numRuns: 600 },
  )
  expect(resumed).toBeGreaterThan(20)
})

test('without realignment a split gives what its bytes would give as a file of their own', async () => {
  await fc.assert(
    fc.asyncProperty(troubledReads(30), fc.integer({ min: 1, max: 20 }), fc.nat(), async (read, size, nth) => {
      const format = { ...read.format, maxLineLength: MAX_INT }
      const bytes = encodeText(read.text.replaceAll('\ufeff', 'é'))
      const splits = splitsOver(bytes, size)
      const split = splits.at(nth % splits.count)
      const end = split.start + split.length
      const own = bytes.slice(split.start, end)
      const textIn = (source) => (line) => source.slice(line.textStart, line.textEnd)
      const clipped = (await linesOf(split, format)).flatMap(
        (line) => withoutRealignment(line, end, !!format.delimiter) ?? [],
      )
      expect(clipped.map(textIn(bytes))).toEqual((await linesOf(splitsOver(own, 1e6).at(0), format)).map(textIn(own)))
    }),
    { seed: 7, numRuns: 500 },
  )
})
