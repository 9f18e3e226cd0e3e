import { appendFileSync, rmSync, truncateSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from './support/app'

const contentOf = (app) => app.page.getByRole('group', { name: 'File content' })
const factsOf = (app) => app.page.locator('.byte-facts')
const findingOf = (app, title) => app.findings.getByRole('listitem').filter({ hasText: title })

async function setDelimiter(app, delimiter) {
  await app.page.getByText('Line ends and length').click()
  await app.type('Record delimiter', delimiter)
}

test('a record tells its key, partition and place, and the map follows the selection', async ({ app }) => {
  await app.tab('Bytes')
  await contentOf(app).getByText('07:12 Chur').hover()
  await expect(factsOf(app)).toContainText('Key 128 · partition 1 · record 3 of part-00001')

  await app.type('Go to byte', 153)
  await expect(factsOf(app)).toContainText('Byte 153 is 0x0a')
  await contentOf(app).press('ArrowRight')
  await expect(factsOf(app)).toContainText('Byte 154 is 0x30')
  await expect(factsOf(app)).toContainText('Key 154 · partition 2 · record 1 of part-00002')
  await app.expectAccessible()

  await app.button('Hex').click()
  await expect(contentOf(app)).toContainText('30 36 3a 30 32 20 42 61')
  await app.button('Next edge').click()
  await expect(factsOf(app)).toContainText('Byte 192')
  await app.tab('Splits')
  await expect(app.card('Edge 3 of 4')).toBeVisible()
})

test('it scrolls to the last byte of a file past 4 GiB', async ({ app, write }) => {
  const [hole, tail] = [2 ** 32 + 1000, '\nthe line before\nthe very last line!']
  const path = write('sparse.txt', 'the first line\n')
  truncateSync(path, hole)
  appendFileSync(path, tail)
  try {
    await app.add(path)
    await app.type('blockSize', '128m')
    await app.tab('Bytes')
    await app.page.getByRole('slider', { name: 'Position in the file' }).fill(String(hole - 3000))
    await expect(contentOf(app)).toContainText('4,294,965,')
    await contentOf(app).hover()
    await expect(async () => {
      await app.page.mouse.wheel(0, 400)
      await expect(contentOf(app)).toContainText('the very last line!', { timeout: 300 })
    }).toPass({ intervals: [0] })

    await contentOf(app).press('Home')
    await expect(contentOf(app)).toContainText('the first line')
    await contentOf(app).press('End')
    await expect(contentOf(app)).toContainText('the very last line!')
    const last = (hole + tail.length - 1).toLocaleString('en-US')
    await expect(factsOf(app)).toContainText(`Byte ${last}, the last, is 0x21`)
    await expect(factsOf(app)).toContainText(`Key ${(hole + 17).toLocaleString('en-US')} · partition 31`)
  } finally {
    rmSync(path)
  }
})

test('a repeated record is followed from its finding to both partitions', async ({ app, write }) => {
  await app.add(write('notes.txt', 'alpha\n\n\n\n\nbravo\n\ncharlie\n\ndelta\n\n'))
  await setDelimiter(app, '\\n\\n')
  await app.type('blockSize', 6)
  const finding = findingOf(app, 'Spark repeats 1 record.')
  await expect(finding).toContainText('comes out of partition 0 and again of partition 1')
  await expect(finding).toContainText('Checked all 33 B.')

  for (const [partition, key] of [
    [0, 7],
    [1, 8],
  ]) {
    await finding.getByRole('button', { name: 'Show the bytes' }).click()
    await expect(contentOf(app)).toContainText('read twice')
    await expect(factsOf(app)).toContainText(`Key ${key} · partition ${partition}`)
    await factsOf(app)
      .getByRole('button', { name: `Open partition ${partition}` })
      .click()
    await expect(
      app.card(`Records of partition ${partition}`).getByRole('row', { name: `${key} empty line` }),
    ).toBeVisible()
  }

  await app.type('blockSize', 20)
  await expect(findingOf(app, 'This delimiter can damage records.')).toBeVisible()
  await expect(finding).toHaveCount(0)
})

test('a read is stepped through both ways, with and without realignment', async ({ app }) => {
  await app.button('Step through the read').click()
  const dialog = app.page.getByRole('dialog')
  const output = dialog.getByRole('table').locator('tbody tr')
  for (const words of [
    'its start is 64, and its length is 64',
    'seeks to byte 64',
    'discards 3 bytes',
    'record 1, with key 67',
    'record 2, with key 107',
    'reads 26 bytes past its end',
    'closes the file after 3 records',
  ]) {
    await expect(dialog).toContainText(words)
    await app.page.keyboard.press('ArrowRight')
  }
  await expect(output).toHaveText([/^6706:48/, /^10707:05/, /^12807:12/])
  await app.expectAccessible()

  await dialog.getByRole('switch', { name: 'Without realignment' }).check()
  await expect(output).toHaveText(['64cut me', /^6706:48/, /^10707:05/])
  await app.button('Back').click()
  await expect(dialog).toContainText('This line is not read')

  await dialog.getByRole('switch').uncheck()
  await app.type('Partition', 4)
  await expect(dialog).toContainText('its start is 256')
  await app.button('Last step').click()
  await expect(dialog).toContainText('closes the file after 0 records')
})

test('faults of the text are found in any file, and lead to their bytes', async ({ app, write }) => {
  const lines = Array.from({ length: 3000 }, (_, at) => (at === 2500 ? 'caf\xe9' : `line ${at}`))
  await app.add(
    write('a.csv', 'id,note\r\n1,"two\nlines"\r\n'),
    write('b.txt.gz', gzipSync(Buffer.from(lines.join('\n'), 'latin1'))),
    write('c.txt', Buffer.from('\ufeffwide\r\n', 'utf16le')),
  )
  await expect(findingOf(app, 'The line ends are mixed.')).toContainText('1 LF, 2 CRLF')
  await expect(findingOf(app, 'Spark will garble UTF-16 text.')).toContainText('c.txt is UTF-16LE')

  await findingOf(app, '1 quoted CSV field').getByRole('button').click()
  await expect(factsOf(app)).toContainText('Byte 15 is 0x0a')

  await findingOf(app, '1 byte is not UTF-8.').getByRole('button').click()
  await expect(app.card('Bytes')).toContainText('after gzip has expanded the file')
  await expect(contentOf(app).locator('[aria-current=true]')).toContainText('caf\ufffd')
  await expect(factsOf(app)).toContainText('record 2,501 of')
  await app.expectAccessible()
  await app.button('As stored').click()
  await expect(contentOf(app)).toContainText('1f 8b 08')

  await app.button(/2 of 3/).click()
  await app.page.getByRole('searchbox', { name: 'Filter by name' }).fill('C.TXT')
  await expect(app.page.getByRole('dialog')).toContainText('1 file')
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: /c\.txt/ })
    .click()
  await expect(contentOf(app)).toContainText('ff fe 77 00')
})

const fixture = (name) => `e2e/fixtures/${name}`
const selectedRow = (app) => contentOf(app).locator('[aria-current=true]')
const press = (within, name) => within.getByRole('button', { name, exact: true }).click()

async function setMaximum(app, length) {
  await app.page.getByText('Line ends and length').click()
  await app.type('Maximum line length', length)
}

test('a finding in a compressed file leads to its own record, though lines before it are dropped', async ({ app }) => {
  await app.add(fixture('drop.txt.gz'))
  await setMaximum(app, 100)
  const dropped = findingOf(app, 'Spark drops 10 long lines.')
  await expect(dropped).toContainText('in line 4 of drop.txt.gz.')
  await expect(dropped.locator('code')).toHaveText(/^xxxx/)
  await press(findingOf(app, '1 byte is not UTF-8.'), 'Show the bytes')
  await expect(selectedRow(app)).toContainText('caf\ufffd line 60')

  await press(dropped, 'Next')
  await expect(selectedRow(app)).toContainText('follows a dropped line line 14')
  await expect(factsOf(app)).toContainText('No record holds line 14 of the file.')
})

test('a cut gzip file shows its readable records and its exception', async ({ app, page }) => {
  await app.add(fixture('zhcut.csv.gz'))
  const lanes = page.locator('.map-lanes')
  await expect(async () => {
    const { width, height } = await lanes.boundingBox()
    await lanes.hover({ position: { x: width / 2, y: height - 35 } })
    await expect(app.card('Map')).toContainText('the task of partition 0 fails', { timeout: 500 })
  }).toPass()
  for (const outcome of ['The task fails', 'Because ignoreCorruptFiles is set']) {
    if (outcome !== 'The task fails') await app.findings.getByRole('button', { name: /ignore/i }).click()
    await app.tab('Bytes')
    await expect(contentOf(app).locator('tbody tr')).toHaveCount(8)
    await expect(app.card('Bytes')).toContainText(`EOFException: Unexpected end of input stream”. ${outcome}`)
    await app.button('Step through the read').click()
    await app.button('Last step').click()
    const dialog = page.getByRole('dialog')
    await expect(dialog).toContainText('After 8 records, the reader throws “EOFException')
    await expect(dialog).toContainText(outcome)
    await expect(dialog.locator('tbody tr').last()).toContainText('7,北京,天气晴')
    await page.keyboard.press('Escape')
  }
})

test('every lost record is named in turn, and marked on the map and in Bytes', async ({ app }) => {
  await app.add(fixture('aab.txt'))
  await setDelimiter(app, 'aab')
  await app.type('blockSize', 12)
  const finding = findingOf(app, 'Spark loses 2 records.')
  await expect(finding).toContainText('1 of 2')
  await expect(app.card('Map')).toContainText('Red pointers mark damaged records.')
  await press(finding, 'Show the bytes')
  await expect(contentOf(app).locator('.byte-notes', { hasText: 'lost' })).toHaveCount(2)
  await press(finding, 'Next')
  await expect(finding).toContainText(/Case 2 is at byte 86 of aab.txt\. .*rec10/)
  await expect(factsOf(app)).toContainText('Byte 86')
  await expect(factsOf(app)).toContainText('Spark loses this line')
  await app.expectAccessible()
  await press(finding, 'Previous')
  await expect(finding).toContainText('The first is at byte 26')

  await app.tab('Splits')
  await app.type('minPartitions', 1)
  await app.type('blockSize', 500)
  await expect(finding).toHaveCount(0)
  await expect(app.card('Map')).not.toContainText('Red pointers')
})

test('an altered record is quoted where it differs, in a compressed file too', async ({ app, write }) => {
  await app.add(fixture('long.txt'))
  await setDelimiter(app, '<<>')
  await app.type('minPartitions', 115)
  await expect(findingOf(app, 'Spark loses 3 records.').locator('code')).toHaveText(/^customer_id=.*note=ok<$/)
  await app.type('minPartitions', 1)
  await app.type('blockSize', 114)
  await expect(findingOf(app, 'Spark alters').locator('mark')).toContainText('<<>customer_id=')

  await app.add(write('a.gz', gzipSync(`${'x'.repeat(65_534)}<<<>the next`)))
  await expect(findingOf(app, 'Spark alters').locator('mark')).toHaveText('<<>the next')
  await expect(findingOf(app, 'Spark loses')).toContainText('The line is joined to the record before it')
  await expect(findingOf(app, 'Spark loses').locator('code')).toHaveText('the next')
})

test('without realignment, a line that starts on the edge loses its end and keeps its head', async ({ app, write }) => {
  await app.add(write('a.txt', 'abc\ndefghijk\nl'))
  await app.type('blockSize', 4)
  await app.button('Step through the read').click()
  await app.type('Partition', 1)
  await app.page.getByRole('switch', { name: 'Without realignment' }).check()
  await app.button('Forward').click()
  await app.button('Forward').click()
  await expect(app.page.getByRole('dialog')).toContainText('only its head comes out')
})

test('an encoding is named only where the file declares it', async ({ app, write }) => {
  await app.add(fixture('gbk.csv'), write('unmarked.gz', gzipSync(Buffer.from('some wide text', 'utf16le'))))
  await expect(findingOf(app, 'are not UTF-8.').locator('code')).toHaveText('iconv -f ENCODING -t UTF-8')
  await expect(findingOf(app, 'does not look like UTF-8')).toContainText(
    'Decompress the file, and convert it with iconv -f ENCODING',
  )
})

test('a character at the end of a wrapped row is drawn whole, and once', async ({ app }) => {
  await app.add(fixture('wrap.txt'))
  await app.tab('Bytes')
  await app.type('Go to byte', 0)
  await expect(contentOf(app)).toContainText('第0行')
  const drawn = await contentOf(app)
    .locator('.byte-glyph.text')
    .evaluateAll((cells) => cells.map((cell) => ({ text: cell.textContent, widthPx: cell.clientWidth })))
  const chinese = drawn.filter(({ text }) => /\p{Script=Han}/u.test(text))
  expect(chinese.map(({ text }) => text).join('')).toContain(`第行${'中文字符测试一下换行的情况'.repeat(6)}第行`)
  // The font is 13 px, and these characters are square.
  expect(chinese.filter(({ widthPx }) => widthPx < 13)).toEqual([])
})

test('Go to byte counts expanded bytes among expanded records', async ({ app, page, write }) => {
  await app.add(write('a.gz', gzipSync('123456789\n'.repeat(500))))
  await app.tab('Bytes')
  await expect(contentOf(app)).toContainText('123456789')
  await app.type('Go to byte', 4005)
  await expect(factsOf(app)).toContainText('Key 4,000')
  await app.type('Go to byte', 5000)
  await expect(page.getByRole('alert')).toContainText('No record holds byte 5,000 of the expanded file.')
})

test('the edge buttons lead away from the only edge, and the stepper tells of a byte order mark', async ({
  app,
  write,
}) => {
  await app.add(write('marked.txt', '\ufeffone\ntwo\nthree'))
  await app.tab('Bytes')
  await app.type('Go to byte', 8)
  await expect(factsOf(app)).toContainText('Byte 8 ')
  await app.button('Next edge').click()
  await expect(factsOf(app)).toContainText('Byte 15, the last')
  await app.button('Previous edge').click()
  await expect(factsOf(app)).toContainText('Byte 8 ')
  await app.button('Previous edge').click()
  await expect(factsOf(app)).toContainText('Byte 0 ')
  await app.button(/^Step/).click()
  const stepper = app.page.getByRole('dialog')
  for (const words of ['learns three things', 'opens the file', 'nothing to discard']) {
    await expect(stepper).toContainText(words)
    await app.button('Forward').click()
  }
  await expect(stepper).toContainText('starts with a byte order mark')
})
