import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { quantile, range } from 'd3'
import { launchOptions } from '../support/browsers.mjs'
import { awaitText, instrument, onlyRead, onlyReadEach, slide } from './in-page.mjs'

const PATIENCE_MS = 120_000

/** The app in a new profile. It is kept on disk, because only then does IndexedDB copy what it is given. */
export async function withApp({ url, folder }, work) {
  const profile = mkdtempSync(join(folder, 'profile-'))
  const options = {
    ...launchOptions(),
    viewport: { width: 1440, height: 900 },
    downloadsPath: join(profile, 'downloads'),
    serviceWorkers: 'block',
  }
  const context = await chromium.launchPersistentContext(profile, options)
  context.setDefaultTimeout(PATIENCE_MS)
  await context.addInitScript(instrument)
  try {
    return await work(new Driver(context.pages()[0], url))
  } finally {
    await context.close()
    rmSync(profile, { recursive: true })
  }
}

/** Values down a slider and up again: those that cut `size` into from `fewest` to `most` pieces. */
export function sweep(size, fewest, most, stride = 1) {
  const down = range(Math.log2(fewest) * 16, Math.log2(most) * 16, stride).map((step) => size / 2 ** (step / 16))
  return [...down, ...down.toReversed().slice(1, -1)]
}

class Driver {
  constructor(page, url) {
    Object.assign(this, { page, url })
  }

  /** A fresh page and worker, which have scanned nothing, on the example. */
  async open() {
    await this.page.goto(this.url)
    await this.page.locator('.headline:not(:empty)').waitFor()
    await this.setPath('hdfs://namenode:8020/data')
    await this.counted(11)
    await this.rest()
    return this
  }

  /** Ends the page and its worker, so that neither works during another's turn. */
  leave() {
    return this.page.goto('about:blank')
  }

  rest() {
    return this.page.waitForTimeout(1500)
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' })
  }

  async setPath(path) {
    await this.page.getByLabel('Path', { exact: true }).fill(path)
    await this.page.keyboard.press('Enter')
  }

  drop(path) {
    return this.page.getByLabel('Add files').setInputFiles(path)
  }

  dropFolder(path) {
    return this.page.getByLabel('Add a folder').setInputFiles(path)
  }

  chooseReader(label) {
    return this.page.getByLabel('Reader', { exact: true }).selectOption({ label })
  }

  async importListing(path) {
    await this.button('Paste').click()
    await this.page.getByRole('dialog').locator('input[type=file]').setInputFiles(path)
    await this.button(/^Import \d/).click()
    await this.page.locator('.partition-table').getByText('/lake/').first().waitFor()
  }

  /** The given quantile of the times of the first slider's steps. */
  async stepTime(sizes, share, untilCounted = false) {
    return quantile(await this.page.evaluate(slide, { sizes, untilCounted }), share)
  }

  /** From the input that `act` gives until an element has the text. */
  async timeTo(selector, text, act) {
    await this.page.evaluate(awaitText, [selector, text])
    await act()
    return this.page.evaluate(() => window.bench.elapsed)
  }

  counted(records, act = () => {}, unit = 'records') {
    return this.timeTo('.record-count', `${records.toLocaleString('en-US')} ${unit}`, act)
  }

  /** Until the browser has the whole ZIP on disk. */
  async download() {
    const button = await this.button('Download part files').elementHandle()
    const start = performance.now()
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      button.evaluate((element) => element.click()),
    ])
    await download.path()
    const ms = performance.now() - start
    await download.delete()
    return ms
  }

  /** On a blank page, since the app's policy lets no script of ours start a worker. */
  async onlyRead(path) {
    const isFolder = statSync(path).isDirectory()
    await this.leave()
    await this.page.setContent(`<input type="file" ${isFolder ? 'webkitdirectory' : ''}>`)
    await this.page.locator('input').setInputFiles(path)
    return this.page.evaluate(isFolder ? onlyReadEach : onlyRead)
  }
}
