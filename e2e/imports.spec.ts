import { fileURLToPath } from 'node:url'
import { SAMPLES, sample } from '../src/importers/test-support'
import { expect, test } from './support/app'
import { run } from './support/cli'
import { dragIn } from './support/profile'

const samplePath = (name) => fileURLToPath(new URL(name, SAMPLES))
const entry = (size, path) => `-rw-r--r--   3 etl staff ${size} 2031-04-09 07:41 ${path}`

async function paste(app, text) {
  await app.button('Paste').click()
  const dialog = app.page.getByRole('dialog')
  await dialog.getByRole('textbox').fill(text)
  return dialog
}

async function accept(dialog) {
  await dialog.getByRole('button', { name: /^Import \d/ }).click()
  await expect(dialog).toBeHidden({ timeout: 120_000 })
}

test('a pasted listing is previewed, changes nothing until imported, and takes the default block size', async ({
  app,
}) => {
  let dialog = await paste(app, sample('hdfs-ls-R.txt'))
  await expect(dialog).toContainText(/hdfs dfs -ls lines 3–\d+7 files, 6.6 MiB in hdfs:\/\/cluster:8020\/lake/)
  await app.expectAccessible()
  await app.page.keyboard.press('Escape')
  await expect(app.pathBox).toHaveValue('hdfs://namenode:8020/data')

  dialog = await paste(app, entry(300 * 2 ** 20, '/lake/a'))
  await accept(dialog)
  await expect(app.pathBox).toHaveValue('hdfs://cluster:8020/lake')
  await expect(app.headline).toHaveText('3 partitions')
  await expect(app.findings).toContainText('1 file is known by size only')
})

test('a dropped listing stays text until the offer is taken', async ({ app }) => {
  await app.add(samplePath('s3-ls.txt'))
  await expect(app.recordCount).toHaveText('7 records')
  await app.button('Import it…').click()
  await accept(app.page.getByRole('dialog'))
  await expect(app.pathBox).toHaveValue('s3a://kelp-events/clicks')
  const reader = app.page.getByLabel('Reader', { exact: true })
  await expect(reader).toHaveValue('csv')
  await expect(app.findings).toContainText('1 file is left out')
  await reader.selectOption('textFile')
  await app.button('Read subfolders too').click()
  await expect(app.headline).toHaveText('39,325 partitions')
  await expect(app.button('Import it…')).toBeHidden()
})

test('the dialog takes a dropped file, a paste too long to show, and a paste on the page', async ({ app }) => {
  const dialog = await paste(app, '')
  const drop = await dragIn(app.page, samplePath('ls-lR.txt'))
  await drop()
  await expect(dialog).toContainText(/ls -lR lines.*5 files/)
  await expect(app.pathBox).toHaveValue('hdfs://namenode:8020/data')

  await app.button('Remove ls-lR.txt').click()
  await app.page.context().grantPermissions(['clipboard-write'])
  const text = Array.from({ length: 20_000 }, (_, at) => entry(at, `/d/${at}`)).join('\n')
  await app.page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
  await dialog.getByRole('textbox').press('ControlOrMeta+v')
  await expect(dialog).toContainText(/Pasted text.*20,000 files/)

  await app.page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await app.page.evaluate((copied) => navigator.clipboard.writeText(copied), entry(1, '/d/a'))
  await app.page.keyboard.press('ControlOrMeta+v')
  await expect(dialog.getByRole('textbox')).toHaveValue(entry(1, '/d/a'))
})

test('a line that cannot be read is named, as text', async ({ app }) => {
  const dialog = await paste(app, [entry(1, '/d/a'), entry('?', '/d/<img src=x>')].join('\n'))
  await expect(dialog).toContainText(/Line 2 looks like an entry but cannot be read.*<img src=x>/)
  await expect(dialog.getByRole('button', { name: 'Import 1 file, despite 1 bad line' })).toBeEnabled()
  await dialog.getByRole('textbox').fill('hello')
  await expect(dialog.getByRole('alert')).toContainText('none of the formats')
  await expect(dialog.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
})

test('rounded sizes give the range of counts', async ({ app }) => {
  await accept(await paste(app, [entry('140.8 M', '/d/a'), entry('1 G', '/d/b')].join('\n')))
  await expect(app.findings).toContainText('1 size is rounded. The true sizes can give 9 to 10 partitions.')
})

test("a listing stays out of the user's own files, and replaces only an earlier listing", async ({ app }) => {
  let dialog = await paste(app, entry(1000, 'hdfs://namenode:8020/data/trains.log'))
  await expect(dialog).toContainText('kept apart from your own files')
  await accept(dialog)
  await expect(app.pathBox).toHaveValue('hdfs://cluster:8020/data')

  dialog = await paste(app, entry(1, '/data/other'))
  await expect(dialog).toContainText('It replaces 1 file of an earlier listing')
  await accept(dialog)
  await expect(app.headline).toHaveText('1 partition')

  await app.pathBox.fill('hdfs://namenode:8020/data')
  await app.pathBox.press('Enter')
  await expect(app.recordCount).toHaveText('11 records')
})

test('a configuration file gives its modelled settings, and its secret goes nowhere', async ({ app }) => {
  const lines = ['spark.hadoop.dfs.blocksize 256m', 'spark.hadoop.fs.s3a.secret.key wJalrXUtnFEMI']
  const dialog = await paste(app, lines.join('\n'))
  const preview = dialog.getByRole('region', { name: 'Preview' })
  await expect(preview).toContainText(/256m.*ignored.*fs\.s3a\.secret\.key/)
  await expect(preview).not.toContainText('wJalr')
  await accept(dialog)
  await expect(app.page.getByRole('textbox', { name: 'blockSize' })).toHaveValue('256 MiB')
  await app.button('All settings…').click()
  await expect(app.page.getByRole('dialog')).toBeVisible()
  expect(await app.page.content()).not.toContain('wJalr')
  await app.page.keyboard.press('Escape')

  // Its block size is the cluster's, so a listing keeps it.
  await accept(await paste(app, entry(2 ** 30, '/d/a')))
  await expect(app.headline).toHaveText('4 partitions')
})

test('a listing, a command and a log line come in together, and a block size outlasts a reload', async ({
  app,
  write,
}) => {
  const submit = 'spark-submit --conf spark.hadoop.dfs.blocksize=256m --conf spark.my.password=wJalrXUtnFEMI job.py'
  let dialog = await paste(app, 'INFO HadoopRDD: Input split: hdfs://nn/d/a:536870912+268435456\nWhy so slow?')
  await dialog
    .getByLabel('Choose files')
    .setInputFiles([write('ls.txt', entry(2 ** 30, '/d/a')), write('run.sh', submit)])
  await expect(dialog.getByRole('group', { name: 'Taken' })).toContainText(/ls\.txt: line 1.*run\.sh: line 1.*256m/)
  await expect(dialog.getByRole('group', { name: 'Left out' })).toContainText('Line 2 is in no known format')
  await expect(dialog.getByRole('group', { name: 'Assumed' })).toContainText('names no NameNode')
  await expect(dialog).not.toContainText('wJalr')
  await app.expectAccessible()
  await accept(dialog)
  await expect(app.headline).toHaveText('4 partitions')
  await expect(app.page.getByText(/The logged split .* is in partition 2/)).toBeVisible()
  await expect(app.rows.nth(2)).toHaveAttribute('aria-current', 'true')

  await app.page.reload()
  await expect(app.headline).toHaveText('4 partitions')
  await accept(await paste(app, entry(2 ** 31, '/e/a')))
  await expect(app.headline).toHaveText('8 partitions')

  dialog = await paste(app, 'Input split: hdfs://nn/e/a:0+134217728')
  await expect(dialog).toContainText('No planned split matches 0+134217728')
  await dialog.getByRole('textbox').fill('Input split: hdfs://nn/e/a:1342177280+268435456')
  await expect(dialog.getByRole('button', { name: 'Show partition 5' })).toBeEnabled()
  await dialog.getByRole('textbox').fill('spark.hadoop.dfs.blocksize 64m')
  await expect(dialog).toContainText('replaces 256m 64m')
})

test('XML is parsed in the worker, and its damage is placed by line', async ({ app }) => {
  const dialog = await paste(app, sample('core-site.xml').replace('</final>', '</value>'))
  await expect(dialog.getByRole('alert')).toContainText('not well-formed at line 9')
  await dialog.getByRole('textbox').fill(`$ cat core-site.xml\n${sample('core-site.xml')}`)
  await expect(dialog.getByRole('region', { name: 'Preview' })).toContainText(/dfs\.blocksize\s*256m/)
  await accept(dialog)
  await expect(app.page.getByRole('textbox', { name: 'blockSize' })).toHaveValue('256 MiB')
})

test('a million files and a petabyte import with progress, and every tab works', async ({ app, write }) => {
  test.slow()
  const lines = Array.from({ length: 1e6 }, (_, at) =>
    entry(9 * 2 ** 27, `/lake/day-${Math.floor(at / 1000)}/part-${at}`),
  )
  const path = write('lake.txt', lines.join('\n'))
  await app.button('Paste').click()
  const dialog = app.page.getByRole('dialog')
  await dialog.getByLabel('Choose files').setInputFiles(path)
  await expect(dialog.getByRole('progressbar', { name: 'Reading' })).toHaveAttribute('value', /^0\.\d/)
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await expect(dialog.getByRole('progressbar')).toBeHidden()

  await dialog.getByLabel('Choose files').setInputFiles(path)
  await expect(dialog).toContainText('1,000,000 files, 1.07 PiB', { timeout: 120_000 })
  await accept(dialog)
  await expect(app.headline).toHaveText('9,000,000 partitions', { timeout: 120_000 })
  await app.type('blockSize', '384m')
  await expect(app.headline).toHaveText('3,000,000 partitions')
  for (const tab of ['Paths', 'Bytes', 'Save', 'Splits', 'Tasks']) {
    await app.tab(tab)
    await expect(app.page.getByRole('tabpanel').getByRole('heading').first()).toBeVisible()
    await expect(app.page.getByText('Something went wrong')).toBeHidden()
  }
  await expect(app.card('Waves')).toContainText('3,000,000 tasks on 2 cores: 1,500,000 waves')
})

test('import feeds explain, and fails once it has named a line that it cannot read', () => {
  const imported = run(['import'], sample('fsck3-racks.txt'))
  expect(imported).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^splitscope: The listing does not give the port .*\n$/),
  })
  const [first] = JSON.parse(run(['explain'], imported.stdout).stdout).partitions
  expect(first.preferredLocations).toEqual(['10.61.1.22', '10.61.2.32', '10.61.9.40'])

  const damaged = run(['import'], [entry(1, '/d/a'), entry('?', '/d/b')].join('\n'))
  expect(damaged).toMatchObject({ status: 1, stderr: expect.stringContaining('Line 2') })
})
