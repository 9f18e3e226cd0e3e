// The shapes that real tables have: many small files, footers, rows, and a gzip that expands a thousandfold.
import { sweep } from '../driver.mjs'
import { MiB, sizeName } from '../files.mjs'
import { residentDuring } from '../memory.mjs'
import { atMost, faster, within } from '../rows.mjs'

/** Starts to wait for the first frame that shows a progress bar or a new map. */
function awaitSign() {
  const { bench } = window
  const picture = bench.map().dataset.picture
  bench.sign = bench
    .when(() => document.querySelector('progress, [role=progressbar]') || bench.map()?.dataset.picture !== picture)
    .then(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))))
    .then(() => performance.now() - bench.startedAt)
}

export async function smallFiles({ withApp, file, spark, inTurns, scale }) {
  const count = 10_000 * scale
  const path = await file('small-files', count)
  const { result, task } = await spark.warm('text', path)
  // A new profile each time, since a drop's names are remembered.
  const [theirs, read, runs] = await inTurns(
    task,
    () => withApp((app) => app.onlyRead(path)),
    () =>
      withApp(async (app) => {
        await (await app.open()).page.evaluate(awaitSign)
        const ms = await app.counted(result, () => app.dropFolder(path))
        return { ms, sign: await app.page.evaluate(() => window.bench.sign) }
      }),
  )
  const work = `Count a folder of ${count.toLocaleString('en-US')} files of 4 KiB`
  const ours = runs.map(({ ms }) => ms)
  return [
    faster(work, ours, 'Spark’s warm spark.read.text(…).count()', theirs, 1),
    atMost(work, ours, 'only reading them', read, 1.25),
    within(
      'The same drop, to its first sign of progress',
      runs.map(({ sign }) => sign),
      200,
    ),
  ]
}

export async function footers({ withApp, file, spark, inTurns, scale }) {
  const count = 1000 * scale
  const path = await file('parquet-files', count)
  const { result, task } = await spark.warm('parquet', path, 4)
  const [theirs, runs] = await inTurns(task, () =>
    withApp(async (app) => {
      await (
        await app.open()
      ).page.evaluate(() => {
        const { bench } = window
        const example = bench.map().dataset.picture
        const isMapped = () => (bench.map()?.dataset.picture ?? example) !== example
        bench.mapped = bench.when(isMapped).then((at) => at - bench.startedAt)
      })
      const ms = await app.counted(result, () => app.dropFolder(path), 'rows')
      return { ms, mapped: await app.page.evaluate(() => window.bench.mapped) }
    }),
  )
  const files = `${count.toLocaleString('en-US')} Parquet files`
  const ours = runs.map(({ ms }) => ms)
  return [
    faster(`Rows of each task, for ${files}`, ours, 'Spark’s warm count()', theirs, 1),
    atMost(
      `The map of ${files}`,
      runs.map(({ mapped }) => mapped),
      'all of their rows',
      ours,
    ),
  ]
}

export async function rows({ withApp, file, spark, inTurns, scale }, format, label) {
  const size = Math.round(1024 * scale)
  const path = await file(`MiB.${format}`, size)
  const { result, task } = await spark.warm(format, path, 1)
  // A new profile each time, since the reader is remembered.
  const [theirs, runs] = await inTurns(task, () =>
    withApp(async (app) => {
      await (await app.open()).chooseReader(`spark.read.${format}`)
      await app.rest()
      const ms = await app.counted(result, () => app.drop(path), 'rows')
      return { ms, step: await app.stepTime(sweep(size * MiB, 32, 64), 0.5, true) }
    }),
  )
  const [ours, newCounts] = [runs.map(({ ms }) => ms), runs.map(({ step }) => step)]
  const against = 'Spark’s warm count() with a schema'
  return [
    faster(`Rows of ${sizeName(size)} of ${label}`, ours, against, theirs, 2),
    faster(`New rows for 32 to 64 partitions of ${label}`, newCounts, against, theirs, 20),
  ]
}

export async function expanding({ withApp, file, inTurns, scale }) {
  const found = []
  for (const [name, gibibytes, lineBytes] of [
    ['MiB-of-letters.gz', 1, 64],
    ['MiB-of-a.gz', 16, 2],
  ]) {
    const size = Math.round(1024 * gibibytes * scale)
    const path = await file(name, size)
    async function rise(app) {
      await app.open()
      return (await residentDuring(app.page, () => app.counted((size * MiB) / lineBytes, () => app.drop(path))))
        .aboveIdle
    }
    const [ours] = await inTurns(() => withApp(rise))
    found.push(within(`Memory above idle, counting a gzip that expands to ${sizeName(size)}`, ours, 256, 'MiB'))
  }
  return found
}
