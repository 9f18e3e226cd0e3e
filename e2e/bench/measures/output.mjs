// Writing part files: a large download, and very many small parts.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { MiB, sizeName } from '../files.mjs'
import { atMost, faster } from '../rows.mjs'

export async function download({ withApp, file, spark, inTurns, folder, scale }) {
  const size = Math.round(1024 * scale)
  const [input, output] = [await file('MiB.log', size), join(folder, 'saved')]
  async function save() {
    const { ms } = await spark.time('save', input, output)
    rmSync(output, { recursive: true })
    return ms
  }
  await save()
  const [theirs, ours] = await withApp((app) =>
    inTurns(save, async () => {
      // A fresh page, which has kept nothing from the download before.
      await (await app.open()).counted(Math.ceil((size * MiB) / 95), () => app.drop(input))
      await app.page.waitForTimeout(3000)
      return app.download().finally(() => app.leave())
    }),
  )
  return [faster(`Download the parts of ${sizeName(size)}`, ours, 'Spark’s warm saveAsTextFile', theirs, 1.2)]
}

export async function manyParts({ withApp, file, inTurns, scale }) {
  const size = 100 * scale
  // Spark rounds the split size down, so asking for 100,000 partitions would give more parts than can be saved.
  const splitsInFile = (size * MiB) / Math.ceil((size * MiB) / (100_000 * scale))
  const [minPartitions, parts] = [Math.floor(splitsInFile), Math.ceil(splitsInFile)]
  const input = await file('MiB.log', size)
  async function both(app) {
    await (await app.open()).counted(Math.ceil((size * MiB) / 95), () => app.drop(input))
    await app.page.getByRole('textbox', { name: 'minPartitions' }).fill(`${minPartitions}`)
    await app.page.keyboard.press('Enter')
    await app.rest()
    const downloaded = await app.download()
    await app.page.getByRole('tab', { name: 'Save' }).click()
    await app.rest()
    const start = performance.now()
    await app.button('Save').click()
    await app.page.getByText(/^Saved to/).waitFor()
    return { downloaded, saved: performance.now() - start }
  }
  const [runs] = await inTurns(() => withApp(both))
  const [ours, theirs] = [runs.map(({ saved }) => saved), runs.map(({ downloaded }) => downloaded)]
  return [
    atMost(`Save ${parts.toLocaleString('en-US')} parts to the virtual HDFS`, ours, 'downloading them', theirs, 3),
  ]
}
