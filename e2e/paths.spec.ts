import { dirname } from 'node:path'
import { expect, test } from './support/app'
import { act, dragIn } from './support/profile'

const HDFS = 'hdfs://namenode:8020'
const LOGS = ['_SUCCESS', 'a.log', 'b.log', 'old, <b>[1].txt', 'sub/c.log']

const rowOf = (page, name) =>
  page
    .getByRole('table', { name: 'Files and folders' })
    .getByRole('row')
    .filter({ has: page.getByText(name, { exact: true }) })

/** Drops a folder of one-line files, opens the Paths tab, and gives the folder's path. */
async function dropFolder(app, write, names) {
  const [first] = names.map((name) => write(`logs/${name}`, 'x'))
  const drop = await dragIn(app.page, dirname(first))
  await drop()
  await expect(app.pathBox).toHaveValue(/logs$/)
  await app.tab('Paths')
  return app.pathBox.inputValue()
}

test('shows each step to the filesystem, and the cache', async ({ app, page }) => {
  await app.tab('Paths')
  await app.type('Path', '/data')
  const steps = app.card('Which filesystem')
  await expect(steps).toContainText(`"/data" is ${HDFS}/data`)
  await expect(steps).toContainText('namenode:8020from fs.defaultFS')
  await expect(steps).toContainText('DistributedFileSystem')

  const cache = app.card('Filesystem cache')
  await expect(cache).toContainText('1 hit, 2 misses, 2 instances')
  await page.getByLabel('Disable the cache for hdfs').check()
  await expect(cache).toContainText('0 hits, 1 miss, 2 uncached, 3 instances')
  await expect(cache.getByRole('cell', { name: 'closed' })).toHaveCount(1)
  await page.getByLabel('Close cached instances').uncheck()
  await expect(cache.getByRole('cell', { name: 'closed' })).toHaveCount(0)
})

test('a class can refuse its scheme, and one click takes it back', async ({ app, page }) => {
  await app.tab('Paths')
  await page.getByLabel('fs.hdfs.impl').fill('org.apache.hadoop.fs.LocalFileSystem')
  await expect(page.getByRole('alert')).toContainText(`Wrong FS: ${HDFS}/data, expected: file:///`)
  await app.button('Unset fs.hdfs.impl').click()
  await expect(app.headline).toHaveText('5 partitions')
})

test('gives every entry its verdict, and mends a refused subfolder', async ({ app, page, write }) => {
  const logs = await dropFolder(app, write, LOGS)
  await page.getByLabel('Read subfolders').uncheck()
  await expect(page.getByRole('alert')).toContainText('is a directory, which is not supported by the record reader')
  await expect(rowOf(page, 'sub')).toContainText('refused')
  await expect(rowOf(page, '_SUCCESS')).toContainText('hiddenstarts with _')
  await expect(rowOf(page, 'old, <b>[1].txt')).toContainText('included')
  await app.expectAccessible()

  await app.button('Read subfolders too').click()
  await expect(app.headline).toHaveText('4 partitions')
  await app.type('Keep only files named', '*.log')
  await expect(rowOf(page, 'old, <b>[1].txt')).toContainText('fails your filter')
  await expect(app.headline).toHaveText('3 partitions')

  await app.type('Path', `${logs}/a*,${logs}/?.log`)
  await expect(rowOf(page, 'sub')).toContainText('does not match a*')
  await expect(rowOf(page, 'a.log')).toContainText('read 2 times')
  await expect(app.findings).toContainText('1 file is read more than once.')
  await app.button('2 included').click()
  await expect(rowOf(page, 'sub')).toHaveCount(0)
})

test('explains a miss and mends it, on any tab', async ({ app, page }) => {
  await app.type('Path', '/Data/trains.log')
  await expect(page.getByRole('alert')).toContainText(`Input path does not exist: ${HDFS}/Data/trains.log`)
  await expect(page.getByRole('alert')).toContainText('Paths are case-sensitive.')
  await app.button('Read /data/trains.log').click()
  await expect(app.headline).toHaveText('5 partitions')
})

test('one click makes every change that a mistyped folder needs', async ({ app, page, write }) => {
  const logs = await dropFolder(app, write, LOGS)
  await page.getByLabel('Read subfolders').uncheck()
  await app.type('Path', logs.replace('logs', 'lgos'))
  await app.button(`Read ${logs} + Read subfolders too`).click()
  await expect(app.headline).toHaveText('4 partitions')
})

test('a path without a scheme follows a rename, and a refused folder stays in the Put dialog', async ({
  app,
  page,
  write,
}) => {
  await app.type('Path', '/data/trains.log')
  await act(page, 'trains.log', 'Rename or move to', 'buses.log')
  await expect(app.pathBox).toHaveValue('/data/buses.log')

  await app.add(write('a.log', 'x'))
  await act(page, 'a.log', 'Copy into this HDFS folder', '/a:b')
  await expect(page.getByRole('dialog')).toContainText('HDFS allows no colon in a name.')
})

test('ignoreMissingFiles loses the paths that exist, and the screen says so', async ({ app, page }) => {
  await app.tab('Paths')
  await page.getByLabel('Ignore missing files').check()
  await app.type('Path', '/data,/nothing')
  await expect(app.headline).toHaveText('0 partitions')
  await expect(app.findings).toContainText('Nothing is read.')
})

test('the path box completes from the keyboard, with escapes', async ({ app, page, write }) => {
  const logs = await dropFolder(app, write, LOGS)
  const options = page.getByRole('listbox', { name: 'Completions' }).getByRole('option')
  await app.pathBox.fill(`${logs}/*.log`)
  await expect(options).toHaveText([/^a\.log/, /^b\.log/])
  await expect(app.headline).toHaveText('2 partitions')
  await app.expectAccessible()

  await app.pathBox.fill(`${logs}/o`)
  await expect(options).toHaveText([/^old, <b>/])
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(app.pathBox).toHaveValue(`${logs}/old{\\,} <b>\\[1\\].txt`)
  await expect(app.headline).toHaveText('1 partition')
})

test('answers or refuses a hostile glob, and goes on', async ({ app, page }) => {
  await app.tab('Paths')
  await app.type('Path', `/data/${'{a,b}'.repeat(30)}${'*a'.repeat(30)}`)
  await expect(page.getByRole('alert')).toContainText('matches 0 files')
  await app.type('Path', `/${'{a/,b/}'.repeat(30)}`)
  await expect(page.getByRole('alert')).toContainText('The limit is 10,000 paths')
  await app.type('Path', '/data')
  await expect(app.headline).toHaveText('5 partitions')
})

test('scrolls through a large folder, and opens on the file that is read', async ({ app, page, write }) => {
  const names = Array.from({ length: 1000 }, (_, index) => `part-${String(index).padStart(4, '0')}`)
  const logs = await dropFolder(app, write, names)
  await expect(app.button('1,000 included')).toBeVisible()
  await page.getByRole('group', { name: 'Entries' }).press('End')
  await expect(rowOf(page, 'part-0999')).toContainText('included')
  await app.type('Path', `${logs}/part-0500`)
  await expect(rowOf(page, 'part-0500')).toContainText('included')
  await app.button('Read part-0501').click()
  await expect(app.pathBox).toHaveValue(`${logs}/part-0501`)
})
