import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { sum } from 'd3'
import { reportOf } from '../src/cli/report'
import { EXAMPLE } from '../src/example/example'
import { parseScenario } from '../src/core/model/schema'
import { formatCount, parseCount, parseSize } from '../src/core/model/sizes'
import { randomSource } from './spark/scenarios.mjs'
import { expect, test } from './support/app'
import { watchShownAsFinal } from './support/shown-as-final'

const STEPS = 70
const STORED = EXAMPLE.files[0]
const SLIDERS = ['blockSize', 'minSize', 'minPartitions']
const CONTENTS = {
  'lines.txt': Buffer.from('one\r\ntwo\nthrée\r\n\n'.repeat(40)),
  'empty.txt': Buffer.alloc(0),
  'bytes.bin': Buffer.from(Array.from({ length: 700 }, (_, at) => (at * 37) % 256)),
  'packed.gz': gzipSync('a line\n'.repeat(300_000)),
  '<img src=x onerror=alert(1)> "\u202etxt.exe': Buffer.from('<script>alert(1)</script>\n'.repeat(9)),
}

/** The picture must be that of the scenario in the boxes, as `explain` plans it. */
async function expectFreshPicture(app) {
  const { page } = app
  await page.getByLabel('Reader', { exact: true }).selectOption('textFile')
  await app.tab('Splits')
  await expect(async () => {
    const shown = (name) => page.getByRole('textbox', { name, exact: true }).inputValue()
    const path = await page.getByLabel('Path', { exact: true }).inputValue()
    const name = Object.keys(CONTENTS).find((known) => path.endsWith(known)) ?? Object.keys(CONTENTS).at(-1)
    const isStored = path.startsWith('hdfs:')
    const size = isStored ? Buffer.byteLength(STORED.text) : CONTENTS[name].length
    const { partitionCount } = await reportOf(
      parseScenario({
        spark: await page.getByLabel('Spark release').inputValue(),
        conf: { 'mapred.min.split.size': parseSize(await shown('minSize')) },
        files: [
          { path: `file:///data/${isStored ? 'a' : name}`, size, blockSize: parseSize(await shown('blockSize')) },
        ],
        read: { path: '/data', minPartitions: parseCount(await shown('minPartitions')) },
      }),
    )
    const count = formatCount(partitionCount)
    expect(await app.headline.innerText()).toMatch(new RegExp(`^${count} partitions?$`))
    if (size === 0) return
    await page.getByRole('application').press('0')
    await expect(page.getByRole('application')).toHaveAccessibleDescription(
      new RegExp(`of ${formatCount(size)}: .* ${count} splits?\\.$`),
      { timeout: 1000 },
    )
  }).toPass({ timeout: 30_000 })
}

/** Whatever stood as final, in any frame, must be what a fresh plan of that frame's scenario gives. */
async function expectFreshAnswers(frames) {
  const reports = new Map()
  for (const { setup, partitions, records, rows } of frames) {
    const key = JSON.stringify(setup)
    // Each drop gets a folder of its own. That folder is the input where no path can name the file.
    const folder = /^file:\/\/\/[^/]+/.exec(setup.read.path)?.[0]
    const contents = Object.entries(folder ? CONTENTS : {}).slice(folder === setup.read.path ? -1 : 0)
    const dropped = contents.map(([name, bytes]) => ({
      path: `${folder}/${name}`,
      base64: bytes.toString('base64'),
    }))
    if (!reports.has(key)) reports.set(key, await reportOf(parseScenario({ ...setup, files: [STORED, ...dropped] })))
    const fresh = reports.get(key)
    if (partitions) expect(Number(partitions), key).toBe(fresh.partitionCount)
    if (records) expect(Number(records), key).toBe(sum(fresh.partitions, ({ recordCount }) => recordCount))
    for (const row of rows) {
      const { splits, recordCount } = fresh.partitions[row.partition]
      expect(row.range, key).toBe(`:${splits[0].start}+${splits[0].length}`)
      if (row.records) expect(Number(row.records), key).toBe(recordCount)
    }
  }
  expect(frames.some(({ partitions, records, rows }) => partitions && records && rows.length > 0)).toBe(true)
}

for (const seed of [1, 2, 3]) {
  test(`a monkey with seed ${seed} breaks nothing`, async ({ app, page, write }) => {
    test.setTimeout(600_000)
    const { int, pick } = randomSource(seed * 7919)
    const paths = Object.entries(CONTENTS).map(([name, content]) => write(name, content))
    const shownAsFinal = await watchShownAsFinal(page, seed)
    page.on('dialog', () => expect(false, 'markup was run').toBe(true))
    // What it wants may be gone by the time that it gets there, which is no fault.
    const poke = (name) =>
      app
        .button(name)
        .first()
        .click({ timeout: 300 })
        .catch(() => {})
    const drop = () => page.getByLabel('Add files').setInputFiles(pick(paths))
    const slide = async () => {
      const slider = page.getByRole('slider', { name: pick(SLIDERS), exact: true })
      for (let left = int(1, 4); left > 0 && (await slider.count()); left--) {
        await slider.press(pick(['Home', 'End', 'PageUp', 'PageDown', 'ArrowLeft', 'ArrowRight']))
      }
    }
    const actions = [
      drop,
      drop,
      slide,
      slide,
      slide,
      () => app.tab(pick(['Paths', 'Splits', 'Splits', 'Bytes', 'Tasks', 'Save'])),
      () => app.tab(pick(['Paths', 'Splits', 'Splits', 'Bytes', 'Tasks', 'Save'])),
      () => page.getByLabel('Reader', { exact: true }).selectOption({ index: int(0, 3) }),
      () => page.getByLabel('Spark release').selectOption({ index: int(0, 2) }),
      () =>
        poke(
          pick([
            'Zoom in',
            'Next edge',
            'Zoom the map to this edge',
            /^Open partition/,
            'Compare',
            'Show',
            'Undo',
            'Redo',
          ]),
        ),
      () => poke('Download part files').then(() => poke('Cancel')),
      () => poke(pick(['Cancel', 'Count the records'])),
      () => page.reload().then(() => expect(app.headline).not.toBeEmpty()),
      () => expectFreshPicture(app),
    ]
    for (let step = 0; step < STEPS; step++) {
      await pick(actions)()
      expect(await page.getByText(/Something went wrong|TypeError|RangeError|NaN|undefined/).allInnerTexts()).toEqual(
        [],
      )
    }
    await expectFreshPicture(app)
    await expectFreshAnswers(shownAsFinal())

    await page.reload()
    await page.getByLabel('Path', { exact: true }).fill(STORED.path)
    await page.keyboard.press('Enter')
    await app.type('minSize', '1m')
    await expect(app.headline).toHaveText('1 partition')
    await app.button('Open partition 0').click()
    const [download] = await Promise.all([page.waitForEvent('download'), app.button('Download part-00000').click()])
    expect(readFileSync(await download.path(), 'utf8')).toBe(STORED.text)
    expect(paths.map((path) => readFileSync(path))).toEqual(Object.values(CONTENTS))
  })
}

test('a worker that crashes is started again, with the scenario and the dropped file', async ({ app, page, write }) => {
  await app.add(write('a.txt', 'one\ntwo\nthree\n'))
  await app.type('blockSize', 4)
  await expect(app.headline).toHaveText('4 partitions')
  const [crashed] = page.workers()
  await crashed.evaluate(() => void setTimeout(() => (null as never).crash()))
  await expect(page.getByText('was started again with your scenario')).toBeVisible()
  expect(page.workers()).not.toContain(crashed)
  await expect(app.headline).toHaveText('4 partitions')
  await app.type('blockSize', 2)
  await expect(app.headline).toHaveText('7 partitions')
  await expect(app.rows.nth(1)).toContainText('two')
})
