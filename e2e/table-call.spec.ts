import { expect, test } from './support/app'

const choose = (app, label) => app.page.getByLabel('Reader', { exact: true }).selectOption({ label })
const call = (app) => app.page.locator('.call')

async function addOption(app, name, value) {
  await app.page.getByLabel('Another option').fill(name)
  await app.page.getByLabel('Its value').fill(value)
  await app.button('Add the option').click()
}

test('the call shows each option, and none is ignored in silence', async ({ app, write }) => {
  await app.add(write('stops.txt', 'id,stop\n1,Basel\n2,Bern\n3,Chur\n'))
  await choose(app, 'spark.read.csv')
  await app.type('maxPartitionBytes', 10)
  await app.type('openCostInBytes', 0)
  await app.type('parallelism', 1)
  await expect(app.headline).toContainText('3 partitions')

  await app.page.getByText('Read options').click()
  await app.page.getByRole('checkbox', { name: 'multiLine' }).check()
  await expect(app.headline).toContainText('1 partition')
  await app.type('schema', 'id lung')
  await expect(app.page.getByRole('alert')).toContainText('cannot read the schema at “lung”')
  await app.type('schema', 'id long, stop string')
  await expect(call(app)).toContainText('schema="id long, stop string", multiLine=True')

  await app.page.getByText('Read options').click()
  await expect(app.page.getByLabel('Another option')).toBeHidden()
  await app.button(/^multiLine/).click()
  await addOption(app, 'heder', 'true')
  await expect(app.findings).toContainText('It has no option named heder')
  await app.expectAccessible()
  await addOption(app, 'MODIFIEDAFTER', '2026-01-01T00:00:00')
  await expect(app.headline).toHaveText('No plan')
  await app.page.getByRole('alert').getByRole('button', { name: 'Remove it' }).click()
  await expect(app.headline).toContainText('1 partition')
  await expect(call(app)).not.toContainText('modifiedAfter')
})

test('a table is compared with the readers of text, and is not saved', async ({ app }) => {
  await choose(app, 'spark.read.json')
  await app.button(/^Compare/).click()
  await expect(app.card('Compare').getByRole('columnheader')).toHaveText([
    /^textFile/,
    /^spark.read.text/,
    /^spark.read.jsoncurrent/,
    /^newAPIHadoopFile/,
    /^wholeTextFiles/,
  ])
  await expect(app.button('Export as CSV')).toBeVisible()
  await expect(app.button('Download part files')).toBeHidden()

  await app.tab('Save')
  await expect(app.card('Planned output')).toBeVisible()
  await expect(app.button('Save')).toBeHidden()
  await app.page.getByLabel('Reader', { exact: true }).selectOption('dataFrame')
  await app.page.getByLabel('How to write').selectOption('save')
  await expect(app.button('Save')).toBeVisible()
})
