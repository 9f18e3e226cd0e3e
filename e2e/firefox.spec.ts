import { readFileSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { unzipSync } from 'fflate'
import puppeteer from 'puppeteer-core'
import { expect, test } from './support/app'
import { findFirefox } from './support/browsers.mjs'
import { recorded, sha256 } from './support/recorded'

// Playwright drives only its own build of Firefox, so an installed one goes through WebDriver BiDi.
test('the main job works in Firefox', async ({ write }, testInfo) => {
  test.skip(!findFirefox() && !process.env.CI, 'Firefox is not installed')
  const { scenario, expected } = recorded('records', 'CRLF, blocks of 3')
  const downloads = join(write('downloads/.keep', ''), '..')
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: testInfo.timeout,
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
  })
  try {
    const page = await browser.newPage()
    const faults = []
    page.on('pageerror', (error) => faults.push(String(error)))
    const textOf = (selector) =>
      expect.poll(() => page.evaluate((css) => document.querySelector(css)?.textContent, selector))
    const add = async (path) => (await page.$('input[aria-label="Add files"]')).uploadFile(path)
    async function type(name, text) {
      await page.$eval(`input[type=text][aria-label=${name}]`, (box) => (box.focus(), box.select()))
      await page.keyboard.type(`${text}\n`)
    }

    await page.goto(process.env.SPLITSCOPE_URL)
    await textOf('.headline').toBe('5 partitions')
    // Large enough for two lanes, and for the browser's own zlib.
    await add(write('long.txt', 'a line of text\n'.repeat(5_000_000)))
    await textOf('.record-count').toBe('5,000,000 records')
    await add(write('long.gz', gzipSync('a line of text\n'.repeat(200_000), { level: 0 })))
    await textOf('.record-count').toBe('200,000 records')
    await add(write('a.txt', scenario.files[0].text))
    await textOf('.record-count').toBe('4 records')
    await type('minPartitions', 1)
    await type('blockSize', 2)
    await page.focus('input[type=range]')
    await page.keyboard.press('ArrowRight')
    await textOf('.headline').toBe(`${expected.partitions.length} partitions`)
    await textOf('.edge-body').toContain('between the CR and the LF')
    await page.screenshot({ path: testInfo.outputPath('firefox.png') })

    await page.locator('::-p-text(Download part files)').click()
    const zip = join(downloads, 'part-files.zip')
    await expect
      .poll(() => readdirSync(downloads).length === 2 && statSync(zip, { throwIfNoEntry: false })?.size)
      .toBeTruthy()
    const parts = Object.values(unzipSync(readFileSync(zip)))
    expect(parts.map(sha256)).toEqual([...expected.partitions.map((partition) => partition.sha256), sha256('')])
    expect(faults).toEqual([])
  } finally {
    await browser.close()
  }
})
