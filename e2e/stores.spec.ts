import { expect, test } from './support/app'

async function openScenario({ app, page, write }, path, conf = {}) {
  const scenario = { version: 1, files: [{ path, size: 2 ** 30 }], read: { api: 'textFile', path }, conf }
  await page.getByLabel('Scenario file', { exact: true }).setInputFiles(write('job.json', JSON.stringify(scenario)))
  await expect(app.pathBox).toHaveValue(path)
}

test('the blockSize slider sets the key of the input’s store', async ({ app, page, write }) => {
  await openScenario({ app, page, write }, 'abfss://raw@lake.dfs.core.windows.net/a.log')
  await expect(app.headline).toHaveText('4 partitions')
  await app.type('blockSize', '64m')
  await expect(app.headline).toHaveText('16 partitions')
  await app.button('Copy as code').click()
  await expect(app.card('PySpark code')).toContainText('"fs.azure.block.size", "67108864"')
})
