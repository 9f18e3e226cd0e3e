import { expect, test } from 'vitest'
import { namespaceOf } from '../../../fs/scenario-files'
import { isRefusal } from '../../../model/errors'
import { parseScenario } from '../../../model/schema'
import { Conf } from '../../../model/settings/conf'
import { dataFrame } from '../data-frame'
import { loadTables } from '../load-tables'
import { completeFilter } from './complete'
import { loadFilters } from './load-filters'

await Promise.all([loadTables(), loadFilters()])

const FOLDERS = [
  'day=2026-01-31/hour=10/the land=CH',
  'day=2026-01-31/hour=9/the land=it%27s',
  'day=2026-02-01/hour=9/the land=a%5Cb',
]

function listing(filter?, spark = '4.1') {
  const files = FOLDERS.map((folder) => ({ path: `hdfs://nn/t/${folder}/f`, size: 9 }))
  const scenario = parseScenario({
    spark,
    files,
    read: { api: 'dataFrame', format: 'parquet', path: 'hdfs://nn/t', filter },
  })
  const conf = new Conf(scenario)
  return { conf, input: dataFrame.list(namespaceOf(scenario.files), conf) }
}

/** The caret is at the bar. */
function completions(typed) {
  const { conf, input } = listing()
  const { start, end, items } = completeFilter(input, conf, typed.replace('|', ''), typed.indexOf('|'))
  return items.map(({ text }) => typed.replace('|', '').slice(0, start) + text + typed.replace('|', '').slice(end))
}

test.for([
  ['year(day) = 2026', 'does not model “year”, at character 1 '],
  ["day LIKE '2026%'", 'does not model “LIKE”, at character 5 '],
  ['hour + 1 = 10', 'does not model “+”, at character 6 '],
  ['day = 2026-01-31', 'does not model “-”, at character 11 '],
  ['day > current_date', 'does not model “current_date”'],
  ['hour IN (SELECT 1)', 'does not model “SELECT”'],
  ["_metadata.file_name = 'f'", 'does not model “_metadata”'],
  ["day = 'today'", 'does not model “today” as a value of the type date'],
  ["day < TIMESTAMP '2026-02-01 00:00:00Z'", 'as a value of the type timestamp'],
  ['hour =', 'The filter ends too soon. A column or a value'],
  ['(hour = 9', 'The filter ends too soon. “)” must come there.'],
  ["day = '2026", "at “'2026”, character 7. The quote is never closed."],
  ['hour = 9 hour = 10', 'at “hour”, character 10. Join two tests'],
  ['hour = 9; DROP', 'at “;”, character 9.'],
  ['`the land` = CH', 'If one side is a value, put it in quotes.'],
  ['day = 20260131', 'cannot compare these types: date, int.'],
  [`${'('.repeat(5000)}hour`, 'up to 100 levels'],
  [`${'NOT '.repeat(2000)}hour`, 'up to 100 levels'],
  [`hour IN (${'9,'.repeat(500_000)}9)`, 'up to 10,000 characters'],
])('refusal %#', ([filter, message]) => {
  expect(() => listing(filter)).toThrow(message)
})

test('the longest chain of tests is taken in every release', () => {
  for (const spark of ['4.1', '3.5', '2.4']) {
    expect(listing(Array(900).fill('hour=9').join(' OR '), spark).input.files).toHaveLength(2)
  }
})

test('a test on a column inside the files drops no folder, and is named', () => {
  expect(listing("hour = 9 AND (price > 3 OR stop.name = 'Bern')").input.pruning).toEqual({
    listedFileCount: 3,
    keptFileCount: 2,
    folderCount: 3,
    keptFolderCount: 2,
    dataColumns: ['price', 'stop'],
  })
})

test('names and values are completed where they can stand', () => {
  expect(completions('|')).toEqual(['day', 'hour', '`the land`'])
  expect(completions('hour = 9 and NOT (T|')).toEqual(['hour = 9 and NOT (`the land`'])
  expect(completions('HOUR >= |')).toEqual(['HOUR >= 9', 'HOUR >= 10'])
  expect(completions("day = '2026-02|")).toEqual(["day = '2026-02-01'"])
  expect(completions("day NOT IN ('x', '2026-01|') OR a")).toEqual(["day NOT IN ('x', '2026-01-31') OR a"])
  expect(completions('hour BETWEEN 9 AND 1|')).toEqual(['hour BETWEEN 9 AND 10'])
  expect(completions('hour BETWEEN 9 AND 10 AND d|')).toEqual(['hour BETWEEN 9 AND 10 AND day'])
  for (const typed of ['hour |', 'hour = 9 |', 'hour = 9|', 'price = |', 'hour IS NOT |'])
    expect(completions(typed)).toEqual([])
})

test('each completed value keeps its own folder', () => {
  const filters = completions('`the land` = |')
  expect(filters.map((filter) => listing(filter).input.files.length)).toEqual([1, 1, 1])
})

test('any jumble of words gives a plan or a refusal, and can be completed', () => {
  const words =
    "day hour v constructor ( ) , . = <=> < NOT AND OR IN IS NULL BETWEEN DATE true 9 -1.5 1e999 'x' '9' ' ` \\ /*".split(
      ' ',
    )
  let state = 1
  const next = (count) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count)
  const { conf, input } = listing()
  let planCount = 0
  for (let run = 0; run < 2000; run++) {
    const filter = Array.from({ length: 1 + next(5) }, () => words[next(words.length)]).join(' ')
    completeFilter(input, conf, filter, next(filter.length + 1))
    try {
      dataFrame.prune(input, new Conf({ ...conf.setup, read: { ...conf.setup.read, filter } }))
      planCount++
    } catch (error) {
      expect(isRefusal(error), `${filter}: ${error}`).toBe(true)
    }
  }
  expect(planCount).toBeGreaterThan(25)
})
