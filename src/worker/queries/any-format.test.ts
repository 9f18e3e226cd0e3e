// The queries know nothing of lines. They are tried here on a format whose units are groups of rows.
import { expect, test } from 'vitest'
import { emptinessOf } from '../../core/formats/emptiness'
import { DEFAULT_ACCESS } from '../../core/formats/file-access'
import { textOf } from '../../core/formats/format'
import { Reading } from '../../core/formats/reading'
import { UNHURRIED } from '../../core/model/job'
import { Conf } from '../../core/model/settings/conf'
import { oneSplitEach } from '../../core/splits/plan'
import { splitsOver } from '../../core/test-support'
import { EXAMPLE } from '../../example/example'
import * as bytes from './bytes'
import * as edge from './edge'
import * as map from './map'
import * as partitions from './partitions'

/** In a file of 120 bytes, cut every 30. Each goes to the split that holds its middle, and a footer follows them. */
const GROUPS = [
  { split: 1, start: 4, end: 64, records: 500, middle: 34 },
  { split: 2, start: 64, end: 84, records: 70, middle: 74 },
  { split: 3, start: 84, end: 100, records: 3, middle: 92 },
]
const groupOf = (split) => GROUPS.find((group) => group.split === split.index)

const format = {
  name: 'groups',
  id: 'groups',
  access: DEFAULT_ACCESS,
  isSplittable: true,
  maxBytesPerPx: Infinity,
  isExact: () => true,
  open: () => ({
    countAll: async () => ({ records: 573 }),
    count: async (split) => groupOf(split)?.records ?? 0,
    owned: async (split) => ({ from: groupOf(split)?.start ?? 0, to: groupOf(split)?.end ?? 0 }),
    readerBefore: async ({ index }) => (index > 1 ? index - 1 : null),
    records: async () => [],
    unitsIn: async (start, end) => GROUPS.filter((group) => group.end > start && group.start < end),
  }),
  closeUpAt: async (_, { start }) => ({ cut: GROUPS.find((group) => group.start < start && start < group.end) }),
}

const splits = splitsOver(new Uint8Array(120), 30)
const plan = { splits, packing: oneSplitEach(splits) }
const reading = new Reading(splits, format)
const session = { current: { conf: new Conf(EXAMPLE), input: splits.input, plan, reading }, halfCounted: new Set() }

test('the map carries its units with their own fields, and takes its footer for no hole', async () => {
  const picture = await map.picture(session, { range: null, widthPx: 600 }, UNHURRIED)
  expect(picture).toMatchObject({ format: 'groups', isComplete: true })
  expect(picture.realigned.units).toEqual(GROUPS.map((group) => ({ ...group, partition: group.split })))
  expect(picture.realigned.flaws).toEqual([])
})

test('the edge carries its own close-up', async () => {
  expect(await edge.around(session, 2, UNHURRIED)).toMatchObject({
    format: 'groups',
    edge: { offset: 60, realignment: { cut: GROUPS[0] } },
    isComplete: true,
  })
})

test('the table and the count give its rows, and no line is blamed for an empty partition', async () => {
  const { rows } = await partitions.rows(session, { first: 0, count: 4 }, UNHURRIED)
  expect(rows.map(({ records }) => records)).toEqual([0, 500, 70, 3])
  expect(rows[1].owned).toEqual({ from: 4, to: 64 })
  expect(await reading.countAll(UNHURRIED)).toMatchObject({ records: 573 })
  expect(await emptinessOf(plan, reading, UNHURRIED)).toMatchObject({ count: 1, first: { cause: 'noRecord' } })
})

test('records that are not text are not laid out as lines, stepped through or written', async () => {
  const request = { file: 0, offset: 0, shift: 0, rowCount: 4, width: 30, asLines: true }
  const { runs } = await bytes.page(session, request, UNHURRIED)
  expect(runs.map(({ fate }) => fate)).toEqual(Array(4).fill('planned'))
  expect(await bytes.step(session, { partition: 1, piece: 0, index: 3, realigns: true }, UNHURRIED)).toBeUndefined()
  expect(() => textOf(format)).toThrow('not text')
})
