import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from './support/app'

const PARQUET = readFileSync(new URL('./spark/files/arrow-uneven.parquet', import.meta.url))
const readerOf = (page) => page.getByLabel('Reader', { exact: true })

test('a Parquet file gets its reader, is not counted as lines unasked, and text goes back', async ({
  app,
  page,
  write,
}) => {
  await app.add(write('000000_0', PARQUET))
  await expect(readerOf(page)).toHaveValue('parquet')
  await expect(page.locator('.tab-bar')).toContainText('505')
  await app.add(write('a.log', 'a\nb\n'))
  await expect(readerOf(page)).toHaveValue('textFile')
  await expect(app.recordCount).toHaveText('2 records')

  await app.type('Path', 'file:///dropped/000000_0')
  const about = app.card('About this input')
  await expect(about).toContainText('000000_0 is a Parquet file.')
  await expect(app.button('Count anyway')).toBeVisible()
  await expect(app.recordCount).toBeHidden()
  await expect(app.rows.first().locator('.number')).toHaveText('–')
  await app.expectAccessible()
  await app.button('Count anyway').click()
  await expect(app.recordCount).toHaveText(/^\d+ records$/)
  await app.button('Read with spark.read.parquet').click()
  await expect(readerOf(page)).toHaveValue('parquet')
  await expect(about).toBeHidden()
})

test('a CSV file keeps the reader, and offers its own', async ({ app, page, write }) => {
  await app.add(write('a.csv', 'id,stop\n1,Elm\n'))
  await expect(readerOf(page)).toHaveValue('textFile')
  await app.button('Read with spark.read.csv').click()
  await expect(readerOf(page)).toHaveValue('csv')
  await app.button('Put on HDFS').click()
  await expect(app.pathBox).toHaveValue('hdfs://namenode:8020/user/spark/a.csv')
  await expect(readerOf(page)).toHaveValue('csv')
})

test('a Delta folder gets the plain call and a warning, also for a file picked inside it', async ({
  app,
  page,
  write,
}) => {
  write('t/day=1/a.parquet', PARQUET)
  write('t/_delta_log/00000000000000000000.json', '{}\n')
  await page.getByLabel('Add a folder').setInputFiles(dirname(write('t/_SUCCESS', '')))
  await expect(readerOf(page)).toHaveValue('parquet')
  await expect(page.locator('.call-bar')).not.toContainText('recursiveFileLookup')
  await expect(app.card('About this input')).toContainText('Delta tables are not modelled.')

  await readerOf(page).selectOption('textFile')
  await page.getByRole('treeitem', { name: /day=1/ }).click()
  await expect(app.pathBox).toHaveValue('file:///dropped/t/day=1')
  await expect(readerOf(page)).toHaveValue('parquet')
  await expect(app.card('About this input')).toContainText('The log of file:///dropped/t decides')
})
