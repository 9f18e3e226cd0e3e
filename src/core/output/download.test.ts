import { createHash } from 'node:crypto'
import { crc32, gzipSync } from 'node:zlib'
import { unzipSync } from 'fflate'
import { expect, test, vi } from 'vitest'
import { UNHURRIED } from '../model/job'
import { planned } from '../test-support'
import { filesOfTask, planDownload, zipOfOutput } from './download'

function planOf(files, minPartitions, changes) {
  const { plan, conf } = planned({ files, read: { path: '/in', minPartitions } })
  return planDownload({ ...plan, ...changes }, conf)
}

const GREEK = [{ path: 'file:///in/a', text: 'alpha\r\nbeta\r\ngamma\r\ndelta' }]
const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer())
const textsIn = (zip) => Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes).toString()])

test('the ZIP holds every part, empty ones too, with their checksums, and _SUCCESS', async () => {
  const zip = await bytesOf(await zipOfOutput(await planOf(GREEK, 3), UNHURRIED))
  expect(textsIn(zip)).toEqual([
    ['part-00000', 'alpha\nbeta\n'],
    ['part-00001', 'gamma\n'],
    ['part-00002', 'delta\n'],
    ['part-00003', ''],
    ['_SUCCESS', ''],
  ])
  expect(zip.readUInt32LE(14)).toBe(crc32('alpha\nbeta\n'))
})

test.for([2, 5, 25])('a ZIP of %i parts is the same when it is written in sections', async (parts) => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const write = async (minSectionBytes) =>
    zipOfOutput(await planOf(GREEK, parts), UNHURRIED, { minSectionBytes }).then(bytesOf)
  const [inSections, inOne] = await Promise.all([write(2), write(100)]).finally(vi.useRealTimers)
  expect(inSections).toEqual(inOne)
  expect(
    textsIn(inSections)
      .map(([, text]) => text)
      .join(''),
  ).toBe('alpha\nbeta\ngamma\ndelta\n')
})

test('a partition of several splits has them in its own order', async () => {
  const packing = { partitionCount: 1, sizeOf: () => 3, splitOf: (_, nth) => [2, 0, 1][nth] }
  const [{ blob }] = await filesOfTask(await planOf(GREEK, 3, { packing }), 0, UNHURRIED)
  expect(await blob.text()).toBe('delta\nalpha\nbeta\ngamma\n')
})

test('progress moves within one compressed split', async () => {
  const packed = gzipSync(createHash('shake128', { outputLength: 600_000 }).digest('hex').replaceAll('ff', '\n'))
  const shares = []
  const job = { ...UNHURRIED, progress: ({ doneBytes, totalBytes }) => shares.push(doneBytes / totalBytes) }
  await filesOfTask(await planOf([{ path: 'file:///in/a.gz', base64: packed.toString('base64') }], 1), 0, job)
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.some((share) => share > 0.2 && share < 0.8)).toBe(true)
})

test('a ZIP takes more entries than 16 bits count', async () => {
  const plan = await planOf([{ path: 'file:///in/a', size: 6 * 66_000, lineLength: 6 }], 66_000)
  const texts = textsIn(await bytesOf(await zipOfOutput(plan, UNHURRIED)))
  expect(texts).toHaveLength(66_001)
  expect(texts[65_998]).toEqual(['part-65998', '66000\n'])
})

test.for([
  { file: { size: 100_001, lineLength: 2 }, parts: 100_001, message: /limit is 100,000 part files/ },
  { file: { size: 2 ** 40, lineLength: 80 }, parts: 2, message: /limit is 68,719,476,736 bytes/ },
  { file: { size: 10 }, parts: 2, message: /listing gives sizes only/ },
])('a download is refused before it starts: $message', async ({ file, parts, message }) => {
  const plan = await planOf([{ path: 'file:///in/a', ...file }], parts)
  const job = { ...UNHURRIED, pace: () => Promise.reject(new Error('It started.')) }
  await expect(zipOfOutput(plan, job)).rejects.toThrow(message)
})
