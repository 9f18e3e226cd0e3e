import { afterEach, expect, test, vi } from 'vitest'
import { Reading } from '../core/formats/reading'
import { Scans } from '../core/formats/scans'
import { DEFAULT_LINES } from '../core/formats/text/line-options'
import { textFormat } from '../core/formats/text/text'
import { FILES_PER_BATCH } from '../core/model/bytes/read-ahead'
import { decodeText } from '../core/model/bytes/utf8'
import { UNHURRIED } from '../core/model/job'
import { inputOf } from '../core/splits/input'
import { cutFiles } from '../core/splits/splits'
import { blobSource } from './blob-source'

afterEach(() => vi.restoreAllMocks())

const sourceOf = (text, name = 'a') => blobSource(new File([text], name), name)
const folderOf = (count) => Array.from({ length: count }, (_, nth) => sourceOf('line\n'.repeat(nth + 1), `${nth}`))

function readingOf(sources, format = textFormat(DEFAULT_LINES), scans = new Scans()) {
  const files = sources.map((source, nth) => ({
    path: `file:/${nth}`,
    scheme: 'file',
    node: { type: 'file', origin: 'dropped', size: source.size, source },
  }))
  const input = inputOf(files, () => undefined)
  return new Reading(
    cutFiles(input, () => 2 ** 20, false),
    format,
    undefined,
    scans,
  )
}

/** From now on a read fails if it has this text, as that of a changed file does. */
function spoil(text) {
  const { arrayBuffer } = Blob.prototype
  vi.spyOn(Blob.prototype, 'arrayBuffer').mockImplementation(async function () {
    const buffer = await arrayBuffer.call(this)
    if (decodeText(new Uint8Array(buffer)).includes(text)) throw new DOMException('', 'NotReadableError')
    return buffer
  })
}

test.each([
  ['indexed', DEFAULT_LINES],
  ['plain', { ...DEFAULT_LINES, maxLineLength: 99 }],
])('the %s reader counts small files with one read a batch, and another plan with none', async (_, lines) => {
  const [sources, format, scans] = [folderOf(3 * FILES_PER_BATCH), textFormat(lines), new Scans()]
  const reads = vi.spyOn(Blob.prototype, 'arrayBuffer')
  for (const reading of [readingOf(sources, format, scans), readingOf(sources, format, scans)]) {
    expect((await reading.countAll(UNHURRIED)).records).toBe((sources.length * (sources.length + 1)) / 2)
    expect(await reading.countOrFailure(reading.splits.at(100), UNHURRIED)).toEqual({ count: 101 })
    expect(reads).toHaveBeenCalledTimes(3)
  }
})

test('a changed file in a batch is named', async () => {
  spoil('edited')
  const sources = folderOf(9).with(5, sourceOf('edited\n', 'culprit'))
  await expect(readingOf(sources).countAll(UNHURRIED)).rejects.toThrow('culprit was changed')
})

test('a count that is cancelled holds no bytes that would hide a change', async () => {
  const sources = folderOf(9)
  let steps = 0
  const pace = async () => (++steps > 3 ? Promise.reject(new Error('cancelled')) : undefined)
  await expect(readingOf(sources).countAll({ ...UNHURRIED, pace })).rejects.toThrow('cancelled')
  spoil('l')
  for (const source of sources) await expect(source.read(0, 1)).rejects.toThrow()
})

test('ranges of larger files share a read, and what lies outside them is read afresh', async () => {
  const sources = ['one', 'two'].map((word) => sourceOf(`${'.'.repeat(100_000)}<${word}>`))
  const reads = vi.spyOn(Blob.prototype, 'arrayBuffer')
  for (const source of sources) source.preload(100_001, Infinity)
  const textsAt = (start, end) => Promise.all(sources.map((source) => source.read(start, end).then(decodeText)))
  expect(await textsAt(100_002, 200_000)).toEqual(['ne>', 'wo>'])
  expect(reads).toHaveBeenCalledTimes(1)
  expect(await textsAt(100_000, 100_002)).toEqual(['<o', '<t'])
})
