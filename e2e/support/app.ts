import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { test as base, expect } from '@playwright/test'
import { launchOptions } from './browsers.mjs'

export { expect }

/** The app as a user drives it. */
export class App {
  constructor(public page) {}

  async open(fragment = '') {
    await this.page.goto(process.env.SPLITSCOPE_URL + fragment)
    await expect(this.headline).not.toBeEmpty()
    return this
  }

  get pathBox() {
    return this.page.getByLabel('Path', { exact: true })
  }

  get headline() {
    return this.page.locator('.headline')
  }

  get recordCount() {
    return this.page.locator('.record-count')
  }

  get findings() {
    return this.page.getByRole('region', { name: 'Worth knowing' })
  }

  get rows() {
    return this.page.getByRole('table', { name: 'Partitions' }).locator('tbody tr')
  }

  card(name) {
    return this.page.getByRole('region', { name })
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' })
  }

  async type(name, text) {
    const box = this.page.getByRole('textbox', { name, exact: true })
    await box.fill(String(text))
    await box.press('Enter')
  }

  tab(name) {
    return this.page.getByRole('tab', { name }).click()
  }

  /** Opens the list of lessons, from which a choice then opens without its questions. */
  async listExamples() {
    await this.button('Lessons').click()
    await this.page.getByLabel('Open as an example').check()
  }

  /** The map's gestures load after the first picture. d3-zoom marks the element once it listens. */
  untilGestures() {
    return this.page.waitForFunction(() => document.querySelector('.map-lanes')?.__zoom)
  }

  /** Adds files from disk, and waits until they are the input. */
  async add(...paths) {
    const before = await this.pathBox.inputValue()
    await this.page.getByLabel('Add files').setInputFiles(paths)
    await expect(this.pathBox).not.toHaveValue(before)
  }

  /** What a button downloads. A function can stand for the button's name. */
  async download(button) {
    const started = typeof button === 'function' ? button : () => this.button(button).click()
    const [download] = await Promise.all([this.page.waitForEvent('download'), started()])
    const path = await download.path()
    return { name: download.suggestedFilename(), path, bytes: readFileSync(path) }
  }

  /** The whole page, or the part that a selector picks. */
  async expectAccessible(part?) {
    const axe = new AxeBuilder({ page: this.page })
    expect((await (part ? axe.include(part) : axe).analyze()).violations).toEqual([])
  }
}

export const test = base.extend({
  launchOptions: [launchOptions(), { scope: 'worker' }],
  viewport: { width: 1440, height: 900 },

  /** Opened on the example. Any uncaught error, or request to another origin, fails the test. */
  app: async ({ page }, use) => {
    const faults = []
    page.on('pageerror', (error) => faults.push(String(error)))
    page.context().on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith('http://127.0.0.1:')) faults.push(request.url())
    })
    await use(await new App(page).open())
    expect(faults).toEqual([])
  },

  /** Writes a file into the test's own folder, and gives its path. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  write: async ({}, use, testInfo) => {
    await use((name, content) => {
      const path = testInfo.outputPath(name)
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, content)
      return path
    })
  },
})
