import { fileURLToPath } from 'node:url'
import { expect, test } from './support/app'

const FSCK = fileURLToPath(new URL('listings/fsck3-racks.txt', import.meta.url))
const replicasOf = (app, block) => app.page.getByRole('button', { name: `Cache block ${block} on` })

test.beforeEach(({ app }) => app.tab('Tasks'))

test('a partition prefers the hosts of its block, and a cached one is tagged', async ({ app }) => {
  await expect(replicasOf(app, 1)).toHaveCount(3)
  const hosts = await replicasOf(app, 1).allTextContents()
  const blocks = app.card('Who holds which block')
  await expect(blocks).toContainText(`Partition 1 prefers ${hosts.join(', ')}.`)

  await replicasOf(app, 1).first().press('Space')
  await expect(replicasOf(app, 1).first()).toHaveAttribute('aria-pressed', 'true')
  await expect(blocks).toContainText(`${hosts[0]} (cached)`)
  await app.expectAccessible()

  await app.type('minSize', 100)
  await expect(blocks).toContainText('spans blocks 1 to 3')
  await expect(blocks).not.toContainText('(cached)')
})

test('the waves follow the cores, and the replicas the cluster', async ({ app }) => {
  const waves = app.card('Waves')
  await expect(waves).toContainText('a model')
  await expect(waves).toContainText('5 tasks on 4 cores: 2 waves. The last wave leaves 3 cores idle.')
  await app.type('Executors', 6)
  await app.type('Replication', 9)
  await expect(replicasOf(app, 0)).toHaveCount(6)
  await expect(waves).toContainText('5 tasks on 6 cores: 1 wave.')
  await expect(waves).toContainText('Local 271 B (100%)')

  await app.page.getByLabel('Place replicas').uncheck()
  await expect(app.card('Who holds which block')).toContainText('prefers no host')
  await expect(waves).toContainText('Remote 271 B (100%)')
  await app.page.getByLabel('Place replicas').check()
  await expect(replicasOf(app, 0)).toHaveCount(6)
})

test('a task is selected by the pointer or the arrows', async ({ app }) => {
  const waves = app.card('Waves')
  await waves.getByRole('group').press('ArrowRight')
  await expect(waves).toContainText('Partition 2 runs in wave')
  await app.type('Executors', 1)
  await app.page.getByLabel('Place replicas').uncheck()
  await expect(waves).toContainText('Remote 271 B')
  await waves.locator('canvas').click({ position: { x: 150, y: 33 } })
  await expect(waves).toContainText('Partition 0 runs in wave 1')
})

test('an fsck listing brings its own hosts, and a trillion blocks stay within reach', async ({ app }) => {
  async function load(choose) {
    await app.button('Paste').click()
    await choose(app.page.getByRole('dialog'))
    await app.button(/^Import \d/).click()
  }
  await load((dialog) => dialog.getByLabel('Choose files').setInputFiles(FSCK))
  await expect(app.card('Storage cluster')).toContainText('5 hosts, as listed')
  await expect(replicasOf(app, 1)).toHaveText(['10.61.9.40', '10.61.1.21', '10.61.2.31'])

  await load((dialog) => dialog.getByRole('textbox').fill(`-rw-r--r--   3 a b ${1e12} 2031-04-09 07:41 /d/a`))
  await expect(app.headline).toHaveText('7,451 partitions')
  await app.type('blockSize', 1)
  await expect(app.card('Waves')).toContainText('500,000,000,000 waves')
  await app.type('From wave', 500e9)
  await expect(app.button('Later waves')).toBeDisabled()
  await app.page.getByRole('group', { name: 'Block rows' }).press('End')
  await expect(replicasOf(app, 1e12 - 1)).toHaveCount(3)
})
