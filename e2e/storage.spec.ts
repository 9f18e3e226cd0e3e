import { randomBytes } from 'node:crypto'
import { readFileSync, rmSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect } from './support/app'
import {
  act,
  bytesOf,
  entry,
  generate,
  keysOf,
  put,
  storeEntries,
  storedEntries,
  test,
  typeFile,
} from './support/profile'

const MiB = 2 ** 20
const HDFS = 'hdfs://namenode:8020'
const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url))
const storedSetup = async (page) => (await storedEntries(page)).find(([key]) => key === 'setup')?.[1]

/** Stalls the worker's copy once a first piece is stored, until the returned function is called. */
async function stallCopy(page) {
  const [worker] = page.workers()
  await worker.evaluate(() => {
    const [{ put }, { arrayBuffer }] = [IDBObjectStore.prototype, Blob.prototype]
    const gate = new Promise((resolve) => (self.openGate = resolve))
    IDBObjectStore.prototype.put = function (value, key) {
      if (key[0] === 'piece') {
        // Once only, or this gate would later take the place of the next stall's.
        IDBObjectStore.prototype.put = put
        Blob.prototype.arrayBuffer = function () {
          return gate.then(() => arrayBuffer.call(this))
        }
      }
      return put.call(this, value, key)
    }
  })
  return () => worker.evaluate(() => self.openGate())
}

test('files and the open scenario survive a reload and a restart', async ({ profile, write }) => {
  let app = await profile.openTab()
  const bytes = randomBytes(65 * MiB)
  const path = write('random.bin', bytes)
  await put(app, path)
  await expect(app.pathBox).toHaveValue(`${HDFS}/user/spark/random.bin`)
  rmSync(path)
  await typeFile(app.page, 'one\ntwo\n')
  await generate(app.page, { 'Size of each': '1 TiB' })
  await expect(app.headline).toHaveText('8,192 partitions')
  await app.type('blockSize', '1g')
  await app.page.reload()
  await expect(app.headline).toHaveText('1,024 partitions')

  await app.type('blockSize', '2g')
  await expect.poll(async () => (await storedSetup(app.page)).conf['dfs.blocksize']).toBe(String(2 ** 31))
  app = await profile.restart()
  await expect(app.headline).toHaveText('512 partitions')
  await expect(app.page.getByText(/^6[56](\.\d)? MiB used/)).toBeVisible()
  await app.type('Path', '/typed')
  expect(String(await bytesOf(app.page, 'text.txt'))).toBe('one\ntwo\n')
  await app.type('Path', '/user/spark')
  expect((await bytesOf(app.page, 'random.bin')).equals(bytes)).toBe(true)
})

test('a dropped file comes back by name and size, and asks to be dropped again', async ({ profile, write }) => {
  let app = await profile.openTab()
  const path = write('a.log', 'line\n'.repeat(20))
  await app.add(path)
  await app.type('blockSize', 10)
  await expect.poll(async () => (await storedSetup(app.page))?.conf['fs.local.block.size']).toBe('10')
  expect(await keysOf(app.page, 'piece')).toHaveLength(1)
  app = await profile.restart()
  await expect(app.headline).toHaveText('10 partitions')
  await expect(app.page.getByText('Drop a.log again')).toBeVisible()
  await app.page.getByLabel('Add files').setInputFiles(path)
  await expect(app.recordCount).toHaveText('20 records')
  await expect(app.headline).toHaveText('10 partitions')
  await expect(app.page.getByText('Drop a.log again')).toBeHidden()
})

test('a put onto an existing name keeps both', async ({ profile, write }) => {
  const app = await profile.openTab()
  await app.add(write('trains.log', 'mine\n'))
  await act(app.page, 'trains.log', 'HDFS folder', '/data')
  await expect(app.pathBox).toHaveValue(`${HDFS}/data/trains (2).log`)
  await app.page.reload()
  await entry(app.page, 'data').click()
  await expect(app.recordCount).toHaveText('12 records')
})

test('a full quota changes nothing, and leaves dropping and deleting possible', async ({ profile, write }) => {
  await profile.limitQuota(72 * MiB)
  let app = await profile.openTab()
  await put(app, write('big.bin', randomBytes(80 * MiB)))
  await expect(app.page.getByRole('alert')).toContainText('no more room')
  expect(await keysOf(app.page, 'piece')).toHaveLength(1)
  await typeFile(app.page, 'kept\n')
  await expect(app.recordCount).toHaveText('1 record')

  await profile.context.close()
  await profile.start()
  await profile.limitQuota(1)
  app = await profile.openTab()
  await app.type('Path', '/typed')
  await act(app.page, 'text.txt', 'Edit text')
  await app.page.getByLabel('Text of the file').fill('lost\nlost\n')
  await expect(app.page.getByRole('alert')).toContainText('This text is not saved')
  await app.button('Close the editor').click()
  await app.add(write('a.log', 'a\nb\nc\n'))
  await expect(app.recordCount).toHaveText('3 records')
  await act(app.page, 'data', 'Delete')
  await expect(entry(app.page, 'data')).toBeHidden()

  app = await profile.restart()
  await expect.poll(() => keysOf(app.page, 'piece')).toHaveLength(1)
  await app.type('Path', '/typed')
  expect(String(await bytesOf(app.page, 'text.txt'))).toBe('kept\n')
  await expect(entry(app.page, 'user')).toBeHidden()
})

test('a copy that is cancelled, or whose tab closes, leaves nothing', async ({ profile, write }) => {
  let app = await profile.openTab()
  const path = write('big.bin', randomBytes(80 * MiB))
  const goOn = await stallCopy(app.page)
  await put(app, path)
  await expect.poll(() => keysOf(app.page, 'piece')).toHaveLength(2)
  await expect(app.card('Files')).toContainText(/[2468]0%/)
  await app.card('Files').getByRole('button', { name: 'Cancel' }).click()
  await goOn()
  await expect(app.button('Put on HDFS')).toBeVisible()
  expect(await keysOf(app.page, 'piece')).toHaveLength(1)

  await stallCopy(app.page)
  await app.button('Put on HDFS').click()
  await expect.poll(() => keysOf(app.page, 'piece')).toHaveLength(2)
  await app.page.close()
  app = await profile.restart()
  await expect.poll(() => keysOf(app.page, 'piece')).toHaveLength(1)
  await expect(entry(app.page, 'data')).toBeVisible()
  await expect(entry(app.page, 'user')).toBeHidden()
})

test('a tab closed in the middle of a commit leaves the file as it was', async ({ profile }) => {
  let app = await profile.openTab()
  await typeFile(app.page, 'before\n')
  await expect.poll(async () => (await storedSetup(app.page))?.read.path).toContain('typed')
  const [worker] = app.page.workers()
  await worker.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (value, key) {
      const keepOpen = () => (this.get('head').onsuccess = keepOpen)
      if (key === 'head') self.isCommitting = !!keepOpen()
      return put.call(this, value, key)
    }
  })
  await app.page.getByLabel('Text of the file').fill('after\n')
  await expect.poll(() => worker.evaluate(() => self.isCommitting)).toBe(true)
  await app.page.close()
  app = await profile.openTab()
  expect(String(await bytesOf(app.page, 'text.txt'))).toBe('before\n')
})

test('two tabs see each other, and neither loses a write', async ({ profile, write }) => {
  const one = await profile.openTab()
  const bytes = randomBytes(20 * MiB)
  const goOn = await stallCopy(one.page)
  await put(one, write('big.bin', bytes))
  await expect(one.card('Files')).toContainText('80%')
  const two = await profile.openTab()
  await typeFile(two.page, 'from two\n')
  await goOn()
  await expect(one.pathBox).toHaveValue(`${HDFS}/user/spark/big.bin`)
  await expect(entry(two.page, 'user')).toBeVisible()

  await one.type('Path', '/typed')
  await act(one.page, 'text.txt', 'Edit text')
  await one.page.getByLabel('Text of the file').fill('from one\nfrom one\n')
  await expect(two.recordCount).toHaveText('2 records')
  await two.page.getByLabel('Text of the file').fill('two again\n')
  await expect(two.pathBox).toHaveValue(`${HDFS}/typed/text (2).txt`)
  await one.page.reload()
  await expect(one.pathBox).toHaveValue(`${HDFS}/typed/text.txt`)

  const { page } = await profile.restart()
  expect(String(await bytesOf(page, 'text.txt'))).toBe('from one\nfrom one\n')
  expect(String(await bytesOf(page, 'text (2).txt'))).toBe('two again\n')
  await entry(page, 'user').click()
  await entry(page, 'spark').click()
  expect((await bytesOf(page, 'big.bin')).equals(bytes)).toBe(true)
})

test('a tab that has not heard of another’s change writes after it', async ({ profile }) => {
  const [one, two] = [await profile.openTab(), await profile.openTab()]
  await one.page.workers()[0].evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}))
  await generate(one.page, { 'Number of files': '700', 'Name on HDFS': 'gone' })
  await act(one.page, 'gone', 'Delete')
  // Deleting so many compacts the log, so the other tab must start afresh.
  await expect.poll(() => keysOf(one.page, 'log')).toHaveLength(1)
  await act(one.page, HDFS, 'New folder', 'first')
  await expect(entry(one.page, 'first')).toBeVisible()
  await act(two.page, HDFS, 'New folder', 'second')
  for (const { page } of [one, two]) {
    for (const name of ['data', 'first', 'second']) await expect(entry(page, name)).toBeVisible()
  }
})

test('an undone delete survives a restart', async ({ profile }) => {
  let app = await profile.openTab()
  await app.page.reload()
  await act(app.page, 'data', 'Delete')
  await expect(entry(app.page, 'data')).toBeHidden()
  await app.button('Undo').last().click()
  await expect(app.recordCount).toHaveText('11 records')
  app = await profile.restart()
  await expect(app.recordCount).toHaveText('11 records')
})

test('a listing survives a restart', async ({ profile }) => {
  let app = await profile.openTab()
  const files = Array.from({ length: 12_000 }, (_, at) => ({ path: `s3a://bucket/logs/${at}`, size: 1000 }))
  const index = JSON.stringify({ scenario: { files, read: { path: 's3a://bucket/logs' } }, stored: [], dropped: [] })
  const buffer = Buffer.from(`splitscope-workspace 1 ${index.length}\n${index}`)
  await app.page.getByLabel('Import a workspace').setInputFiles({ name: 'listing', mimeType: '', buffer })
  await expect.poll(async () => (await storedSetup(app.page))?.read.path).toContain('s3a')
  app = await profile.restart()
  await expect(app.headline).toHaveText('12,000 partitions')
})

test('nothing of a temporary workspace is stored, and a drop ends it', async ({ profile, write }) => {
  const app = await profile.openTab()
  const before = await storedEntries(app.page)
  await app.listExamples()
  await app.page.getByRole('dialog').getByRole('listitem').getByRole('button').first().click()
  await expect(entry(app.page, HDFS)).toContainText('not saved')
  await app.type('minPartitions', 7)
  await typeFile(app.page, 'visiting\n')
  await expect(app.recordCount).toHaveText('1 record')
  expect(await storedEntries(app.page)).toEqual(before)
  await app.add(write('a.log', 'a\nb\n'))
  await expect(entry(app.page, HDFS)).not.toContainText('not saved')
  await expect(app.headline).toHaveText('2 partitions')
})

/** What both fixtures hold. They are never made again: each later release must open them as they are. */
async function expectFixture(app) {
  await expect(app.pathBox).toHaveValue(`${HDFS}/kept`)
  await expect(app.headline).toHaveText('1,028 partitions')
  expect(String(await bytesOf(app.page, 'notes.txt'))).toBe('één\r\ntwee\r\n')
  expect([...(await bytesOf(app.page, 'raw.bin'))]).toEqual([0, 255, 10, 128])
  await expect(entry(app.page, 'notes.txt').getByRole('img', { name: 'own block size of 5 B' })).toBeVisible()
  await expect(entry(app.page, 'empty')).toBeVisible()
  await app.type('Path', 's3a://bucket/logs')
  await expect(entry(app.page, 'day1.gz')).toContainText('2 GiB')
  await app.type('Path', 'file:///dropped/raw.bin')
  await expect(app.page.getByText('Drop raw.bin again')).toBeVisible()
}

test('a stored workspace of format 1 opens', async ({ profile }) => {
  await storeEntries(profile.context, JSON.parse(readFileSync(fixture('stored-format-1.json'), 'utf8')))
  await expectFixture(await profile.openTab())
})

test('an exported workspace of version 1 imports, and exports again', async ({ profile, app, write }) => {
  await app.page.getByLabel('Import a workspace').setInputFiles(fixture('exported-version-1.splitscope'))
  await expect(app.pathBox).toHaveValue(`${HDFS}/kept`)
  const { bytes: exported } = await app.download('Export the workspace')
  const other = await profile.openTab()
  await other.page.getByLabel('Import a workspace').setInputFiles(write('again.splitscope', exported))
  await expect.poll(async () => (await storedSetup(other.page))?.read.path).toContain('kept')
  await expectFixture(await profile.restart())
})

for (const [what, entries, cause] of [
  ['a newer format', [['head', { format: 2, other: true }]], 'from a newer Splitscope'],
  [
    'a damaged log',
    [
      ['head', { format: 1, base: 1, revision: 1 }],
      [['log', 1, 0], '[{"op'],
    ],
    'cannot be read',
  ],
]) {
  test(`${what} is left untouched`, async ({ profile }) => {
    await storeEntries(profile.context, entries)
    const app = await profile.openTab()
    await expect(app.card('Files')).toContainText(cause)
    await typeFile(app.page, 'a\nb\n')
    await expect(app.recordCount).toHaveText('2 records')
    expect(await storedEntries(app.page)).toEqual(entries)
  })
}

test('without IndexedDB the app works, and says that nothing is saved', async ({ profile, write }) => {
  await profile.context.route('**/assets/main-*.js', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: `delete WorkerGlobalScope.prototype.indexedDB;${await response.text()}` })
  })
  const app = await profile.openTab()
  await expect(app.card('Files')).toContainText('Nothing is saved')
  await expect(app.recordCount).toHaveText('11 records')
  await app.add(write('a.log', 'a\nb\n'))
  await expect(app.button('Put on HDFS')).toBeVisible()
  await expect(app.card('Files')).not.toContainText('save a copy')
  await app.button('Put on HDFS').click()
  await expect(app.pathBox).toHaveValue(`${HDFS}/user/spark/a.log`)
  await expect(app.recordCount).toHaveText('2 records')
  await app.tab('Save')
  await app.page.getByLabel('Output path').fill(`${HDFS}/output`)
  await expect(app.button('Use file:///')).toBeVisible()
  await expect(app.page.getByText('download them if you want to keep them')).toBeVisible()
})

test('the browser is asked to keep the files once there are some', async ({ profile }) => {
  const { page } = await profile.openTab()
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.wasAsked = true)))
  await typeFile(page, 'a')
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true)
})
