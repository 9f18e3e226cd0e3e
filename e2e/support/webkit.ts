import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect } from '@playwright/test'
import { findWebKit } from './browsers.mjs'

const KEYS = { Enter: '\uE007', ArrowRight: '\uE014' }

async function freePort() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** WebKitGTK's MiniBrowser on a virtual display, over plain WebDriver. Its sessions are private windows. */
export async function launchWebKit(downloads) {
  const { driver, browser } = findWebKit()
  const port = await freePort()
  const display = spawn('xvfb-run', ['-a', '-s', '-screen 0 1440x1100x24', driver, `--port=${port}`], {
    // In a process group of its own, so that the display, the driver and the browser can be stopped together.
    detached: true,
    stdio: 'ignore',
    // It downloads into the home folder.
    env: { ...process.env, HOME: downloads, XDG_CONFIG_HOME: `${downloads}/.config`, GDK_BACKEND: 'x11' },
  })
  function stop() {
    process.off('exit', stop)
    process.kill(-display.pid)
  }
  process.on('exit', stop)

  let base = `http://127.0.0.1:${port}`
  async function send(method, path, body?) {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`)
    return value
  }
  const post = (path, body = {}) => send('POST', path, body)
  const find = (css) => post('/element', { using: 'css selector', value: css })
  const onElement = async (css, action, body?) => post(`/element/${Object.values(await find(css))[0]}/${action}`, body)
  const keys = (values) => {
    const actions = values.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })))
    return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] })
  }

  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 })
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary: browser, args: ['--automation'] } }
    base += `/session/${(await post('/session', { capabilities: { alwaysMatch } })).sessionId}`
    await post('/window/rect', { width: 1440, height: 1100 })
  } catch (error) {
    stop()
    throw error
  }

  return {
    goto: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    enterFrame: async () => post('/frame', { id: await find('iframe') }),
    evaluate: (work, ...args) => post('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    choose: (css, path) => onElement(css, 'value', { text: path }),
    click: (css) => onElement(css, 'click'),
    clickAt(x, y) {
      const actions = [
        { type: 'pointerMove', x, y },
        ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
      ]
      return post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] })
    },
    type: (text) => keys([...text]),
    press: (key) => keys([KEYS[key]]),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    close: () => send('DELETE', '').finally(stop),
  }
}
