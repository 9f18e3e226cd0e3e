import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import puppeteer from 'puppeteer-core'
import { findChromium, findFirefox } from './browsers.mjs'

async function launch(options) {
  const browser = await puppeteer.launch({
    ...options,
    timeout: 120_000,
    defaultViewport: { width: 1440, height: 1000 },
  })
  const page = await browser.newPage()
  let frame = page.mainFrame()
  return {
    version: Number(/\d+/.exec(await browser.version())[0]),
    async goto(url) {
      frame = page.mainFrame()
      await page.goto(url)
    },
    reload: () => page.reload(),
    enterFrame: async () => void (frame = await (await page.$('iframe')).contentFrame()),
    evaluate: (work, ...args) => frame.evaluate(work, ...args),
    choose: async (css, path) => (await frame.$(css)).uploadFile(path),
    click: (css) => frame.click(css),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  }
}

export function launchChromium(downloads, blocksStorage) {
  const userDataDir = join(downloads, '.profile')
  mkdirSync(join(userDataDir, 'Default'), { recursive: true })
  const profile = blocksStorage ? { default_content_setting_values: { cookies: 2 } } : {}
  writeFileSync(join(userDataDir, 'Default/Preferences'), JSON.stringify({ profile }))
  return launch({
    userDataDir,
    executablePath: findChromium(),
    // Chromium's sandbox does not start as root.
    args: ['--disable-quic', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    downloadBehavior: { policy: 'allow', downloadPath: downloads },
  })
}

/** Playwright drives only its own build of Firefox, so an installed one goes through WebDriver BiDi. */
export const launchFirefox = (downloads, blocksStorage) =>
  launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
      ...(blocksStorage && { 'network.cookie.cookieBehavior': 2 }),
    },
  })
