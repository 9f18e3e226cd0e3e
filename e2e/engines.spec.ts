import { rmSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import sirv from 'sirv'
import { expect } from './support/app'
import { ENGINES, test } from './support/engines'
import { DIST, startHost } from './support/host'
import { recorded, sha256 } from './support/recorded'

const MiB = 2 ** 20

/** Lines of uneven length that all differ, so that a piece read twice or out of order shows. */
function logOf(size) {
  const bytes = Buffer.alloc(size)
  let count = 0
  for (let at = 0; at < size; count++) {
    at += bytes.write(`${count} ${Math.imul(count, 2654435761) >>> 0} ${'GET /a '.repeat(count % 19)}\n`, at, 'latin1')
  }
  bytes[size - 1] = 10
  return { bytes, records: `${count.toLocaleString('en-US')} records` }
}

/** A split owns every line that starts after its start, up to and including its end. */
function partsOf(bytes, splitSize, count) {
  const edges = Array.from({ length: count - 1 }, (_, index) => bytes.indexOf(10, (index + 1) * splitSize) + 1)
  return [0, ...edges].map((start, index) => bytes.subarray(start, edges[index]))
}

async function expectParts(user, hashes) {
  const files = await user.downloadZip('Download part files', 'part-files.zip')
  expect(Object.entries(files).map(([name, bytes]) => [name, sha256(bytes)])).toEqual([
    ...hashes.map((hash, index) => [`part-${String(index).padStart(5, '0')}`, hash]),
    ['_SUCCESS', sha256('')],
  ])
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine })

    test('a dropped log of 100 MiB is mapped, counted and downloaded', async ({ user, write }) => {
      const { bytes, records } = logOf(100 * MiB)
      const path = write('big.log', bytes)
      await user.open()
      await user.drop(path)
      await user.sees('.headline').toBe('4 partitions')
      await user.sees('.map').toContain('4 blocks, 4 splits')
      await user.sees('.record-count', 120_000).toBe(records)

      await user.type('blockSize', 16 * MiB - 1)
      await user.sees(`tbody [title$='big.log:0+${16 * MiB - 1}']`).toContain('big.log')
      await user.slide()
      await user.sees(`tbody [title$='big.log:0+${16 * MiB}']`).toContain('big.log')
      await user.sees('.headline').toBe('7 partitions')
      await user.sees('.record-count').toBe(records)
      await expectParts(user, partsOf(bytes, 16 * MiB, 7).map(sha256))
      await user.sees('[role=alert]').toBe('')
      rmSync(path)
    })

    test('gzip is counted and downloaded, and so is a second member', async ({ user, write }) => {
      const { bytes, records } = logOf(12 * MiB)
      const members = [bytes.subarray(0, 7 * MiB), bytes.subarray(7 * MiB)].map((half) => gzipSync(half))
      await user.open()
      for (const [name, packed] of Object.entries({ 'one.gz': gzipSync(bytes), 'two.gz': Buffer.concat(members) })) {
        expect(packed.length).toBeGreaterThan(MiB)
        await user.drop(write(name, packed))
        await user.sees('tbody').toContain(`/${name}${(packed.length / MiB).toFixed(2)} MiB`)
        await user.sees('.record-count').toBe(records)
        await expectParts(user, [sha256(bytes)])
      }
      const damaged = gzipSync(bytes)
      damaged[damaged.length - 8] ^= 1
      for (const [name, packed, error] of [
        ['crc.gz', damaged, 'IOException'],
        ['cut.gz', members[0].subarray(0, -100), 'EOFException'],
      ]) {
        await user.drop(write(name, packed))
        await user.sees('[role=alert]').toContain(error)
      }
    })

    test('a file put on HDFS outlasts its source and a reload', async ({ user, write }) => {
      const { bytes, records } = logOf(5 * MiB)
      const path = write('kept.log', bytes)
      await user.open()
      await user.drop(path)
      await user.click('Put on HDFS')
      await user.sees('tbody').toContain('hdfs://namenode:8020/user/spark/kept.log')
      await user.type('blockSize', '2m')
      await user.sees('.headline').toBe('3 partitions')
      rmSync(path)
      await user.browser.reload()
      await user.sees('.record-count').toBe(records)
      await user.sees('.headline').toBe('3 partitions')
      await expectParts(user, partsOf(bytes, 2 * MiB, 3).map(sha256))
    })

    test('a listing that is stored in several parts outlasts a reload', async ({ user, write }) => {
      const entry = (_, nth) => `-rw-r--r--   3 etl staff 100 2031-04-09 07:41 /t/day=${nth >> 12}/part-${nth}\n`
      await user.open()
      await user.drop(write('listing.txt', Array.from({ length: 12_000 }, entry).join('')))
      await user.click('Import it…')
      await user.click('Import 12,000 files')
      // Each file costs 4 MiB to open, so 32 fill a partition.
      await user.sees('.headline').toBe('375 partitions')
      await user.browser.reload()
      await user.sees('.map').toContain('12,000 files')
      await user.sees('.headline').toBe('375 partitions')
    })

    test('an edge inside a line end gives the parts that Spark wrote, and every tab opens', async ({ user, write }) => {
      const { scenario, expected } = recorded('records', 'CRLF, blocks of 3')
      await user.open()
      await user.drop(write('a.txt', scenario.files[0].text))
      await user.sees('.record-count').toBe('4 records')
      await user.type('minPartitions', 1)
      await user.type('blockSize', 2)
      await user.slide()
      await user.sees('.headline').toBe(`${expected.partitions.length} partitions`)
      await user.sees('.edge-body').toContain('between the CR and the LF')
      await expectParts(
        user,
        expected.partitions.map((partition) => partition.sha256),
      )
      for (const [tab, text] of Object.entries({
        Paths: 'a.txt',
        Bytes: 'a.txt',
        Tasks: 'wave',
        Save: 'saveAsTextFile',
      })) {
        await user.click(tab)
        await user.sees('[role=tabpanel]').toContain(text)
        await user.sees('[role=alert]').toBe('')
      }
    })

    test('while presenting, a click on the map selects the split under the pointer', async ({ user }) => {
      await user.open()
      await user.click('More')
      await user.sees('.tool-menu-list').toContain('Present')
      await user.browser.evaluate(() =>
        [...document.querySelectorAll('button')].find((one) => /^Present/.test(one.textContent)).click(),
      )
      await user.sees('[data-mode=present] .map').toContain('5 splits')
      // Found by what the pointer would meet, because engines differ on the box of an enlarged element.
      const { x, y } = await user.browser.evaluate(() => {
        const isOnMap = (x, y) => document.elementFromPoint(x, y)?.closest('[role=application]')
        const ys = [...Array(innerHeight).keys()].filter((y) => isOnMap(innerWidth * 0.6, y))
        const y = ys[Math.round(ys.length * 0.45)]
        const xs = [...Array(innerWidth).keys()].filter((x) => isOnMap(x, y))
        return { x: xs[Math.round(xs.length * 0.62)], y }
      })
      await user.browser.clickAt(x, y)
      await user.sees('tbody [aria-current=true]').toContain('trains.log:128+64')
    })

    test('after a network cut, "Try again" loads a part of the page and then one of the worker', async ({
      user,
      write,
    }) => {
      let cutOff
      const askerOf = ({ headers }) => (headers.referer === host.url ? 'page' : 'worker')
      const files = sirv(DIST, { dev: true })
      const host = await startHost((request, response) =>
        // Without its service worker, as on a first visit or in an embed.
        cutOff === askerOf(request) || request.url === '/sw.js' ? response.destroy() : files(request, response),
      )
      try {
        await user.open(host.url)
        await user.sees('[role=tree]').toContain('trains.log')
        cutOff = 'page'
        await user.click('Save')
        await user.sees('[role=tabpanel] [role=alert]').toContain('A part of Splitscope could not be loaded.')
        await user.click('Try again')
        await user.sees('[role=tabpanel] [role=alert]').toContain('A part of Splitscope could not be loaded.')
        cutOff = undefined
        await user.click('Try again')
        await user.sees('[role=tabpanel]').toContain('saveAsTextFile')
        await user.sees('[role=alert]').toBe('')
        const styles = () => Array.from(document.styleSheets, ({ href, cssRules }) => cssRules.length && href).join()
        expect(await user.browser.evaluate(styles)).toContain('SaveTab')

        await user.click('Splits')
        cutOff = 'worker'
        await user.drop(write('a.gz', gzipSync('1\n2\n')))
        await user.sees('.notices').toContain('If trying again fails, reload the page.')
        cutOff = undefined
        // Before release 155, a worker of Firefox remembers a failed import for as long as it lives.
        if (engine === 'Firefox' && user.browser.version < 155) return
        await user.click('Try again')
        await user.sees('.record-count').toBe('2 records')
        await user.sees('[role=alert]').toBe('')
      } finally {
        host.stop()
      }
    })
  })
}
