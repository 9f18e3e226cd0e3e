import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseLines } from '../../e2e/spark/lines.mjs'
import { preferredLocations } from '../core/readers/preferred-locations'
import { UNHURRIED } from '../core/model/job'
import { setupOf } from '../core/model/scenario'
import { formatCount } from '../core/model/sizes'
import { linesOf } from '../core/test-support'
import { GLOSSARY } from '../ui/terms/glossary'
import * as queries from '../worker/queries/lessons'
import * as save from '../worker/queries/save'
import { show } from '../worker/queries/temporary'
import { Session } from '../worker/session'
import { choicesOf, hasOtherChanges, judge } from './judge'
import { scenariosOf } from './lesson'
import { LESSONS } from './lessons'

const cases = parseLines(readFileSync(new URL('../../e2e/spark/cases/lessons.jsonl', import.meta.url), 'utf8'))
const recorded = cases.map(({ scenario }) => JSON.stringify({ ...scenario, name: undefined }))

const plural = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`

const SLIDER_KEYS = {
  blockSize: 'dfs.blocksize',
  minSize: 'mapreduce.input.fileinputformat.split.minsize',
  maxPartitionBytes: 'spark.sql.files.maxPartitionBytes',
}

function moved(setup, sliders) {
  const { minPartitions = setup.read.minPartitions, ...sizes } = sliders
  const conf = Object.fromEntries(Object.entries(sizes).map(([name, value]) => [SLIDER_KEYS[name] ?? name, `${value}`]))
  return { ...setup, conf: { ...setup.conf, ...conf }, read: { ...setup.read, minPartitions } }
}

/** A step, numbered as on the screen, with a worker's session behind it. */
async function open(lessonNumber, stepNumber) {
  const lesson = LESSONS[lessonNumber - 1]
  const step = lesson.steps[stepNumber - 1]
  const scenarios = scenariosOf(lesson, step)
  const session = new Session(() => {})
  void show(session, { files: scenarios.before.files, isExample: false })
  const facts = await queries.step(session, scenarios, UNHURRIED)
  const firstLook = { tab: 'splits', split: 1, ...step.look }

  async function judged(setup, look = { ...firstLook, ...step.solution?.look }) {
    session.configure(setupOf(setup))
    return judge(step, { ...look, facts: await queries.now(session, null, UNHURRIED) }, facts)
  }
  async function saved(setup, path = setup.save.path) {
    session.configure(setupOf(setup))
    await save.run(session, { path }, UNHURRIED)
    return { ...setup, save: { path } }
  }
  return { ...scenarios, scenarios, step, session, facts, firstLook, judged, saved }
}

const STEPS = LESSONS.flatMap(({ steps }, lesson) => steps.map((_, step) => [lesson + 1, step + 1]))

test.for(STEPS)('lesson %i, step %i is recorded, and its solution answers it', async (numbers) => {
  const { step, before, after, facts, firstLook, judged, saved } = await open(...numbers)
  for (const scenario of [before, after]) expect(recorded).toContain(JSON.stringify(scenario))

  expect(await judged(before, firstLook)).toBeUndefined()
  const judgement = await judged(step.solution ? after : await saved(after))
  expect(judgement.kind).toBe('answered')
  expect(await judged(before, firstLook).then(Boolean)).toBe(!step.solution)

  const text = [step.ask, step.task].map((words) => words(facts.before, facts.after)).join() + judgement.explanation
  expect(text).not.toMatch(/undefined|NaN/)
  for (const [, term] of text.matchAll(/\]\((\w+)\)/g)) expect(GLOSSARY).toHaveProperty(term)
  expect(text.replace(/`[^`]+`/g, '')).not.toMatch(/[\\{}#`]/)
  expect(choicesOf(step, facts)).toContain(judgement.answer)
  expect(choicesOf(step, facts).length).toBeGreaterThan(2)
})

describe('wherever the sliders stand', () => {
  // What the screen shows, worked out from the plan and the plain reader rather than from a lesson's facts.
  const splitsIn = ({ plan: { splits } }) => Array.from({ length: splits.count }, (_, index) => splits.at(index))
  async function recordsIn(snapshot) {
    const lines = await Promise.all(splitsIn(snapshot).map((split) => linesOf(split, snapshot.reading.format)))
    return lines.map((each) => each.filter(({ fate }) => fate === 'record'))
  }
  const headline = ({ plan }) => plan.packing.partitionCount
  const splitSize = ({ plan }) => plural(plan.splits.splitSizeOf(0), 'byte')
  const blocks = ({ input, conf }) => Math.ceil(input.totalSize / conf.setup.conf['dfs.blocksize'])
  const records = async (snapshot) => (await recordsIn(snapshot)).flat().length
  async function busyTasks({ plan, reading, input }) {
    const { groups } = await reading.format.layoutOf(input.files[0])
    const owners = splitsIn({ plan }).filter(({ start, length }) =>
      groups.some(({ decidingByte }) => decidingByte >= start && decidingByte < start + length),
    )
    return new Set(owners.map(({ index }) => plan.packing.partitionOf(index))).size
  }
  // Each file has one line, which its first split reads.
  const foldersByTask = ({ plan }) =>
    new Set(
      splitsIn({ plan })
        .filter(({ start }) => start === 0)
        .map(({ index, file }) => `${plan.packing.partitionOf(index)} ${/day=\d/.exec(file.path)}`),
    ).size
  const hosts = (partition) => (snapshot) =>
    preferredLocations(snapshot.plan, partition, snapshot.conf).sort().join(' and ')

  /** The steps that are missing here ask for a rule, whose answer no slider changes. */
  const SHOWN = {
    '1,1': headline,
    '1,2': blocks,
    '2,1': splitSize,
    '2,2': headline,
    '2,3': splitSize,
    '3,2': headline,
    '4,2': async (snapshot) => (await recordsIn(snapshot))[1][0].key,
    '5,1': async (snapshot) => (await recordsIn(snapshot)).at(-1).length,
    '5,2': records,
    '6,1': headline,
    '6,2': headline,
    '7,1': headline,
    '7,2': async (snapshot) => (await recordsIn(snapshot)).filter(({ length }) => length > 0).length,
    '8,2': ({ input }) => input.files.length,
    '9,1': hosts(1),
    '9,2': hosts(0),
    '10,1': headline,
    '11,1': headline,
    '11,2': headline,
    '12,1': records,
    '13,1': busyTasks,
    '13,2': busyTasks,
    '14,2': headline,
    '15,1': headline,
    '16,1': foldersByTask,
  }

  const logScale = (from, to) => fc.integer({ min: from * 32, max: to * 32 }).map((at) => Math.round(2 ** (at / 32)))
  const sometimes = (values) => fc.record(values, { requiredKeys: [] })
  const SMALL = sometimes({ blockSize: logScale(0, 10), minSize: logScale(0, 11), minPartitions: logScale(0, 9) })
  const COMPRESSED = sometimes({ blockSize: logScale(6, 13), minSize: logScale(0, 13), minPartitions: logScale(0, 5) })
  const LARGE = sometimes({ maxPartitionBytes: logScale(10, 31), 'spark.sql.files.openCostInBytes': logScale(0, 28) })

  const TABLE = sometimes({ maxPartitionBytes: logScale(4, 13), 'spark.sql.files.openCostInBytes': logScale(0, 23) })

  test.for(STEPS)('a verdict in lesson %i, step %i gives the answer that the screen shows', async (numbers) => {
    const { step, after, session, facts, judged, saved } = await open(...numbers)
    const sliders = { 7: COMPRESSED, 11: LARGE, 13: TABLE, 14: TABLE, 15: LARGE, 16: TABLE }[numbers[0]] ?? SMALL
    let [metCount, saveCount] = [0, 0]
    await fc.assert(
      fc.asyncProperty(sliders, async (values) => {
        const setup = moved(after, values)
        const judgement = await judged(step.solution ? setup : await saved(setup, `/out-${saveCount++}`))
        if (!judgement) return
        if (Object.keys(values).length > 0) metCount++
        expect(judgement.explanation).toMatch(/\.$/)
        expect(judgement.explanation).not.toMatch(/undefined|NaN|(?<![\d,.])1 (byte|split|partition|record)s/)
        const right = String(step.answer(facts.after))
        const shown = String((await SHOWN[numbers]?.(session.current)) ?? right)
        expect(judgement).toMatchObject(
          shown === right ? { kind: 'answered', answer: shown } : { kind: 'otherSettings' },
        )
      }),
      { seed: 12, numRuns: step.solution && numbers[0] !== 7 && numbers[0] < 13 ? 120 : 20 },
    )
    expect(metCount).toBeGreaterThan(0)
  })

  test('lesson 12 says that a record is read twice only when one is', async () => {
    const { before, session, judged } = await open(12, 1)
    for (let blockSize = 1; blockSize <= 60; blockSize++) {
      const judgement = await judged(moved(before, { blockSize }))
      const ends = (await recordsIn(session.current)).flat().map(({ end }) => end)
      expect([blockSize, !!judgement]).toEqual([blockSize, new Set(ends).size < ends.length])
    }
  })
})

test.for([
  [70, '4 partitions'],
  [65, '5 partitions'],
])('minSize %i meets the goal of lesson 2, step 2, but grades no prediction about 150', async ([minSize, count]) => {
  const { before, judged } = await open(2, 2)
  const judgement = await judged(moved(before, { minSize }))
  expect(judgement).toEqual({ kind: 'otherSettings', explanation: expect.stringContaining(count) })
})

test('the released lessons keep the ids and the steps under which progress is stored', () => {
  expect(LESSONS.slice(0, 12).map(({ id, steps }) => `${id} ${steps.length}`)).toEqual([
    'blocks-and-splits 2',
    'split-size 3',
    'slack 2',
    'crossing-line 2',
    'empty-partition 2',
    'small-files 2',
    'gzip-and-bzip2 2',
    'which-files 2',
    'locality 2',
    'commit 2',
    'spark-read 2',
    'read-twice 2',
  ])
})

test.for([
  [13, 1, 1],
  [14, 1, 5],
  [14, 2, 1],
  [15, 1, 4],
  [15, 2, 8],
  [16, 1, 24],
  [16, 2, 6],
])('lesson %i, step %i has the answer %i, on which its explanation rests', async ([lesson, number, answer]) => {
  const { step, facts } = await open(lesson, number)
  expect(step.answer(facts.after)).toBe(answer)
})

test('lesson 9 judges the partition that is selected', async () => {
  const { after, firstLook, judged } = await open(9, 2)
  expect(firstLook.split).toBe(0)
  expect(await judged(after, { tab: 'tasks', split: 1 })).toBeUndefined()
  expect(await judged(moved(after, { minSize: 512 }), { tab: 'tasks', split: 1 })).toBeDefined()
})

test.for([2 ** 16, 1])('lesson 11 notices pieces of %i bytes', async (maxPartitionBytes) => {
  const { before, session, judged } = await open(11, 2)
  const { explanation } = await judged(moved(before, { maxPartitionBytes }))
  expect(session.current.plan.splits.count).toBeGreaterThan(10_000)
  expect(explanation).toContain(plural(session.current.plan.packing.partitionCount, 'partition'))
})

test.for(['/mine', 'mine', 'hdfs:///mine/', 'file:/tmp/mine'])('lesson 10 notices a save to %s', async (path) => {
  const { before, judged, saved } = await open(10, 1)
  expect(await judged(await saved(before, path))).toMatchObject({ kind: 'answered', answer: '5' })
})

test('lesson 10 describes the save that was made, whatever has changed since', async () => {
  const { before, judged, saved } = await open(10, 1)
  await saved(before)
  expect((await judged(moved(before, { blockSize: 16 }))).explanation).toMatch(/^5 part files/)
  expect(await judged({ ...before, save: { path: 'nowhere://' } })).toBeUndefined()

  const second = await open(10, 2)
  await second.saved(moved(second.before, { 'mapreduce.fileoutputcommitter.algorithm.version': 1 }))
  expect(await second.judged(second.before)).toBeUndefined()
})

test('another reader or delimiter meets no goal', async () => {
  const { before, judged } = await open(12, 2)
  expect(await judged({ ...before, read: { ...before.read, api: 'wholeTextFiles' } })).toBeUndefined()
  const first = await open(12, 1)
  expect(await first.judged(moved(first.before, { 'textinputformat.record.delimiter': '\n' }))).toBeUndefined()
})

test('a file that was edited, even to the same size, gets no explanation', async () => {
  const { after, session, judged } = await open(4, 1)
  const [file] = after.files
  await show(session, { files: [{ ...file, text: file.text.replaceAll('\n', ' ') }], isExample: false })
  expect(await judged(after)).toEqual({ kind: 'otherFiles' })
})

test('only changes that a step does not ask for are other changes', async () => {
  const { before, scenarios } = await open(2, 2)
  expect(hasOtherChanges({ ...moved(before, { minSize: 3 }), save: { path: '/a' } }, scenarios)).toBe(false)
  expect(hasOtherChanges(moved(before, { blockSize: 3 }), scenarios)).toBe(true)
  expect(hasOtherChanges({ ...before, read: { ...before.read, api: 'dataFrame' } }, scenarios)).toBe(true)
})
