import { mkdirSync, utimesSync } from 'node:fs'
import { dirname } from 'node:path'
import { unzipSync } from 'fflate'
import { act, bytesOf, dragIn, entry, generate, typeFile } from './support/profile'
import { expect, test } from './support/app'

const HDFS = 'hdfs://namenode:8020'
const lines = (count) => 'line\n'.repeat(count)

test('a file dragged anywhere becomes the input, under an overlay', async ({ app, page, write }) => {
  const drop = await dragIn(page, write('a.log', lines(7)))
  await expect(page.getByText('Drop to see how Spark splits it')).toBeVisible()
  await drop()
  await expect(app.pathBox).toHaveValue('file:///dropped/a.log')
  await expect(app.recordCount).toHaveText('7 records')
  await expect(page.getByRole('textbox', { name: 'blockSize' })).toHaveValue('32 MiB')
  await expect(page.getByText('Drop to see how Spark splits it')).toBeHidden()
})

test('a folder is read recursively, without its hidden files', async ({ app, page, write }) => {
  for (const name of ['sub/deep/b', 'Thumbs.db', '.DS_Store', '_SUCCESS']) write(`logs/${name}`, lines(2))
  await (
    await dragIn(page, dirname(write('logs/a', lines(1))))
  )()
  await expect(app.recordCount).toHaveText('5 records')
  await expect(page.getByText('Subfolders are read too')).toBeVisible()
})

test('a dropped folder gets recursion only where the reader would fail, and the note stays true', async ({
  app,
  page,
  write,
}) => {
  const note = page.getByText('Subfolders are read too')
  write('logs/sub/b', lines(2))
  await page.getByLabel('Add a folder').setInputFiles(dirname(write('logs/a', lines(1))))
  await expect(app.recordCount).toHaveText('3 records')
  await app.button('Copy as code').click()
  await expect(app.card('PySpark code')).toContainText('input.dir.recursive')
  await expect(app.card('PySpark code')).not.toContainText('recursiveFileLookup')
  await page.keyboard.press('Escape')

  await page.getByLabel('Reader', { exact: true }).selectOption('dataFrame')
  const option = page.getByRole('checkbox', { name: 'recursiveFileLookup' })
  await page.getByText('Read options').click()
  await expect(option).not.toBeChecked()
  await expect(app.recordCount).toHaveText(/^1 record/)
  await expect(note).toBeHidden()
  await app.button('Read all subfolders').click()
  await expect(app.recordCount).toHaveText(/^3 records/)
  await app.button('Copy as code').click()
  await expect(app.card('PySpark code')).toContainText('recursiveFileLookup')
  await expect(app.card('PySpark code')).not.toContainText('input.dir.recursive')
  await page.keyboard.press('Escape')
  await option.uncheck()
  await expect(app.recordCount).toHaveText(/^1 record/)
  await expect(note).toBeHidden()
})

test('a file that is dropped again becomes the input, unless it is part of it', async ({ app, page, write }) => {
  const path = write('a.log', lines(2))
  await app.add(path, write('b.log', lines(3)))
  await entry(page, 'b.log').click()
  await expect(app.recordCount).toHaveText('3 records')
  await page.reload()
  await expect(page.getByText('Drop b.log again')).toBeVisible()
  await expect(page.getByText('Drop them again')).toBeVisible()
  await app.add(path)
  await expect(app.pathBox).toHaveValue('file:///dropped/a.log')
  await expect(app.recordCount).toHaveText('2 records')
  await expect(page.getByText('to save a copy in this browser')).toBeVisible()
  // Without waiting, since the notice would go by itself in the end.
  expect(await page.getByText('Drop them again').count()).toBe(0)
})

test('a folder can be browsed for', async ({ app, page, write }) => {
  await page.getByLabel('Add a folder').setInputFiles(dirname(dirname(write('logs/sub/a', lines(3)))))
  await expect(app.pathBox).toHaveValue('file:///dropped/logs')
  await expect(app.recordCount).toHaveText('3 records')
})

test('any name works, and two of one name too', async ({ app, write }) => {
  await app.add(write('a,b[1].txt', lines(2)))
  await expect(app.recordCount).toHaveText('2 records')
  await app.add(write('x/same.txt', lines(3)), write('y/same.txt', lines(4)))
  await expect(app.recordCount).toHaveText('7 records')
  await app.add(write('z/same.txt', lines(5)))
  await expect(app.recordCount).toHaveText('5 records')
  await app.type('Path', 'file:///dropped*')
  await expect(app.recordCount).toHaveText('14 records')
})

test('a drop with nothing to read names the cause', async ({ app, page, write }, testInfo) => {
  await page.getByLabel('Add files').setInputFiles(write('_SUCCESS', ''))
  await expect(page.getByRole('alert')).toContainText('_SUCCESS is hidden')
  mkdirSync(testInfo.outputPath('bare'))
  await (
    await dragIn(page, testInfo.outputPath('bare'))
  )()
  await expect(page.getByRole('alert').last()).toContainText('The folder bare is empty')
  await expect(app.headline).toHaveText('5 partitions')
})

test('a file that changed on disk takes up its old place and settings', async ({ app, page, write }) => {
  const path = write('a.log', lines(2))
  await app.add(path)
  await app.type('blockSize', 5)
  write('a.log', lines(9))
  utimesSync(path, 1, 1)
  await page.getByLabel('Add files').setInputFiles(path)
  await expect(app.headline).toHaveText('9 partitions')
  await expect(app.pathBox).toHaveValue('file:///dropped/a.log')
})

test('a drop event that has only files works, but not inside a dialog', async ({ app, page }) => {
  const dropOn = (selector, name) =>
    page.locator(selector).evaluate((element, name) => {
      const dataTransfer = { files: [new File(['a\nb\n'], name)] }
      element.dispatchEvent(Object.assign(new Event('drop', { bubbles: true, cancelable: true }), { dataTransfer }))
    }, name)
  await app.button('All settings…').click()
  await dropOn('dialog', 'inside.txt')
  await page.keyboard.press('Escape')
  await dropOn('body', 'outside.txt')
  await expect(app.pathBox).toHaveValue('file:///dropped/outside.txt')
  await expect(app.recordCount).toHaveText('2 records')
})

test('a worker that crashed is handed the dropped files again', async ({ app, page, write }) => {
  await app.add(write('a.log', lines(6)))
  await page.workers()[0].evaluate(() => void setTimeout(() => null.crash))
  await expect(page.getByText('was started again with your scenario')).toBeVisible()
  await app.type('minPartitions', 3)
  await expect(app.headline).toHaveText('3 partitions')
  await expect(app.recordCount).toHaveText('6 records')
})

test('a folder of 10,000 files drops, lists and scrolls', async ({ app, page, write }) => {
  const paths = Array.from({ length: 10_000 }, (_, at) => write(`many/${String(at).padStart(4, '0')}.log`, 'a\n'))
  await (
    await dragIn(page, dirname(paths[0]))
  )()
  await expect(app.headline).toHaveText('10,000 partitions', { timeout: 120_000 })
  await entry(page, '0000.log').hover()
  await page.mouse.wheel(0, 26 * 5000)
  await expect(entry(page, '5000.log')).toBeVisible()
  expect(await page.getByRole('treeitem').count()).toBeLessThan(20)
  await page.getByRole('tree', { name: 'All stores' }).press('End')
  await expect(entry(page, '9999.log')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(app.pathBox).toHaveValue('file:///dropped/many/9999.log')
})

test('folders are made, and files moved, downloaded, deleted and brought back', async ({ app, page }) => {
  await entry(page, 'trains.log').click()
  await act(page, HDFS, 'New folder', 'old [2024]')
  await act(page, 'trains.log', 'Rename or move', '/old [2024]')
  await expect(app.pathBox).toHaveValue(`${HDFS}/old \\[2024\\]/trains.log`)
  // The tree follows a moment after the path.
  await expect(async () => {
    await page.keyboard.press('Escape')
    await act(page, 'trains.log', 'Rename or move', 'a:b')
    await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('HDFS allows no colon in a name.', {
      timeout: 2000,
    })
  }).toPass()
  await page.keyboard.press('Escape')
  const text = await bytesOf(page, 'trains.log')
  expect(String(text)).toMatch(/^06:02 Basel on time\n.*Brig on time\n$/s)
  expect(unzipSync(await bytesOf(page, 'old [2024]'))).toEqual({ 'old [2024]/trains.log': new Uint8Array(text) })
  await act(page, 'old [2024]', 'Delete')
  await expect(entry(page, 'trains.log')).toBeHidden()
  await app.card('Notices').getByRole('button', { name: 'Undo' }).click()
  await expect(app.recordCount).toHaveText('11 records')
})

test('Undo is offered for just the deletes that can still be undone', async ({ app, page }) => {
  await generate(page, { 'Number of files': '7', 'Size of each': '100' })
  for (let nth = 1; nth <= 6; nth++) {
    await entry(page, `file-${nth}.txt`).click()
    await act(page, `file-${nth}.txt`, 'Delete')
    await expect(app.card('Notices')).toContainText(`file-${nth}.txt`)
  }
  await expect(app.card('Notices')).not.toContainText('file-1.txt')
  await app.card('Notices').getByRole('button', { name: 'Undo' }).first().click()
  await expect(entry(page, 'file-2.txt')).toBeVisible()
})

test('a file with its own block size does not follow the slider', async ({ app, page }) => {
  await act(page, 'trains.log', 'Own block size', '100')
  await expect(app.headline).toHaveText('3 partitions')
  await expect(app.card('Files')).toContainText('Other files follow the slider')
  await app.type('blockSize', 30)
  await expect(app.headline).toHaveText('3 partitions')
  await act(page, 'trains.log', 'Own block size', '')
  await expect(app.headline).toHaveText('9 partitions')
})

test('the partitions follow each keystroke and the line end', async ({ app, page }) => {
  await typeFile(page, 'a')
  await expect(app.headline).toHaveText('1 partition')
  await page.keyboard.type('b\ncd\n')
  await expect(app.recordCount).toHaveText('2 records')
  await expect(app.card('Map')).toBeInViewport({ ratio: 0.9 })
  await page.getByRole('radio', { name: 'CRLF' }).check()
  await expect(entry(page, 'text.txt')).toContainText('8 B')
  await app.button('Close the editor').click()
  expect(String(await bytesOf(page, 'text.txt'))).toBe('ab\r\ncd\r\n')
})

test('the editor follows its file when that moves, and closes when it is deleted', async ({ app, page }) => {
  // Tall enough for the editor to leave the tree in reach.
  await page.setViewportSize({ width: 1440, height: 1500 })
  await typeFile(page, 'a\n')
  await act(page, 'text.txt', 'Rename or move', 'mine.txt')
  await expect(app.card('Editor')).toContainText('mine.txt')
  await act(page, 'typed', 'Rename or move', 'notes')
  await expect(app.pathBox).toHaveValue(`${HDFS}/notes/mine.txt`)
  await page.getByLabel('Text of the file').fill('a\nb\n')
  await expect(app.recordCount).toHaveText('2 records')
  await expect(app.pathBox).toHaveValue(`${HDFS}/notes/mine.txt`)
  await expect(entry(page, 'typed')).toBeHidden()
  await act(page, 'notes', 'Delete')
  await expect(app.card('Editor')).toBeHidden()
})

test('many files are generated at once, and nonsense is refused', async ({ app, page }) => {
  await generate(page, { 'Size of each': 'lots' })
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('“lots” is not a size')
  await page.keyboard.press('Escape')
  await generate(page, { 'Number of files': '1,000', 'Size of each': '1 MiB', 'Line length': '1k' })
  await expect(app.headline).toHaveText('1,000 partitions')
  await expect(app.recordCount).toHaveText('1,024,000 records')
  await expect(entry(page, 'file-0001.txt').getByRole('img', { name: 'generated' })).toBeVisible()
})

test('the panel, its dialogs and the editor pass axe', async ({ app, page }) => {
  await act(page, 'trains.log', 'Own block size', '100')
  await expect(app.headline).toHaveText('3 partitions')
  await app.expectAccessible('.files')
  for (const name of ['Actions for data', 'Generate', 'Type']) {
    await app.button(name).click()
    await page.locator('dialog, .editor').waitFor()
    await app.expectAccessible('dialog, .editor')
    await page.keyboard.press('Escape')
  }
})
