// Writes what Hadoop's BZip2Codec can read and split. It is written here because the only encoder in JavaScript that we
// found, compressjs, is under the GPL.
import type { Bytes } from '../../model/bytes/source'
import { encodeText } from '../../model/bytes/utf8'
import type { Job } from '../../model/job'
import { blockCrc, streamCrc } from '../bzip2/crc'
import { BLOCK_MARKER } from '../constants'
import { burrowsWheeler } from './burrows-wheeler'
import { GROUP_SIZE, chooseTables, codesOf } from './huffman'

/** Blocks of 900 kB, as Hadoop writes them. It closes one once it has passed this length. */
const HEADER = 'BZh9'
const FULL_BLOCK = 899_981
const END_MARKER = 0x177245385090
/** After this many equal bytes, one more byte counts the rest of their run. */
const SPELLED_RUN = 4
const LONGEST_RUN = 255

class BitWriter {
  private readonly bytes = new Uint8Array(2 * FULL_BLOCK)
  private length = 0
  private pending = 0
  private pendingBits = 0

  /** Takes up to 24 bits. */
  write(bits: number, value: number): void {
    this.pending = (this.pending << bits) | value
    for (this.pendingBits += bits; this.pendingBits >= 8;) {
      this.bytes[this.length++] = this.pending >> (this.pendingBits -= 8)
    }
  }

  writeMarker(marker: number, crc: number): void {
    this.write(24, Math.floor(marker / 2 ** 24))
    this.write(24, marker % 2 ** 24)
    this.write(16, crc >>> 16)
    this.write(16, crc & 0xffff)
  }

  /** Takes the whole bytes. A block may end inside a byte, and the next one goes on from there. */
  drain(): Bytes {
    const whole = this.bytes.slice(0, this.length)
    this.length = 0
    return whole
  }
}

/** Gathers one block, with its runs shortened. */
class Block {
  private readonly memory = new Uint8Array(FULL_BLOCK + SPELLED_RUN)
  length = 0
  crc = 0
  private runByte = -1
  private runLength = 0

  /** Returns how many bytes there was room for. */
  take(chunk: Uint8Array): number {
    const { memory } = this
    let { length, runByte, runLength } = this
    let at = 0
    for (; at < chunk.length && length < FULL_BLOCK; at++) {
      runLength = chunk[at] === runByte && runLength < LONGEST_RUN ? runLength + 1 : 1
      runByte = chunk[at]
      if (runLength > SPELLED_RUN) memory[length - 1]++
      else memory[length++] = runByte
      if (runLength === SPELLED_RUN) memory[length++] = 0
    }
    Object.assign(this, { length, runByte, runLength, crc: blockCrc(chunk.subarray(0, at), this.crc) })
    return at
  }

  get bytes(): Uint8Array {
    return this.memory.subarray(0, this.length)
  }
}

/** Moves a value to the front of a list, and returns where it was. */
function moveToFront(list: Uint8Array, value: number): number {
  let place = 0
  for (let carried = list[0]; carried !== value;) {
    const next = list[++place]
    list[place] = carried
    carried = next
  }
  list[0] = value
  return place
}

/** Each byte as its place among the recent ones. Symbols 0 and 1 spell the length of a run of first places. */
function symbolsOf(lastColumn: Uint8Array, used: Uint8Array): Uint16Array {
  const recent = used.slice()
  const symbols = new Uint16Array(lastColumn.length + 1)
  let count = 0
  for (let at = 0, run = 0; at <= lastColumn.length; at++) {
    // The symbol after the last place ends the block.
    const place = at < lastColumn.length ? moveToFront(recent, lastColumn[at]) : used.length
    if (place === 0) run++
    else {
      for (; run > 0; run = (run - 1) >> 1) symbols[count++] = (run - 1) & 1
      symbols[count++] = place + 1
    }
  }
  return symbols.subarray(0, count)
}

/** Writes which bytes occur, as a map of 16 rows without its empty ones, and returns them. */
function writeUsedBytes(out: BitWriter, bytes: Uint8Array): Uint8Array {
  const rows = new Uint16Array(16)
  for (let at = 0; at < bytes.length; at++) rows[bytes[at] >> 4] |= 0x8000 >> (bytes[at] & 15)
  for (const row of rows) out.write(1, Number(row !== 0))
  for (const row of rows) if (row !== 0) out.write(16, row)
  return Uint8Array.from({ length: 256 }, (_, byte) => byte).filter((byte) => rows[byte >> 4] & (0x8000 >> (byte & 15)))
}

function writeSymbols(out: BitWriter, symbols: Uint16Array, alphabetSize: number): void {
  const { tables, selectors } = chooseTables(symbols, alphabetSize)
  out.write(3, tables.length)
  out.write(15, selectors.length)
  const recent = Uint8Array.from(tables.keys())
  for (const table of selectors) {
    const unaryBits = moveToFront(recent, table) + 1
    out.write(unaryBits, 2 ** unaryBits - 2)
  }
  for (const lengths of tables) {
    let current = lengths[0]
    out.write(5, current)
    for (const length of lengths) {
      for (; current < length; current++) out.write(2, 0b10)
      for (; current > length; current--) out.write(2, 0b11)
      out.write(1, 0)
    }
  }
  const codes = tables.map(codesOf)
  for (let at = 0; at < symbols.length; at++) {
    const table = selectors[Math.floor(at / GROUP_SIZE)]
    out.write(tables[table][symbols[at]], codes[table][symbols[at]])
  }
}

async function writeBlock(out: BitWriter, { bytes, crc }: Block, job: Job): Promise<void> {
  const { lastColumn, origin } = await burrowsWheeler(bytes, job)
  await job.pace()
  out.writeMarker(BLOCK_MARKER, crc)
  out.write(1, 0) // Not randomised.
  out.write(24, origin)
  const used = writeUsedBytes(out, bytes)
  const symbols = symbolsOf(lastColumn, used)
  await job.pace()
  writeSymbols(out, symbols, used.length + 2)
}

async function* fillBlocks(chunks: AsyncIterable<Bytes>): AsyncGenerator<Block> {
  let block = new Block()
  for await (const chunk of chunks) {
    for (let at = block.take(chunk); at < chunk.length; at += block.take(chunk.subarray(at))) {
      yield block
      block = new Block()
    }
  }
  if (block.length > 0) yield block
}

export async function* bzip2(chunks: AsyncIterable<Bytes>, job: Job): AsyncGenerator<Bytes> {
  const out = new BitWriter()
  let crc = 0
  yield encodeText(HEADER)
  for await (const block of fillBlocks(chunks)) {
    await writeBlock(out, block, job)
    crc = streamCrc(crc, block.crc)
    yield out.drain()
  }
  out.writeMarker(END_MARKER, crc)
  out.write(7, 0) // Completes the last byte, where one is begun.
  yield out.drain()
}
