import { appendFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { expect, test } from './support/app'
import { recorded, sha256 } from './support/recorded'

const MiB = 2 ** 20

test('it opens on an example that works', async ({ app, page }) => {
  await expect(page.getByRole('status')).toHaveText('5 partitions')
  await expect(app.recordCount).toHaveText('11 records')
  await expect(app.rows.nth(1)).toContainText('hdfs://namenode:8020/data/trains.log:64+64')
  await expect(app.findings).toContainText('Partition 4 is empty.')
})

test('drop a file, move the sliders, read the edge and download what Spark writes', async ({ app, page, write }) => {
  const { scenario, expected } = recorded('records', 'CRLF, blocks of 3')
  await app.add(write('a,b[1].txt', scenario.files[0].text))
  await expect(app.headline).toHaveText('2 partitions')
  await expect(page.getByText('the local 32 MiB block')).toBeVisible()

  await page.getByRole('slider', { name: 'minPartitions' }).press('Home')
  await expect(app.headline).toHaveText('1 partition')
  const blockSize = page.getByRole('slider', { name: 'blockSize' })
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await blockSize.press(key)
  await expect(page.getByRole('textbox', { name: 'blockSize' })).toHaveValue('3 B')
  await expect(page.locator('.slider', { hasText: 'decides' })).toContainText('blockSize')
  await expect(app.headline).toHaveText(`${expected.partitions.length} partitions`)
  for (const [index, { splits, recordCount }] of expected.partitions.entries()) {
    await expect(app.rows.nth(index)).toContainText(`a,b[1].txt:${splits[0].start}+${splits[0].length}`)
    await expect(app.rows.nth(index).getByRole('cell').nth(3)).toHaveText(String(recordCount))
  }
  await expect(app.card('Edge 1 of 3')).toContainText('between the CR and the LF of one line end')

  const parts = unzipSync((await app.download('Download part files')).bytes)
  expect(Object.entries(parts).map(([name, bytes]) => [name, sha256(bytes)])).toEqual([
    ...expected.partitions.map((partition, index) => [`part-0000${index}`, partition.sha256]),
    ['_SUCCESS', sha256('')],
  ])
  await app.button('Open partition 1').click()
  expect(sha256((await app.download('Download part-00001')).bytes)).toBe(expected.partitions[1].sha256)
})

test('each kind of edge gets a sentence that is true for it', async ({ app, write }) => {
  await app.add(write('edges.txt', 'abc\ndéf\r\nghijklmnopqrstuvwxyz\nend'))
  await app.type('minPartitions', 1)
  const sentences = {
    2: 'inside a line. Partition 0 reads 2 bytes past its end to finish it; partition 1 discards the same 2 bytes.',
    3: 'just before the line end that closes a line. Partition 0 reads 1 byte past its end',
    4: 'A line starts exactly on the edge. Partition 0 reads 6 bytes past its end to take it',
    6: 'in the middle of the character “é”',
    9: 'between the CR and the LF',
    11: 'No line starts after the edge in its split of 11 bytes',
  }
  for (const [blockSize, sentence] of Object.entries(sentences)) {
    await app.type('blockSize', blockSize)
    await expect(app.card(/^Edge 1 of/)).toContainText(sentence)
  }
  await app.button('Next edge').click()
  await expect(app.card(/^Edge 2 of/)).toContainText(
    'Partition 0, whose split ends further back, reads 9 bytes past this edge',
  )
})

test('the map, the close-up and the table share one selection', async ({ app, page }) => {
  const map = page.getByRole('application')
  const { width } = await map.boundingBox()
  await map.click({ position: { x: width * 0.85, y: 94 } })
  await expect(app.card('Edge 3 of 4')).toBeVisible()
  await expect(app.rows.nth(3)).toHaveAttribute('aria-current', 'true')
  await app.rows.nth(2).click()
  await expect(app.card('Edge 2 of 4')).toBeVisible()
  await map.press('p')
  await expect(app.rows.nth(1)).toHaveAttribute('aria-current', 'true')
})

test('the map zooms by button, key, wheel and offset', async ({ app, page }) => {
  const map = page.getByRole('application')
  await expect(map).toHaveAccessibleDescription('Bytes 0 to 271 of 271: 1 file, 5 blocks, 5 splits.')
  await app.button('Zoom in').click()
  await expect(map).toHaveAccessibleDescription(/^Bytes 48 to 116 of 271/)
  await map.press('0')
  await expect(map).toHaveAccessibleDescription(/^Bytes 0 to 271/)
  await app.untilGestures()
  await map.hover()
  await page.keyboard.down('Control')
  await page.mouse.wheel(0, -300)
  await page.keyboard.up('Control')
  await expect(map).toHaveAccessibleDescription(/^Bytes [1-9]\d+ to 1\d\d /)
  await app.type('Go to byte', '0xc8')
  await expect(app.card('Edge 3 of 4')).toBeVisible()
  await app.type('Go to byte', '1k')
  await expect(page.getByRole('alert')).toHaveText('trains.log has 271 bytes, so its last is byte 270.')
})

test('a partition is paged through by keys and records', async ({ app, write }) => {
  await app.add(write('rows.txt', Array.from({ length: 100 }, (_, row) => `row ${1000 + row}\n`).join('')))
  await app.button('Open partition 1').click()
  const records = app.card('Records of partition 1')
  await expect(records.locator('tbody tr').first()).toHaveText('459row 10518 B')
  await app.button('Next records').click()
  await expect(records).toContainText('records 11–20 of 49')
  await app.button('Last records').click()
  await expect(records.locator('tbody tr').last()).toHaveText('891row 10998 B')
})

test('2 GiB are mapped before they are counted, and the sliders work meanwhile', async ({ app, page, write }) => {
  const path = write('big.log', '')
  for (let piece = 1; piece <= 64; piece++) {
    truncateSync(path, piece * 32 * MiB - 1)
    appendFileSync(path, '\n')
  }
  await app.add(path)
  await page.getByText('Counting records').getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('application')).toHaveAccessibleDescription(/64 blocks, 64 splits/)
  await app.button('Use HDFS’s 128 MiB').click()
  await expect(app.headline).toHaveText('16 partitions')
  await app.type('blockSize', '2k')
  await expect(page.getByRole('application')).toHaveAccessibleDescription(/1,048,576 splits/)
  await app.button('Count the records').click()
  await app.type('blockSize', '1.5 GiB')
  await expect(app.headline).toHaveText('2 partitions')
  await expect(app.recordCount).toHaveText('64 records', { timeout: 120_000 })
  await expect(app.rows.first().getByRole('cell').nth(3)).toHaveText('33')
})

test('one line of 500 MiB goes to the first partition', async ({ app, write }) => {
  const path = write('line.txt', '')
  truncateSync(path, 500 * MiB)
  await app.add(path)
  await expect(app.recordCount).toHaveText('1 record', { timeout: 120_000 })
  await expect(app.card('Edge 1 of 15')).toContainText('a very long line: it runs on for 468 MiB')
  await expect(app.findings).toContainText('15 partitions are empty.')
  await expect(app.findings).toContainText('Partition 0 reads 500 MiB for a split of 32 MiB')
})

test('an empty file has no partition, but had one in Spark 2.4', async ({ app, page, write }) => {
  await app.add(write('empty.txt', ''))
  await expect(app.headline).toHaveText('0 partitions')
  await expect(app.findings).toContainText('1 empty file gets no partition.')
  await page.getByLabel('Spark release').selectOption('2.4')
  await expect(app.headline).toHaveText('1 partition')
  await expect(app.rows.first()).toContainText('empty.txt:0+0')
})

test('a binary file is saved as Spark garbles it, and stays as it was', async ({ app, write }) => {
  const { scenario, expected } = recorded('records', 'encoded surrogates')
  const bytes = Buffer.from(scenario.files[0].base64, 'base64')
  const path = write('data.bin', bytes)
  await app.add(path)
  await app.type('minPartitions', scenario.read.minPartitions)
  await expect(app.headline).toHaveText(`${expected.partitions.length} partitions`)
  const parts = Object.values(unzipSync((await app.download('Download part files')).bytes))
  expect(parts.slice(0, -1).map(sha256)).toEqual(expected.partitions.map((partition) => partition.sha256))
  expect(readFileSync(path)).toEqual(bytes)
})

test('a file that changes after the drop is named, and works again once dropped again', async ({
  app,
  page,
  write,
}) => {
  const path = write('live.log', 'one\ntwo\n')
  await app.add(path)
  await expect(app.recordCount).toHaveText('2 records')
  writeFileSync(path, 'one\ntwo\nthree\n')
  await app.type('blockSize', 3)
  await expect(page.getByRole('alert')).toContainText('live.log was changed, moved or deleted')
  await expect(app.recordCount).toBeHidden()
  await page.getByLabel('Add files').setInputFiles(path)
  await expect(app.recordCount).toHaveText('3 records')
})

test('nonsense in a box is named and changes nothing', async ({ app, page }) => {
  for (const [name, text, message] of [
    ['blockSize', 'banana', '“banana” is not a size'],
    ['minSize', '-3', 'too small'],
    ['minPartitions', '2.5', 'not a whole number'],
  ]) {
    await app.type(name, text)
    await expect(page.getByRole('alert')).toContainText(message)
    await expect(app.headline).toHaveText('5 partitions')
    await page.keyboard.press('Escape')
  }
  await app.type('minSize', ' 0.125 KB ')
  await expect(app.headline).toHaveText('3 partitions')
})

test('a setting that the reader ignores is named, and one that Spark refuses can be taken back', async ({
  app,
  page,
}) => {
  await app.button('All settings…').click()
  await app.type('mapreduce.input.fileinputformat.split.maxsize ignored here', '16')
  await app.type('mapreduce.input.fileinputformat.split.minsize', '256m')
  await app.button('Close').click()
  await expect(page.getByRole('alert')).toContainText('NumberFormatException: For input string: "256m"')
  await app.button('Go back to its default').click()
  await expect(app.findings).toContainText('sc.textFile ignores a setting.')
})
