import { utimesSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from './support/app'
import { dragIn } from './support/profile'

const WAYS = {
  chosen: (page, folder) => page.getByLabel('Add a folder').setInputFiles(folder),
  dragged: async (page, folder) => (await dragIn(page, folder))(),
}

for (const [way, add] of Object.entries(WAYS)) {
  test(`a ${way} folder is counted in batches, and the one file that changes is named`, async ({
    app,
    page,
    write,
  }) => {
    const paths = Array.from({ length: 200 }, (_, nth) => write(`logs/${100 + nth}.log`, 'a\n'.repeat(nth + 1)))
    await add(page, dirname(paths[0]))
    await expect(app.recordCount).toHaveText('20,100 records')
    utimesSync(write('logs/250.log', 'b\n'.repeat(151)), 1, 1)
    await page.evaluate(() => dispatchEvent(new Event('focus')))
    await expect(page.getByText('250.log was changed, moved or deleted').first()).toBeVisible()
  })
}
