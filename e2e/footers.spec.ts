import { readFileSync } from 'node:fs'
import { expect, test } from './support/app'

const stored = (name) => readFileSync(new URL(`spark/files/${name}`, import.meta.url))
const choose = (app, label) => app.page.getByLabel('Reader', { exact: true }).selectOption({ label })

test('a cut Parquet file fails the call before any task is planned', async ({ app, page, write }) => {
  await app.add(write('cut.parquet', stored('spark-groups.parquet').subarray(0, 3000)))
  await choose(app, 'spark.read.parquet')
  const problem = page.locator('.problem')
  await expect(problem).toContainText('Expected magic number at tail')
  await expect(problem).toContainText('cut.parquet starts as Parquet does, but has no footer.')
  await expect(problem).toContainText('the call fails before any task is planned')
  await app.expectAccessible('.problem')
})

test('a cut ORC file among sound ones fails its task, until corrupt files are ignored', async ({ app, write }) => {
  const sound = stored('spark-zstd.orc')
  await app.add(write('a.orc', sound), write('b.orc', sound.subarray(0, 700)))
  await choose(app, 'spark.read.orc')
  await expect(app.findings).toContainText('b.orc starts as ORC does, but has no footer.')
  await app.findings.getByRole('button', { name: 'Set ignoreCorruptFiles' }).click()
  await expect(app.findings).toContainText('Spark skips a file that it cannot read.')
  await expect(app.recordCount).toContainText('6,000')
})
