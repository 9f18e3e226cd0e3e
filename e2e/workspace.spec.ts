import { randomBytes } from 'node:crypto'
import { expect } from './support/app'
import { act, bytesOf, entry, keysOf, put, test, typeFile } from './support/profile'

const HDFS = 'hdfs://namenode:8020'
const importInto = (app, path) => app.page.getByLabel('Import a workspace').setInputFiles(path)
const exported = async (app, write) => write('kept.splitscope', (await app.download('Export the workspace')).bytes)

for (const isHeard of [true, false]) {
  test(`an import brings back cleared site data, ${isHeard ? 'told' : 'untold'}`, async ({ profile, write }) => {
    if (!isHeard) await profile.mockInWorker(() => void (IDBDatabase.prototype.addEventListener = () => {}))
    let app = await profile.openTab()
    await typeFile(app.page, 'one\ntwo\n')
    await expect(app.recordCount).toHaveText('2 records')
    const path = await exported(app, write)
    await profile.clearSiteData()
    if (isHeard) await expect(entry(app.page, 'typed')).toBeHidden()
    await importInto(app, path)
    await expect(app.card('Notices')).toContainText('New files: 2.')
    await expect(app.card('Notices')).toContainText('data was cleared')
    app = await profile.restart()
    await expect(app.pathBox).toHaveValue(`${HDFS}/typed/text.txt`)
    expect(String(await bytesOf(app.page, 'text.txt'))).toBe('one\ntwo\n')
  })
}

test('a tab tells a new log from the erased one, and keeps its dropped file', async ({ profile, write }) => {
  await profile.mockInWorker(() => {
    IDBDatabase.prototype.addEventListener = BroadcastChannel.prototype.postMessage = () => {}
  })
  const stale = await profile.openTab()
  await stale.add(write('a.log', 'a\nb\nc\n'))
  await profile.clearSiteData()
  // This brings the new log to the revision that the stale tab knows.
  const fresh = await profile.openTab()
  await act(fresh.page, HDFS, 'New folder', 'first')
  await expect(entry(fresh.page, 'first')).toBeVisible()
  await act(stale.page, HDFS, 'New folder', 'second')
  for (const name of ['first', 'second']) await expect(entry(stale.page, name)).toBeVisible()
  expect(String(await bytesOf(stale.page, 'a.log'))).toBe('a\nb\nc\n')
})

test('an edited example comes to a new profile under its own name, once', async ({ app, profile, write }) => {
  await act(app.page, 'trains.log', 'Edit text')
  await app.page.getByLabel('Text of the file').fill('one\ntwo\n')
  await expect(app.recordCount).toHaveText('2 records')
  await app.button('Close the editor').click()
  const path = await exported(app, write)
  const other = await profile.openTab()
  for (const count of [1, 0]) {
    await importInto(other, path)
    await expect(other.card('Notices')).toContainText(`New files: ${count}.`)
  }
  await expect(other.recordCount).toHaveText('2 records')
  await expect(other.pathBox).toHaveValue(await app.pathBox.inputValue())
  await expect(other.card('Files')).not.toContainText('(2)')
})

test('an export says what it leaves out', async ({ app, write }) => {
  await app.download('Export the workspace')
  await expect(app.card('Notices')).toBeEmpty()
  await app.add(write('a.log', 'a\n'))
  await app.download('Export the workspace')
  await expect(app.card('Notices')).toContainText('leaves out the contents of the dropped file a.log')
  await app.add(write('b.log', 'b\nb\n'))
  await expect(app.recordCount).toHaveText('2 records')
  await app.download('Export the workspace')
  await expect(app.card('Notices')).toContainText('2 dropped files, such as a.log')
  await app.listExamples()
  await app.page.getByRole('dialog').getByRole('listitem').getByRole('button').first().click()
  await expect(app.button('Clear the workspace')).toBeHidden()
  await app.download('Export the workspace')
  await expect(app.card('Notices')).toContainText('leaves out the files and settings of this example')
})

test('clearing the workspace can be undone, and otherwise leaves only the example', async ({ profile, write }) => {
  let app = await profile.openTab()
  await typeFile(app.page, 'one\ntwo\n')
  await app.add(write('a.log', 'a\nb\nc\n'))
  await app.type('blockSize', 2)
  await expect(app.headline).toHaveText('3 partitions')
  await app.button('Clear the workspace').click()
  await expect(app.recordCount).toHaveText('11 records')
  for (const name of ['typed', 'a.log']) await expect(entry(app.page, name)).toBeHidden()
  await app.card('Notices').getByRole('button', { name: 'Undo' }).click()
  await expect(app.recordCount).toHaveText('3 records')
  await expect(app.headline).toHaveText('3 partitions')

  app = await profile.restart()
  await app.type('Path', '/typed')
  expect(String(await bytesOf(app.page, 'text.txt'))).toBe('one\ntwo\n')
  await app.button('Clear the workspace').click()
  await expect(app.recordCount).toHaveText('11 records')
  app = await profile.restart()
  await expect(entry(app.page, 'data')).toBeVisible()
  await expect(entry(app.page, 'typed')).toBeHidden()
  await expect.poll(() => keysOf(app.page, 'piece')).toHaveLength(1)
})

const BLOB_REFUSALS = {
  'fails the request': () => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (value, key) {
      if (!(value instanceof Blob)) return put.call(this, value, key)
      // Adding a key twice fails later, and aborts the transaction, as WebKit's refusal does.
      put.call(this, 0, key)
      const request = this.add(0, key)
      const error = new DOMException('Error preparing Blob/File data to be stored in object store', 'UnknownError')
      request.addEventListener('error', () => {
        for (const failed of [request, this.transaction]) Object.defineProperty(failed, 'error', { value: error })
      })
      return request
    }
  },
  throws: () => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (value, key) {
      if (value instanceof Blob) throw new DOMException('BlobURLs are not yet supported.', 'DataCloneError')
      return put.call(this, value, key)
    }
  },
}

for (const [how, mock] of Object.entries(BLOB_REFUSALS)) {
  test(`a private window that ${how} for a Blob keeps files over a reload`, async ({ profile, write }) => {
    await profile.mockInWorker(mock)
    const app = await profile.openTab()
    const bytes = randomBytes(3 * 2 ** 20)
    await put(app, write('big.bin', bytes))
    await expect(app.pathBox).toHaveValue(`${HDFS}/user/spark/big.bin`)
    await typeFile(app.page, 'one')
    await expect(app.recordCount).toHaveText('1 record')
    await app.type('minPartitions', 1)
    await app.tab('Save')
    await app.page.getByLabel('Output path').fill(`${HDFS}/output`)
    await app.button('Save').click()
    await expect(entry(app.page, 'output')).toBeVisible()

    await app.page.reload()
    await expect(app.card('Files')).toContainText('This looks like a private window')
    await expect(app.pathBox).toHaveValue(`${HDFS}/typed/text.txt`)
    await app.type('Path', '/output')
    expect(String(await bytesOf(app.page, 'part-00000'))).toBe('one\n')
    await app.type('Path', '/user/spark')
    expect((await bytesOf(app.page, 'big.bin')).equals(bytes)).toBe(true)
  })
}
