import { expect, test } from 'vitest'
import { columnsOf } from './schema-columns'

test('gives each column its name and its type in SQL', () => {
  const columns = columnsOf("Id LONG NOT NULL, `a, ``b` array<struct<x: dec(4)>> COMMENT 'c, d', struct real")
  expect(columns.map(({ name, type }) => [name, type])).toEqual([
    ['Id', 'bigint'],
    ['a, `b', 'array'],
    ['struct', 'float'],
  ])
})

test.for([
  ['', undefined],
  ['id', undefined],
  ['id long,', undefined],
  ['id lung', 'lung'],
  ['id long stop string', 'stop'],
  ['struct<id: long>', '<'],
  ['a map<int>', '>'],
  ['a decimal(39)', '39'],
  ['a decimal(4, 5)', '5'],
  ['`a int', '`'],
  [`a ${'array<'.repeat(50_000)}`, 'array'],
])('refuses a bad schema and names the word (case %#)', ([schema, word]) => {
  expect(() => columnsOf(schema)).toThrow(
    expect.objectContaining({ refusal: { code: 'unreadableSchema', values: { word } } }),
  )
})

test.for(['a dec(5)', 's struct<x long>'])('Spark 2.4 does not take %s', (schema) => {
  expect(columnsOf(schema, '3.5')).toHaveLength(1)
  expect(() => columnsOf(schema, '2.4')).toThrow('cannot read the schema')
})
