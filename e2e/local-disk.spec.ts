import { deflateSync } from 'node:zlib'
import { expect, test } from './support/app'

const linkTo = (scenario) => `#v1=${deflateSync(JSON.stringify({ scenario })).toString('base64url')}`

const STALE = {
  files: [
    { path: 'file:///d/part-00000', text: 'a\nc\n' },
    { path: 'file:///d/.part-00000.crc', base64: 'Y3JjAAAAAgAYVyqX' },
    { path: 'file:///d/part-00001', text: 'd\ne\nf\n' },
  ],
  read: { path: '/d', minPartitions: 1 },
}

test('a stale .crc file fails its partition, and the rest are counted', async ({ app, page }) => {
  await app.open(linkTo(STALE))
  await expect(page.getByRole('alert')).toContainText(
    /Partition 0 fails.*ChecksumException: Checksum error: file:\/d\/part-00000 at 0 exp: 408365719 got: 21765078/,
  )
  await expect(app.recordCount).toContainText('3 records')
  await expect(app.findings).toContainText('A file does not match its .crc file')
  await app.button('Read without the check').click()
  await expect(app.recordCount).toContainText('5 records')
  await expect(app.findings).not.toContainText('does not match')
})

test('with ignoreCorruptFiles a stale .crc file loses records, and the page says so', async ({ app }) => {
  await app.open(linkTo({ ...STALE, conf: { 'spark.files.ignoreCorruptFiles': 'true' } }))
  await expect(app.findings).toContainText('the records after that are lost')
  await expect(app.recordCount).toContainText('3 records')
})

test('newAPIHadoopFile cannot plan a local subfolder', async ({ app, page }) => {
  const files = ['a.txt', 'inner/b.txt'].map((name) => ({ path: `file:///d/${name}`, text: 'a\n' }))
  await page.goto(process.env.SPLITSCOPE_URL + linkTo({ files, read: { api: 'newAPIHadoopFile', path: '/d' } }))
  await expect(page.getByRole('alert')).toContainText(/NullPointerException.*inner is a folder.*no blocks/s)
  await app
    .button(/subfolders|recursive/)
    .first()
    .click()
  await expect(app.headline).toHaveText('2 partitions')
})
