import { gzipSync } from 'node:zlib'
import { packed } from '../src/core/codecs/test-support'
import { expect, test } from './support/app'

const numbered = (count) => Array.from({ length: count }, (_, line) => `line ${line}\n`).join('')
const bzip2Blocks = async (...texts) => Buffer.concat(await Promise.all(texts.map((text) => packed('bzip2', text))))

test('a gzip file is one partition, with its expanded size and records', async ({ app, write }) => {
  await app.add(write('a.gz', gzipSync('alpha\n'.repeat(1024))))
  await expect(app.headline).toHaveText('1 partition')
  await expect(app.recordCount).toHaveText('1,024 records')
  await expect(app.rows.first()).toContainText('alpha')
  await expect(app.findings).toContainText('expands to 6 KiB')
  await expect(app.findings).not.toContainText('A large file')
  await app.type('blockSize', 16)
  await expect(app.findings).toContainText('A large file cannot be split.')
})

test("a large gzip file gives the same through the browser's own zlib", async ({ app, page, write }) => {
  // Stored, so that it is large enough to go that way.
  const member = gzipSync(numbered(150_000), { level: 0 })
  await app.add(write('one.gz', member))
  await expect(app.recordCount).toHaveText('150,000 records')
  await app.add(write('two.gz', Buffer.concat([member, member])))
  await expect(app.recordCount).toHaveText('300,000 records')
  await app.add(write('padded.gz', Buffer.concat([member, Buffer.alloc(32)])))
  await expect(page.getByRole('alert')).toContainText('IOException: not a gzip file')
  await app.add(write('cut.gz', member.subarray(0, -1)))
  await expect(page.getByRole('alert')).toContainText('EOFException: Unexpected end of input stream')
})

test('the close-up of a bzip2 edge says who gets the block and the line', async ({ app, write }) => {
  await app.add(write('a.bz2', await bzip2Blocks('one\ntwo\nthree\nfour\nfi', 've\nsix\n')))
  await expect(app.recordCount).toHaveText('6 records')
  const edge = app.card(/^Edge/)
  await expect(edge).toContainText('partition 0 reads all of that block')
  await expect(edge).toContainText('reads 3 bytes past its own; partition 1 discards the same 3 bytes.')
  await app.expectAccessible('.edge')

  await app.type('minPartitions', 10)
  await expect(edge).toContainText('beyond the split of partition 1, so that split yields no records')
  await expect(app.recordCount).toHaveText('6 records')
})

test('the map has a lane of bzip2 blocks only for bzip2', async ({ app, page, write }) => {
  const height = async () => (await page.locator('.map-lanes canvas').boundingBox()).height
  await expect.poll(height).toBeGreaterThan(0)
  const plain = await height()
  await app.add(write('a.bz2', await bzip2Blocks('a\n', 'b\n')))
  await expect.poll(height).toBeGreaterThan(plain)
  await app.add(write('a.gz', gzipSync('a\n')))
  await expect.poll(height).toBe(plain)
})

test('many bzip2 blocks are counted by the pool of workers', async ({ app, write }) => {
  const block = await packed('bzip2', numbered(5000))
  await app.add(write('a.bz2', Buffer.alloc(40 * block.length, block)))
  await expect(app.recordCount).toHaveText('200,000 records')
  await app.type('minPartitions', 7)
  await expect(app.headline).toHaveText('7 partitions')
  await expect(app.recordCount).toHaveText('200,000 records')
})

test("a cut file gives Spark's error, and one click ignores it", async ({ app, page, write }) => {
  await app.add(write('a.gz', gzipSync(numbered(3)).subarray(0, -4)))
  await expect(page.getByRole('alert')).toContainText('EOFException: Unexpected end of input stream')
  await expect(app.findings).toContainText('A gzip file is cut short.')
  await app.button('Set ignoreCorruptFiles').click()
  await expect(app.recordCount).toHaveText('3 records')
  await expect(app.findings).toContainText('drops the rest of its split')
})

test('a cut that Spark does not notice is named', async ({ app, write }) => {
  await app.add(write('a.snappy', (await packed('snappy', numbered(3))).subarray(0, -1)))
  await expect(app.recordCount).toHaveText('0 records')
  await expect(app.findings).toContainText('loses the rest without an error')
})

test('content that does not match its ending is named, either way', async ({ app, write }) => {
  await app.add(write('packed.txt', gzipSync(numbered(3))))
  await expect(app.findings).toContainText('packed.txt is compressed with gzip.')
  await app.add(write('plain.gz', numbered(3)))
  await expect(app.findings).toContainText('plain.gz holds plain text.')
})

test('zstd is read, with a note on the native library', async ({ app, write }) => {
  // One frame of one raw block.
  await app.add(write('a.zst', Buffer.concat([Buffer.from('28b52ffd2004210000', 'hex'), Buffer.from('a\nb\n')])))
  await expect(app.recordCount).toHaveText('2 records')
  await expect(app.findings).toContainText('zstd needs Hadoop’s native library.')
})

test('a small file of many gigabytes leaves the app usable, and its count can be cancelled', async ({ app, write }) => {
  const block = await packed('bzip2', `${'a'.repeat(99_999)}\n`.repeat(200))
  await app.add(write('a.bz2', Buffer.alloc(5000 * block.length, block)))
  await app.type('minPartitions', 5)
  await expect(app.headline).toHaveText('5 partitions')
  await app.button('Cancel').click()
  await expect(app.button('Cancel')).toBeHidden()
  await app.add(write('b.txt', numbered(3)))
  await expect(app.recordCount).toHaveText('3 records')
})
