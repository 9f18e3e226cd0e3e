// Each measure gives rows of the report: what was measured, our figure, what it is set against, and the goal.
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { median, quantile, range } from 'd3'
import { GiB, MiB } from './files.mjs'
import { slide } from './in-page.mjs'
import { peakAboveIdle } from './memory.mjs'
import { startSpark } from './spark.mjs'

const RUNS = 5
const STORED = 'hdfs://namenode:8020/user/spark'

const faster = (work, ms, against, theirs, goal) => ({ work, ours: ms, against, theirs, unit: 'ms', atLeast: goal })
const atMost = (work, ours, against, theirs, goal, unit = 'ms') => ({ work, ours, against, theirs, unit, atMost: goal })

/** The median of each task's runs. They take turns, so that a slow spell of the machine falls on all alike. */
async function medians(...tasks) {
  const times = tasks.map(() => [])
  for (let run = 0; run < RUNS; run++) for (const [index, task] of tasks.entries()) times[index].push(await task())
  return times.map((all) => median(all))
}

/** Runs the call until Spark is warm, and gives a task that times it, and its result. */
async function warm(spark, call, path, times = 2) {
  let result
  for (let run = 0; run < times; run++) ({ result } = await spark.time(call, path))
  return { result, task: async () => (await spark.time(call, path)).ms }
}

/** Down the slider and up again, between two partition counts. */
function sweep(size, fewest, most, stride = 1) {
  const down = range(Math.log2(fewest) * 16, Math.log2(most) * 16, stride).map((step) => size / 2 ** (step / 16))
  return [...down, ...down.toReversed().slice(1, -1)]
}

async function stepTime(app, sizes, share, untilCounted = false) {
  return quantile(await app.page.evaluate(slide, { sizes, untilCounted }), share)
}

async function firstMap({ app, file }) {
  async function cold() {
    const spark = startSpark()
    const { ms } = await spark.time('cold', file('1GiB.log'))
    return spark.stop().then(() => ms)
  }
  const drop = async () =>
    (await app.open()).timeTo('.map [aria-live]', 'of 1,073,741,824:', () => app.drop(file('1GiB.log')))
  const [theirs, ours] = await medians(cold, async () => drop().finally(() => app.page.goto('about:blank')))
  return [faster('Drop 1 GiB, to the first map', ours, 'Spark’s cold start', theirs, 20)]
}

async function slider({ app, file, spark }) {
  const { task } = await warm(spark, 'plan', file('1GiB.log'), 50)
  // Straight after one another, since Spark's call takes twice as long after a pause.
  const [plan] = await medians(task)
  const over = (size) => sweep(size, 3, 1024, 2)

  // The three share a page, which each run opens afresh, so that none finds its edges read by the run before.
  const [small, scanning, large] = await medians(
    async () => {
      await (await app.open()).counted(Math.ceil(MiB / 95), () => app.drop(file('1MiB.log')))
      await stepTime(app, over(MiB), 1)
      return stepTime(app, over(MiB), 0.95)
    },
    async () => {
      await app.timeTo('.headline', '320 partitions', () => app.drop(file('10GiB.log')))
      const ms = await stepTime(app, over(10 * GiB), 0.95)
      if (await app.page.locator('.record-count').count()) throw new Error('The scan ended before the slider did.')
      return ms
    },
    async () => {
      await app.page.locator('.record-count').waitFor()
      await app.page.waitForTimeout(5000)
      return stepTime(app, over(10 * GiB), 0.95)
    },
  )

  await app.button('Paste').click()
  await app.page.getByRole('dialog').locator('input[type=file]').setInputFiles(file('listing.txt'))
  await app.timeTo('.headline', '1,000,000 partitions', () => app.button(/^Import \d/).click())
  await app.page.waitForTimeout(5000)
  const [listed] = await medians(() => stepTime(app, sweep(1280 * MiB, 5, 20), 0.95))

  const against = 'Spark’s warm getNumPartitions()'
  return [
    faster('Slider step on 1 MiB, p95', small, against, plan, 1),
    faster('Slider step on 10 GiB, p95', large, against, plan, 1),
    faster('Slider step during a scan, p95', scanning, against, plan, 1),
    atMost('Slider step on 10 GiB, p95', large, 'the same on 1 MiB', small, 1.5),
    atMost('Slider step on 100,000 files, p95', listed, against, plan, 3),
  ]
}

async function counts({ app, file, spark }, name, label, [whenDropped, whenStored]) {
  const { result, task } = await warm(spark, 'count', file(name))
  await (await app.open()).counted(result, () => app.drop(file(name)))
  const newCounts = await stepTime(app, sweep(GiB, 32, 64), 0.5, true)
  await app.button('Put on HDFS').click()
  await app.page.locator('.partition-table').getByText('hdfs://').first().waitFor()

  const [theirs, read, dropped, stored] = await medians(
    task,
    () => app.onlyRead(file(name)),
    async () =>
      (await app.open()).counted(result, () => app.drop(file(name))).finally(() => app.page.goto('about:blank')),
    async () => {
      await app.open()
      await app.page.getByRole('textbox', { name: 'blockSize' }).fill('128m')
      await app.page.keyboard.press('Enter')
      await app.rest()
      return app.counted(result, () => app.setPath(`${STORED}/${name}`)).finally(() => app.page.goto('about:blank'))
    },
  )
  const against = 'Spark’s warm count()'
  return [
    atMost(`Count 1 GiB, ${label}, dropped`, dropped, 'only reading it', read, 1.1),
    faster(`Count 1 GiB, ${label}, dropped`, dropped, against, theirs, whenDropped),
    faster(`Count 1 GiB, ${label}, stored`, stored, against, theirs, whenStored),
    faster(`New counts for 32 to 64 partitions, ${label}`, newCounts, against, theirs, 20),
  ]
}

async function download({ app, file, spark, folder }) {
  const [input, output] = [file('1GiB.log'), join(folder, 'saved')]
  async function save() {
    rmSync(output, { recursive: true, force: true })
    return (await spark.time('save', input, output)).ms
  }
  await save()
  await (await app.open()).counted((await spark.time('count', input)).result, () => app.drop(input))
  await app.page.waitForTimeout(5000)
  const [theirs, ours] = await medians(save, () => app.download())
  rmSync(output, { recursive: true })
  return [faster('Download the parts of 1 GiB', ours, 'Spark’s warm saveAsTextFile', theirs, 1)]
}

async function compressed({ app, file, spark }) {
  const rows = []
  for (const [name, label] of [
    ['512MiB.gz', 'gzip of 512 MiB'],
    ['128MiB.bz2', 'bzip2 of 128 MiB'],
  ]) {
    const { result, task } = await warm(spark, 'count', file(name))
    const count = async () =>
      (await app.open()).counted(result, () => app.drop(file(name))).finally(() => app.page.goto('about:blank'))
    const [theirs, ours] = await medians(task, count)
    rows.push(faster(`Count ${label}`, ours, 'Spark’s warm count()', theirs, 1))
  }
  return rows
}

async function memory({ app, file }) {
  const rows = []
  for (const [name, partitions] of [
    ['1GiB.log', 32],
    ['10GiB.log', 320],
  ]) {
    await app.open()
    const peak = await peakAboveIdle(app.page, async () => {
      await app.timeTo('.headline', `${partitions} partitions`, () => app.drop(file(name)))
      await app.page.locator('.record-count').waitFor()
      await app.download()
    })
    rows.push(
      atMost(
        `Memory above idle, counting and saving ${name.replace('GiB.log', ' GiB')}`,
        peak / MiB,
        'the budget',
        256,
        1,
        'MiB',
      ),
    )
  }
  return rows
}

async function scripts({ app }) {
  const requests = []
  app.page.context().on('requestfinished', (request) => requests.push(request))
  await app.page.goto(app.url)
  const shownAt = await app.page.evaluate(() => window.bench.firstPicture)
  await app.rest()
  const early = requests.filter((request) => request.url().endsWith('.js') && request.timing().startTime < shownAt)
  const gzipped = (url) => gzipSync(readFileSync(new URL(`../../dist${new URL(url).pathname}`, import.meta.url))).length
  const bytes = [...new Set(early.map((request) => request.url()))].reduce((sum, url) => sum + gzipped(url), 0)

  return [atMost('JavaScript asked for before the first picture, gzipped', bytes / 1024, 'the budget', 200, 1, 'KiB')]
}

export const MEASURES = {
  'first-map': firstMap,
  slider,
  'long-lines': (bench) => counts(bench, '1GiB.log', '95-byte lines', [1.25, 2.4]),
  'short-lines': (bench) => counts(bench, 'short-lines.log', '8-byte lines', [5, 12]),
  download,
  compressed,
  memory,
  scripts,
}
