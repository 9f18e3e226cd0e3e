import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { expect, test as base } from './app'
import { findChromium, findFirefox, findWebKit } from './browsers.mjs'
import { launchChromium, launchFirefox } from './puppeteer'
import { launchWebKit } from './webkit'

/** Each launcher gives the same few commands, so that a test is written once. */
export const ENGINES = {
  Chromium: { find: findChromium, launch: launchChromium },
  Firefox: { find: findFirefox, launch: launchFirefox },
  WebKit: { find: findWebKit, launch: launchWebKit },
}

/** The app as a user drives it, in any engine. */
class User {
  constructor(
    public browser,
    private downloads,
  ) {}

  /** Expects of the text of all that a selector picks and that is not hidden. */
  sees(css, timeout?) {
    const shown = (css) =>
      Array.from(document.querySelectorAll(css))
        .filter((one) => getComputedStyle(one).visibility === 'visible')
        .map((one) => one.textContent)
        .join('\n')
    return expect.poll(() => this.browser.evaluate(shown, css), { message: css, timeout })
  }

  async open(url = process.env.SPLITSCOPE_URL) {
    await this.browser.goto(url)
    await this.sees('.headline').toBe('5 partitions')
  }

  /** No driver can drag from the desktop in all engines, so a file box supplies the File, which stays on disk. */
  async drop(path) {
    await this.browser.evaluate(() => {
      document.body.prepend(Object.assign(document.createElement('input'), { type: 'file', id: 'desktop' }))
    })
    await this.browser.choose('#desktop', path)
    await expect.poll(() => this.browser.evaluate(() => document.querySelector('#desktop').files.length)).toBe(1)
    await this.browser.evaluate(() => {
      const [box, dataTransfer] = [document.querySelector('#desktop'), new DataTransfer()]
      dataTransfer.items.add(box.files[0])
      box.remove()
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    })
  }

  async click(name) {
    const mark = (name) => {
      document.querySelector('[data-wanted]')?.removeAttribute('data-wanted')
      const isIt = (one) => !one.disabled && [one.ariaLabel, one.innerText.trim()].includes(name)
      return !!Array.from(document.querySelectorAll('button')).find(isIt)?.toggleAttribute('data-wanted')
    }
    await expect.poll(() => this.browser.evaluate(mark, name), { message: name }).toBe(true)
    await this.browser.click('[data-wanted]')
  }

  async type(label, text) {
    const css = `input[type=text][aria-label=${label}]`
    await this.browser.click(css)
    await this.browser.evaluate((css) => document.querySelector(css).select(), css)
    await this.browser.type(String(text))
    await this.browser.press('Enter')
  }

  /** Moves the first slider, which is blockSize, one step up. */
  async slide() {
    await this.browser.evaluate(() => document.querySelector('input[type=range]').focus())
    await this.browser.press('ArrowRight')
  }

  /** The entries of the ZIP that a button downloads. */
  async downloadZip(button, name) {
    const path = join(this.downloads, name)
    await this.click(button)
    let entries
    // A ZIP's directory comes last, so it opens only once the download has ended.
    await expect(() => (entries = unzipSync(readFileSync(path)))).toPass({ timeout: 120_000 })
    rmSync(path)
    return entries
  }
}

export const test = base.extend({
  engine: ['Chromium', { option: true }],
  /** Whether a frame from another site is refused storage. */
  blocksStorage: [false, { option: true }],

  user: async ({ engine, blocksStorage }, use, testInfo) => {
    const { find, launch } = ENGINES[engine]
    // Only on Linux can `npm test` install every engine.
    testInfo.skip(!find() && process.platform !== 'linux', `${engine} is not installed`)
    expect(find(), `${engine} is missing. Run node e2e/support/install-browsers.mjs`).toBeTruthy()
    const downloads = testInfo.outputPath('downloads')
    mkdirSync(downloads, { recursive: true })
    const browser = await launch(downloads, blocksStorage)
    try {
      await use(new User(browser, downloads))
      writeFileSync(testInfo.outputPath('last.png'), await browser.screenshot())
    } finally {
      await browser.close()
    }
  },
})
