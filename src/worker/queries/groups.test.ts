import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reportOf } from '../../cli/report'
import { withChanges } from '../../core/explain/advice/routes'
import { namespaceOf } from '../../core/fs/scenario-files'
import { UNHURRIED } from '../../core/model/job'
import { setupOf } from '../../core/model/scenario'
import { parseScenario } from '../../core/model/schema'
import '../../core/test-support'
import { capture } from '../../share/capture'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { fileWords } from '../../ui/share/included'
import { findingText } from '../../wording/findings/findings'
import { Session } from '../session'
import * as advice from './advice'
import * as edge from './edge'
import * as groups from './groups'
import * as map from './map'

const MIB = 2 ** 20
const MAX_BYTES = 'spark.sql.files.maxPartitionBytes'
const OPEN_COST = 'spark.sql.files.openCostInBytes'

const real = (name) => ({
  base64: readFileSync(new URL(`../../../e2e/spark/files/${name}`, import.meta.url), 'base64'),
})

/** A file whose groups have these sizes, and as many rows as bytes. */
function laidOut(sizes, format = 'parquet', footerSize = 20) {
  let end = 4
  const groups = sizes.map((size) => {
    const start = (end += size) - size
    return { start, end, rows: size, decidingByte: format === 'orc' ? start : start + Math.floor(size / 2) }
  })
  return { size: end + footerSize, layout: { format, groups, footer: { start: end, end: end + footerSize } } }
}

const scenarioOf = (files, { format = 'parquet', ...rest } = {}) =>
  parseScenario({
    files: files.map((file, nth) => ({ path: `file:///t/secret${nth}`, ...file })),
    read: { format, path: '/t' },
    ...rest,
  })

function sessionOf(scenario) {
  const session = new Session(() => {})
  session.home = new MemoryWorkspace(namespaceOf(scenario.files))
  session.configure(setupOf(scenario))
  return session
}

const rowsOf = async (scenario) => (await reportOf(scenario)).partitions.map(({ recordCount }) => recordCount)
const pictureOf = (session, range = null) => map.picture(session, { range, widthPx: 600 }, UNHURRIED)
const sum = (cells, key) => cells.reduce((total, cell) => total + cell[key], 0)
/** Spark gives its five tasks 300, 55, 150, 0 and 0 rows. */
const UNEVEN = scenarioOf([real('arrow-uneven.parquet')], { cores: 4, conf: { [OPEN_COST]: 0 } })

test('the map, the edge and Compare agree on who reads each row group', async () => {
  const session = sessionOf(UNEVEN)
  const lanes = (await pictureOf(session)).groups
  expect(lanes.groups.map(({ single }) => single.partition)).toEqual([0, 1, 1, 1, 2])
  expect(lanes.rows.map(({ rows, isTaskEmpty }) => [rows, isTaskEmpty])).toEqual([
    [300, false],
    [55, false],
    [150, false],
    [0, true],
    [0, true],
  ])
  const closeUpAt = async (split) => (await edge.around(session, split, UNHURRIED)).edge.realignment
  expect(await closeUpAt(1)).toMatchObject({
    place: 'inGroup',
    cut: { index: 0, decidingByte: 528, reader: { partition: 0 } },
  })
  expect(await closeUpAt(3)).toMatchObject({ place: 'inFooter', after: { hasRows: false } })
  const { columns } = await advice.compare(session, [{ id: 'none', read: UNEVEN.read }], UNHURRIED)
  expect(columns[0].measures.empty).toMatchObject({ count: 2, checked: 5 })
})

const tables = fc
  .record({
    format: fc.constantFrom('parquet', 'orc'),
    files: fc.array(fc.array(fc.integer({ min: 1, max: 400 }), { maxLength: 6 }), { minLength: 1, maxLength: 4 }),
    maxBytes: fc.integer({ min: 2, max: 900 }),
    openCost: fc.constantFrom(0, 30, 4 * MIB),
  })
  .map(({ format, files, maxBytes, openCost }) =>
    scenarioOf(
      files.map((sizes) => laidOut(sizes, format)),
      { format, conf: { [MAX_BYTES]: maxBytes, [OPEN_COST]: openCost } },
    ),
  )

test('the tasks with rows and the sums on the map are those of reading every split', () =>
  fc.assert(
    fc.asyncProperty(tables, async (scenario) => {
      const [rows, session] = [await rowsOf(scenario), sessionOf(scenario)]
      const withRows = rows.filter(Boolean).length
      expect(await groups.tasks(session, null, UNHURRIED)).toMatchObject({
        withRows,
        empty: rows.length - withRows,
        unknown: 0,
      })
      const lanes = (await pictureOf(session)).groups
      expect(sum(lanes.rows, 'rows')).toBe(rows.reduce((a, b) => a + b))
      expect(sum(lanes.groups, 'count')).toBe(scenario.files.flatMap(({ layout }) => layout.groups).length)
      const opened = await groups.ofPartition(session, { partition: 0, first: 0, count: 99 }, UNHURRIED)
      expect(sum(opened.groups, 'rows')).toBe(rows[0])
    }),
    { seed: 1, numRuns: 60 },
  ))

test('no advice adds only empty tasks, and each says truly how many are empty', () =>
  fc.assert(
    fc.asyncProperty(
      tables,
      fc.oneof(
        fc.record({ count: fc.integer({ min: 1, max: 30 }) }),
        fc.record({ bytes: fc.integer({ min: 5, max: 900 }) }),
      ),
      async (scenario, wish) => {
        const present = await rowsOf(scenario)
        const { obstacle, proposals } = await advice.find(sessionOf(scenario), wish, UNHURRIED)
        for (const { changes, emptyCount } of proposals) {
          const rows = await rowsOf({ ...scenario, ...withChanges(scenario, changes) })
          const withRows = rows.filter(Boolean).length
          expect(emptyCount).toBe(rows.length - withRows)
          if (rows.length > present.length) expect(withRows).toBeGreaterThan(present.filter(Boolean).length)
          if (!obstacle && wish.count) expect(withRows).toBe(wish.count)
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  ))

test('a wish for more tasks than groups gets the size with which to write the files again', async () => {
  const session = sessionOf(scenarioOf([laidOut([512 * MIB, 512 * MIB])]))
  expect(await advice.find(session, { count: 16 }, UNHURRIED)).toMatchObject({
    obstacle: 'tooFewGroups',
    groups: { count: 2, rewriteSize: 64 * MIB },
    proposals: [{ partitionCount: 2, emptyCount: 0 }],
  })
})

const noCost = { [OPEN_COST]: 0 }
// prettier-ignore
test.for([
  ['emptyTasks', [[laidOut([1024 * MIB])]], '8 of 9 tasks read nothing.', [[laidOut([100, 100])]]],
  ['emptyTasks', [[laidOut([1024 * MIB], 'orc')], { format: 'orc' }], 'stripes of 128 MiB: .option("orc.stripe.size", 134217728)', [[{ size: 1024 * MIB }]]],
  ['emptyTasks', [[{ size: 1024 * MIB }], { rowGroupSize: 256 * MIB }], 'In the model, 4 of 8', [[{ size: 1024 * MIB }], { rowGroupSize: 128 * MIB }]],
  ['emptyTasks', [[real('spark-no-rows.parquet')]], 'has a file with no rows', [[real('spark-one-group.parquet')]]],
  ['hugeGroup', [[laidOut([MIB, 600 * MIB, MIB])]], 'It is row group 1 of secret0.', [[laidOut([600 * MIB, 600 * MIB])]]],
  ['fewerGroupsThanCores', [[laidOut([64 * MIB, 64 * MIB])], { cores: 8 }], 'There are 2 row groups for 8 cores.', [[laidOut([64 * MIB, 64 * MIB])], { cores: 2 }]],
  ['smallerSplitsAddNoRows', [[real('spark-one-group.parquet')]], 'no more tasks with rows', [[real('spark-one-group.parquet')], { conf: noCost }]],
  ['belowParallelism', [[laidOut([500, 500])]], 'does not cut finer', [[real('spark-one-group.parquet')]]],
])('%s is found just where its rule holds (case %#)', async ([code, having, words, lacking]) => {
  const found = async (given) => (await reportOf(scenarioOf(...given))).findings.filter((finding) => finding.code === code)
  expect((await found(having)).map(findingText)).toEqual([expect.stringContaining(words)])
  expect(await found(lacking)).toEqual([])
})

test('a model gives no rows, leaves a footer alone, and costs the map no more for thousands of files', async () => {
  const listed = Array(5000).fill({ size: 512 * MIB })
  const scenario = scenarioOf(listed, { rowGroupSize: 256 * MIB })
  const session = sessionOf(scenario)
  expect(await groups.tasks(session, null, UNHURRIED)).toMatchObject({ withRows: 10_000, empty: 10_000, isModel: true })
  const lanes = (await pictureOf(session)).groups
  expect(lanes.groups.length + lanes.rows.length).toBeLessThan(600)
  expect([sum(lanes.rows, 'emptyCount'), sum(lanes.groups, 'count')]).toEqual([10_000, 10_000])
  expect(await groups.tasks(sessionOf(scenarioOf(listed)), null, UNHURRIED)).toMatchObject({
    empty: 0,
    unknown: 20_000,
  })
  expect(await rowsOf(scenarioOf([{ size: 9 }], { rowGroupSize: 3 }))).toEqual([undefined])
  expect(await groups.tasks(sessionOf({ ...UNEVEN, rowGroupSize: 3 }), null, UNHURRIED)).toMatchObject({
    empty: 2,
    isModel: false,
  })
})

test('a task that fails is not called empty, and one that skips its file is', async () => {
  const tasksOf = (conf) => groups.tasks(sessionOf(scenarioOf([{ text: 'no footer here' }], { conf })), null, UNHURRIED)
  expect(await tasksOf({})).toMatchObject({ empty: 0, unknown: 1 })
  expect(await tasksOf({ 'spark.sql.files.ignoreCorruptFiles': true })).toMatchObject({ empty: 1, unknown: 0 })
})

test.for([true, false])('a shared layout gives the same rows, and columns only with names (%s)', async (names) => {
  const session = sessionOf(UNEVEN)
  const shown = { namespace: session.home.namespace, conf: session.current.conf, input: session.current.input }
  const share = async (included) =>
    parseScenario(JSON.parse(JSON.stringify(await capture(shown, included, 'link', UNHURRIED))))
  const shared = await share({ names, content: false, layouts: true })
  expect(await rowsOf(shared)).toEqual([300, 55, 150, 0, 0])
  const [{ layout, base64 }] = shared.files
  expect([base64, Object.keys(layout.groups[0]).sort()]).toEqual([undefined, ['decidingByte', 'end', 'rows', 'start']])
  expect(layout.columns.length > 0).toBe(names)
  expect(fileWords(shared.files[0])).toContain('row counts of 5 groups (505 in all)')
  for (const { name } of layout.columns) expect(fileWords(shared.files[0])).toContain(`column ${name} `)
  expect((await share({ names, content: false })).files[0].layout).toBeUndefined()
  expect(await rowsOf(await share({ names, content: true, layouts: true }))).toEqual([300, 55, 150, 0, 0])
})

test('a layout must go with a size and fit in it', () => {
  const { layout, size } = laidOut([10])
  expect(() => scenarioOf([{ layout, size: size - 1 }])).toThrow('must lie within its size')
  expect(() => scenarioOf([{ layout, text: 'a' }])).toThrow('a layout goes with size')
})
