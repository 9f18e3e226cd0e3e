import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './support/app'

const inMenu = (name) => async (app) => {
  await app.button('More').click()
  await app.button(name).click()
}
const byButton = (name) => (app) => app.button(name).first().click()

const DIALOGS = [
  ...['Lessons', 'Copy as code', 'Share', 'All settings…', 'Generate', 'Paste', /^Step through/].map(byButton),
  inMenu(/^Keyboard shortcuts/),
  inMenu('Save a scenario file…'),
  (app) => app.page.getByRole('tree').press('F2'),
]

async function expectSound(page) {
  await page.waitForLoadState('networkidle')
  const { violations } = await new AxeBuilder({ page }).analyze()
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([])
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 'the page scrolls sideways')
    .toBeLessThanOrEqual(0)
}

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 1440],
  ['light', 390],
  ['dark', 390],
]) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 900 }, hasTouch: width === 390 })

    test('axe finds nothing on any tab', async ({ app, page }) => {
      for (const name of ['Compare', 'Open partition 1', 'Type']) await app.button(name).click()
      await expect(app.card('Compare').getByRole('table')).toBeVisible()
      await expectSound(page)
      await page.reload()
      await app.type('Wanted', 3)
      for (const tab of ['Splits', 'Paths', 'Bytes', 'Tasks', 'Save']) {
        await app.tab(tab)
        if (tab === 'Save') {
          await app.button('Save').click()
          await expect(app.button('Read it back')).toBeVisible()
          await page.getByText('The commit protocol, and what happens').click()
        }
        await expectSound(page)
      }
    })

    test('axe finds nothing in any dialog, or in a lesson', async ({ app, page }) => {
      for (const open of DIALOGS) {
        await open(app)
        await expect(page.getByRole('dialog')).toBeVisible()
        await expectSound(page)
        await page.keyboard.press('Escape')
        await expect(page.getByRole('dialog')).toBeHidden()
      }
      await app.button('Lessons').click()
      await app.button(/Blocks are storage/).click()
      await app.button('6').click()
      await app.button('Do it for me').click()
      await expect(app.button('Next step')).toBeVisible()
      await expectSound(page)
    })
  })
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true })

  test('a tap selects a split, and two fingers zoom the map', async ({ app, page }) => {
    const map = page.getByRole('application')
    await app.untilGestures()
    await map.tap({ position: { x: 290, y: 94 } })
    await expect(app.card('Edge 3 of 4')).toBeVisible()
    const { x, y } = await map.boundingBox()
    const session = await page.context().newCDPSession(page)
    const touch = (type, gap) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: gap ? [-gap, gap].map((by, id) => ({ x: x + 200 + by, y: y + 90, id })) : [],
      })
    for (const [type, gap] of [['touchStart', 20], ['touchMove', 50], ['touchMove', 80], ['touchEnd']])
      await touch(type, gap)
    await expect(map).toHaveAccessibleDescription(/^Bytes 10\d to 1[67]\d of 271/)
  })
})
