import { expect, test } from './support/app'

test('a wish is turned into settings that give it', async ({ app, page }) => {
  await app.type('Wanted', 3)
  await expect(app.card('I want')).toContainText('mapreduce.input.fileinputformat.split.minsize = ')
  await app.button('Apply for 3 partitions').click()
  await expect(app.headline).toHaveText('3 partitions')

  await app.type('Wanted', 1000)
  await expect(app.card('I want')).toContainText(
    'No read setting gives exactly 1,000 partitions. The input has only 271 B.',
  )
  await page.getByLabel('Kind of goal').selectOption('bytes')
  await app.type('Wanted', '16')
  await app.button('Apply for 17 partitions').click()
  await expect(app.rows.first()).toContainText(':0+16')
})

test('all four readers are compared, and a pinned scenario stays while the current one moves', async ({ app }) => {
  await app.button('Compare').click()
  const row = (name) =>
    app
      .card('Compare')
      .getByRole('row', { name: new RegExp(`^${name}`) })
      .getByRole('cell')
  await expect(row('Partitions')).toHaveText(['5', '1', '5', '1'])
  await expect(row('Empty')).toHaveText(['1', '0', '1', '0'])
  await app.button('Pin this scenario').click()
  await app.type('blockSize', 32)
  await expect(row('Partitions')).toHaveText(['5', '9'])
  await expect(row('Waves')).toHaveText(['2 on 4 cores', '3 on 4 cores'])
  await app.button('Go back to it').click()
  await expect(app.headline).toHaveText('5 partitions')
})

test('the chart behind a slider follows the other settings', async ({ app, page }) => {
  const ends = page.locator('.slider-chart').first().locator('span')
  await expect(ends).toHaveText(['271 partitions', '2'])
  await app.type('minSize', 100)
  await expect(ends).toHaveText(['3 partitions', '2'])
})
