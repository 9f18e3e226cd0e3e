import { deflateSync } from 'node:zlib'
import { App, expect, test } from './support/app'

// The service worker would fetch every part, and answer from its cache.
test.use({ serviceWorkers: 'block' })

const LATER_PARTS = /\/(MoreItems|PathMenu|Remedy|FailingTasks|SliderChart)-/

const isLoaded = (page, part) =>
  page.evaluate((part) => performance.getEntriesByType('resource').some(({ name }) => name.includes(part)), part)

test('menus and remedies are fetched after the first picture, so they open without the network', async ({
  app,
  page,
}) => {
  for (const part of ['MoreItems', 'PathMenu', 'Remedy', 'FailingTasks'])
    await expect.poll(() => isLoaded(page, `/${part}-`), part).toBe(true)
  await expect(page.locator('.slider-chart')).toHaveCount(3)
  await page.route(LATER_PARTS, (route) => route.abort())
  await app.button('More').click()
  await expect(app.button('Open a scenario file…')).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('the first picture needs none of them, and a slider works without its chart', async ({ page }) => {
  const failed = []
  await page.route(LATER_PARTS, (route) => {
    failed.push(route.request().url())
    return route.abort()
  })
  const app = await new App(page).open()
  await expect(app.card('Map')).toBeVisible()
  await expect.poll(() => failed.join()).toMatch(/SliderChart/)
  await app.type('blockSize', 40)
  await expect(app.headline).toHaveText('7 partitions')
  await expect(page.getByRole('alert')).toHaveCount(0)

  await app.button('More').click()
  await expect(page.getByRole('alert')).toContainText('A part of Splitscope could not be loaded.')
  await page.unrouteAll()
  await app.button('Try again').click()
  await expect(page.locator('.slider-chart')).toHaveCount(3)
})

test('an embed shows its picture without waiting for the link below it', async ({ page }) => {
  await page.route(/\/TemporaryBanner-/, () => {})
  const scenario = { files: [{ path: 'file:///a', text: 'a\nb\n' }], read: { path: '/a' } }
  const app = await new App(page).open(`#embed&v1=${deflateSync(JSON.stringify({ scenario })).toString('base64url')}`)
  await expect(app.card('Map')).toBeVisible()
  await expect(page.getByRole('link', { name: 'Open in Splitscope' })).toHaveCount(0)
})
