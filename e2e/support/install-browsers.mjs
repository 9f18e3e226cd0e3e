// Finds the browsers that the tests drive and a Chinese font, and installs those that are missing.
import { spawnSync } from 'node:child_process'
import { findChromium, findFirefox, findWebKit } from './browsers.mjs'

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0
const sudo = process.getuid?.() === 0 ? '' : 'sudo -n '
const apt = (names, flags = '--no-install-recommends') =>
  process.platform === 'linux' &&
  run(`${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${flags} ${names}`)

if (!findChromium() && !apt('chromium')) run('npx playwright install chromium')
if (!findChromium()) {
  console.error('No Chromium was found or could be installed. Install one, or name its program in CHROMIUM.')
  process.exit(1)
}
// If these cannot be installed, their own tests fail and say so.
if (!findFirefox()) apt('firefox-esr')
// WebKit's graphics drivers are among the packages that Debian only recommends.
if (!findWebKit()) apt('webkit2gtk-driver xvfb xauth', '--install-recommends')
// Without Chinese glyphs, the tests for clipped text would measure empty boxes.
if (process.platform === 'linux' && !run('fc-list :lang=zh-cn | grep -q .')) apt('fonts-noto-cjk')
