import { readFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import { expect, test } from './support/app'

const MIB = 2 ** 20
const read = { format: 'parquet', path: '/t' }
const UNEVEN = {
  cores: 4,
  conf: { 'spark.sql.files.openCostInBytes': '0' },
  files: [{ path: 'file:///t/stops.parquet', base64: readFileSync('e2e/spark/files/arrow-uneven.parquet', 'base64') }],
  read,
}

async function openLink(app, scenario) {
  await app.page.goto('about:blank')
  await app.open(`#v1=${deflateSync(JSON.stringify({ scenario, view: {} })).toString('base64url')}`)
}

const tasks = (app) => app.page.locator('.tasks-with-rows')

test('a Parquet file shows which task reads each row group, and its layout can be shared without its values', async ({
  app,
  page,
  write,
}) => {
  await page.getByLabel('Scenario file', { exact: true }).setInputFiles(write('own.json', JSON.stringify(UNEVEN)))
  await expect(tasks(app)).toHaveText('3 of 5 tasks have rows')
  await expect(app.recordCount).toHaveText('505 rows')
  await expect(app.card('Edge 1 of 4')).toContainText('Its middle, byte 528, lies in a split of partition 0')
  await expect(app.rows).toContainText(['row group 0', 'row groups 1–3', 'row group 4', 'no row group', 'no row group'])
  await expect(app.findings).toContainText('2 of 5 tasks read nothing.')

  await app.button('Open partition 1').click()
  await expect(app.card('Rows of partition 1')).toContainText('3 row groups · 55 rows')
  await app.expectAccessible('.partitions')
  await app.button('row group 2').click()
  await expect(page.getByRole('table', { name: 'Structure' }).locator('[aria-current=true]')).toContainText(
    'row group 2',
  )

  await app.button('Share').click()
  await page.getByLabel('The layout of the files').check()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('row counts of 5 groups (505 in all)')
  await expect(dialog).not.toContainText('the column')
  const link = await dialog.getByRole('textbox').inputValue()
  await page.goto('about:blank')
  await app.open(new URL(link).hash)
  await expect(tasks(app)).toHaveText('3 of 5 tasks have rows')
  await expect(app.recordCount).toHaveText('505 rows')
})

test('a listed file has empty tasks only in a model, and advice adds none', async ({ app }) => {
  await openLink(app, { files: [{ path: 'file:///t/big.parquet', size: 1024 * MIB }], read })
  await expect(app.card('Edge 1 of 7')).toContainText('it is not known what the edge')
  await expect(tasks(app)).toHaveCount(0)

  await app.type('Assume row groups of', '512m')
  await expect(tasks(app)).toHaveText('2 of 8 tasks have rows model')
  await expect(app.findings).toContainText('In the model, 6 of 8 tasks read nothing.')
  await app.type('Wanted', 16)
  await expect(app.card('I want')).toContainText('row groups of 64 MiB')
  await app.expectAccessible('.map')
  await app.button('Apply for 2 partitions').click()
  await expect(tasks(app)).toHaveText('All 2 tasks have rows model')

  await app.button('Remove the model').click()
  await expect(tasks(app)).toHaveCount(0)
})
