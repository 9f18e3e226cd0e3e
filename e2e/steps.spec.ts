import { unzipSync } from 'fflate'
import { expect, test } from './support/app'
import { recorded, sha256 } from './support/recorded'

test('the parts that are downloaded after a repartition are those that Spark wrote', async ({ app, page, write }) => {
  const { scenario, expected } = recorded('steps', 'repartition deals records out')
  await page.getByLabel('Scenario file', { exact: true }).setInputFiles(write('a.json', JSON.stringify(scenario)))
  await expect(app.headline).toHaveText(`${expected.partitions.length} partitions`)
  const parts = unzipSync((await app.download('Download part files')).bytes)
  const digests = Object.entries(parts).map(([name, bytes]) => [name, sha256(bytes)])
  expect(Object.fromEntries(digests)).toEqual(
    Object.fromEntries(expected.output.map(({ name, sha256 }) => [name, sha256])),
  )
})
