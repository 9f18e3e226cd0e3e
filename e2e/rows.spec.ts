import { expect, test } from './support/app'

async function read(app, format, path) {
  await app.add(path)
  await app.page.getByLabel('Reader', { exact: true }).selectOption({ label: `spark.read.${format}` })
  await app.type('openCostInBytes', 0)
  await app.type('maxPartitionBytes', 24)
  await app.type('parallelism', 1)
}

test('CSV marks the lines that give no row, and mends a quoted line end in one click', async ({ app, page, write }) => {
  await read(app, 'csv', write('stops.csv', '# today\nid,stop\n1,Basel\n\n2,"Bern\n""Wankdorf"""\n3,Chur\n'))
  await expect(app.recordCount).toContainText('6 rows')
  await page.getByText('Read options').click()
  await page.getByRole('checkbox', { name: 'header' }).check()
  await app.type('comment', '#')
  await expect(app.recordCount).toContainText('4 rows')
  await expect(app.rows.first()).toContainText('1,Basel')

  await app.tab('Bytes')
  await expect(page.locator('.byte-notes')).toContainText(['comment', 'header', 'blank'])
  await page.locator('.byte-strip').nth(1).click()
  await expect(page.locator('.byte-facts')).toContainText('It is the header, and gives no row.')
  await app.button('Open partition 0').click()
  await expect(page.locator('.record-page .record-verdict')).toHaveText(['comment', 'header', 'blank'])

  await expect(app.findings).toContainText('the read has 1 task in place of 3')
  await app.button('Set multiLine and escape').click()
  await expect(app.headline).toContainText('1 partition')
  await expect(app.recordCount).toContainText('3 rows')
  await expect(page.getByText('broken apart')).toHaveCount(0)
})

test('JSON lines lose their rows under multiLine, and get them back', async ({ app, page, write }) => {
  await read(app, 'json', write('stops.json', '{"id":1}\n[{"id":2},{"id":3}]\n\n{"id":\n'))
  await expect(app.recordCount).toContainText('4 rows')
  await page.getByText('Read options').click()
  await page.getByRole('checkbox', { name: 'multiLine' }).check()
  await expect(app.recordCount).toContainText('1 row')
  await app.tab('Bytes')
  await expect(page.locator('.byte-notes')).toContainText(['not read'])
  await app.button('Remove multiLine').click()
  await expect(app.recordCount).toContainText('4 rows')
  await expect(page.locator('.byte-notes')).toContainText(['2 rows', 'blank', 'broken row'])
})
