import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { crc32 } from '../model/bytes/crc32'
import { ZipWriter } from './zip'

const GiB = 2 ** 30

/** Node has no Blob past 4 GiB. In this one a number stands for that many bytes. */
class SparseBlob {
  constructor(parts) {
    this.parts = parts.flatMap((part) => part.parts ?? [part])
    this.size = this.parts.reduce((sum, part) => sum + (part.length ?? part), 0)
  }

  slice = () => ({ arrayBuffer: async () => {} })

  /** The bytes of the part that starts at an offset. */
  at(offset) {
    let start = 0
    return Buffer.from(this.parts.find((part) => (start += part.length ?? part) - (part.length ?? part) === offset))
  }
}

afterEach(() => vi.unstubAllGlobals())

test('sizes and offsets past 4 GiB are in ZIP64 fields, across sections too', async () => {
  vi.stubGlobal('Blob', SparseBlob)
  const zip = new ZipWriter()
  const section = zip.section()
  await section.add({ name: 'b', segments: [new Blob([7])], crc: 0 })
  await zip.add({ name: 'a', segments: [new Blob([5 * GiB])], crc: 0 })
  await zip.append(section)
  const blob = await zip.finish()

  const wide = (bytes, ...offsets) => offsets.map((at) => Number(bytes.readBigUInt64LE(at)))
  const [count, directoryAt] = wide(Buffer.from(blob.parts.at(-1)), 32, 48)
  expect(count).toBe(2)
  // After 46 bytes of header, the name and the field's own 4: both sizes, and the offset.
  const first = blob.at(directoryAt)
  const [size, , secondAt] = wide(blob.at(directoryAt + first.length), 51, 59, 67)
  expect(wide(first, 51, 59, 67)).toEqual([5 * GiB, 5 * GiB, 0])
  expect(wide(blob.at(0), 35, 43)).toEqual([5 * GiB, 5 * GiB])
  expect([size, secondAt]).toEqual([7, blob.at(0).length + 5 * GiB])
  expect(blob.at(secondAt).toString('latin1', 30)).toBe('b')
})

const NAMES = ['Zürich.log', '分区/🙂 é.txt', 'part-00000']

async function zipOfNames() {
  const zip = new ZipWriter()
  for (const name of NAMES) {
    const bytes = new TextEncoder().encode(name)
    await zip.add({ name, segments: [bytes], crc: crc32(bytes, 0) })
  }
  return Buffer.from(await (await zip.finish()).arrayBuffer())
}

test('an entry is a plain file from Unix, with its name in UTF-8', async () => {
  const bytes = await zipOfNames()
  const central = bytes.subarray(bytes.indexOf('PK\x01\x02'))
  expect([central[5], central.readUInt16LE(8), central.readUInt16LE(40)]).toEqual([3, 0x800, 0o100644])
})

test('every header holds the local time at which the ZIP was begun', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2031, 10, 23, 17, 45, 59) })
  onTestFinished(vi.useRealTimers)
  const zip = new ZipWriter()
  vi.setSystemTime(new Date(2032, 0, 1))
  const section = zip.section()
  await section.write('a', [])
  await zip.append(section)
  const bytes = Buffer.from(await (await zip.finish()).arrayBuffer())
  for (const at of [10, bytes.indexOf('PK\x01\x02') + 12]) {
    const [time, date] = [bytes.readUInt16LE(at), bytes.readUInt16LE(at + 2)]
    expect([1980 + (date >> 9), (date >> 5) & 15, date & 31]).toEqual([2031, 11, 23])
    expect([time >> 11, (time >> 5) & 63, 2 * (time & 31)]).toEqual([17, 45, 58])
  }
})

test.skipIf(spawnSync('unzip', ['-v']).error)('unzip extracts every name as it is, readable by all', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'splitscope-zip-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'a.zip'), await zipOfNames())
  execFileSync('unzip', ['-q', 'a.zip', '-d', 'out'], { cwd: folder, env: { ...process.env, LC_ALL: 'C.UTF-8' } })
  expect(readdirSync(join(folder, 'out')).sort()).toEqual(['Zürich.log', 'part-00000', '分区'])
  for (const name of NAMES) {
    const path = join(folder, 'out', name)
    expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o7777]).toEqual([name, 0o644])
  }
  expect(statSync(join(folder, 'out', '分区')).mode & 0o700).toBe(0o700)
})
