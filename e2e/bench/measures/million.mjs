// A listing of a million files, on the screen under every reader and through `explain`.
import { execFileSync, spawnSync } from 'node:child_process'
import { closeSync, openSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { max } from 'd3'
import { sweep } from '../driver.mjs'
import { GiB, MiB } from '../files.mjs'
import { watchBlocks } from '../in-page.mjs'
import { residentDuring } from '../memory.mjs'
import { within } from '../rows.mjs'

const SPLIT_SIZES = sweep(GiB, 1, 1024, 3)
/** Each reader, and the values that its first slider goes through. For wholeTextFiles that is minPartitions. */
const SWEEPS = {
  'sc.textFile': SPLIT_SIZES,
  'sc.newAPIHadoopFile': SPLIT_SIZES,
  'sc.wholeTextFiles': sweep(2 ** 18, 1, 1024, 3),
  'spark.read.text': SPLIT_SIZES,
}
const READERS = Object.keys(SWEEPS)
const BIN = fileURLToPath(new URL('../../../dist/cli/splitscope.js', import.meta.url))
const MB_PER_MIB = MiB / 1e6

/** Each reader's p95 on the Splits tab, and the worker's longest block while the slider moves under each tab. */
async function slideEverywhere(app) {
  const [worker] = app.page.workers()
  const tabs = await app.page.getByRole('tab').all()
  const found = { steps: {}, blocks: [] }
  await worker.evaluate(watchBlocks)
  for (const reader of READERS) {
    await app.chooseReader(reader)
    await app.page.locator('.headline[aria-busy=false]').waitFor()
    await app.rest()
    await worker.evaluate(() => self.takeLongestBlock())
    found.steps[reader] = await app.stepTime(SWEEPS[reader], 0.95)
    for (const tab of [...tabs, app.page.getByRole('tab', { name: 'Splits' })]) {
      await tab.click()
      for (const key of ['ArrowLeft', 'ArrowRight']) {
        await app.page.getByRole('slider').first().press(key)
        await app.page.waitForTimeout(400)
      }
    }
    found.blocks.push(await worker.evaluate(() => self.takeLongestBlock()))
  }
  return found
}

export async function millionOnScreen({ withApp, file, inTurns, scale }) {
  const count = 1_000_000 * scale
  const listing = await file('entries.txt', count)
  async function run(app) {
    let found
    await app.open()
    const { peak } = await residentDuring(app.page, async () => {
      await app.importListing(listing)
      found = await slideEverywhere(app)
    })
    return { ...found, peak }
  }
  const [runs] = await inTurns(() => withApp(run))
  const files = `${count.toLocaleString('en-US')} files`
  return [
    ...READERS.map((reader) =>
      within(
        `Slider step on ${files}, ${reader}, p95`,
        runs.map(({ steps }) => steps[reader]),
        33,
      ),
    ),
    within(
      `The worker’s longest block on ${files}, on any tab`,
      runs.map(({ blocks }) => max(blocks)),
      100,
    ),
    within(
      `The browser’s memory with ${files}`,
      runs.map(({ peak }) => peak * MB_PER_MIB),
      700,
      'MB',
    ),
  ]
}

const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))'

export async function millionInExplain({ file, inTurns, folder, scale }) {
  const count = 1_000_000 * scale
  const scenario = join(folder, 'scenario.json')
  const written = openSync(scenario, 'w')
  execFileSync(process.execPath, [BIN, 'import', await file('entries.txt', count)], { stdio: ['ignore', written] })
  closeSync(written)
  const [peaks] = await inTurns(() => {
    const options = { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' }
    const { status, stderr } = spawnSync(process.execPath, ['--import', PRINT_PEAK, BIN, 'explain', scenario], options)
    if (status !== 0) throw new Error(stderr)
    return (Number(stderr) * 1024) / 1e6
  })
  rmSync(scenario)
  return [within(`The memory of explain with ${count.toLocaleString('en-US')} files`, peaks, 400, 'MB')]
}
