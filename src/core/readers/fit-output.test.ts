import { expect, test } from 'vitest'
import { fitOutput } from './fit-output'

const FRAME = {
  conf: {},
  read: { api: 'dataFrame', format: 'csv', path: '/in' },
  valueCounts: { country: 7 },
  steps: [
    { op: 'repartition', columns: ['country'] },
    { op: 'repartition', count: 5, columns: ['country'] },
    { op: 'coalesce', count: 2 },
  ],
  write: { path: '/out', partitionBy: ['country'] },
}
const readWith = (setup, read) => fitOutput(setup, { ...setup, read: { path: '/in', ...read } })

test('an RDD keeps the counts of the steps and the output path, and nothing that names a column', () => {
  expect(readWith(FRAME, { api: 'textFile' })).toEqual({
    conf: {},
    read: { api: 'textFile', path: '/in' },
    steps: [
      { op: 'repartition', count: 5 },
      { op: 'coalesce', count: 2 },
    ],
    save: { path: '/out' },
  })
})

test('another format keeps the steps and the write', () => {
  expect({ ...readWith(FRAME, { api: 'dataFrame', format: 'json' }), read: FRAME.read }).toEqual(FRAME)
})

test('a save becomes a write only when the reader becomes a DataFrame', () => {
  const rdd = { conf: {}, read: { api: 'textFile', path: '/in' }, save: { path: '/out', codec: 'gzip' } }
  expect(readWith(rdd, { api: 'wholeTextFiles' }).save).toEqual(rdd.save)
  expect(readWith(rdd, { api: 'dataFrame' })).toMatchObject({ save: undefined, write: { path: '/out' } })
  const saved = { ...rdd, read: { api: 'dataFrame', path: '/other' } }
  expect(readWith(saved, { api: 'dataFrame' }).save).toEqual(rdd.save)
})
