import { randomBytes } from 'node:crypto'
import { expect } from './support/app'
import { act, bytesOf, entry, generate, keysOf, put, test } from './support/profile'

const MiB = 2 ** 20
const HOME = 'hdfs://namenode:8020/user/spark'
const undo = (app) => app.card('Notices').getByRole('button', { name: 'Undo' })

/** Puts 60 MiB on HDFS under a quota of 100, reads and downloads it, and deletes it. */
async function putAndDelete(profile, write) {
  await profile.limitQuota(100 * MiB)
  const app = await profile.openTab()
  // Printable lines, because binary data is not counted.
  const bytes = randomBytes(60 * MiB).map((byte) => (byte === 0 ? 10 : 32 + (byte % 95)))
  await put(app, write('first.bin', bytes))
  await expect(app.pathBox).toHaveValue(`${HOME}/first.bin`)
  await expect(app.recordCount).toHaveText(/^[\d,]+ records$/)
  await bytesOf(app.page, 'first.bin')
  await act(app.page, 'spark', 'Delete')
  await expect(undo(app)).toBeVisible()
  return { app, bytes }
}

async function expectKept(profile, name, bytes) {
  const app = await profile.restart()
  await app.type('Path', HOME)
  expect((await bytesOf(app.page, name)).equals(bytes)).toBe(true)
}

test('Undo needs no room, whatever is refused or opened meanwhile', async ({ profile, write }) => {
  const { app, bytes } = await putAndDelete(profile, write)
  await profile.openTab()
  await put(app, write('huge.bin', Buffer.alloc(110 * MiB)))
  await expect(app.page.getByRole('alert')).toContainText('no more room')
  await undo(app).click()
  await app.type('Path', HOME)
  await expect(entry(app.page, 'first.bin')).toBeVisible()
  await expectKept(profile, 'first.bin', bytes)
})

for (const where of ['the same', 'another']) {
  test(`a deleted file gives its room to a put in ${where} tab, and its Undo ends`, async ({ profile, write }) => {
    const { app } = await putAndDelete(profile, write)
    const putter = where === 'another' ? await profile.openTab() : app
    const bytes = randomBytes(60 * MiB)
    await put(putter, write('second.bin', bytes))
    await expect(putter.pathBox).toHaveValue(`${HOME}/second.bin`)
    await expect(app.card('Notices')).toContainText(`Deleting ${HOME} can no longer be undone`)
    await expect(undo(app)).toBeHidden()
    await expectKept(profile, 'second.bin', bytes)
  })
}

for (const [how, end] of Object.entries({
  'dismissing Undo': (app) => app.button('Dismiss').last().click(),
  'a reload': (app) => app.page.reload(),
})) {
  test(`${how} erases the deleted bytes, and their room comes back`, async ({ profile, write }) => {
    const { app } = await putAndDelete(profile, write)
    expect(await keysOf(app.page, 'piece')).toHaveLength(2)
    await end(app)
    await expect(app.pathBox).toHaveValue(`${HOME}/first.bin`)
    await put(app, write('second.bin', randomBytes(60 * MiB)))
    await expect(app.pathBox).toHaveValue(`${HOME}/second.bin`)
    expect(await keysOf(app.page, 'piece')).toHaveLength(2)
  })
}

/** A tab with no room at all, over the example and a generated file, which has no bytes to free. */
async function openFull(profile) {
  const { page } = await profile.openTab()
  await generate(page, { 'Name on HDFS': 'made' })
  await expect(entry(page, 'made')).toBeVisible()
  await profile.context.close()
  await profile.start()
  await profile.limitQuota(1)
  return profile.openTab()
}

async function expectRoot(page, { has, lacks }) {
  for (const name of has) await expect(entry(page, name)).toBeVisible()
  await expect(entry(page, 'hdfs://namenode:8020')).toBeVisible()
  for (const name of lacks) await expect(entry(page, name)).toBeHidden()
}

test('a delete with no room at all stays deleted, in every tab', async ({ profile }) => {
  let app = await openFull(profile)
  const other = await profile.openTab()
  await act(app.page, 'made', 'Delete')
  await expectRoot(other.page, { has: ['data'], lacks: ['made'] })
  await act(other.page, 'data', 'Delete')
  await expect(undo(other)).toBeVisible()
  await app.page.reload()
  await expectRoot(app.page, { has: [], lacks: ['data', 'made'] })

  // With room again the log takes the deletes over, and they do not reach a new file of the same name.
  app = await profile.restart()
  await expectRoot(app.page, { has: [], lacks: ['data', 'made'] })
  await generate(app.page, { 'Name on HDFS': 'made' })
  await expect(entry(app.page, 'made')).toBeVisible()
  await app.page.reload()
  await expectRoot(app.page, { has: ['made'], lacks: ['data'] })
  expect(await app.page.evaluate(() => localStorage.getItem('splitscope deletes'))).toBeNull()
})

test('with no room at all, a delete and a clear can be undone', async ({ profile }) => {
  const app = await openFull(profile)
  const other = await profile.openTab()
  for (const remove of [() => act(app.page, 'data', 'Delete'), () => app.button('Clear the workspace').click()]) {
    await remove()
    await expect(entry(other.page, 'data')).toBeHidden()
    await undo(app).click()
    await expect(entry(other.page, 'data')).toBeVisible()
  }
  await app.page.reload()
  await expectRoot(app.page, { has: ['data', 'made'], lacks: [] })
  await app.type('Path', '/data')
  await expect(app.recordCount).toHaveText('11 records')
})
