import { readFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import sirv from 'sirv'
import { bzip2 } from '../src/core/codecs/write/bzip2'
import { UNHURRIED } from '../src/core/model/job'
import { expect } from './support/app'
import { ENGINES, test as base } from './support/engines'
import { DIST, startHost } from './support/host'

const TEXT = 'a line\n'.repeat(40)

/** bzip2 is decoded by workers that the worker starts. */
async function fragment() {
  const packed = []
  for await (const piece of bzip2([Buffer.from(TEXT)], UNHURRIED)) packed.push(Buffer.from(piece))
  const files = [
    { path: 'file:///data/a.txt', text: TEXT },
    { path: 'file:///data/b.bz2', base64: Buffer.concat(packed).toString('base64') },
  ]
  const scenario = { files, read: { path: '/data', minPartitions: 1 } }
  return `#embed&v1=${deflateSync(JSON.stringify({ scenario })).toString('base64url')}`
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const hosts = []
    await use(async (answer) => hosts[hosts.push(await startHost(answer)) - 1].url)
    for (const host of hosts) host.stop()
  },

  /** Opens a page of another site that embeds the app, and goes into its frame. */
  embed: async ({ user, serve }, use) => {
    await use(async (appUrl, attributes = '') => {
      const html = `<iframe src="${appUrl}${await fragment()}" width="1000" height="800" ${attributes}></iframe>`
      const course = await serve((_, response) => response.setHeader('Content-Type', 'text/html').end(html))
      await user.browser.goto(course.replace('127.0.0.1', 'localhost'))
      await user.browser.enterFrame()
    })
  },
})

async function expectWorking(user) {
  await user.sees('.record-count').toBe('80 records')
  await user.sees('.headline').toBe('2 partitions')
  await user.type('blockSize', 100)
  await user.sees('.headline').toBe('4 partitions')
  await user.sees('.edge-body').toContain('inside a line')
  await user.sees('[role=alert]').toBe('')
}

function storageError() {
  try {
    return void localStorage.length
  } catch (error) {
    return error.name
  }
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine, blocksStorage: true })

    test('an embed works in another site, whose frames may not use storage', async ({ user, embed }) => {
      await embed(process.env.SPLITSCOPE_URL)
      await expectWorking(user)
      // WebKit has no such setting, and gives the frame an empty store instead.
      if (engine !== 'WebKit') expect(await user.browser.evaluate(storageError)).toBe('SecurityError')
    })

    test('an embed works in a frame with only allow-scripts', async ({ user, embed }) => {
      await embed(process.env.SPLITSCOPE_URL, 'sandbox="allow-scripts"')
      await expectWorking(user)
      expect(await user.browser.evaluate(storageError)).toBe('SecurityError')
    })

    test('a sandboxed embed on a static host says what it lacks, and works once given that', async ({
      user,
      embed,
      serve,
    }) => {
      const files = sirv(DIST, { dev: true })
      await embed(await serve(files), 'sandbox="allow-scripts"')
      await user.sees('body').toMatch(/Splitscope has not started[^]*allow-same-origin/)

      const prepared = await serve((request, response) => {
        response.setHeader('Access-Control-Allow-Origin', '*')
        if (engine !== 'WebKit' || request.url !== '/') return files(request, response)
        const page = readFileSync(`${DIST}index.html`, 'utf8').replaceAll("'self'", new URL(prepared).origin)
        response.setHeader('Content-Type', 'text/html').end(page)
      })
      await embed(prepared, 'sandbox="allow-scripts"')
      await expectWorking(user)
    })
  })
}
