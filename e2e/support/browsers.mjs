import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

const onPath = (names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync)

export function findChromium() {
  const installed = onPath(['chromium', 'chromium-browser', 'google-chrome'])
  return process.env.CHROMIUM ?? installed ?? [chromium.executablePath()].find(existsSync)
}

export function findFirefox() {
  return process.env.FIREFOX ?? onPath(['firefox-esr', 'firefox'])
}

/** WebKitGTK's driver and its MiniBrowser, which need a virtual display. */
export function findWebKit() {
  const driver = onPath(['WebKitWebDriver'])
  if (!driver || !onPath(['xvfb-run']) || !onPath(['xauth'])) return undefined
  const libraries = ['/usr/libexec', '/usr/lib', ...readdirSync('/usr/lib').map((name) => join('/usr/lib', name))]
  const places = ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0'].flatMap((name) =>
    libraries.map((folder) => join(folder, name, 'MiniBrowser')),
  )
  const browser = process.env.WEBKIT ?? places.find(existsSync)
  return browser && { driver, browser }
}

export const launchOptions = () => ({ executablePath: findChromium(), args: ['--disable-quic'] })
