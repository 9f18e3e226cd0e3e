import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { randomSource } from '../spark/scenarios.mjs'

export const [MiB, GiB] = [2 ** 20, 2 ** 30]
export const sizeName = (mebibytes) => (mebibytes % 1024 ? `${mebibytes} MiB` : `${mebibytes / 1024} GiB`)
const WORDS = [
  'request',
  'served',
  'cache',
  'miss',
  'user',
  'login',
  'GET',
  'POST',
  '/api/items',
  '/health',
  'retry',
  'ok',
]
const CITIES = ['Oslo', 'Lima', 'São Paulo', 'Nairobi', '杭州', 'Perth']

/** About 8 MiB of log-like lines of one length, which is more than any of the compressors can see at once. */
function linesOf(length) {
  const { int, pick } = randomSource(length)
  const line = () => {
    let text = `${int(0, 9_999_999)}`.padStart(7, '0')
    while (text.length < length) text += ` ${pick(WORDS)}=${int(0, 999)}`
    return `${text.slice(0, length - 1)}\n`
  }
  return Buffer.from(Array.from({ length: Math.floor((8 * MiB) / length) }, line).join(''))
}

/** About 8 MiB of rows with the columns that Bench.java names. One note in eight is quoted for its comma. */
function rowsOf(format) {
  const { int, pick } = randomSource(1)
  const row = () => {
    const note = Array.from({ length: int(2, 8) }, () => pick(WORDS)).join(int(0, 7) ? ' ' : ', ')
    const values = { id: int(0, 999_999_999), city: pick(CITIES), note, price: int(0, 99_999) / 100, paid: !int(0, 1) }
    if (format === 'json') return `${JSON.stringify(values)}\n`
    return `${Object.values({ ...values, note: note.includes(',') ? `"${note}"` : note })}\n`
  }
  return Buffer.from(Array.from({ length: 100_000 }, row).join(''))
}

function writeRepeated(path, size, lines) {
  const file = fs.openSync(path, 'w')
  for (let at = 0; at < size;) at += fs.writeSync(file, lines, 0, Math.min(lines.length, size - at))
  // Else the disk would still be busy with it during the first measurements.
  fs.fsyncSync(file)
  fs.closeSync(file)
}

function writeCompressed(path, size, program) {
  writeRepeated(path, size, linesOf(95))
  execFileSync(program, ['-f', path])
  fs.renameSync(`${path}.${program === 'gzip' ? 'gz' : 'bz2'}`, path)
}

/** A gzip that expands to one line, repeated over whole MiB. */
function writeExpanding(path, mebibytes, line) {
  const chunks = Array(mebibytes).fill(Buffer.alloc(MiB, line))
  return pipeline(chunks, createGzip({ chunkSize: MiB }), fs.createWriteStream(path))
}

function writeFolder(path, count, ending, contentOf) {
  fs.mkdirSync(path, { recursive: true })
  for (let index = 0; index < count; index++) fs.writeFileSync(join(path, `part-${index}${ending}`), contentOf(index))
}

async function writeParquet(path, count, spark) {
  await spark.time('make-parquet', path)
  const bytes = fs.readFileSync(
    join(
      path,
      fs.readdirSync(path).find((name) => name.startsWith('part-')),
    ),
  )
  fs.rmSync(path, { recursive: true })
  writeFolder(path, count, '.parquet', () => bytes)
}

function writeListing(path, count, entryOf) {
  const line = (_, index) => {
    const [size, name] = entryOf(index)
    return `-rw-r--r--   3 etl staff ${size} 2026-01-01 00:00 /lake/${name}\n`
  }
  fs.writeFileSync(path, Array.from({ length: count }, line).join(''))
}

/** Those that take an amount are asked for with one. */
const MAKERS = {
  '1MiB.log': (path) => writeRepeated(path, MiB, linesOf(95)),
  '1GiB.log': (path) => writeRepeated(path, GiB, linesOf(95)),
  '10GiB.log': (path) => writeRepeated(path, 10 * GiB, linesOf(95)),
  'short-lines.log': (path) => writeRepeated(path, GiB, linesOf(8)),
  '512MiB.gz': (path) => writeCompressed(path, 512 * MiB, 'gzip'),
  '128MiB.bz2': (path) => writeCompressed(path, 128 * MiB, 'bzip2'),
  'listing.txt': (path) => writeListing(path, 100_000, (index) => [1280 * MiB - index, `part-${index}`]),
  'MiB.log': (path, amount) => writeRepeated(path, amount * MiB, linesOf(95)),
  'MiB.csv': (path, amount) => writeRepeated(path, amount * MiB, rowsOf('csv')),
  'MiB.json': (path, amount) => writeRepeated(path, amount * MiB, rowsOf('json')),
  'MiB-of-letters.gz': (path, amount) => writeExpanding(path, amount, `${'y'.repeat(63)}\n`),
  'MiB-of-a.gz': (path, amount) => writeExpanding(path, amount, 'a\n'),
  'small-files'(path, amount) {
    const lines = linesOf(64)
    writeFolder(path, amount, '.log', (index) => lines.subarray(64 * index, 64 * index + 4096))
  },
  'parquet-files': writeParquet,
  'entries.txt'(path, amount) {
    const { int } = randomSource(amount)
    writeListing(path, amount, (index) => [int(1, 300 * MiB), `part-${`${index}`.padStart(7, '0')}.txt`])
  },
}

/** Gives the path of each file by its name, and makes it when first asked. */
export function filesIn(folder, spark) {
  fs.mkdirSync(folder, { recursive: true })
  return async (name, amount) => {
    const path = join(folder, amount ? `${amount}-${name}` : name)
    if (fs.existsSync(path)) return path
    await MAKERS[name](`${path}.new`, amount, spark)
    fs.renameSync(`${path}.new`, path)
    return path
  }
}
