import { dirname } from 'node:path'
import { expect, test } from './support/app'

const choose = (app, label) => app.page.getByLabel('Reader', { exact: true }).selectOption({ label })
const decider = (app) => app.page.locator('.slider', { hasText: 'decides' }).locator('label')
const packedRows = (app) => app.card('Packing').getByRole('button')

async function cutInto(app, maxPartitionBytes) {
  await choose(app, 'spark.read.text')
  await app.type('openCostInBytes', 0)
  await app.type('parallelism', 1)
  await app.type('maxPartitionBytes', maxPartitionBytes)
}

test('spark.read.text follows its sliders, and marks the one that decides', async ({ app }) => {
  await choose(app, 'spark.read.text')
  await expect(app.headline).toHaveText('1 partition')
  await expect(decider(app)).toHaveText('openCostInBytes')
  await expect(app.findings).toContainText('You get 1 partition for a parallelism of 4.')

  // 271 / 4 is 67, so four full pieces and one of 3 bytes.
  await app.button('Set openCostInBytes to 0').click()
  await expect(app.headline).toHaveText('5 partitions')
  await expect(decider(app)).toHaveText('parallelism')

  await app.type('maxPartitionNum', 2)
  await expect(app.headline).toHaveText('3 partitions')
  await expect(app.findings).toContainText('maxPartitionNum is 2, but Spark makes 3 partitions.')
  await expect(packedRows(app).first()).toHaveAccessibleName('Partition 0: 2 pieces · 134 B')
  await app.expectAccessible()

  await app.button('Unset spark.sql.files.maxPartitionNum').click()
  await expect(app.headline).toHaveText('5 partitions')
})

test('the packing folds partitions that are alike, and selects by keyboard', async ({ app }) => {
  await cutInto(app, 10)
  await expect(app.headline).toHaveText('28 partitions')
  await expect(packedRows(app)).toHaveCount(5)
  await expect(packedRows(app).nth(2)).toHaveText(/24 more like it, up to partition 25/)
  await packedRows(app).last().press('Enter')
  await expect(app.rows.and(app.page.locator('[aria-current=true]'))).toContainText('270+1')
})

test('the options of spark.read change the records and the files', async ({ app, write }) => {
  await cutInto(app, 100)
  await app.page.getByText('Read options').click()
  await app.type('lineSep', 'on time\\n')
  await expect(app.recordCount).toContainText('6 records')
  await app.page.getByRole('checkbox', { name: 'wholetext' }).check()
  await expect(app.headline).toHaveText('1 partition')
  await expect(app.recordCount).toHaveText(/^1 record/)

  write('logs/sub/b.txt', 'b'.repeat(100))
  write('logs/sub/c.md', 'c'.repeat(100))
  await app.page.locator('input[webkitdirectory]').setInputFiles(dirname(write('logs/a.txt', 'a'.repeat(100))))
  await expect(app.findings).toContainText('2 files are left out')
  await expect(app.page.getByRole('checkbox', { name: 'wholetext' })).not.toBeChecked()
  await app.page.getByRole('checkbox', { name: 'wholetext' }).check()
  await app.button('Read all subfolders').click()
  await app.type('parallelism', 4)
  await expect(app.headline).toHaveText('3 partitions')
  await app.type('pathGlobFilter', '*.txt')
  await expect(app.headline).toHaveText('2 partitions')
})

test('newAPIHadoopFile heeds maxSize', async ({ app }) => {
  await choose(app, 'sc.newAPIHadoopFile')
  await expect(decider(app)).toHaveText('blockSize')
  await app.type('maxSize', 50)
  await expect(app.headline).toHaveText('6 partitions')
  await expect(decider(app)).toHaveText('maxSize')
})

test('wholeTextFiles groups files and never cuts one', async ({ app, write }) => {
  await app.add(...[60, 30, 20, 10].map((size, at) => write(`${at}.txt`, 'x\n'.repeat(size / 2))))
  await choose(app, 'sc.wholeTextFiles')
  await app.type('minPartitions', 3)
  await expect(app.headline).toHaveText('3 partitions')
  await expect(packedRows(app).nth(1)).toHaveAccessibleName('Partition 1: 2 files · 50 B')
  await expect(app.recordCount).toContainText('4 records')
})

test('the code is copied in each form', async ({ app, context, write }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await app.add(write('a.txt', 'line\n'.repeat(40)))
  await app.type('blockSize', 50)
  await app.button('Copy as code').click()
  async function copied(form) {
    await app.button(form).click()
    await app.button('Copy').click()
    await expect(app.button('Copied')).toBeVisible()
    return app.page.evaluate(() => navigator.clipboard.readText())
  }
  expect(await copied('PySpark')).toMatch(
    /^# Splitscope plans 4 partitions.*\nfolder = \.{3}\n.*block\.size", "50".*sc\.textFile\(folder \+ "\/a\.txt"\)/s,
  )
  expect(await copied('Scala')).toContain('val lines = sc.textFile(')
  expect(await copied('spark-submit')).toContain('--conf spark.hadoop.fs.local.block.size=50')
  await app.expectAccessible()
})

test('the partitions are exported', async ({ app }) => {
  const exported = async (format) => String((await app.download(`Export as ${format}`)).bytes)
  const lines = (await exported('CSV')).trimEnd().split('\r\n')
  expect(lines).toHaveLength(6)
  expect(lines[5]).toMatch(/^4,hdfs:\/\/namenode:8020\/data\/trains\.log,256,15,(dn[^,]+),0,15,0,\1$/)
  expect(JSON.parse(await exported('JSON')).partitions[1].splits).toMatchObject([{ start: 64, length: 64 }])
})
