import { expect, test } from './support/app'

const MIB = 2 ** 20
const entry = (size, name) => `-rw-r--r--   3 etl staff ${size} 2031-04-09 07:41 /logs/${name}`

test('a click on the profile of a listing goes to its straggler, and sorting puts that first', async ({
  app,
  page,
}) => {
  const lines = Array.from({ length: 1000 }, (_, nth) =>
    nth === 500 ? entry(6144 * MIB, 'day-1500.gz') : entry(384 * MIB, `day-${1000 + nth}.log`),
  )
  await app.button('Paste').first().click()
  await page.getByRole('dialog').getByRole('textbox').fill(lines.join('\n'))
  await app.button(/^Import \d/).click()
  const map = page.getByRole('application')
  await expect(map).toHaveAccessibleDescription(/The largest split is 6 GiB, in day-1500.gz. A typical one is 128 MiB./)
  await expect(app.card('Partitions')).toContainText('10 of 2,998')
  await expect(app.card('Partitions').getByRole('columnheader')).toHaveText(['#', 'Split', /^Size/, 'Open'])

  const { width } = await map.boundingBox()
  await map.click({ position: { x: 54 + (width - 54) / 2, y: 150 } })
  await expect(app.rows.and(page.locator('[aria-current=true]'))).toContainText('day-1500.gz6 GiB')
  await app.button('Size').click()
  await expect(app.rows.first()).toContainText('day-1500.gz')
  await app.expectAccessible('.partitions')
})

test('a plain wheel scrolls the page past the map, and a zoomed map follows its edge', async ({ app, page }) => {
  await page.setViewportSize({ width: 1440, height: 600 })
  await app.untilGestures()
  const map = page.getByRole('application')
  await app.button('Zoom in').click()
  await expect(map).toHaveAccessibleDescription(/^Bytes 48 to 116 of/)
  await map.hover()
  const { y } = await map.boundingBox()
  await page.mouse.wheel(0, 60)
  await expect.poll(async () => (await map.boundingBox()).y).toBeLessThan(y)
  await expect(map).toHaveAccessibleDescription(/^Bytes 48 to 116 of/)
  await app.type('blockSize', 128)
  await expect(map).toHaveAccessibleDescription(/^Bytes 112 to 180 of/)
})

test('a drag with pauses is one undo and leaves the track alone, and Escape takes back typing', async ({
  app,
  page,
}) => {
  await page.clock.install()
  await app.open()
  const slider = page.getByRole('slider', { name: 'minPartitions' })
  const box = page.getByRole('textbox', { name: 'minPartitions' })
  await expect(slider).toHaveAttribute('max', '160')
  const { x, y, width, height } = await slider.boundingBox()
  await page.mouse.move(x + 0.3 * width, y + height / 2)
  await page.mouse.down()
  for (const share of [0.6, 1.1]) {
    await page.clock.fastForward(2000)
    await page.mouse.move(x + share * width, y + height / 2)
  }
  await page.mouse.up()
  await expect(box).toHaveValue('1,000')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(box).toHaveValue('2')

  await box.fill('70000')
  await expect(app.headline).toHaveText('271 partitions')
  await expect(slider).toHaveAttribute('max', '160')
  await box.press('Escape')
  await expect(box).toHaveValue('2')
  await expect(app.headline).toHaveText('5 partitions')
})

test('a long record is read whole', async ({ app, write }) => {
  const record = `${'many words '.repeat(200)}and the end`
  await app.add(write('long.txt', `${record}\nshort\n`))
  await expect(app.recordCount).toHaveText('2 records')
  await app.button('Open partition 0').click()
  await app.button(/^many words/).click()
  await expect(app.page.getByRole('group', { name: 'The whole record' })).toHaveText(record)
})
