import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { deflateSync, inflateSync } from 'node:zlib'
import { App, expect, test } from './support/app'
import { dragIn } from './support/profile'
import { BIN } from './support/serve.mjs'

const fragmentOf = (payload) => `#v1=${deflateSync(JSON.stringify(payload)).toString('base64url')}`
const payloadOf = (link) => String(inflateSync(Buffer.from(link.split('v1=')[1], 'base64url')))

const SCENARIO = {
  name: 'Three <b>lines</b>',
  files: [{ path: 'file:///a', text: '1\r\n2\r\n3' }],
  read: { path: '/a' },
}

async function linkOf(app) {
  await app.button('Share').click()
  const link = await app.page.getByLabel('The link').inputValue()
  await app.page.keyboard.press('Escape')
  return link
}

async function inCleanProfile(browser, link) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  await page.goto(link)
  return new App(page)
}

const pictureOf = (app) => app.page.locator('.map-lanes canvas').evaluate((canvas) => canvas.toDataURL())
const selectedRow = (app) => app.rows.and(app.page.locator('[aria-current=true]'))

test('a link opens the same picture in a clean profile', async ({ app, browser }) => {
  await app.type('blockSize', 40)
  await expect(app.headline).toHaveText('7 partitions')
  await app.button('Next edge').click()
  await expect(app.card('Edge 2 of 6')).toBeVisible()
  await app.button('Zoom in').click()
  const other = await inCleanProfile(browser, await linkOf(app))
  await expect(other.card('Edge 2 of 6')).toBeVisible()
  await expect(other.card('Map')).toContainText('68 B of trains.log')
  await expect.poll(async () => (await pictureOf(other)) === (await pictureOf(app))).toBe(true)

  await app.tab('Save')
  await other.page.goto(await linkOf(app))
  await expect(other.page.getByRole('tab', { name: 'Save' })).toHaveAttribute('aria-selected', 'true')
  await other.page.close()
})

test('a link without names is the same whatever the file is called, and lists all that it holds', async ({
  browser,
  page,
}) => {
  const links = []
  for (const name of ['payroll', 'holidays']) {
    const scenario = {
      cluster: { racks: 2, hostsPerRack: 3, replication: 3 },
      files: [{ path: `hdfs://${name}/${name}.csv`, size: 300, blockSize: 128 }],
      read: { api: 'textFile', path: `hdfs://${name}/`, minPartitions: 3 },
    }
    const app = await new App(await browser.newPage({ viewport: page.viewportSize() })).open()
    const buffer = Buffer.from(JSON.stringify(scenario))
    await app.page
      .getByLabel('Scenario file', { exact: true })
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer })
    await expect(app.card('Map')).toContainText('300 B')
    await app.button('Share').click()
    links.push(await app.page.getByLabel('The link').inputValue())
    const dialog = app.page.getByRole('dialog')
    for (const words of [
      'with textFile',
      'minPartitions=3',
      '2 racks',
      'the splits tab',
      'block size 128 B',
      'on other hosts',
    ]) {
      await expect(dialog).toContainText(words)
    }
    await app.page.close()
  }
  expect(links[0]).toBe(links[1])
})

test("the user's names and content go in only when ticked", async ({ app, page, browser, write }) => {
  await app.add(write('payroll.csv', 'Ada,100\nBo,200\nCy,300\n'))
  await app.type('minPartitions', 3)
  await expect(app.headline).toHaveText('4 partitions')
  const plain = await linkOf(app)
  expect(payloadOf(plain)).not.toMatch(/payroll|Ada|dropped|trains/)
  const other = await inCleanProfile(browser, plain)
  await expect(other.card('Map')).toContainText('22 B')
  await expect(other.headline).toHaveText('4 partitions')

  await app.button('Share').click()
  await page.getByLabel('names of files').check()
  await page.getByLabel('The content').check()
  await expect(page.getByLabel('Included files')).toContainText(/payroll\.csv.*Ada,100/)
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await app.button('Copy link').click()
  await other.page.goto(await page.evaluate(() => navigator.clipboard.readText()))
  await expect(other.rows.first()).toContainText('Ada,100')
  await other.page.close()

  await page.keyboard.press('Escape')
  expect(await linkOf(app)).toBe(plain)
})

test('content past the limit gives no link, and a way on', async ({ app, page, write }) => {
  await app.add(write('large.txt', 'line\n'.repeat(10_000)))
  await app.button('Share').click()
  await page.getByLabel('The content').check()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('32,768 bytes of content')
  await expect(page.getByLabel('The link')).toHaveCount(0)
  await app.button('use a scenario file').click()
  const saved = JSON.parse(String((await app.download('Save scenario.json')).bytes))
  expect(saved.files[0].text).toHaveLength(50_000)
})

test('a visit leaves the workspace as it was', async ({ app, page }) => {
  await app.type('blockSize', 40)
  await expect(app.headline).toHaveText('7 partitions')
  await app.open(fragmentOf({ scenario: SCENARIO }))
  await expect(app.card('Temporary workspace')).toContainText('A shared link: Three <b>lines</b>')
  await app.type('minPartitions', 7)
  await expect(app.recordCount).toHaveText('3 records')
  await page.goBack()
  await expect(app.recordCount).toHaveText('11 records')
  await page.goForward()
  await expect(app.headline).toHaveText('3 partitions')
  await app.button('Back to my workspace').click()
  await expect(app.headline).toHaveText('7 partitions')
  expect(page.url()).not.toContain('#')
  await app.button('Undo').click()
  await expect(app.headline).toHaveText('5 partitions')
})

test('a bad link says why, and a view beyond its scenario is passed over', async ({ app, page }) => {
  for (const [fragment, cause] of [
    [fragmentOf({ scenario: SCENARIO }).slice(0, -5), 'cut short'],
    ['#v2=abc', 'version 2'],
    [fragmentOf({ scenario: { ...SCENARIO, name: ' '.repeat(2 ** 23) } }), 'bytes in an unpacked link'],
    [fragmentOf({ scenario: { read: 1 } }), 'Invalid scenario at read'],
  ]) {
    await app.open(fragment)
    await expect(page.getByRole('alert').last()).toContainText(cause)
    await expect(app.headline).toHaveText('5 partitions')
  }
  const view = { tab: 'none', split: 99, range: [50, 52], byte: { file: 9, offset: 99 }, openPartition: 9 }
  await app.open(fragmentOf({ scenario: SCENARIO, view }))
  await page.reload()
  await expect(app.card('Map')).toContainText('2 B of a')
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a scenario file is saved, explained and opened', async ({ app, page, write }) => {
  await app.type('blockSize', 40)
  await app.button('More').click()
  await app.button('Save a scenario file…').click()
  const { path } = await app.download('Save scenario.json')
  expect(JSON.parse(String(execFileSync(process.execPath, [BIN, 'explain', path]))).partitions).toHaveLength(7)
  await page.keyboard.press('Escape')
  await app.button('Undo').click()
  await expect(app.headline).toHaveText('5 partitions')

  const picker = page.getByLabel('Scenario file', { exact: true })
  await picker.setInputFiles(write('bad.json', '{"read":'))
  await expect(page.getByRole('alert')).toContainText('bad.json cannot be opened as a scenario')
  await picker.setInputFiles(write('mine.json', readFileSync(path)))
  await expect(app.card('Temporary workspace')).toContainText('mine.json')
  await expect(app.headline).toHaveText('7 partitions')
  expect(payloadOf(await linkOf(app))).not.toContain('trains')
})

test('exported images stand alone, and their text stays text', async ({ app, page, write }) => {
  await app.add(write('<b>&"x".txt', '<script>\u0001</script>\n'.repeat(3)))
  await expect(app.recordCount).toHaveText('3 records')
  await expect(app.rows.first()).toContainText('<script>')
  await app.button('Export the map as an image').click()
  const svg = String((await app.download(/^SVG/)).bytes)
  expect(svg).not.toMatch(/var\(|url\((?!#|data:)/)
  await app.button('Export the edge as an image').click()
  const { bytes: png } = await app.download(/^PNG/)
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 3840])

  await page.goto(`data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`)
  await expect(page.locator('text', { hasText: '<b>&"x".txt' })).toBeVisible()
  await expect(page.locator('script, b, parsererror')).toHaveCount(0)
})

test('keys undo and redo settings, but leave a text box its own undo', async ({ app, page }) => {
  await app.type('blockSize', 40)
  await expect(app.headline).toHaveText('7 partitions')
  await page.getByLabel('Go to byte').pressSequentially('12')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByLabel('Go to byte')).not.toHaveValue('12')
  await expect(app.button('Redo')).toBeDisabled()
  await page.getByRole('slider', { name: 'blockSize' }).press('ControlOrMeta+z')
  await expect(app.headline).toHaveText('5 partitions')
  await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(app.headline).toHaveText('7 partitions')
})

test('the theme is remembered', async ({ app, page }) => {
  await app.button('More').click()
  await app.button('Dark').click()
  await page.reload()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(15, 20, 27)')
  await app.button('More').click()
  await app.button('System').click()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(243, 245, 248)')
})

test('presenting enlarges the map, and the pointer still meets what it points at', async ({ app, page }) => {
  const lanes = page.locator('.map-lanes')
  await expect(selectedRow(app)).toContainText('64+64')
  await app.untilGestures()
  const before = await lanes.boundingBox()
  await page.keyboard.press('Shift+P')
  await expect.poll(async () => (await lanes.boundingBox()).height).toBeGreaterThan(1.4 * before.height)
  const { x, y, width, height } = await lanes.boundingBox()
  const [xPx, yPx] = [x + 0.6 * width, y + 0.45 * height]
  await page.mouse.click(xPx, yPx)
  await expect(selectedRow(app)).toContainText('128+64')

  // With Ctrl, a wheel zooms about the byte under the pointer.
  await page.keyboard.down('Control')
  await page.mouse.wheel(0, -600)
  await page.keyboard.up('Control')
  await expect(app.card('Map')).toContainText('of trains.log')
  await page.keyboard.press('Escape')
  const [start, end] = JSON.parse(payloadOf(await linkOf(app))).view.range
  const gutterPx = (54 * height) / before.height
  const share = (xPx - x - gutterPx) / (width - gutterPx)
  expect(Math.abs(start + share * (end - start) - share * 271)).toBeLessThan(2)
})

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} menu, dialogs and modes`, async ({ app, page, write }) => {
    await page.emulateMedia({ colorScheme })
    await app.open(fragmentOf({ scenario: SCENARIO }))
    await expect(app.card('Temporary workspace')).toBeVisible()
    await app.button('More').click()
    await app.expectAccessible()
    await page.keyboard.press('Escape')
    await page.keyboard.press('?')
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
    await app.expectAccessible()
    await page.keyboard.press('Escape')
    await app.button('Back to my workspace').click()
    await expect(app.recordCount).toHaveText('11 records')
    await app.add(write('mine.txt', 'a\n'))
    await app.button('Share').click()
    await expect(page.getByLabel('The link')).toBeVisible()
    await app.expectAccessible()
    await page.keyboard.press('Escape')
    await app.open(fragmentOf({ scenario: SCENARIO }).replace('#', '#embed&'))
    await expect(app.card('Map')).toBeVisible()
    await app.expectAccessible()
  })
}

test('an embed says why it has nothing to draw', async ({ app, page }) => {
  const scenario = { ...SCENARIO, files: [{ path: 'file:///a', text: '' }] }
  await app.open(fragmentOf({ scenario }).replace('#', '#embed&'))
  await expect(page.getByText('The input is 1 empty file')).toBeVisible()
})

test('an embed ignores a drop', async ({ app, page, write }) => {
  await app.open(fragmentOf({ scenario: SCENARIO }).replace('#', '#embed&'))
  await expect(page.locator('.embed-source')).toBeVisible()
  const drop = await dragIn(page, write('a.log', 'a\n'))
  await drop()
  await app.type('minPartitions', 1)
  await expect(page.locator('.embed-source')).toBeVisible()
  await app.open()
  await expect(app.recordCount).toHaveText('11 records')
})
