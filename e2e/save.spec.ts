import { createHash } from 'node:crypto'
import { appendFileSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { unzipSync } from 'fflate'
import { expect } from './support/app'
import { entry, test } from './support/profile'
import { recorded, sha256 } from './support/recorded'

const digestsIn = (zip) =>
  Object.entries(unzipSync(zip))
    .map(([name, bytes]) => ({ name, sha256: sha256(bytes) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))

async function addRecorded(app, write, { scenario, expected }) {
  await app.add(write('a.txt', scenario.files[0].text))
  await app.type('minPartitions', scenario.read.minPartitions)
  await expect(app.headline).toHaveText(`${expected.partitions.length} partitions`)
}

async function save(app, { path, codec }: { path?: string; codec?: string } = {}) {
  await app.tab('Save')
  if (path) await app.page.getByLabel('Output path').fill(path)
  if (codec) await app.page.getByLabel('Codec', { exact: true }).selectOption(codec)
  await app.button('Save').click()
}

const unfoldProtocol = (app) => app.page.getByText('The commit protocol, and what happens').click()
const output = (app) => app.page.getByRole('region', { name: 'Output', exact: true })

test('the downloaded parts are those that Spark wrote', async ({ app, write }) => {
  const answer = recorded('save', 'to HDFS')
  await addRecorded(app, write, answer)
  const zip = await app.download('Download part files')
  expect(digestsIn(zip.bytes)).toEqual(answer.expected.output)

  await app.rows.nth(1).getByRole('button').last().click()
  const part = await app.download('Download part-00001')
  expect({ name: part.name, sha256: sha256(part.bytes) }).toEqual(answer.expected.output[2])
})

test('a large download joins slices of the file and rewritten lines', async ({ app, write }) => {
  const lines = (count, end) => Array.from({ length: count }, (_, row) => `Zürich ${row}${end}`).join('')
  const text = `${lines(900_000, '\n')}${lines(900_000, '\r\n')}${lines(900_000, '\n')}no end`
  await app.add(write('mixed.log', `\ufeff${text}`))
  await app.type('minPartitions', 5)
  await expect(app.headline).toHaveText('5 partitions')
  const entries = unzipSync((await app.download('Download part files')).bytes)
  expect(sha256(Buffer.concat(Object.values(entries)))).toBe(sha256(`${text.replaceAll('\r', '')}\n`))
})

test('a download of a file that has changed names the cause', async ({ app, write, page }) => {
  const path = write('moving.log', 'one\ntwo\n')
  await app.add(path)
  await expect(app.recordCount).toContainText('2 records')
  appendFileSync(path, 'three\n')
  await app.button('Download part files').click()
  await expect(page.locator('.notice.error')).toContainText('moving.log was changed')
})

test('a local save has the .crc files that Spark wrote, and outlives a change to its input', async ({ app, write }) => {
  const answer = recorded('save', 'to a local folder, with checksums')
  await addRecorded(app, write, answer)
  await save(app, { path: 'file:///out' })
  await expect(output(app)).toBeVisible()
  write('a.txt', 'something else')
  expect(digestsIn((await app.download('Download all')).bytes)).toEqual(answer.expected.output)
})

test('a compressed save is previewed, downloaded and read back', async ({ app, page }) => {
  await save(app, { path: '/out [1],x', codec: 'gzip' })
  await expect(page.getByLabel('Settings that the codec turns on')).toContainText('compress.GzipCodec')
  await app.button(/^part-00003\.gz/).click()
  await expect(page.getByLabel('Preview of part-00003.gz')).toContainText('08:19 Biel delayed 2 min')
  const { bytes } = await app.download('Download part-00002.gz')
  expect(gunzipSync(bytes).toString()).toBe('07:30 Luzern on time\n07:44 Sion platform changed to 3\n')

  await app.button('Read it back').click()
  await expect(app.rows.first()).toContainText('part-00000.gz')
  await expect(app.recordCount).toContainText('11 records')
})

test('the Save tab counts the planned files before anything is saved', async ({ app, page }) => {
  await app.tab('Save')
  const card = page.getByRole('region', { name: 'Planned output' })
  await expect(card.getByRole('heading')).toHaveText('5 files')
  await app.pathBox.fill('/missing')
  await app.pathBox.press('Enter')
  await expect(card).toBeHidden()
})

test("a folder that exists is refused in Spark's words", async ({ app, page }) => {
  await save(app, { path: '/data' })
  await expect(page.getByRole('alert')).toContainText(
    'FileAlreadyExistsException: Output directory hdfs://namenode:8020/data already exists',
  )
  await app.button('Save to hdfs://namenode:8020/data-2').click()
  await expect(output(app)).toContainText('5 parts, 271 B')
})

test('an output inside the input is explained, and one with a hidden name is read back', async ({ app, page }) => {
  await save(app, { path: '/data/out' })
  await expect(page.getByRole('alert')).toContainText('The output folder lies inside the input.')
  await save(app, { path: '/_x' })
  await app.button('Read it back').click()
  await expect(app.rows.first()).toContainText('part-00000')
  await expect(app.recordCount).toContainText('11 records')
})

test('the commit protocol steps forwards and back beside the folder', async ({ app, page }) => {
  await save(app)
  await unfoldProtocol(app)
  const card = app.card('How it was committed')
  const tree = card.getByRole('list', { name: 'Output folder' })
  const step = (name) => card.getByRole('button', { name }).click()
  await step('Next step')
  await expect(tree).toContainText('attempt_…000000_0/part-00000')
  await step('Next step')
  await expect(tree).toContainText('task_…000000/part-00000')
  await expect(card).toContainText('gets 0 of 5 parts')
  await step('Last step')
  await expect(card).toContainText('gets 5 of 5 parts, and finds _SUCCESS')
  await step('Previous step')
  await expect(tree).not.toContainText('_SUCCESS')

  await page.getByLabel('Committer', { exact: true }).selectOption('v2')
  await save(app, { path: '/second' })
  await expect(card).toContainText('Algorithm 2')
  await card.getByRole('slider').fill('3')
  await expect(card).toContainText('gets 1 of 5 parts')
})

test('the sandbox loses output only under a direct committer', async ({ app, page }) => {
  await app.tab('Save')
  await unfoldProtocol(app)
  const sandbox = app.card('Sandbox')
  const moves = ['Write: task 0.0', 'Fail: task 0.0', 'Retry: task 0.1', 'Write: task 0.1', 'Finish: task 0.1']
  moves.push(
    'Write: task 1.0',
    'Finish: task 1.0',
    'Write: task 2.0',
    'Launch a speculative attempt: task 2.1',
    'Finish: task 2.0',
  )
  for (const move of [...moves, 'Write: task 2.1', 'Kill: task 2.1', 'Commit the job']) await app.button(move).click()
  await expect(sandbox).toContainText('A reader now gets 12 of 12 records')
  await sandbox.getByRole('radio', { name: /Direct committer/ }).check()
  await expect(sandbox).toContainText('A reader now gets 10 of 12 records')
  await expect(sandbox).toContainText('may cause data loss (see the case in SPARK-10063)')
  await expect(output(app)).toBeHidden()

  await page.getByLabel('Committer', { exact: true }).selectOption('direct')
  const card = page.locator('.commit-protocol > .stack > .speculation-warning')
  await expect(card).toBeHidden()
  await page.getByLabel('spark.speculation').check()
  await expect(card).toContainText('com.example.DirectOutputCommitter may be an output committer that writes data')
})

test('the sandbox says which attempt was killed, and that the job was aborted', async ({ app }) => {
  await app.tab('Save')
  await unfoldProtocol(app)
  const sandbox = app.card('Sandbox')
  await sandbox.getByRole('radio', { name: /Direct committer/ }).check()
  await app.button('The job aborts').click()
  await expect(sandbox).toContainText('The job is aborted. A direct committer undoes nothing')
  await expect(sandbox).not.toContainText('The attempt writes')

  await app.button('Start again').click()
  await app.button('Launch a speculative attempt: task 2.1').click()
  for (const attempt of ['0.0', '1.0', '2.1']) {
    for (const action of ['Write', 'Finish']) await app.button(`${action}: task ${attempt}`).click()
  }
  for (const move of ['Write: task 2.0', 'Kill: task 2.0', 'Commit the job']) await app.button(move).click()
  await expect(sandbox).toContainText('The first attempt (task 2.0) replaced the finished part-00002 and was killed')
})

/** Hexadecimal noise in lines, which bzip2 takes many seconds over. */
const noise = (length) =>
  createHash('shake128', { outputLength: length / 2 })
    .digest('hex')
    .replaceAll('ff', '.\n')

async function expectNothingSaved(app, path, text) {
  await app.tab('Save')
  await expect(app.page.getByRole('button', { name: /^Use (file|the virtual)/ })).toBeVisible()
  await expect(entry(app.page, 'data')).toBeVisible()
  await expect(entry(app.page, 'output')).toBeHidden()
  await expect(output(app)).toBeHidden()
  expect(sha256(readFileSync(path))).toBe(sha256(text))
}

test('a save that is cancelled, or whose tab closes, leaves no folder', async ({ profile, write }) => {
  const text = noise(60 * 2 ** 20)
  const path = write('noise.log', text)
  let app = await profile.openTab()
  const startSaving = async () => {
    await save(app, { codec: 'bzip2' })
    await expect(app.page.getByRole('progressbar', { name: /^Writing \d/ })).toBeVisible()
  }
  await app.add(path)
  await startSaving()
  // It goes on behind another tab.
  await app.tab('Paths')
  await app.tab('Save')
  await app.page.getByRole('region', { name: 'Save', exact: true }).getByRole('button', { name: 'Cancel' }).click()
  await expect(app.page.getByText('The save was cancelled')).toBeVisible()
  await expectNothingSaved(app, path, text)

  await startSaving()
  await app.page.close()
  app = await profile.restart()
  await expectNothingSaved(app, path, text)
})

test('a save past the quota leaves no folder, and one within it outlasts the browser', async ({ profile, write }) => {
  await profile.limitQuota(24 * 2 ** 20)
  const text = noise(40 * 2 ** 20)
  const path = write('noise.log', text)
  let app = await profile.openTab()
  await app.add(path)
  await save(app)
  await expect(app.page.getByRole('alert')).toContainText('no more room')
  await expectNothingSaved(app, path, text)

  await app.add(write('small.log', 'one\r\ntwo'))
  await save(app, { path: 'hdfs://namenode:8020/small' })
  await expect(output(app)).toBeVisible()
  app = await profile.restart()
  await app.tab('Save')
  await app.page.getByLabel('Output path').fill('hdfs://namenode:8020/small')
  expect(String((await app.download('Download part-00000')).bytes)).toBe('one\n')
  await expect(entry(app.page, 'output')).toBeHidden()
})

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the Save tab passes axe, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme })
    await save(app, { path: 'file:///out', codec: 'lz4' })
    await unfoldProtocol(app)
    await app.button('Output is lost (SPARK-10063)').click()
    await expect(app.card('How it was committed')).toBeVisible()
    await app.expectAccessible('.app-tabs')
  })
}
