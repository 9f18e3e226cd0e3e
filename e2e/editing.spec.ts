import { expect } from './support/app'
import { act, bytesOf, entry, generate, test, typeFile } from './support/profile'

const HDFS = 'hdfs://namenode:8020'

async function openFirst(app, kind) {
  await (kind === 'Examples' ? app.listExamples() : app.button('Lessons').click())
  await app.page.getByRole('dialog').getByRole('listitem').getByRole('button').first().click()
  if (kind === 'Lessons')
    await app.page.getByRole('group', { name: 'Your prediction' }).getByRole('button').first().click()
  await expect(entry(app.page, HDFS)).toContainText('not saved')
}

async function expectTyped(app, text) {
  await expect(entry(app.page, HDFS)).not.toContainText('not saved')
  await app.type('Path', '/typed')
  expect(String(await bytesOf(app.page, 'text.txt'))).toBe(text)
}

test('a file that is typed in a lesson is kept at the next step, and after a reload', async ({ profile }) => {
  const app = await profile.openTab()
  await openFirst(app, 'Lessons')
  await typeFile(app.page, 'mine\n')
  await app.button('Close the editor').click()
  await app.type('Path', '/data')
  await app.button('Do it for me').click()
  await app.button(/^Next (step|lesson)/).click()
  await expect(app.card('Notices')).toContainText(`in your own workspace, as ${HDFS}/typed/text.txt`)
  await app.page.reload()
  await expectTyped(app, 'mine\n')
})

for (const [way, leave] of Object.entries({
  'its button': (app) => app.button('Back to my workspace').click(),
  'a drop': (app, write) => app.add(write('a.log', 'a\n')),
  'a lesson': async (app) => {
    await openFirst(app, 'Lessons')
    await app.button('Leave the lesson').click()
  },
  'a crash of the worker and its button': async (app) => {
    await expect(app.recordCount).toHaveText('1 record')
    await app.page.workers()[0].evaluate(() => void setTimeout(() => null.crash))
    await expect(app.page.getByText('was started again with your scenario')).toBeVisible()
    await app.button('Back to my workspace').click()
  },
})) {
  test(`a typed file is kept when an example is left by ${way}`, async ({ app, page, write }) => {
    await openFirst(app, 'Examples')
    await typeFile(page, 'mine\n')
    await leave(app, write)
    await expectTyped(app, 'mine\n')
  })
}

test('generated files are kept too, but not saved output', async ({ app, page }) => {
  await openFirst(app, 'Examples')
  await app.tab('Save')
  await app.button('Save').click()
  await expect(app.button('Read it back')).toBeVisible()
  await generate(page, { 'Number of files': '3', 'Size of each': '1 GiB' })
  await expect(app.headline).toHaveText('24 partitions')
  await app.button('Back to my workspace').click()
  await expect(app.card('Notices')).toContainText('The 3 files that you made')
  await expect(app.headline).toHaveText('5 partitions')
  await expect(entry(page, 'output')).toBeHidden()
  await app.type('Path', '/generated/*')
  await expect(app.headline).toHaveText('24 partitions')
})

test('a reload asks first, but only while there is a file to lose', async ({ app, page }) => {
  const asked = []
  page.on('dialog', (dialog) => {
    asked.push(dialog.type())
    void dialog.accept()
  })
  await openFirst(app, 'Examples')
  await page.reload()
  expect(asked).toEqual([])
  await openFirst(app, 'Examples')
  await typeFile(page, 'mine\n')
  await expect(app.recordCount).toHaveText('1 record')
  await page.reload()
  expect(asked).toEqual(['beforeunload'])
})

test('the editor follows a file that another tab moves, and closes when that deletes it', async ({ profile }) => {
  const one = await profile.openTab()
  await typeFile(one.page, 'a\n')
  const two = await profile.openTab()
  await two.type('Path', '/typed')
  await act(two.page, 'text.txt', 'Rename or move', 'mine.txt')
  await expect(one.card('Editor')).toContainText('mine.txt')
  await expect(one.pathBox).toHaveValue(`${HDFS}/typed/mine.txt`)
  await one.page.getByLabel('Text of the file').fill('a\nb\n')
  await expect(two.recordCount).toHaveText('2 records')
  await expect(entry(two.page, 'text.txt')).toBeHidden()
  await act(two.page, 'typed', 'Delete')
  await expect(one.card('Editor')).toBeHidden()
  await expect(one.card('Notices')).toContainText('mine.txt is no longer there')
})

test('a move to a folder that does not exist asks, and can be undone', async ({ app, page }) => {
  const undo = app.card('Notices').getByRole('button', { name: 'Undo' })
  await entry(page, 'trains.log').click()
  await act(page, 'trains.log', 'Rename or move', '/archive')
  await expect(page.getByRole('dialog')).toContainText('/archive does not exist yet')
  await app.expectAccessible('dialog')
  await app.button('Move into a new folder').click()
  await expect(app.pathBox).toHaveValue(`${HDFS}/archive/trains.log`)
  await undo.click()
  await expect(app.pathBox).toHaveValue(`${HDFS}/data/trains.log`)
  await expect(entry(page, 'archive')).toBeHidden()

  await act(page, 'trains.log', 'Rename or move', 'archive')
  await app.button('Use as the new name').click()
  await expect(app.pathBox).toHaveValue(`${HDFS}/data/archive`)
  await undo.click()
  await expect(app.headline).toHaveText('5 partitions')
  await expect(app.pathBox).toHaveValue(`${HDFS}/data/trains.log`)
})
