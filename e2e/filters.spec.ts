import { deflateSync } from 'node:zlib'
import { expect, test } from './support/app'

const files = ['2026-01-30', '2026-01-31', '2026-02-01'].flatMap((day) =>
  [9, 10, 11].map((hour) => ({
    path: `hdfs://namenode:8020/trips/day=${day}/hour=${hour}/part-0.parquet`,
    size: 2 ** 27,
  })),
)
const scenario = { files, cores: 1, read: { format: 'parquet', path: 'hdfs://namenode:8020/trips' } }

test('a filter is completed, prunes folders, and says what it cannot do', async ({ app, page }) => {
  await app.open(`#v1=${deflateSync(JSON.stringify({ scenario })).toString('base64url')}`)
  await expect(app.headline).toHaveText('9 partitions')
  const box = page.getByLabel('Partition filter', { exact: true })
  const options = page.getByRole('listbox', { name: 'Completions' }).getByRole('option')

  await app.button('+ where').click()
  await expect(options).toHaveText(['daydate', 'hourint'])
  await options.first().click()
  await page.keyboard.type("= '2026-02")
  await expect(options).toHaveText(["'2026-02-01'"])
  await app.expectAccessible('.call-bar')
  await box.press('ArrowDown')
  await box.press('Enter')
  await expect(box).toHaveValue("day = '2026-02-01'")
  await expect(app.headline).toHaveText('3 partitions')

  await app.type('Partition filter', "day = '2026-02-01' AND hour > 9 AND price > 3")
  await expect(page.locator('.filter-note')).toContainText('Rows are counted before the test on price.')
  await app.button('2 of 9 files').click()
  await expect(app.button('7 pruned')).toBeVisible()
  await expect(page.getByRole('row', { name: /day=2026-01-30/ })).toContainText('pruned')

  await app.type('Partition filter', 'hour > 23')
  await app.tab('Splits')
  await expect(app.card('Map')).toContainText('The filter drops every file')

  await app.type('Partition filter', 'year(day) = 2026')
  await expect(page.locator('.problem').first()).toContainText('does not model “year”, at character 1')
  await app.button('Remove the filter').click()
  await expect(app.headline).toHaveText('9 partitions')
})
