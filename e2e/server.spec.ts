import { once } from 'node:events'
import { cpSync, readFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { App, expect, test } from './support/app'
import { DIST } from './support/host'
import { BIN, startServer } from './support/serve.mjs'

test('a range, sound or not, is answered with the whole file', async () => {
  const { url, stop } = await startServer()
  try {
    for (const range of [
      'bytes=9-2',
      'bytes=0-0',
      'bytes=-5',
      'bytes=0-1e99',
      'bytes=1-2,5-6',
      'bytes=5--3',
      'lines',
    ]) {
      const response = await fetch(`${url}icon.svg`, { headers: { range } })
      expect([range, response.status, await response.text()]).toEqual([
        range,
        200,
        readFileSync(`${DIST}icon.svg`, 'utf8'),
      ])
    }
  } finally {
    stop()
  }
})

test('the server outlives malformed requests', async () => {
  const { url, stop } = await startServer()
  try {
    for (const [line, status] of [
      ['GET /%', 404],
      ['GET /%00', 404],
      ['GET /%ff%fe?%', 404],
      ['GET /icon.svg/more', 404],
      [`GET /${'a'.repeat(5000)}`, 404],
      [`GET /${'a'.repeat(20_000)}`, 431],
      ['GET /../package.json', 404],
      ['OPTIONS *', 404],
      ['nonsense', 400],
    ]) {
      const socket = connect(new URL(url).port, '127.0.0.1')
      socket.write(`${line} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n`)
      expect(await text(socket), line.slice(0, 30)).toContain(`HTTP/1.1 ${status}`)
    }
    expect((await fetch(url)).status).toBe(200)
  } finally {
    stop()
  }
})

test('the server outlives a file that cannot be opened', async ({ write }, testInfo) => {
  test.skip(process.platform === 'win32', 'A socket is not a file there')
  const folder = join(write('package.json', '{"type":"module"}'), '..')
  cpSync(BIN, testInfo.outputPath('cli/splitscope.js'))
  write('index.html', 'the page')
  // Even root cannot open a socket as a file. Its path has to be short, so it is given from the folder.
  const [before, socket] = [process.cwd(), createServer()]
  process.chdir(folder)
  await once(socket.listen('broken.js'), 'listening')
  const { url, stop } = await startServer(testInfo.outputPath('cli/splitscope.js'))
  try {
    await expect(fetch(`${url}broken.js`)).rejects.toThrow()
    expect(await (await fetch(url)).text()).toBe('the page')
  } finally {
    stop()
    socket.close()
    process.chdir(before)
  }
})

test('when its port is busy, the page says where the saved files are', async ({ app, page }, testInfo) => {
  const usual = process.env.SPLITSCOPE_URL
  const notices = app.card('Notices')
  const { port } = new URL(usual)
  let server = await startServer(BIN, ['--port', port])
  try {
    await page.goto(server.url)
    await expect(notices).toContainText(`files that you saved before are still at ${usual}`)
    await page.screenshot({ path: testInfo.outputPath('busy.png') })
    const [other] = await Promise.all([page.context().waitForEvent('page'), app.button(`Open port ${port}`).click()])
    await expect(other).toHaveURL(usual)
    await expect(new App(other).headline).toHaveText('5 partitions')

    // The installed app hears the same, and hears nothing once this port is the one that was asked for.
    await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true)
    await page.reload()
    await expect(notices).toContainText(`Port ${port} was busy`)
    server.stop()
    await expect(() => expect(fetch(server.url)).rejects.toThrow()).toPass()
    server = await startServer(BIN, ['--port', new URL(server.url).port])
    await Promise.all([page.waitForResponse('**/launch.js'), page.reload()])
    await expect(app.recordCount).toHaveText('11 records')
    await expect(notices).toBeEmpty()
  } finally {
    server.stop()
  }
})
