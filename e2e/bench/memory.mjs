import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { MiB } from './files.mjs'

const SAMPLE_MS = 100

/** A page that several processes map counts once in the sum. A process can end before it is asked. */
async function residentBytes(pid) {
  const rollup = await readFile(`/proc/${pid}/smaps_rollup`, 'utf8').catch(() => '')
  return 1024 * Number(/^Pss:\s+(\d+)/m.exec(rollup)?.[1] ?? 0)
}

/** The resident size of all of the browser's processes, in MiB: before the work, and at its highest during it. */
export async function residentDuring(page, work) {
  const session = await page.context().browser().newBrowserCDPSession()
  async function probe() {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo')
    const sizes = await Promise.all(processInfo.map(({ id }) => residentBytes(id)))
    return sizes.reduce((sum, size) => sum + size) / MiB
  }
  const idle = await probe()
  if (idle === 0) throw new Error('Memory is read from /proc, which only Linux has.')
  let [peak, isDone] = [idle, false]
  const working = work().finally(() => (isDone = true))
  working.catch(() => {})
  while (!isDone) {
    peak = Math.max(peak, await probe())
    await sleep(SAMPLE_MS)
  }
  await working
  return { peak, aboveIdle: peak - idle }
}
