// One large file: its first map, the slider, its count and the memory that it takes.
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { sweep } from '../driver.mjs'
import { GiB, MiB } from '../files.mjs'
import { residentDuring } from '../memory.mjs'
import { atMost, faster, within } from '../rows.mjs'
import { startSpark } from '../spark.mjs'

const STORED = 'hdfs://namenode:8020/user/spark'
const WARM_COUNT = 'Spark’s warm count()'

const countOf = (app, path, records) => async () =>
  (await app.open()).counted(records, () => app.drop(path)).finally(() => app.leave())

export async function firstMap({ withApp, file, inTurns }) {
  const path = await file('1GiB.log')
  async function cold() {
    const spark = startSpark()
    const { ms } = await spark.time('cold', path)
    return spark.stop().then(() => ms)
  }
  const drop = async (app) => (await app.open()).timeTo('.map [aria-live]', 'of 1,073,741,824:', () => app.drop(path))
  const [theirs, ours] = await withApp((app) => inTurns(cold, () => drop(app).finally(() => app.leave())))
  return [faster('Drop 1 GiB, to the first map', ours, 'Spark’s cold start', theirs, 20)]
}

export async function slider({ withApp, file, spark, inTurns }) {
  const [tiny, huge, listing] = [await file('1MiB.log'), await file('10GiB.log'), await file('listing.txt')]
  const { task } = await spark.warm('plan', await file('1GiB.log'), 50)
  // Straight after one another, since Spark's call takes twice as long after a pause.
  const [plan] = await inTurns(task)
  const over = (size) => sweep(size, 3, 1024, 2)

  // The three share a page, which each run opens afresh, so that none finds its edges read by the run before.
  const [small, scanning, large] = await withApp((app) =>
    inTurns(
      async () => {
        await (await app.open()).counted(Math.ceil(MiB / 95), () => app.drop(tiny))
        await app.stepTime(over(MiB), 1)
        return app.stepTime(over(MiB), 0.95)
      },
      async () => {
        await app.timeTo('.headline', '320 partitions', () => app.drop(huge))
        const ms = await app.stepTime(over(10 * GiB), 0.95)
        if (await app.page.locator('.record-count').count()) throw new Error('The scan ended before the slider did.')
        return ms
      },
      async () => {
        await app.page.locator('.record-count').waitFor()
        await app.page.waitForTimeout(5000)
        return app.stepTime(over(10 * GiB), 0.95)
      },
    ),
  )
  const [listed] = await withApp(async (app) => {
    await (await app.open()).importListing(listing)
    await app.page.waitForTimeout(5000)
    return inTurns(() => app.stepTime(sweep(1280 * MiB, 5, 20), 0.95))
  })

  const against = 'Spark’s warm getNumPartitions()'
  return [
    faster('Slider step on 1 MiB, p95', small, against, plan, 1),
    faster('Slider step on 10 GiB, p95', large, against, plan, 1),
    faster('Slider step during a scan, p95', scanning, against, plan, 1),
    atMost('Slider step on 10 GiB, p95', large, 'the same on 1 MiB', small, 1.5),
    atMost('Slider step on 100,000 files, p95', listed, against, plan, 3),
  ]
}

export async function counts({ withApp, file, spark, inTurns }, name, label, [whenDropped, whenStored]) {
  const path = await file(name)
  const { result, task } = await spark.warm('count', path)
  const [theirs, read, dropped, stored, newCounts] = await withApp(async (app) => {
    await (await app.open()).counted(result, () => app.drop(path))
    await app.button('Put on HDFS').click()
    await app.page.locator('.partition-table').getByText('hdfs://').first().waitFor()
    await app.leave()
    return inTurns(
      task,
      () => app.onlyRead(path),
      countOf(app, path, result),
      async () => (await app.open()).counted(result, () => app.setPath(`${STORED}/${name}`)),
      async () => {
        await (await app.open()).counted(result, () => app.drop(path))
        return app.stepTime(sweep(GiB, 32, 64), 0.5, true).finally(() => app.leave())
      },
    )
  })
  return [
    atMost(`Count 1 GiB, ${label}, dropped`, dropped, 'only reading it', read, 1.1),
    faster(`Count 1 GiB, ${label}, dropped`, dropped, WARM_COUNT, theirs, whenDropped),
    faster(`Count 1 GiB, ${label}, stored`, stored, WARM_COUNT, theirs, whenStored),
    faster(`New counts for 32 to 64 partitions, ${label}`, newCounts, WARM_COUNT, theirs, 20),
  ]
}

export async function compressed({ withApp, file, spark, inTurns }) {
  const rows = []
  for (const [name, label] of [
    ['512MiB.gz', 'gzip of 512 MiB'],
    ['128MiB.bz2', 'bzip2 of 128 MiB'],
  ]) {
    const path = await file(name)
    const { result, task } = await spark.warm('count', path)
    const [theirs, ours] = await withApp((app) => inTurns(task, countOf(app, path, result)))
    rows.push(faster(`Count ${label}`, ours, WARM_COUNT, theirs, 1))
  }
  return rows
}

export async function memory({ withApp, file, inTurns }) {
  const rows = []
  for (const size of [1, 10]) {
    const path = await file(`${size}GiB.log`)
    async function rise(app) {
      await app.open()
      const { aboveIdle } = await residentDuring(app.page, async () => {
        await app.timeTo('.headline', `${32 * size} partitions`, () => app.drop(path))
        await app.page.locator('.record-count').waitFor()
        await app.download()
      })
      return aboveIdle
    }
    const [ours] = await inTurns(() => withApp(rise))
    rows.push(within(`Memory above idle, counting and saving ${size} GiB`, ours, 256, 'MiB'))
  }
  return rows
}

export function scripts({ withApp }) {
  return withApp(async (app) => {
    const requests = []
    app.page.context().on('requestfinished', (request) => requests.push(request))
    await app.page.goto(app.url)
    const shownAt = await app.page.evaluate(() => window.bench.firstPicture)
    await app.rest()
    const early = requests.filter((request) => request.url().endsWith('.js') && request.timing().startTime < shownAt)
    const gzipped = (url) => gzipSync(readFileSync(new URL(`../../../dist${new URL(url).pathname}`, import.meta.url)))
    const bytes = [...new Set(early.map((request) => request.url()))].reduce((sum, url) => sum + gzipped(url).length, 0)
    return [within('JavaScript asked for before the first picture, gzipped', [bytes / 1024], 200, 'KiB')]
  })
}
