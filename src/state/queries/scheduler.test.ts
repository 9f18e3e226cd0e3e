import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DRAG, MAX_IDLE_WAIT_MS, OVERDUE_MS, REST_MS, Scheduler } from './scheduler'
import { FakeClock } from './test-support'

/** A scheduler whose worker answers only when the test says so. */
function rig() {
  const clock = new FakeClock()
  const revisions = { scenario: 0, files: 0 }
  const [sent, open, renders] = [[], [], []]
  let rests = 0
  const scheduler = new Scheduler({
    clock,
    send: (name, args, options) =>
      new Promise((resolve) => {
        sent.push(name)
        open.push({ name, args, revision: revisions.scenario, resolve, ...options })
      }),
    onRest: () => rests++,
    render(updates) {
      renders.push([])
      updates()
    },
  })
  function step(changesFiles = false) {
    revisions.scenario++
    if (changesFiles) revisions.files++
    scheduler.advance({ ...revisions })
  }
  function watch(name, priority, follows?) {
    const seen = { reply: undefined, question: undefined, freshness: 'current' }
    const made = scheduler.watch(name, {
      priority: () => priority,
      follows,
      onReply(reply, question) {
        Object.assign(seen, { reply, question })
        renders.at(-1).push(name)
      },
      onFreshness: (freshness) => (seen.freshness = freshness),
    })
    made.ask('', () => null)
    return Object.assign(seen, made)
  }
  const question = (name) => open.find((one) => one.name === name)
  async function end(name, outcome) {
    open.splice(open.indexOf(question(name)), 1)[0].resolve(outcome)
    await Promise.resolve()
  }
  const answer = (name, value) => end(name, { kind: 'answered', answer: value })
  return { clock, scheduler, revisions, sent, open, renders, step, watch, question, end, answer, rests: () => rests }
}

test('nothing is asked until the workspace is open, and then in order of priority, not of subscription', async () => {
  const { clock, sent, step, watch, answer, rests } = rig()
  watch('findings', 'rest')
  watch('table', 'step')
  watch('map', 'map')
  expect(sent).toEqual([])
  step(true)
  expect(sent).toEqual(['map', 'table'])
  for (const name of ['map', 'table']) await answer(name, 1)
  clock.frame()
  clock.pass(REST_MS - 1)
  step()
  clock.pass(REST_MS - 1)
  expect([sent.length, rests()]).toEqual([4, 0])
  clock.pass(1)
  expect([sent.at(-1), rests()]).toEqual(['findings', 1])
})

test('a fast slider builds no queue, and the map still asks first', async () => {
  const { sent, step, watch, question, end } = rig()
  watch('table', 'step')
  watch('map', 'map')
  for (let nth = 0; nth < 50; nth++) step()
  expect(question('map').signal.aborted).toBe(true)
  await end('table', { kind: 'cancelled' })
  expect(sent).toEqual(['map', 'table'])
  await end('map', { kind: 'cancelled' })
  expect(sent).toEqual(['map', 'table', 'map', 'table'])
  expect(question('map')).toMatchObject({ revision: 50, isMoving: true })
})

test('the map is painted at once, and the others share one render that waits for it', async () => {
  const { clock, renders, step, watch, answer } = rig()
  for (const name of ['table', 'edge']) watch(name, 'step')
  watch('map', 'map')
  step()
  for (const name of ['map', 'table', 'edge']) await answer(name, 1)
  expect(renders).toEqual([['map']])
  step()
  clock.frame()
  expect(renders).toEqual([['map']])
  await answer('map', 2)
  clock.pass(0)
  expect(renders).toEqual([['map'], ['map'], ['table', 'edge']])
})

test('during a drag the others are asked and drawn ten times a second, and the map at every step', async () => {
  const { clock, sent, renders, open, step, watch, answer } = rig()
  watch('table', 'step')
  watch('map', 'map')
  for (let nth = 0; nth < 50; nth++) {
    step()
    while (open.length > 0) await answer(open[0].name, nth)
    clock.pass(10)
    clock.frame()
    clock.pass(10)
  }
  const timesOf = (all) => ['map', 'table'].map((name) => all.filter((one) => one === name).length)
  expect(timesOf(renders.flat())).toEqual([50, 10])
  expect(timesOf(sent)).toEqual([50, 11])
})

test('after a single step the others are drawn at the next frame', async () => {
  const { clock, step, watch, answer } = rig()
  const table = watch('table', 'step')
  for (const nth of [1, 2, 3]) {
    step()
    await answer('table', nth)
    clock.frame()
    expect(table.reply).toEqual({ answer: nth })
    clock.pass(DRAG.stepGapMs)
  }
})

test('the others are shown even if the map goes away unanswered', async () => {
  const { clock, step, watch, answer, end } = rig()
  const [map, table] = [watch('map', 'map'), watch('table', 'step')]
  step()
  await answer('table', 1)
  clock.frame()
  map.stop()
  await end('map', { kind: 'cancelled' })
  clock.pass(0)
  expect(table.reply).toEqual({ answer: 1 })
})

test('an answer to an older revision is outdated at once, and overdue soon after', async () => {
  const { clock, step, watch, answer } = rig()
  const [count, tree] = [watch('count', 'step'), watch('tree', 'step', 'files')]
  step(true)
  await answer('count', 1)
  await answer('tree', 1)
  clock.frame()
  step()
  expect([count.freshness, count.isCurrent(count.question)]).toEqual(['updating', false])
  clock.pass(OVERDUE_MS - 1)
  step()
  clock.pass(1)
  expect([count.freshness, tree.freshness]).toEqual(['overdue', 'current'])
  await answer('count', 2)
  clock.frame()
  expect(count).toMatchObject({ reply: { answer: 2 }, freshness: 'updating' })
  await answer('count', 3)
  clock.pass(DRAG.stepGapMs)
  clock.frame()
  expect(count).toMatchObject({ reply: { answer: 3 }, freshness: 'current' })
})

test('progress keeps an answer of its own revision, and no older one', async () => {
  const { clock, scheduler, step, watch, question, answer } = rig()
  const rows = watch('rows', 'step')
  step()
  await answer('rows', { isComplete: false })
  clock.frame()
  scheduler.retryIncomplete()
  question('rows').onProgress('some')
  clock.pass(DRAG.stepGapMs)
  clock.frame()
  expect(rows.reply).toEqual({ answer: { isComplete: false }, progress: 'some' })
  await answer('rows', { isComplete: true })
  clock.frame()
  scheduler.retryIncomplete()
  expect(question('rows')).toBeUndefined()
  step()
  question('rows').onProgress('other')
  clock.pass(DRAG.stepGapMs)
  clock.frame()
  expect(rows.reply).toEqual({ progress: 'other' })
})

test('a retry lets the open question finish, and then asks again', async () => {
  const { clock, scheduler, sent, step, watch, question, answer } = rig()
  watch('rows', 'step')
  step()
  scheduler.retryIncomplete()
  expect(question('rows').signal.aborted).toBe(false)
  await answer('rows', { isComplete: false })
  clock.frame()
  expect(sent).toEqual(['rows', 'rows'])
})

test('the failure of an older revision is never shown', async () => {
  const { clock, step, watch, end } = rig()
  const plan = watch('plan', 'step')
  step()
  step()
  await end('plan', { kind: 'failed', failure: 'old' })
  clock.frame()
  expect(plan.reply).toBeUndefined()
  await end('plan', { kind: 'failed', failure: 'new' })
  clock.frame()
  expect(plan.reply).toEqual({ failure: 'new' })
})

test('idle questions wait for a short count, but not for a long one', async () => {
  const { clock, step, watch, question, answer } = rig()
  watch('count', 'step')
  watch('chart', 'idle')
  step()
  clock.pass(REST_MS)
  expect(question('chart')).toBeUndefined()
  await answer('count', 1)
  await answer('chart', 1)
  clock.frame()
  step()
  clock.pass(REST_MS + MAX_IDLE_WAIT_MS - 1)
  expect(question('chart')).toBeUndefined()
  clock.pass(1)
  expect(question('chart').isMoving).toBe(false)
})

test('in any order of events, what is shown as current is, and everything is current in the end', async () => {
  const priorities = ['map', 'step', 'step', 'rest', 'idle']
  const event = fc.tuple(fc.constantFrom('step', 'reply', 'progress', 'frame', 'wait', 'retry', 'ask'), fc.nat(400))
  const holds = fc.asyncProperty(fc.array(event, { maxLength: 80 }), async (events) => {
    const { clock, scheduler, revisions, open, step, watch, end, answer } = rig()
    const watches = priorities.map((priority, nth) => watch(`query ${nth}`, priority))
    const reply = ({ name, signal, revision }, notices) =>
      signal.aborted && notices ? end(name, { kind: 'cancelled' }) : answer(name, revision)
    step()
    for (const [kind, number] of events) {
      const picked = open[number % open.length]
      if (kind === 'step') step()
      if (kind === 'reply' && picked) await reply(picked, number % 2)
      if (kind === 'progress') picked?.onProgress(picked.revision)
      if (kind === 'frame') clock.frame()
      if (kind === 'wait') clock.pass(number)
      if (kind === 'retry') scheduler.retryIncomplete()
      if (kind === 'ask') watches[number % watches.length].ask(String(number), () => null)
      for (const { reply, freshness } of watches) {
        const shown = Object.values(reply ?? {}).filter((value) => value !== undefined)
        expect(shown.every((revision) => revision === revisions.scenario)).toBe(freshness === 'current')
      }
    }
    clock.pass(REST_MS)
    do {
      while (open.length > 0) await reply(open[0], true)
      clock.frame()
      clock.pass(0)
    } while (open.length > 0)
    for (const seen of watches) {
      expect(seen).toMatchObject({ reply: { answer: revisions.scenario }, freshness: 'current' })
      expect(seen.isCurrent(seen.question)).toBe(true)
    }
  })
  await fc.assert(holds, { seed: 12, numRuns: 300 })
})
