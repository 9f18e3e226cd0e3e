import { expect, test } from './support/app'
import { expectWholeChinese, recordCanvasLabels, say } from './support/chinese'
import { finishLessons } from './support/lessons'

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click()
const labels = (page) => page.evaluate(() => [...window.canvasLabels])

async function open(page, rest = '') {
  await recordCanvasLabels(page)
  await page.goto(process.env.SPLITSCOPE_URL + rest)
  await expect(page.locator('.headline')).toContainText('5')
}

async function switchTo(page, name) {
  await page.locator('.header-tools .tool-menu > button').click()
  await press(page, name)
  await page.keyboard.press('Escape')
}

async function expectLanguage(page, locale) {
  await expect(page.locator('.headline')).toHaveText({ en: '5 partitions', 'zh-CN': '5 个分区' }[locale])
  await expect(page.locator('html')).toHaveAttribute('lang', locale)
}

test('a switch reaches the whole page, keeps dropped files and drafts, and is remembered', async ({ page, write }) => {
  const catalogs = []
  page.on('request', (request) => /\/messages-/.test(request.url()) && catalogs.push(request.url()))
  await open(page)
  await page.getByLabel('Add files').setInputFiles(write('mine.txt', 'first\nsecond\nthird\n'))
  await expect(page.locator('.record-count')).toHaveText('3 records')
  await page.getByRole('textbox', { name: 'Wanted' }).fill('77')
  expect(catalogs).toEqual([])

  await switchTo(page, '简体中文')
  await expect(page.locator('.record-count')).toHaveText('3 条记录')
  await expect(page.getByRole('textbox', { name: say('Wanted') })).toHaveValue('77')
  await expect.poll(() => labels(page)).toContain(say('Blocks'))
  await page.evaluate(() => window.canvasLabels.clear())
  await expectWholeChinese(page, 'switched')
  await page.locator('#tab-bytes').click()
  await expect(page.getByRole('tabpanel')).toContainText('second')

  await page.reload()
  await expect(page.locator('#tab-paths')).toHaveText(say('Paths'))
  await switchTo(page, 'English')
  await expect(page.locator('#tab-paths')).toHaveText('Paths')
})

test('the address keeps the choice where storage is refused', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError')
      },
    }),
  )
  await open(page)
  await switchTo(page, '简体中文')
  await expectLanguage(page, 'zh-CN')
  await page.reload()
  await expectLanguage(page, 'zh-CN')
})

test('the language can be switched offline', async ({ page, context }) => {
  await open(page)
  await page.waitForFunction(() => navigator.serviceWorker.controller)
  await context.setOffline(true)
  await page.reload()
  await switchTo(page, '简体中文')
  await expectLanguage(page, 'zh-CN')
})

test.describe('a Chinese browser', () => {
  test.use({ locale: 'zh-CN', serviceWorkers: 'block' })

  test('gets English and an offer to try again if the catalog does not load', async ({ page }) => {
    await page.route('**/messages-*', (route) => route.abort())
    await open(page)
    await expectLanguage(page, 'en')
    await page.unrouteAll()
    await press(page, 'Try again')
    await expectLanguage(page, 'zh-CN')
  })

  test('is told in Chinese of a link that cannot be opened', async ({ page }) => {
    await open(page, '#lesson=none')
    await expect(page.getByText(say('This link cannot be opened. {reason}', { reason: '' }))).toBeVisible()
    await expectWholeChinese(page, 'bad-link')
  })

  test('exports the map with Chinese labels', async ({ app }) => {
    await app.button(say('Export the map as an image')).click()
    const svg = String((await app.download(say('SVG, with editable text'))).bytes)
    expect(svg).toContain('xml:lang="zh-CN"')
    expect(svg).toContain(`>${say('Blocks')}</text>`)
  })

  for (const width of [1440, 390]) {
    test(`shows no English and clips nothing on any tab or dialog at ${width} px`, async ({ page }) => {
      await page.setViewportSize({ width, height: 900 })
      await open(page)
      const panel = page.getByRole('tabpanel')
      const follow = say('Follow the call through the real code behind this tab')
      const contents = {
        paths: panel.getByText(say('What Spark does')),
        bytes: panel.getByText(say('split edge')),
        tasks: panel.locator('canvas'),
        save: panel.locator('canvas'),
        splits: panel.locator('tbody tr'),
      }
      for (const reader of ['spark.read.csv', 'sc.textFile']) {
        await page.locator('.call > select').selectOption({ label: reader })
        for (const [tab, content] of Object.entries(contents)) {
          await page.locator(`#tab-${tab}`).click()
          await expect(content.first()).toBeAttached()
          await expectWholeChinese(page, `${reader}-${tab}`)
        }
      }

      const dialogs = [
        ['Paste'],
        ['Lessons'],
        ['Copy as code'],
        ['Share'],
        ['All settings…'],
        ['Generate'],
        ['Step through the read'],
        ['More', 'Keyboard shortcuts'],
        ['More', 'Save a scenario file…'],
      ]
      for (const names of dialogs) {
        for (const name of names)
          await page
            .getByRole('button', { name: say(name) })
            .first()
            .click()
        await expect(page.getByRole('dialog')).toBeVisible()
        await expectWholeChinese(page, names.at(-1))
        await page.keyboard.press('Escape')
        await expect(page.getByRole('dialog')).toBeHidden()
      }

      await press(page, say('Compare'))
      await expect(page.getByLabel(say('Comparison'), { exact: true }).getByRole('table')).toBeVisible()
      await expectWholeChinese(page, 'compare')
      await press(page, follow)
      await expect(panel).toContainText('computeSplitSize')
      await expectWholeChinese(page, 'calls')

      await page.locator('#tab-save').click()
      await press(panel, say('Save'))
      await expect(panel.getByRole('button', { name: say('Read it back') })).toBeVisible()
      await page.getByText(say('The commit protocol, and what happens when tasks fail')).click()
      await press(page, say('Output is lost (SPARK-10063)'))
      await expectWholeChinese(page, 'saved')
    })

    test(`finishes every lesson with the real controls, without English, at ${width} px`, async ({ page }) => {
      test.slow()
      await page.setViewportSize({ width, height: 900 })
      await open(page)
      await finishLessons(page, say, () => expectWholeChinese(page, 'lessons'))
    })
  }
})
