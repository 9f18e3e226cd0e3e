import { gzipSync } from 'node:zlib'
import { expect, test } from './support/app'
import { generate } from './support/profile'

/** Notes each headline and record count that stand together as final, however briefly. */
async function watchTotals(page) {
  await page.evaluate(() => {
    window.totals = new Set()
    new MutationObserver(() => {
      const shown = ['.headline', '.record-count'].map((selector) => document.querySelector(selector))
      if (shown.every((element) => element && element.ariaBusy !== 'true'))
        window.totals.add(shown.map((element) => element.textContent).join(', '))
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
  })
  return () => page.evaluate(() => [...window.totals])
}

test('the count of one reader never stands beside the partitions of another', async ({ app, page, write }) => {
  const reader = page.getByLabel('Reader', { exact: true })
  await reader.selectOption('wholeTextFiles')
  await app.add(write('large.log', Buffer.alloc(96 * 2 ** 20, 'a line.\n')))
  await expect(app.recordCount).toHaveText('1 record')
  const totals = await watchTotals(page)
  await reader.selectOption('textFile')
  await expect(app.recordCount).toHaveText('12,582,912 records')
  // Any change of the page before the reader's own notes the pair that was there.
  const others = async () => (await totals()).filter((total) => total !== '1 partition, 1 record')
  await expect.poll(others).toEqual(['3 partitions, 12,582,912 records'])
})

test('a partial count of a compressed file is never shown as its total', async ({ app, page, write }) => {
  await expect(app.recordCount).toHaveText('11 records')
  const totals = await watchTotals(page)
  await app.add(write('a.gz', gzipSync(Buffer.alloc(112 * 2 ** 20, 'a\n'))))
  await expect(app.recordCount).toHaveText('58,720,256 records', { timeout: 120_000 })
  const others = (await totals()).filter((total) => total !== '5 partitions, 11 records')
  expect(others).toEqual(['1 partition, 58,720,256 records'])
})

test('while the worker is slow, the old answers are dimmed and the old count is taken away', async ({ app, page }) => {
  await expect(app.recordCount).toHaveText('11 records')
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype
    const held = []
    Worker.prototype.postMessage = function (...args) {
      held.push(() => postMessage.apply(this, args))
    }
    window.release = () => {
      Worker.prototype.postMessage = postMessage
      held.forEach((send) => send())
    }
  })
  await app.type('minSize', '1m')
  const parts = [app.headline, app.card('Map'), app.card('Partitions'), app.card(/^Edge/)]
  for (const part of parts) await expect(part).toHaveCSS('opacity', '0.45')
  await expect(app.recordCount).toHaveCount(0)
  await page.evaluate(() => window.release())
  await expect(app.headline).toHaveText('1 partition')
  for (const part of parts) await expect(part).toHaveCSS('opacity', '1')
  await expect(app.recordCount).toHaveText('11 records')
})

test('an error of Save goes when its cause does', async ({ app, page }) => {
  await app.tab('Save')
  await app.button('Save').click()
  await expect(page.getByText(/^Saved to/)).toBeVisible()
  await app.button('Save').click()
  const error = page.getByText('Spark never saves into a folder that exists')
  await expect(error).toBeVisible()
  await app.button('Actions for output').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(error).toHaveCount(0)
})

test('an export goes on after a change of tab, and shows its progress', async ({ app, page }) => {
  await generate(page, { 'Size of each': '1 GiB' })
  await expect(app.headline).toHaveText('8 partitions')
  await app.type('blockSize', '4k')
  await expect(app.headline).toHaveText('262,144 partitions')
  const { bytes } = await app.download(async () => {
    await app.button('Export as CSV').click()
    await app.tab('Paths')
  })
  expect(bytes.toString().trimEnd().split('\n')).toHaveLength(262_145)
})
