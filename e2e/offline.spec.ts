import { once } from 'node:events'
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import sirv from 'sirv'
import { App, expect, test as base } from './support/app'

const DIST = fileURLToPath(new URL('../dist/', import.meta.url))
const SUB_PATH = '/courses/big%20data/'

const test = base.extend({
  /** A plain static host, with a copy of the build under a sub-path. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath('site', decodeURI(SUB_PATH).slice(1))
    cpSync(DIST, folder, { recursive: true })
    const asked = []
    const server = createServer(sirv(testInfo.outputPath('site'), { dev: true }))
    server.on('request', ({ url }) => asked.push(url))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const stop = () => server.close().closeAllConnections()
    await use({ url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, folder, asked, stop })
    stop()
  },
})

const installed = (page) => expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true)

async function visitEveryTab(app) {
  for (const tab of await app.page.getByRole('tab').all()) {
    await tab.click()
    await expect(app.page.getByRole('tabpanel').first()).not.toBeEmpty()
    await expect(app.page.getByRole('alert')).toHaveCount(0)
  }
  await app.tab('Splits')
}

test('the manual opens from the app with its host gone, with its links and its picture', async ({ page, host }) => {
  await page.goto(host.url)
  await installed(page)
  host.stop()
  const [manual] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link', { name: 'Manual' }).click()])
  await expect(manual.getByRole('heading', { name: 'Using Splitscope' })).toBeVisible()
  await new App(manual).expectAccessible()
  await manual.getByRole('link', { name: 'choose their reader' }).click()
  await expect(manual.getByRole('heading', { name: 'The reader for new files' })).toBeInViewport()
  await manual.getByRole('link', { name: 'Splitscope manual' }).click()
  await expect.poll(() => manual.getByRole('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
})

test('it installs under a sub-path, and then runs with its host gone', async ({ page, host, write }) => {
  await page.goto(host.url)
  await installed(page)
  const session = await page.context().newCDPSession(page)
  const { errors, manifest } = await session.send('Page.getAppManifest')
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], host.url, host.url])
  expect(host.asked.filter((url) => !url.startsWith(SUB_PATH))).toEqual([])

  host.stop()
  await page.goto(`${host.url}?from=course`)
  const app = new App(page)
  await expect(app.headline).toHaveText('5 partitions')
  await visitEveryTab(app)
  await app.add(write('a.gz', gzipSync('1\n2\n')))
  await expect(app.recordCount).toHaveText('2 records')
  await app.button('Share').click()
  await expect(page.getByLabel('The link')).toHaveValue(new RegExp(`^${host.url}#v1=`))
})

test('a new version is offered, and each tab reloads only when asked', async ({ page, host }) => {
  await page.goto(host.url)
  await installed(page)
  const other = await page.context().newPage()
  await other.goto(host.url)
  const edit = (name, from, to) => {
    const path = join(host.folder, name)
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to))
  }
  edit('index.html', '<title>Splitscope', '<title>Newer')
  edit('sw.js', /(?<=url:"index\.html",revision:")/, 'newer')
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))

  for (const tab of [page, other]) await expect(tab.getByText('A new version of Splitscope is ready.')).toBeVisible()
  for (const tab of [page, other]) {
    await expect(tab).toHaveTitle('Splitscope')
    await tab.getByRole('button', { name: 'Reload' }).click()
    await expect(tab).toHaveTitle('Newer')
  }
})

test("the snippet embeds only the sliders and the picture in another host's page", async ({ app, page, host }) => {
  await app.tab('Save')
  await app.button('Share').click()
  await app.button('Embed').click()
  const snippet = await page.getByLabel('The snippet').inputValue()
  writeFileSync(join(host.folder, 'course.html'), snippet)
  await page.goto(`${host.url}course.html`)
  const embedded = new App(page.frameLocator('iframe'))
  await embedded.type('blockSize', 40)
  await expect(embedded.headline).toHaveText('7 partitions')
  await expect(embedded.card('Map')).toBeVisible()
  await expect(embedded.button(/Step through/)).toHaveCount(0)
  for (const role of ['banner', 'tab', 'table']) await expect(embedded.page.getByRole(role)).toHaveCount(0)
  await expect(embedded.page.getByRole('link', { name: 'Open in Splitscope' })).toHaveAttribute('href', /\/#v1=/)

  await page.goto(`${process.env.SPLITSCOPE_URL}#embed&v1=cut`)
  await expect(page.getByRole('alert')).toContainText('cut short')
  await expect(app.headline).toBeHidden()
})

test('a whole sitting asks only for its own files, and breaks no rule of the policy', async ({ page, host, write }) => {
  const [requests, complaints] = [[], []]
  page.context().on('request', (request) => requests.push(`${request.method()} ${request.url()}`))
  page.on('websocket', (socket) => requests.push(socket.url()))
  page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && complaints.push(message.text()))
  await page.goto(host.url)
  const app = new App(page)
  await expect(app.headline).toHaveText('5 partitions')
  await app.add(write('a.txt', 'Zürich Ѡ\n<img src="/elsewhere">\n'), write('b.gz', gzipSync('3\n')))
  await expect(app.recordCount).toHaveText('3 records')
  await visitEveryTab(app)
  for (const format of [/^SVG/, /^PNG/]) {
    await app.button('Export the map as an image').click()
    await app.download(format)
  }
  await app.download('Download part files')
  await app.button('Share').click()
  await expect(page.getByLabel('The link')).toBeVisible()
  await installed(page)

  const own = ['', ...readdirSync(DIST, { recursive: true })].map(
    (name) => `GET ${host.url}${name.replaceAll('\\', '/')}`,
  )
  expect(requests.length).toBeGreaterThan(10)
  expect(requests.filter((request) => !own.includes(request) && !request.startsWith('GET blob:'))).toEqual([])
  expect(complaints).toEqual([])
})

test('the policy stops the page and its worker from sending, and from compiling WebAssembly', async ({ app, host }) => {
  async function attempt(url) {
    // Code that the test runner is still evaluating is exempt from the policy.
    await new Promise((resolve) => setTimeout(resolve))
    const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)
    const outcomes = await Promise.allSettled([fetch(url, { mode: 'no-cors' }), WebAssembly.compile(emptyModule)])
    return outcomes.map(({ status }) => status)
  }
  for (const place of [app.page, app.page.workers()[0]]) {
    expect(await place.evaluate(attempt, host.url)).toEqual(['rejected', 'rejected'])
  }
  expect(host.asked).toEqual([])

  await app.page.goto(`${host.url}icon.svg`)
  expect(await app.page.evaluate(attempt, host.url), 'without the policy').toEqual(['fulfilled', 'fulfilled'])
})

test('the build holds no WebAssembly', () => {
  const names = readdirSync(join(DIST, 'assets'))
  const mentions = (name) => /WebAssembly|AGFzbQ/.test(readFileSync(join(DIST, 'assets', name), 'latin1'))
  expect(names.length).toBeGreaterThan(10)
  expect(names.filter((name) => name.endsWith('.wasm') || mentions(name))).toEqual([])
})
