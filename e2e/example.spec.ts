import { expect } from './support/app'
import { act, entry, generate, storeEntries, test, typeFile } from './support/profile'

const HDFS = 'hdfs://namenode:8020'
const lines = (count) => `${'x'.repeat(99)}\n`.repeat(count)
const slider = (app, name) => app.page.getByRole('textbox', { name, exact: true })

async function expectSizes(app, blockSize, minPartitions = '2') {
  await expect(slider(app, 'blockSize')).toHaveValue(blockSize)
  await expect(slider(app, 'minPartitions')).toHaveValue(minPartitions)
}

async function play(app) {
  await app.type('blockSize', 30)
  await app.type('minPartitions', 7)
  await app.type('minSize', 20)
  await expect(app.headline).toHaveText('9 partitions')
}

test('saved output is read back without the block of the example', async ({ app, write }) => {
  await app.add(write('big.log', lines(80_000)))
  await app.tab('Save')
  await app.button('Save').click()
  await app.button('Read it back').click()
  await expect(app.pathBox).toHaveValue(/output/)
  await expectSizes(app, '128 MiB')
  await expect(app.headline).toHaveText('2 partitions')
})

test('what was tried on the example reaches no dropped file and no copied code', async ({ app, write }) => {
  await play(app)
  await app.add(write('a.log', lines(10)))
  await expectSizes(app, '32 MiB')
  await expect(app.headline).toHaveText('2 partitions')
  await app.button('Copy as code').click()
  await expect(app.card('PySpark code')).toContainText('a.log')
  await expect(app.card('PySpark code')).not.toContainText(/minsize|, 7\)/)
})

test('each side keeps its sizes through typed paths, undo, redo and a reload', async ({ app, page }) => {
  await play(app)
  await typeFile(page, lines(3))
  await app.button('Close the editor').click()
  await expectSizes(app, '128 MiB')
  await app.button(/^Undo/).click()
  await expectSizes(app, '30 B', '7')
  await app.button(/^Redo/).click()
  await expectSizes(app, '128 MiB')
  await app.type('blockSize', 64)
  await page.reload()
  await expectSizes(app, '64 B')
  await app.type('Path', '/data/*.log')
  await expectSizes(app, '30 B', '7')
  await page.reload()
  await expect(app.headline).toHaveText('9 partitions')
  await generate(page, { 'Size of each': '1 MiB' })
  await expect(app.headline).toHaveText('16,384 partitions')
})

test('a file beside trains.log gives /data the sizes of the user', async ({ app, page, write }) => {
  await app.add(write('a.log', lines(100)))
  await act(page, 'a.log', 'Copy into this HDFS folder', '/data')
  await expect(app.pathBox).toHaveValue(`${HDFS}/data/a.log`)
  await expectSizes(app, '128 MiB')
  await entry(page, 'trains.log').click()
  await expectSizes(app, '64 B')
  await app.type('Path', '/data')
  await expectSizes(app, '128 MiB')
  await act(page, 'a.log', 'Delete')
  await expect(app.headline).toHaveText('5 partitions')
  await app.card('Notices').getByRole('button', { name: 'Undo' }).click()
  await expect(app.headline).toHaveText('3 partitions')
})

test('a listing takes the sizes of the user, and never those of the example', async ({ app, page }) => {
  async function importListing() {
    await app.button('Paste').click()
    await page.getByRole('dialog').getByRole('textbox').fill('-rw-r--r--   3 a b 1073741824 2024-01-01 00:00 /d/a')
    await app.button('Import 1 file').click()
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  await play(app)
  await importListing()
  await expectSizes(app, '128 MiB')
  await app.type('blockSize', '256m')
  await app.type('Path', '/data')
  await importListing()
  await expect(app.headline).toHaveText('4 partitions')
})

test('a file that is generated in a lesson does not take the sizes of the lesson', async ({ app, page }) => {
  await app.button('Lessons').click()
  await page.getByRole('dialog').getByRole('listitem').getByRole('button').first().click()
  await page.getByRole('group', { name: 'Your prediction' }).getByRole('button').first().click()
  const before = await slider(app, 'blockSize').inputValue()
  await generate(page, { 'Size of each': '1 GiB' })
  await expect(app.headline).toHaveText('8 partitions')
  await app.type('Path', '/data')
  await expect(slider(app, 'blockSize')).toHaveValue(before)
})

test('an export carries both sets of sizes', async ({ profile, app: other, write }) => {
  const app = await profile.openTab()
  await play(app)
  await typeFile(app.page, lines(3))
  await app.button('Close the editor').click()
  await app.type('blockSize', 64)
  const { bytes } = await app.download('Export the workspace')
  await other.page.getByLabel('Import a workspace').setInputFiles(write('w.splitscope', bytes))
  await expect(other.pathBox).toHaveValue(`${HDFS}/typed/text.txt`)
  await expectSizes(other, '64 B')
  await other.type('Path', '/data')
  await expectSizes(other, '30 B', '7')
})

test('a setup that was stored with one set of sizes leaves the 64 bytes to the example', async ({ profile }) => {
  const conf = { 'fs.defaultFS': HDFS, 'dfs.blocksize': '64' }
  const read = { api: 'textFile', path: '/output', minPartitions: 3 }
  await storeEntries(profile.context, [['setup', { spark: '3.5', cores: 4, conf, read }]])
  const app = await profile.openTab()
  await expect(app.pathBox).toHaveValue('/output')
  await expectSizes(app, '128 MiB', '3')
  await app.type('Path', '/data')
  await expect(app.headline).toHaveText('5 partitions')
})
