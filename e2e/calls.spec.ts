import { expect, test } from './support/app'

const FOOT = 'Follow the call through the real code behind this tab'

test('each tab opens the call at its own step, which follows the sliders and leads to its picture', async ({
  app,
  page,
}) => {
  const calls = app.card('Follow the call')
  const current = calls.locator('[aria-current=step]')
  for (const [tab, call] of [
    ['Paths', 'mapred.FileInputFormat.setInputPaths'],
    ['Bytes', 'HadoopRDD.compute'],
    ['Tasks', 'HadoopRDD.getPreferredLocations'],
    ['Save', 'RDD.saveAsTextFile'],
    ['Splits', 'HadoopRDD.getPartitions'],
  ]) {
    await app.tab(tab)
    await app.button(FOOT).click()
    await expect(current).toHaveText(call)
  }

  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key)
  await expect(current).toHaveText('mapred.FileInputFormat.getSplits')
  await app.type('minPartitions', 7)
  await expect(calls.locator('dl > div', { hasText: 'minPartitions' }).locator('dd')).toHaveText('7')
  await expect(calls.getByRole('link')).toHaveAttribute('href', /release-3\.4\.2\/.*\/mapred\/FileInputFormat\.java$/)
  await expect(calls.getByRole('link')).toHaveAttribute('rel', 'noreferrer')
  await app.expectAccessible('.call-page')

  await app.button('Next step').click()
  await app.button('See it on the Paths tab').click()
  await expect(page.getByRole('tab', { name: 'Paths' })).toHaveAttribute('aria-selected', 'true')
  await app.button(FOOT).click()
  await expect(current).toHaveText('mapred.FileInputFormat.listStatus')
  await page.keyboard.press('Escape')
  await expect(app.button(FOOT)).toBeFocused()
})

test('the calls stop at the step that throws', async ({ app }) => {
  await app.pathBox.fill('hdsf://nn/data')
  await app.pathBox.press('Enter')
  await expect(app.page.getByRole('alert')).toContainText('No FileSystem')
  await app.button(FOOT).click()
  await expect(app.page.locator('.call-row').last()).toHaveText(/getFileSystemClass\s*throws/)
})
