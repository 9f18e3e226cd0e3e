import { expect, test } from './support/app'

const MIB = 2 ** 20
const entry = (size, name) => `-rw-r--r--   3 etl staff ${size} 2031-04-09 07:41 /logs/${name}`
const LISTING = Array.from({ length: 1000 }, (_, nth) =>
  nth === 617 ? entry(6144 * MIB, `app-1617.log.gz`) : entry((90 + (nth % 30)) * MIB, `app-${1000 + nth}.log`),
).join('\n')

const PHONE = { width: 390, height: 844 }
const WHOLLY = { ratio: 1 }

for (const viewport of [{ width: 1280, height: 720 }, PHONE]) {
  test.describe(`${viewport.width} px wide`, () => {
    test.use({ viewport })

    test('the screen leads from a listing to its straggler, the cause and a cure', async ({ app, page }) => {
      await expect(app.button('Paste')).toBeInViewport(WHOLLY)
      await app.button('Paste').click()
      await page.getByRole('dialog').getByRole('textbox').fill(LISTING)
      await app.button('Import 1,000 files').click()
      await expect(app.headline).toHaveText('1,000 partitions')
      await expect(page.getByRole('application')).toBeInViewport(WHOLLY)

      const first = app.findings.getByRole('listitem').first()
      await expect(first).toContainText('One task reads all 6 GiB of app-1617.log.gz')
      await expect(first).toContainText('The stage waits for that task, partition 617')
      await expect(first).toContainText('gzip expands only from its start')
      await expect(first).toContainText('Store it as bzip2, uncompressed or in several files')
      await expect(app.findings.getByRole('listitem').filter({ hasText: 'app-1617' })).toHaveCount(1)
      if (viewport === PHONE) await app.button('See the warnings').click()
      await expect(first).toBeInViewport({ ratio: 0.99 })

      await first.getByRole('button', { name: 'Show' }).click()
      await expect(page.getByRole('application')).toBeInViewport(WHOLLY)
      await expect(app.rows.and(page.locator('[aria-current=true]'))).toContainText('app-1617.log.gz')
    })

    test('the answer stays in view, and Compare and the editor open where they are seen', async ({ app, page }) => {
      await app.rows.last().scrollIntoViewIfNeeded()
      await expect(app.headline).toBeInViewport(WHOLLY)
      await expect(app.pathBox).toBeInViewport(WHOLLY)
      await app.button('Compare').click()
      await expect(app.button('All readers')).toBeInViewport(WHOLLY)
      await app.button('Close the comparison').click()

      await app.button('Type').click()
      await expect(app.card('Editor')).toBeInViewport({ ratio: 0.99 })
      await expect(page.getByRole('application')).toBeInViewport(WHOLLY)
      const editor = await app.card('Editor').boundingBox()
      for (const part of [page.getByRole('tree'), app.card('Map'), app.card('Why 5?')]) {
        const { x, y, width, height } = await part.boundingBox()
        const isBeside = x >= editor.x + editor.width || x + width <= editor.x
        expect(isBeside || y >= editor.y + editor.height || y + height <= editor.y).toBe(true)
      }
    })

    test('a file with a long name shows its map, and nothing scrolls sideways', async ({ app, page, write }) => {
      await expect(page.getByLabel('Add files')).toBeInViewport()
      await app.add(write(`${'n'.repeat(76)}.log`, 'one line\n'.repeat(20)))
      await expect(app.recordCount).toHaveText('20 records')
      await expect(page.getByRole('application')).toBeInViewport(WHOLLY)
      await app.type('minPartitions', 1)
      await expect(app.headline).toHaveText('1 partition')
      for (const tab of ['Splits', 'Paths', 'Bytes', 'Tasks', 'Save']) {
        await app.tab(tab)
        await expect(page.getByRole('tabpanel').locator('.card').first()).toBeVisible()
        await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
        const tooWide = await page
          .locator('html, main, aside')
          .evaluateAll((parts) =>
            parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.tagName),
          )
        expect(tooWide, tab).toEqual([])
      }
    })
  })
}

test('the focus stays near a control that goes away, and a presented lesson shows Why', async ({ app, page }) => {
  for (const edge of [2, 3, 4]) {
    await app.card(/^Edge/).getByRole('button', { name: 'Next' }).press('Enter')
    await expect(app.card(`Edge ${edge} of 4`)).toBeVisible()
  }
  await expect(app.card('Edge 4 of 4')).toBeFocused()

  await app.type('Wanted', 9)
  await app
    .button(/^Apply for/)
    .first()
    .press('Enter')
  await expect(app.card('I want')).toBeFocused()

  await app.button('Lessons').click()
  await app.button(/Blocks are storage/).click()
  await page.getByRole('group', { name: 'Your prediction' }).getByRole('button').first().click()
  await page.keyboard.press('Shift+P')
  await expect(app.button('Stop presenting')).toBeVisible()
  await expect(app.card(/^Why/).locator('.formula').first()).toBeInViewport({ ratio: 0.99 })
  await app.button('Stop presenting').press('Enter')
  await expect(page.getByRole('banner')).toBeFocused()
  await app.button('Leave the lesson').press('Enter')
  await expect(page.getByRole('tabpanel')).toBeFocused()
})
