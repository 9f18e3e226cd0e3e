import { expect, test, vi } from 'vitest'
import { reportOf } from '../../cli/report'
import { UNHURRIED } from '../../core/model/job'
import { setupOf } from '../../core/model/scenario'
import { parseScenario } from '../../core/model/schema'
import { dataFrame } from '../../core/readers/data-frame/data-frame'
import { loadReader } from '../../core/readers/readers'
import { capture } from '../../share/capture'
import { Session } from '../session'
import * as paths from './paths'
import { code, filterDraft } from './readers'

const FILES = ['Basel', 'Bern', 'Chur'].flatMap((stop, nth) =>
  [9, 10].map((hour) => ({ path: `hdfs://nn/t/stop=${stop}/hour=${hour}/f`, size: (hour + nth) * 2 ** 23 })),
)

async function sessionWith(filter) {
  const session = new Session(() => {})
  for (const { path, size } of FILES) session.home.namespace.put(path, { type: 'file', origin: 'listed', size })
  async function where(filter, conf = {}) {
    const setup = setupOf(parseScenario({ files: [], conf, read: { format: 'parquet', path: 'hdfs://nn/t', filter } }))
    await loadReader(setup)
    session.configure(setup)
    return session.current.input
  }
  await where(filter)
  return { session, where }
}

test('a new filter lists nothing again, and a slider step filters nothing again', async () => {
  const { session, where } = await sessionWith('hour = 9')
  await paths.overview(session, { first: 0, count: 1 }, UNHURRIED)
  const list = vi.spyOn(dataFrame, 'list')
  const input = await where("stop > 'Basel'")
  expect((await paths.overview(session, { first: 0, count: 1 }, UNHURRIED)).groups).toEqual({ kept: 4, pruned: 2 })
  expect(await where("stop > 'Basel'", { 'spark.sql.files.maxPartitionBytes': '1m' })).toBe(input)
  expect(await filterDraft(session, { text: 'hour = 10', caret: 0 })).toMatchObject({
    fileCounts: { kept: 3, listed: 6 },
  })
  expect(list).not.toHaveBeenCalled()
  list.mockRestore()
})

test('the tree closes the highest folder in which everything is pruned', async () => {
  const { session } = await sessionWith("stop = 'Bern' AND hour = 9")
  const { rows } = await paths.tree(session, { view: { opened: {} }, first: 0, count: 20 }, UNHURRIED)
  expect(rows.filter(({ depth }) => depth > 1).map(({ name, group }) => [name, group])).toEqual([
    ['stop=Basel', 'pruned'],
    ['stop=Bern', undefined],
    ['hour=10', 'pruned'],
    ['hour=9', undefined],
    ['f', 'kept'],
    ['stop=Chur', 'pruned'],
  ])
})

test('copied code has the filter as text in every language', async () => {
  const { session } = await sessionWith('stop != "$x\\\\"')
  const snippets = Object.values(await code(session, null, UNHURRIED)).flatMap((value) =>
    typeof value === 'object' ? Object.values(value) : value,
  )
  const calls = snippets.filter((text) => typeof text === 'string' && text.includes('spark.read'))
  expect(calls.length).toBeGreaterThan(1)
  for (const text of calls) expect(text).toContain(String.raw`.where("stop != \"$x\\\\\"")`)
})

test.for(["stop != 'Bern' AND price > 777", "stop = 'Sion'"])(
  'a link without names plans %s alike, and hides it',
  async (filter) => {
    const { session } = await sessionWith(filter)
    const { conf, input } = session.current
    const shown = { namespace: session.home.namespace, conf, input }
    const [named, neutral] = await Promise.all(
      [true, false].map((names) => capture(shown, { names, content: false }, 'link', UNHURRIED)),
    )
    const planOf = async (scenario) =>
      (await reportOf(scenario)).partitions.map(({ splits }) => splits.map(({ start, length }) => [start, length]))
    expect(named.read.filter).toBe(filter)
    expect(JSON.stringify(neutral)).not.toMatch(/stop|hour|price|777|Basel|Bern|Chur|Sion/)
    expect(await planOf(neutral)).toEqual(await planOf(named))
  },
)
