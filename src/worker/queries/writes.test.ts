import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { HDFS } from '../../core/fs/namespace'
import { namespaceOf } from '../../core/fs/scenario-files'
import { UNHURRIED } from '../../core/model/job'
import { setupOf } from '../../core/model/scenario'
import { parseScenario } from '../../core/model/schema'
import { MAX_FILE_GROUPS } from '../../core/output/write/flow'
import { MAX_TASK_GROUPS } from '../../core/output/write/tasks'
import { loadReader } from '../../core/readers/readers'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { findingText } from '../../wording/findings/findings'
import { Session } from '../session'
import * as writes from './writes'

const MiB = 2 ** 20
const coalesce = (count) => ({ op: 'coalesce', count })
const repartition = (count, columns?) => ({ op: 'repartition', count, columns })
const byDay = { path: `${HDFS}/out`, partitionBy: ['day'] }

/** A number stands for the size of a listed file. */
async function open(contents, { read, ...rest }: Record<string, object | number | undefined> = {}) {
  const files = Object.entries(contents).map(([name, content]) => ({
    path: `${HDFS}/in/${name}`,
    ...(typeof content === 'number' ? { size: content } : { text: content }),
  }))
  const given = { files, cores: 4, read: { api: 'dataFrame', path: `${HDFS}/in`, ...(read as object) }, ...rest }
  const setup = setupOf(parseScenario(JSON.parse(JSON.stringify(given))))
  const session = new Session(() => {})
  session.home = new MemoryWorkspace(namespaceOf(files))
  await loadReader(setup)
  session.configure(setup)
  return {
    planned: () => writes.planned(session, null, UNHURRIED),
    files: (first, count) => writes.files(session, { first, count }, UNHURRIED),
    columns: () => writes.columns(session),
    sentences: async () => (await writes.findings(session, null, UNHURRIED)).findings.map(findingText),
    propose: async (goal) => (await writes.propose(session, goal, UNHURRIED)).proposals,
  }
}

const rows = (count) => 'a row\n'.repeat(count)
const days = (count, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, day) => [`day=${day + 1}/f`, content]))
const sum = (items, field) => items.reduce((total, item) => total + item[field], 0)
const LONG_LINE = { a: `${'x'.repeat(50)}\ny\n` }
const TINY_SPLITS = { conf: { 'spark.sql.files.maxPartitionBytes': '10' } }

describe('the plan', () => {
  test('a DataFrame writes no file for an empty task, and saveAsTextFile does', async () => {
    const write = await (await open(LONG_LINE, TINY_SPLITS)).planned()
    expect(write).toMatchObject({ call: 'write', tasks: { max: 6 }, files: { min: 2, max: 2 }, emptyFileCount: 0 })
    const save = await (await open(LONG_LINE, { ...TINY_SPLITS, save: { path: '/out' } })).planned()
    expect(save).toMatchObject({ call: 'saveAsTextFile', files: { min: 6, max: 6 }, emptyFileCount: 4 })
    expect(save.sizes).toMatchObject({ min: 0, max: 51, total: 53 })
  })

  test('files are listed from any place', async () => {
    const app = await open(days(2, rows(5)), { steps: [coalesce(1)], write: { ...byDay, maxRecordsPerFile: 2 } })
    expect(await app.files(2, 2)).toEqual([
      { folder: 'day=1', task: 0, nth: 2, rows: 1, bytes: 6 },
      { folder: 'day=2', task: 0, nth: 0, rows: 2, bytes: 12 },
    ])
    expect(await app.columns()).toEqual({ folderColumns: [{ name: 'day', valueCount: 2 }], dataColumns: ['value'] })
  })

  test('a listing of 100,000 output files has a likely count, sizes and a small flow', async () => {
    const { files, sizes, flow, uncertainties } = await (
      await open(days(500, 100 * MiB), { read: { format: 'parquet' }, steps: [repartition(200)], write: byDay })
    ).planned()
    expect(files).toEqual({ min: 500, max: 100_000, likely: 100_000 })
    expect(uncertainties).toEqual(['roundRobin', 'noBytes'])
    expect(sizes).toMatchObject({ median: MiB / 2, total: 50_000 * MiB })
    expect(sum(flow.files, 'fileCount')).toBe(100_000)
    expect(flow.files.length).toBeLessThanOrEqual(MAX_FILE_GROUPS)
    for (const { groups } of flow.stages) expect(groups.length).toBeLessThanOrEqual(MAX_TASK_GROUPS)
  })

  test('without a number of values or of rows there is no top and no likely count', async () => {
    for (const write of [{ partitionBy: ['country'] }, { maxRecordsPerFile: 10 }]) {
      const app = await open({ a: 10 * MiB }, { read: { format: 'csv' }, write: { path: '/out', ...write } })
      expect((await app.planned()).files).toEqual({ min: 1, max: Infinity })
    }
  })

  test.for(['textFile', 'dataFrame'])('a plain %s job of billions of splits is planned', async (api) => {
    const app = await open(
      { a: 2 ** 50, b: 2 ** 40 + MiB },
      { read: { api }, conf: { 'dfs.blocksize': '256k', 'spark.sql.files.maxPartitionBytes': '256k' } },
    )
    const { files, sizes, flow } = await app.planned()
    expect(files.likely).toBe(2 ** 32 + 2 ** 22 + 4)
    expect(sizes).toMatchObject({ median: MiB / 4, total: 2 ** 50 + 2 ** 40 + MiB })
    expect(sum(flow.files, 'fileCount')).toBe(files.likely)
  })

  test.for([1, 3])('many tasks of unequal size keep their sizes when %i make a file', async (joined) => {
    const sizeOf = (nth) => 1000 + ((nth * 7919) % 90_000)
    const names = Array.from({ length: 66_000 }, (_, nth) => [`f${100_000 + nth}`, sizeOf(nth)])
    const steps = joined > 1 ? [coalesce(names.length / joined)] : undefined
    const app = await open(Object.fromEntries(names), { read: { api: 'textFile' }, steps })
    const expected = Array.from({ length: names.length / joined }, (_, task) =>
      sum(names.slice(task * joined, (task + 1) * joined), 1),
    )
    expect((await app.files(15_000, 50)).map(({ bytes }) => bytes)).toEqual(expected.slice(15_000, 15_050))
    const { sizes, flow } = await app.planned()
    const [group] = flow.stages.at(-1)!.groups.slice(3)
    expect(group.bytes).toBeCloseTo(
      expected.slice(group.first, group.first + group.count).reduce((a, b) => a + b),
      0,
    )
    expected.sort((a, b) => a - b)
    for (const [name, at] of [
      ['min', 0],
      ['median', expected.length / 2],
      ['max', -1],
    ] as const)
      expect(Math.abs(sizes![name] / expected.at(at)! - 1)).toBeLessThan(0.01)
    expect(sizes!.total).toBe(sum(names, 1))
  })

  test.for([
    [{ a: '"id","a, b"\n1,2\n' }, {}, ['id', 'a, b']],
    [{ a: '# note\n\nid;;ID\n' }, { comment: '#', sep: ';', mode: 'PERMISSIVE' }, ['id0', '_c1', 'ID2']],
    [days(150, 'id,name\n1,x\n'), { multiLine: 'false' }, ['id', 'name']],
    [{ a: 'id,name\n', b: 'id,other\n' }, {}, undefined],
    [{ a: '"i""d",name\n' }, {}, undefined],
  ] as const)('the header of CSV files names the columns (%#)', async ([contents, options, names]) => {
    const app = await open(contents, { read: { format: 'csv', options: { header: 'true', ...options } } })
    expect((await app.columns()).dataColumns).toEqual(names)
  })

  test('too many tasks are refused', async () => {
    const app = await open(days(1, 10), { steps: [repartition(1_000_001)] })
    await expect(app.planned()).rejects.toMatchObject({ refusal: { code: 'tooManyToPlan' } })
  })

  test('every column of the flow carries all of the bytes', async () => {
    const count = fc.integer({ min: 1, max: 30 })
    const columns = fc.constantFrom(undefined, ['day'], ['id'], ['day', 'id'])
    const step = fc.oneof(
      count.map(coalesce),
      fc.tuple(count, columns).map(([n, names]) => repartition(n, names)),
    )
    const content = fc.oneof(
      count.map(rows),
      count.map((size) => size * 10),
    )
    await fc.assert(
      fc.asyncProperty(
        count,
        content,
        fc.array(step, { maxLength: 2 }),
        columns,
        async (n, each, steps, partitionBy) => {
          const read = { format: 'csv', schema: 'id string, other string' }
          const call = { read, steps, valueCounts: { id: 1 + (n % 3) }, write: { path: '/out', partitionBy } }
          const { flow } = await (await open(days(n, each), { ...TINY_SPLITS, ...call })).planned()
          const total = n * (typeof each === 'number' ? each : each.length)
          const parts = flow.stages.flatMap(({ groups, links }, nth) => (nth > 0 ? [groups, links] : [groups]))
          for (const part of [...parts, flow.links, flow.files]) expect(sum(part, 'bytes')).toBeCloseTo(total, 3)
        },
      ),
      { seed: 15, numRuns: 40 },
    )
  })
})

describe('findings', () => {
  test.for([
    [{ steps: [repartition(10)], write: byDay }, /^The job writes 30 small files.*one file in each folder\.$/],
    [{ write: { path: '/out', maxRecordsPerFile: 2 } }, /^The job writes 60 small files.*a higher limit/],
    [{ steps: [repartition(8, ['day'])] }, /^\d of 8 tasks get no rows\. .* there are 3 values\./],
    [{ steps: [repartition(8, ['value'])], valueCounts: { value: 2 } }, /^At least 6 of 8 tasks get no rows\./],
    [{ steps: [coalesce(1)] }, /^One task reads all 720 B\. .* 3 partitions .* repartition\(1\)/],
    [{ steps: [repartition(2)], save: { path: '/out' } }, /^Which lines go to which part is only a model\./],
    [{ steps: [coalesce(1), repartition(2)] }, /^Spark leaves out coalesce\(1\)\./],
  ])('%j', async ([setup, sentence]) => {
    expect((await (await open(days(3, rows(40)), setup)).sentences())[0]).toMatch(sentence)
  })

  test('empty parts are counted, and a sound job has no finding', async () => {
    const app = await open(LONG_LINE, { ...TINY_SPLITS, save: { path: '/out' } })
    expect(await app.sentences()).toEqual([expect.stringMatching(/^4 part files have no record\./)])
    expect(await (await open(days(30, 100 * MiB), { write: byDay })).sentences()).toEqual([])
  })
})

describe('proposals', () => {
  test('a count is met by a coalesce where the cores stay busy, and otherwise first by a repartition', async () => {
    const app = await open(days(40, 120 * MiB))
    const stepsFor = async (count) => (await app.propose({ kind: 'count', count })).map(({ steps }) => steps)
    expect(await stepsFor(8)).toEqual([[coalesce(8)], [repartition(8)]])
    expect(await stepsFor(2)).toEqual([[repartition(2)], [coalesce(2)]])
    expect(await stepsFor(90)).toEqual([[repartition(90)]])
  })

  test('fewer files than folders can only be approached', async () => {
    const proposals = await (await open(days(5, rows(9)), { write: byDay })).propose({ kind: 'count', count: 2 })
    expect(proposals[0]).toMatchObject({ isMet: false, files: { min: 5, max: 5 } })
  })

  test('a size is met, by a limit on rows where folders differ', async () => {
    const [best] = await (await open(days(40, 120 * MiB))).propose({ kind: 'size', bytes: 480 * MiB })
    expect(best).toMatchObject({ steps: [coalesce(10)], medianBytes: 480 * MiB, isMet: true })
    const uneven = await open({ ...days(3, rows(10)), 'day=9/f': rows(100) }, { write: byDay })
    expect(await uneven.propose({ kind: 'size', bytes: 60 })).toContainEqual(
      expect.objectContaining({ write: { ...byDay, maxRecordsPerFile: 10 }, files: { min: 13, max: 13, likely: 13 } }),
    )
  })

  test('one file in each folder lifts the limit on rows, and gives that when it is applied', async () => {
    const setup = {
      read: { format: 'csv' },
      conf: { 'spark.sql.files.maxRecordsPerFile': '5' },
      valueCounts: { country: 7 },
      write: { path: '/out', partitionBy: ['country'] },
    }
    const [{ steps, write }] = await (await open(days(8, 100 * MiB), setup)).propose({ kind: 'onePerFolder' })
    expect(steps).toEqual([{ op: 'repartition', columns: ['country'] }])
    const { files } = await (await open(days(8, 100 * MiB), { ...setup, steps, write })).planned()
    expect(files).toMatchObject({ min: 7, max: 7 })
  })
})
