import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { App, expect, test as base } from './app'
import { launchOptions } from './browsers.mjs'

export const entry = (page, name) => page.getByRole('treeitem').filter({ has: page.getByText(name, { exact: true }) })

/** Drags real files or folders from disk over the page, as the desktop would. Gives the function that lets go. */
export async function dragIn(page, ...files) {
  const session = await page.context().newCDPSession(page)
  const send = (type) =>
    session.send('Input.dispatchDragEvent', { type, x: 700, y: 400, data: { items: [], files, dragOperationsMask: 1 } })
  await send('dragEnter')
  await send('dragOver')
  return () => send('drop')
}

/** Presses a button in an entry's dialog, or types into one of its boxes. */
export async function act(page, name, control, text) {
  await page.getByRole('button', { name: `Actions for ${name}`, exact: true }).click()
  const dialog = page.getByRole('dialog')
  if (text === undefined) return dialog.getByRole('button', { name: control }).click()
  await dialog.getByLabel(control).fill(text)
  await page.keyboard.press('Enter')
}

export const bytesOf = async (page, name) => (await new App(page).download(() => act(page, name, 'Download'))).bytes

export async function generate(page, fields) {
  await page.getByRole('button', { name: 'Generate' }).click()
  for (const [label, text] of Object.entries(fields)) await page.getByRole('dialog').getByLabel(label).fill(text)
  await page.keyboard.press('Enter')
}

export async function typeFile(page, text) {
  await page.getByRole('button', { name: 'Type', exact: true }).click()
  await page.getByLabel('Text of the file').fill(text)
  await expect(page.getByRole('region', { name: 'Editor' })).toContainText('.txt')
}

export async function put(app, path) {
  await app.add(path)
  await app.button('Put on HDFS').click()
}

/** The database's entries, read past the app. A Blob is given as `{ base64 }`, or as `{ size }` if it is large. */
export function storedEntries(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await done(indexedDB.open('splitscope'))
    const store = database.transaction('workspace').objectStore('workspace')
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())])
    database.close()
    const plain = async (blob) =>
      blob.size > 10_000
        ? { size: blob.size }
        : { base64: btoa(String.fromCharCode(...new Uint8Array(await blob.arrayBuffer()))) }
    return Promise.all(values.map(async (value, at) => [keys[at], value instanceof Blob ? await plain(value) : value]))
  })
}

/** The keys of one kind. It takes no Blob, which would hold the room of a piece that is deleted. */
export function keysOf(page, kind) {
  return page.evaluate(async (kind) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await done(indexedDB.open('splitscope'))
    const keys = await done(database.transaction('workspace').objectStore('workspace').getAllKeys())
    database.close()
    return keys.filter((key) => key[0] === kind)
  }, kind)
}

/** Writes entries past the app, from a page of the same origin. */
export async function storeEntries(context, entries) {
  const page = await context.newPage()
  await page.goto(new URL('icon.svg', process.env.SPLITSCOPE_URL).href)
  await page.evaluate(async (entries) => {
    const opening = indexedDB.open('splitscope')
    opening.onupgradeneeded = () => opening.result.createObjectStore('workspace')
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const store = opening.result.transaction('workspace', 'readwrite').objectStore('workspace')
    for (const [key, value] of entries) {
      store.put(value.base64 ? new Blob([Uint8Array.from(atob(value.base64), (one) => one.charCodeAt(0))]) : value, key)
    }
    await new Promise((resolve) => (store.transaction.oncomplete = resolve))
  }, entries)
  await page.close()
}

/** A browser with a profile on disk. Playwright's usual one is a private window, which keeps nothing. */
class Profile {
  folder = mkdtempSync(join(tmpdir(), 'splitscope-profile-'))
  faults = []

  async start() {
    const options = { ...launchOptions(), viewport: { width: 1440, height: 1100 }, serviceWorkers: 'block' }
    this.context = await chromium.launchPersistentContext(this.folder, options)
    this.context.on('weberror', (error) => this.faults.push(String(error.error())))
  }

  async openTab() {
    return new App(await this.context.newPage()).open()
  }

  async restart() {
    await this.context.close()
    await this.start()
    return this.openTab()
  }

  /** Call it before a tab opens, for the browser remembers how much room it had. It lasts until a restart. */
  async limitQuota(quotaSize) {
    const session = await this.context.newCDPSession(this.context.pages()[0])
    const { origin } = new URL(process.env.SPLITSCOPE_URL)
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize })
  }

  /** As the browser's own "Clear site data" does. */
  async clearSiteData() {
    const session = await this.context.newCDPSession(this.context.pages()[0])
    const { origin } = new URL(process.env.SPLITSCOPE_URL)
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' })
  }

  /** Runs `mock` in each worker that starts from now on, ahead of the worker's own script. */
  mockInWorker(mock) {
    return this.context.route('**/assets/main-*.js', async (route) => {
      const response = await route.fetch()
      await route.fulfill({ response, body: `if (self.WorkerGlobalScope) (${mock})();${await response.text()}` })
    })
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  profile: async ({}, use) => {
    const profile = new Profile()
    await profile.start()
    await use(profile)
    await profile.context.close()
    rmSync(profile.folder, { recursive: true, maxRetries: 5 })
    expect(profile.faults).toEqual([])
  },
})
