import { gzipSync } from 'node:zlib'
import { expect, test } from './support/app'

const numbered = (count) => Array.from({ length: count }, (_, line) => `line ${line}\n`).join('')
// Stored, so that each file is too large to be read before the count comes to it.
const stored = (count) => gzipSync(numbered(count), { level: 0 })

const compared = (app, name) =>
  app
    .card('Compare')
    .getByRole('row', { name: new RegExp(`^${name}`) })
    .getByRole('cell')
const useReader = (app, nth) =>
  app.card('Compare').getByRole('columnheader').nth(nth).getByRole('button', { name: 'Use this reader' }).click()

test('a large gzip file beside a small log is named as unsplittable and as skew', async ({ app, write }) => {
  await app.add(write('a.gz', stored(600_000)), write('b.log', numbered(2000)))
  const why = app.card(/^Why/)
  await expect(why).toContainText('For the largest such file, b.log, that gives:')
  await app.button('Compare').click()
  await expect(compared(app, 'Skew')).toHaveText(Array(4).fill('largest is 375.3× the median of the rest'))
  for (const [nth, words] of [
    [undefined, 'a.gz (6.76 MiB) is compressed in a way that cannot be split, so it is one split'],
    [1, 'a.gz (6.76 MiB) is compressed in a way that cannot be split, so it is one piece'],
    [2, 'a.gz (6.76 MiB) is compressed in a way that cannot be split, so it is one split'],
    [3, 'No file is cut'],
  ]) {
    if (nth) await useReader(app, nth)
    await expect(why).toContainText(words)
    await expect(app.findings).toContainText(
      'Partition 0 has 6.76 MiB, against a median of 18.4 KiB for the rest, so the stage waits for it. It reads a.gz, which cannot be split.',
    )
  }
})

test('cut files are named and marked, and the other partitions are counted', async ({ app, page, write }) => {
  await app.add(
    write('a.gz', stored(60_000)),
    write('b.gz', stored(61_000).subarray(0, -100)),
    write('c.gz', stored(62_000)),
    write('d.gz', gzipSync(numbered(3)).subarray(0, -4)),
  )
  const banner = page.getByRole('alert')
  await expect(banner).toContainText('2 tasks fail')
  await expect(banner).toContainText(/Partition 1 fails while it reads \S+\/b\.gz\.\s*EOFException: Unexpected end/)
  await expect(banner).toContainText(/Partition 3 fails while it reads \S+\/d\.gz\./)
  await expect(app.rows.locator('.number')).toHaveText(['60,000', 'fails', '62,000', 'fails'])
  await expect(app.recordCount).toHaveText('122,000 records, without 2 partitions that fail')

  await app.button('Open partition 3').click()
  const records = app.card('Records of partition 3')
  await expect(records).toContainText('The task fails with EOFException in d.gz')
  await expect(records).toContainText('line 2')
  await app.button('Compare').click()
  await expect(compared(app, 'Partitions').first()).toHaveText('4')
  await expect(compared(app, 'Failing').first()).toHaveText('2')
  await app.expectAccessible()

  // wholeTextFiles packs the files two by two, so the partitions have other numbers than the splits.
  await useReader(app, 3)
  await expect(app.headline).toHaveText('2 partitions')
  await expect(app.rows.locator('.number')).toHaveText(['fails', 'fails'])
  await expect(banner).toContainText(/Partition 0 fails while it reads \S+\/b\.gz/)
  await expect(banner).toContainText(/Partition 1 fails while it reads \S+\/d\.gz/)

  await app.button('Set ignoreCorruptFiles').click()
  await expect(banner).toBeHidden()
})

test('a proposal goes when the wish or the scenario changes', async ({ app, page }) => {
  const apply = app.button('Apply for 3 partitions')
  for (const change of [
    () => page.getByLabel('Wanted').fill('30'),
    () => page.getByLabel('Kind of goal').selectOption('bytes'),
    () => app.type('blockSize', 32),
  ]) {
    await page.getByLabel('Kind of goal').selectOption('count')
    await app.type('Wanted', 3)
    await expect(apply).toBeVisible()
    await change()
    await expect(apply).toBeHidden()
  }
  await app.type('Wanted', 'many')
  await expect(app.card('I want')).toContainText('is not a whole number')
  await page.getByLabel('Wanted').fill('4')
  await expect(app.card('I want')).not.toContainText('is not a whole number')
})

test('nothing is proposed for a file that cannot be split', async ({ app, page, write }) => {
  await app.add(write('a.gz', stored(2000)))
  await page.getByLabel('Kind of goal').selectOption('bytes')
  await app.type('Wanted', '1k')
  await expect(app.card('I want')).toContainText('The compressed file a.gz cannot be split.')
  await expect(app.card('I want')).toContainText('The present settings give 1 partition')
  await expect(app.button(/^Apply/)).toBeHidden()
})
