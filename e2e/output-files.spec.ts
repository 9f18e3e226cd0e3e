import { inflateSync } from 'node:zlib'
import { App, expect, test } from './support/app'

const COUNTRIES = ['AT', 'CH', 'DE', 'ES', 'FR', 'IT', 'PT']
const SALES = `id,country\n${Array.from({ length: 700 }, (_, row) => `${1000 + row},${COUNTRIES[row % 7]}\n`).join('')}`

const files = (app) => app.card('Planned output').getByRole('heading')

async function enter(app, label, text) {
  const box = app.page.getByLabel(label, { exact: true })
  await box.fill(String(text))
  await box.press('Enter')
}

async function writeByCountry(app, write) {
  await app.add(...[1, 2, 3, 4].map((nth) => write(`sales-${nth}.csv`, SALES)))
  await app.page.getByLabel('Reader', { exact: true }).selectOption('csv')
  await app.page.getByText('Read options').click()
  await app.page.getByRole('checkbox', { name: 'header' }).check()
  await app.type('parallelism', 4)
  await expect(app.headline).toHaveText('4 partitions')
  await app.tab('Save')
  await expect(files(app)).toHaveText('4 files')
  await enter(app, 'partitionBy', 'country')
  await enter(app, 'Values of country', 7)
  await expect(files(app)).toHaveText('7 to 28 files')
}

test('steps change the files of a write, and a proposal cures too many', async ({ app, page, write }) => {
  await writeByCountry(app, write)
  await app.button('+ coalesce').click()
  await expect(files(app)).toHaveText('7 to 14 files')
  await expect(page.locator('.call-bar')).toContainText('.coalesce(2).write.partitionBy("country")')
  await app.tab('Tasks')
  await expect(app.card('Waves')).toContainText('The coalesce narrows the read: 2 tasks share its 4 partitions')
  await app.button('Show the steps').click()

  await app.button('Remove coalesce(2)').click()
  await app.button('+ repartition').click()
  await enter(app, 'Partitions of step 1', 20)
  await expect(files(app)).toHaveText(/to 140 files/)
  await app.expectAccessible()
  const image = await app.download(async () => {
    await app.button('Export the picture of the files').click()
    await app.button(/^SVG/).click()
  })
  expect(String(image.bytes)).toContain('repartition(20) shuffles')

  await app.button('Apply for 7 files').first().click()
  await expect(files(app)).toHaveText('7 files')
  await expect(page.locator('.call-bar')).toContainText('.repartition("country")')
  await app.button('Undo').click()
  await expect(files(app)).toHaveText(/to 140 files/)

  await enter(app, 'Partitions of step 1', 0)
  const problem = page.getByRole('alert')
  await expect(problem).toContainText('must be positive')
  await problem.getByRole('button', { name: 'Remove repartition(0)' }).click()
  await expect(files(app)).toHaveText('7 to 28 files')
})

test('a write goes into a link without its names, and an RDD keeps only what it can do', async ({
  app,
  page,
  write,
}) => {
  await writeByCountry(app, write)
  await page.getByLabel('Output path').fill('/payroll')
  await app.button('+ coalesce').click()
  await expect(files(app)).toHaveText('7 to 14 files')
  await app.button('Share').click()
  const link = await page.getByLabel('The link').inputValue()
  await page.keyboard.press('Escape')
  expect(String(inflateSync(Buffer.from(link.split('v1=')[1], 'base64url')))).not.toMatch(/country|payroll/)
  const other = await new App(await page.context().newPage()).open(new URL(link).hash)
  await expect(other.page.locator('.call-bar')).toContainText('to 14 files')
  await other.page.close()

  await page.getByLabel('Reader', { exact: true }).selectOption('textFile')
  await expect(files(app)).toHaveText('2 files')
  await expect(page.getByLabel('Output path')).toHaveValue('/payroll')
  await expect(page.locator('.call-bar')).not.toContainText('country')
})

test('steps are listed file by file, compared, and outlast a reload', async ({ app, page }) => {
  await app.tab('Save')
  await app.type('Wanted', 2)
  await app.button('Apply for 2 files').first().click()
  await page.getByText('List the 2 files').click()
  await expect(page.getByLabel('Planned files').locator('tbody tr')).toHaveText([/^part-00000/, /^part-00001/])
  await app.button('Compare').click()
  await expect(app.card('Compare').getByRole('row', { name: /^Writes/ })).toContainText(/2 files\.\w+\(2\)/)
  await page.reload()
  await expect(page.locator('.call-bar')).toContainText('then 2 partitions, and 2 files')
})
