import { afterEach, expect, test, vi } from 'vitest'
import { i18n } from '../../wording/i18n'
import { mapScene } from './map-scene'
import { pointedAt } from './pointing'

vi.hoisted(() => {
  const context = { measureText: () => ({ width: 6 }) }
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => context }), fonts: new EventTarget() })
  vi.stubGlobal('matchMedia', () => ({}))
})
vi.mock('../formats/text/edge/view', () => ({ lineEdgeView: undefined }))
afterEach(() => vi.restoreAllMocks())

const SIZE = 12_000
const frame = { start: 0, end: SIZE, leftPx: 50, widthPx: 1200 }

function pictureOf(splitCount, units = []) {
  const length = SIZE / splitCount
  const cells = Array.from({ length: splitCount }, (_, index) => ({
    index,
    count: 1,
    start: index * length,
    end: (index + 1) * length,
  }))
  return {
    id: '',
    format: 'text' as const,
    totalSize: SIZE,
    isPacked: false,
    isComplete: true,
    whole: [],
    files: [{ index: 0, count: 1, start: 0, end: SIZE, name: 'a.txt', generated: false, hasBytes: true }],
    blocks: cells.map((cell) => ({ ...cell, nth: cell.index })),
    splits: cells.map((cell) => ({ ...cell, partition: cell.index, file: 0, offset: cell.start })),
    realigned: {
      ranges: cells.map(({ index, start, end }) => ({
        split: index,
        partition: index,
        from: start,
        to: end,
        records: 7,
      })),
      units,
      flaws: [],
      isComplete: true,
    },
  }
}

const labelsOf = (picture) =>
  mapScene({ frame, picture, selected: 0 }).shapes.flatMap((shape) => (shape.kind === 'label' ? shape.text : []))

test('a cell gets the longest label that fits', () => {
  expect(labelsOf(pictureOf(4))).toEqual(
    expect.arrayContaining(['block 1 · 2.93 KiB', 'split 1 · 3000+3000', '7 records', 'partition 1']),
  )
  expect(labelsOf(pictureOf(20))).toEqual(expect.arrayContaining(['block 19', 'split 19', '7', '19']))
})

test.each([4, 12, 20, 40, 240])('a map of %i splits formats few messages that it does not draw', (splitCount) => {
  const formatted = vi.spyOn(i18n, '_')
  const labels = labelsOf(pictureOf(splitCount))
  const undrawn = formatted.mock.results.filter(({ value }) => !labels.some((label) => label.includes(value)))
  expect(formatted).toHaveBeenCalled()
  // Four lanes each measure a singular and a plural.
  expect(undrawn.length).toBeLessThanOrEqual(8)
})

test('the format draws and describes its units', () => {
  const line = { split: 0, partition: 0, start: 0, end: 3500, key: 0, records: 1, text: 'one\tline' }
  const picture = pictureOf(4, [
    line,
    { ...line, start: 3500, end: 4000, split: 1, partition: 1, records: 0, text: '' },
  ])
  expect(labelsOf(picture)).toEqual(expect.arrayContaining(['one\\tline', 'partition 0 · 7 records']))
  expect(pointedAt(picture, 3200, true)).toEqual({
    split: 0,
    words: 'a.txt, byte 3,200 · record with key 0, in partition 0',
  })
  expect(pointedAt(picture, 3200, false)?.split).toBe(1)
  expect(pointedAt(picture, 3600, true)?.words).toContain('dropped for reaching the maximum line length')
})

test('a band that is only a part of its lane says of how many', () => {
  const picture = pictureOf(1)
  const [file] = picture.files
  expect(labelsOf({ ...picture, files: [{ ...file, count: 900 }] })).toContain('900 files')
  const files = [
    { ...file, end: 9000, count: 899 },
    { ...file, start: 9000, index: 899 },
  ]
  expect(labelsOf({ ...picture, files })).toContain('899 of 900 files')
})
