import { expect, test } from './support/app'

const GiB = 2 ** 30

async function open(app, write, scenario) {
  await app.button('More').click()
  const [chooser] = await Promise.all([
    app.page.waitForEvent('filechooser'),
    app.button('Open a scenario file…').click(),
  ])
  await chooser.setFiles(write('scenario.json', JSON.stringify(scenario)))
  await expect(app.pathBox).toHaveValue(scenario.read.path)
}

test('assumed cores come with their range, and are given and undone in the line', async ({ app, write }) => {
  const line = app.card('Assumptions')
  await expect(line).toContainText('64 B blocks given')
  await open(app, write, { files: [{ path: 's3a://b/a', size: GiB }], read: { format: 'text', path: 's3a://b/a' } })
  await expect(line).toContainText('2 cores assumed; same count from 1 to 8')
  await expect(line).not.toContainText('blocks')
  await app.button('2 cores').click()
  await app.type('Cores in all', 32)
  await expect(line).toContainText('32 cores given')
  await expect(app.headline).toHaveText('32 partitions')
  await app.expectAccessible()

  await app.page.keyboard.press('Escape')
  await expect(app.button('32 cores')).toBeFocused()
  await app.page.keyboard.press('ControlOrMeta+z')
  await expect(line).toContainText('2 cores assumed')

  await app.tab('Tasks')
  await app.type('Executors', 4)
  await app.type('Cores of each', 4)
  await expect(line).toContainText('16 cores given')
  await expect(app.card('Waves')).toContainText('on executor 1')
  await expect(app.card('Storage cluster')).toHaveCount(0)
})

test('the order of a local folder is named where it changes the count, and a glob fixes it', async ({ app, write }) => {
  const files = [10, 10, 10, 30].map((size, name) => ({ path: `file:///d/${name}`, size }))
  await open(app, write, { files, read: { api: 'wholeTextFiles', path: 'file:///d', minPartitions: 3 } })
  await expect(app.card('Assumptions')).toContainText('other orders give 2 to 3 partitions')
  await app.button('files in order of name').click()
  await app.button(/Fix the order/).click()
  await expect(app.pathBox).toHaveValue('file:///d/*')
  await expect(app.button('files in order of name')).toHaveCount(0)
})

test('a pasted listing is planned without the cores of the example, and then with those of a master', async ({
  app,
}) => {
  async function paste(text) {
    await app.button('Paste').click()
    await app.page.getByRole('dialog').getByRole('textbox').fill(text)
    await app.page
      .getByRole('dialog')
      .getByRole('button', { name: /^(Import|Apply)/ })
      .click()
    await expect(app.page.getByRole('dialog')).toHaveCount(0)
  }
  await paste(`-rw-r--r--   3 a b ${GiB} 2031-04-09 07:41 /d/a.parquet`)
  await expect(app.card('Assumptions')).toContainText('2 cores assumed')
  await paste('spark.master local[40]')
  await expect(app.card('Assumptions')).toContainText('40 cores given')
  await expect(app.headline).toHaveText('40 partitions')
})
