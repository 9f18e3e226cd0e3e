import { expect, test } from 'vitest'
import { reportOf } from '../cli/report'
import { UNHURRIED } from '../core/model/job'
import { setupOf } from '../core/model/scenario'
import { parseScenario } from '../core/model/schema'
import { parseCourseFragment, parseFragment, printCourseFragment, printFragment, withoutEmbed } from '../share/fragment'
import { answer } from '../worker/queries/lessons'
import { show } from '../worker/queries/temporary'
import { Session } from '../worker/session'
import { practiceScenario, TOPICS } from './practice'

async function answerTo(scenario, question) {
  const session = new Session(() => {})
  await show(session, { files: scenario.files, isExample: false })
  return answer(session, { setup: setupOf(scenario), question }, UNHURRIED)
}

test.for(Object.keys(TOPICS))('exercises on %s vary, and are graded as explain counts', async (name) => {
  const topic = TOPICS[name]
  const counts = new Set()
  for (let seed = 1; seed <= 20; seed++) {
    const scenario = parseScenario(practiceScenario(topic, seed))
    const report = await reportOf(scenario)
    const count = topic.question === 'files' ? report.result.length : report.partitionCount
    expect(await answerTo(scenario, topic.question)).toEqual({ min: count, max: count })
    counts.add(count)
  }
  expect(counts.size).toBeGreaterThan(3)
})

test('a seed that was handed out makes the same exercise', () => {
  const made = Object.values(TOPICS).map((topic) => {
    const { files, conf, read, cores, steps } = practiceScenario(topic, 7)
    const names = files.map(({ path, size }) => `${path.split('/').at(-1)} ${size / 2 ** 20}`)
    return [names, Object.values(conf).slice(1), read.minPartitions, cores, steps?.map(Object.values)].join(' | ')
  })
  expect(made).toMatchInlineSnapshot(`
    [
      "events.log 1200 | 134217728 | 12 | 4 | ",
      "day-1.log 604,day-2.log 609 | 209715200 | 1 | 4 | ",
      "day-1.log.gz 500,day-2.log 500,day-3.log.gz 20,day-4.log 500 | 134217728 | 1 | 4 | ",
      "day-1.log 60,day-2.log 200,day-3.log 4,day-4.log 200,day-5.log 28,day-6.log 4 | 67108864 |  | 8 | ",
      "events.log 1000 | 134217728 | 1 | 4 | coalesce,20",
    ]
  `)
})

test('an exercise’s answer can be a failure or a range, and rows are counted for it', async () => {
  const files = [{ path: 'file:///in/a.csv', text: 'a\n"1\n2"\n3\n4\n' }]
  const read = { format: 'csv', path: '/in', options: { header: 'true', multiLine: 'true' } }
  const filesOf = (more) => answerTo(parseScenario({ files, read, ...more }), 'files')
  expect(await answerTo(parseScenario({ files, read: { path: '/none' } }), 'partitions')).toBe('fails')
  expect(await filesOf({ write: { path: '/out', maxRecordsPerFile: 1 } })).toEqual({ min: 3, max: 3 })
  const steps = [{ op: 'repartition', count: 2, columns: ['a'] }]
  const { min, max } = await filesOf({ steps, write: { path: '/out' } })
  expect(min).toBeLessThan(max)
})

test('links name a lesson’s step, a seed or a question, also as mail programs escape them', () => {
  const step = { kind: 'lesson', name: 'split-size', number: 2 }
  for (const hash of [printCourseFragment(step, true), '#embed&amp;lesson%3Dsplit-size%2F2.'])
    expect(parseCourseFragment(hash)).toEqual({ ...step, isEmbed: true })
  expect(parseCourseFragment('#lesson=slack')).toMatchObject({ number: 1, isEmbed: false })
  expect(parseCourseFragment('#v1=lesson')).toBeUndefined()
  const exercise = printFragment('Ab', true, 'files')
  expect(parseFragment(exercise)).toEqual({ isEmbed: true, question: 'files', version: '1', data: 'Ab' })
  expect(withoutEmbed(exercise)).toBe('#exercise=files&v1=Ab')
})
