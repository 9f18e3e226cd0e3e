import { readFileSync } from 'node:fs'
import { deflateRawSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { computedSource, memorySource } from '../../model/bytes/source'
import { InputError } from '../../model/errors'
import { UNHURRIED } from '../../model/job'
import { PARALLEL_READS } from '../../model/bytes/parallel-reads'
import { inputOf } from '../../splits/input'
import { cutFiles } from '../../splits/splits'
import { DEFAULT_ACCESS } from '../file-access'
import { Reading } from '../reading'
import { columnarFormat } from './columnar'
import { FileError, MAX_FOOTER_BYTES } from './footer'
import { Footers } from './footers'

const stored = (path) => readFileSync(new URL(`../../../../e2e/spark/${path}`, import.meta.url))
const formatOf = (path) => path.split('.').pop()
const statusOf = (source, path = 'file:/a') => ({
  path,
  scheme: 'file',
  node: { type: 'file', origin: 'stored', size: source.size, source },
})
const outcomeOf = (format, bytes) =>
  new Footers(format, '4.1').of(statusOf('read' in bytes ? bytes : memorySource(bytes)))
const layoutOf = async (path) => (await outcomeOf(formatOf(path), stored(path))).layout

function readingOf(format, files, splitSize, access = {}) {
  const splits = cutFiles(
    inputOf(files, () => undefined),
    () => splitSize,
    true,
  )
  return new Reading(splits, columnarFormat(new Footers(format, '4.1'), { ...DEFAULT_ACCESS, ...access }))
}

const uint32 = (value) => Buffer.from(Uint32Array.of(value).buffer)
const varint = (value) => (value > 127 ? [(value % 128) + 128, ...varint(Math.floor(value / 128))] : [value])
const parquetWith = (footer) =>
  Buffer.concat([Buffer.from('PAR1'), Buffer.from(footer), uint32(footer.length), Buffer.from('PAR1')])

function orcWith(footer, { length = footer.length, compression = 0, blockSize = 2 ** 18 } = {}) {
  const postscript = [8, ...varint(length), 16, compression, 24, ...varint(blockSize), 130, 244, 3, 3, 79, 82, 67]
  return Buffer.concat([Buffer.from('ORC'), Buffer.from(footer), Buffer.from([...postscript, postscript.length])])
}

describe('layouts', () => {
  const SOUND = ['files/spark-groups.parquet', 'other-writers/duckdb-nested.parquet', 'files/spark-zstd.orc']

  test.for(SOUND)('the groups of %s lie end to end between its magic and its footer', async (path) => {
    const { groups, footer, format } = await layoutOf(path)
    expect(groups.length).toBeGreaterThan(1)
    expect(groups.map(({ start }) => start)).toEqual([
      format === 'orc' ? 3 : 4,
      ...groups.slice(0, -1).map(({ end }) => end),
    ])
    expect(footer.start).toBeGreaterThanOrEqual(groups.at(-1).end)
    expect(footer.end).toBe(stored(path).length)
  })

  test.for(['arrow-nested.parquet', 'arrow-nested.orc'])('the nested columns of %s are named', async (name) => {
    expect((await layoutOf(`other-writers/${name}`)).columns).toEqual([
      { name: 'tags', type: 'array<string>' },
      { name: 'id', type: 'bigint' },
      { name: 'place', type: 'struct<x:double,town:string>' },
      { name: 'counts', type: 'map<string,int>' },
    ])
  })

  test("Parquet's annotations give the type", async () => {
    const { columns } = await layoutOf('other-writers/arrow-types.parquet')
    expect(columns.map(({ type }) => type).join(' ')).toBe(
      'bigint boolean tinyint bigint float decimal(9,2) date timestamp timestamp_ntz binary',
    )
  })

  test('a file without bytes is counted by the layout that it carries, but only in its own format', async () => {
    const layout = await layoutOf(SOUND[0])
    const files = [
      { path: 'file:/a', scheme: 'file', node: { type: 'file', origin: 'listed', size: layout.footer.end, layout } },
    ]
    expect(await readingOf('parquet', files, 900).countAll(UNHURRIED)).toMatchObject({
      records: 600,
      filesWithoutBytes: 0,
    })
    expect(await readingOf('orc', files, 900).countAll(UNHURRIED)).toMatchObject({ records: 0, filesWithoutBytes: 1 })
  })
})

describe('reads', () => {
  test('each footer takes one read whatever the plan, and several are under way at once', async () => {
    const source = memorySource(stored('files/spark-groups.parquet'))
    let [reads, open, maxOpen] = [0, 0, 0]
    async function read(start, end) {
      reads++
      maxOpen = Math.max(maxOpen, ++open)
      await new Promise((resolve) => setTimeout(resolve))
      open--
      return source.read(start, end)
    }
    const files = Array.from({ length: 30 }, (_, nth) => statusOf({ ...source, read }, `file:/${nth}`))
    for (const splitSize of [300, 1000, 9000]) {
      expect((await readingOf('parquet', files, splitSize).countAll(UNHURRIED)).records).toBe(30 * 600)
    }
    expect(reads).toBe(30)
    expect(maxOpen).toBeGreaterThan(1)
    expect(maxOpen).toBeLessThanOrEqual(PARALLEL_READS)
  })

  test('a read that fails is tried again', async () => {
    const source = memorySource(stored('files/spark-zlib.orc'))
    const flaky = { ...source, read: vi.fn(source.read).mockRejectedValueOnce(new Error('gone')) }
    await expect(outcomeOf('orc', flaky)).rejects.toThrow('gone')
    expect((await outcomeOf('orc', flaky)).layout.compression).toBe('zlib')
  })
})

describe('absurd footers', () => {
  /** A terabyte of zeros that ends with these bytes, and that cannot be read in bulk. */
  function hugeFile(tail) {
    const size = 2 ** 40
    return computedSource(size, (start, end) => {
      expect(end - start).toBeLessThan(2 ** 20)
      return Uint8Array.from({ length: end - start }, (_, at) => tail[start + at - (size - tail.length)] ?? 0)
    })
  }

  test('one past the limit is refused unread', async () => {
    const parquet = hugeFile(Buffer.concat([uint32(MAX_FOOTER_BYTES + 1), Buffer.from('PAR1')]))
    await expect(outcomeOf('parquet', parquet)).rejects.toThrow('The limits are 32 MiB')
    await expect(outcomeOf('orc', hugeFile(orcWith([], { length: 2 ** 35 })))).rejects.toThrow('too large to read')
  })

  test.for([
    ['lists of millions inside each other', [0x19, ...Array(5000).fill([0xf9, 255, 255, 255, 15]).flat()]],
    ['structures without end', Array(100_000).fill(0x1c)],
    ['a number without end', [0x16, ...Array(100_000).fill(255)]],
    ['a text of negative length', [0x18, 255, 255, 255, 255, 15, 0]],
  ])('Parquet with %s is damaged', async ([, footer]) => {
    expect(await outcomeOf('parquet', parquetWith(footer))).toMatchObject({
      javaClass: 'IOException',
      reason: { fault: 'damagedFooter' },
    })
  })

  test('Parquet with millions of empty structures is refused before they are made', async () => {
    const footer = Buffer.concat([Buffer.from([0x19, 0xfc, ...varint(5e6)]), Buffer.alloc(5e6 + 1)])
    await expect(outcomeOf('parquet', parquetWith(footer))).rejects.toThrow('too large to read')
  })

  const chunkOf = (bytes) => Buffer.concat([uint32(2 * bytes.length).subarray(0, 3), bytes])

  test('an ORC footer that expands without end is refused', async () => {
    const footer = Buffer.concat(Array(500).fill(chunkOf(deflateRawSync(Buffer.alloc(2 ** 23)))))
    const file = orcWith(footer, { compression: 1, blockSize: 2 ** 50 })
    await expect(outcomeOf('orc', file)).rejects.toThrow('too large to read')
  })

  test('an ORC type that holds itself is damage', async () => {
    const outcome = await outcomeOf('orc', orcWith([0x22, 4, 8, 12, 16, 0]))
    expect(outcome.message).toBe('Unexpected child type id 0 when 1 was expected.')
  })

  test('a codec that Splitscope lacks is named', async () => {
    const file = orcWith(chunkOf(Buffer.from('abc')), { compression: 3 })
    await expect(outcomeOf('orc', file)).rejects.toThrow('compressed with lzo')
  })
})

test.for(['spark-zstd.orc', 'spark-none.orc', 'spark-one-group.parquet'])(
  '%s is called cut wherever it is cut',
  async (name) => {
    const sound = stored(`files/${name}`)
    const faults = new Set()
    for (let length = 5; length < sound.length; length += 3) {
      faults.add((await outcomeOf(formatOf(name), sound.subarray(0, length))).reason.fault)
    }
    expect([...faults]).toEqual(['cut'])
  },
)

describe('damage at random', () => {
  const FILES = [
    ...['groups.parquet', 'none.orc', 'zlib.orc', 'snappy.orc', 'lz4.orc', 'zstd.orc'].map(
      (name) => `files/spark-${name}`,
    ),
    'other-writers/arrow-nested.parquet',
    'other-writers/duckdb-nested.parquet',
  ]
  const edit = fc.record({
    place: fc.nat(),
    removed: fc.constantFrom(0, 1, 1, 1, 7),
    added: fc.oneof(fc.array(fc.nat(255), { minLength: 1, maxLength: 1 }), fc.constant([255, 255, 255, 255, 127])),
  })

  test.for(FILES)('%s gives a layout within the file, or a clear error', async (path) => {
    const [format, sound] = [formatOf(path), stored(path)]
    const footerLength = sound.length - (await layoutOf(path)).footer.start
    const seen = new Set()
    const check = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const bytes = [...sound]
      for (const { place, removed, added } of edits) bytes.splice(-1 - (place % footerLength), removed, ...added)
      const file = statusOf(memorySource(Uint8Array.from(bytes)))
      const outcome = await new Footers(format, '4.1')
        .of(file)
        .catch((error) => expect(error).toBeInstanceOf(InputError) && undefined)
      if (!outcome) return
      seen.add(outcome instanceof FileError)

      for (const { start, end, rows, decidingByte } of outcome.layout?.groups ?? []) {
        expect([start, end, rows, decidingByte].every(Number.isSafeInteger)).toBe(true)
        expect(0 <= start && start <= end && end <= outcome.layout.footer.start && rows >= 0).toBe(true)
      }
      const failing = await readingOf(format, [file], 700).countAll(UNHURRIED)
      const ignoring = await readingOf(format, [file], 700, { ignoreCorruptFiles: true }).countAll(UNHURRIED)
      expect(ignoring.failing).toBeUndefined()
      if (outcome instanceof FileError) {
        expect([failing.failing.partitionCount, ignoring.records]).toEqual([Math.ceil(bytes.length / 700 - 0.1), 0])
      } else expect(ignoring.records).toBeGreaterThanOrEqual(failing.records)
    })
    await fc.assert(check, { seed: 14, numRuns: 150 })
    expect(seen).toEqual(new Set([true, false]))
  })
})
