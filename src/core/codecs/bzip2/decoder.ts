// Mirrors Hadoop's CBZip2InputStream. A library such as seek-bzip will not do: on a damaged block Spark's exception and
// the records before it come from this class's own checks and leftover memory, and Hadoop also writes randomised blocks.
import type { Bytes } from '../../model/bytes/source'
import { DamageError, type Damage } from '../damage'
import { Bits, endOfStream, outOfBounds } from './bits'
import { blockCrc } from './crc'
import { LENGTH_BITS, LOOKUP_BITS } from './huffman'
import { derandomise } from './randomised'
import { RunExpander } from './runs'
import { MAX_SELECTORS, Tables } from './tables'
import { scratchFor, walk, walkInterleaved, type Links } from './walk'

/** Hadoop allows this much whatever size the file's header names, because a later split never sees the header. */
const MAX_BLOCK_BYTES = 900_000
const GROUP_SYMBOLS = 50
/** Symbols up to this one are the binary digits of a run's length. */
const RUN_B = 1
/** A block that expands beyond this is kept with its runs packed. */
const MAX_EXPANDED_BYTES = 2 * 2 ** 20

export interface Block {
  /** For a RunExpander where `isPacked`, and else the expanded bytes. */
  bytes: Bytes
  isPacked: boolean
  expandedSize: number
  /** Where the block ends, in bits from the start of the decoder's input. */
  endBit: number
  crcMatches: boolean
  /** How much of the decoder's memory the block overwrote. */
  footprint: { bytes: number; selectors: number }
}

/** An error as plain data, which can come from another thread. */
export interface BlockFailure {
  javaClass: string
  message: string
  damage: Damage
}

/**
 * Decodes a block at a time. Its memory is not cleared in between, and nor is Hadoop's: what a damaged block turns
 * into can depend on the blocks before it.
 */
export class BlockDecoder {
  private readonly tables = new Tables()
  /** The last column of the sorted rotations. */
  private readonly column = new Uint8Array(MAX_BLOCK_BYTES)
  private readonly counts = new Int32Array(256)
  private readonly links: Links = new Int32Array(MAX_BLOCK_BYTES)
  private linkCount = 0
  private readonly scratch = scratchFor(MAX_BLOCK_BYTES)
  private readonly expanded = new Uint8Array(MAX_EXPANDED_BYTES)

  /** `startBit` is just after the block's marker. */
  decode(padded: Uint8Array, startBit: number): Block | BlockFailure {
    try {
      return this.block(new Bits(padded, startBit))
    } catch (error) {
      if (!(error instanceof DamageError)) throw error
      return { javaClass: error.javaClass, message: error.message, damage: error.reason }
    }
  }

  private block(bits: Bits): Block {
    const storedCrc = bits.takeInt32()
    const isRandomised = bits.take(1) === 1
    const origin = bits.take(24)
    this.tables.read(bits)
    const length = this.readColumn(bits)
    const packed = this.unsort(length, origin)
    if (isRandomised) derandomise(packed)

    const runs = new RunExpander(packed)
    let [crc, expandedSize] = [0, 0]
    for (let piece; (piece = runs.next(this.expanded)).length > 0; expandedSize += piece.length)
      crc = blockCrc(piece, crc)
    const isPacked = expandedSize > MAX_EXPANDED_BYTES
    return {
      bytes: isPacked ? packed : this.expanded.slice(0, expandedSize),
      isPacked,
      expandedSize,
      endBit: bits.at,
      crcMatches: crc === storedCrc,
      footprint: { bytes: length, selectors: this.tables.selectorCount },
    }
  }

  /** Undoes the Huffman, run-length and move-to-front steps in one loop, and returns the column's length. */
  private readColumn(bits: Bits): number {
    const { column, counts } = this
    const { codes, selectors, bytesInUse, byteCount } = this.tables
    const { view, end } = bits
    const recent = bytesInUse.slice()
    const endOfBlock = byteCount + 1
    counts.fill(0)
    let at = bits.at
    let length = 0
    let run = 0
    let digit = 1

    for (let group = 0; group < MAX_SELECTORS; group++) {
      const code = codes[selectors[group]]
      const { lookup } = code
      for (let left = GROUP_SYMBOLS; left > 0; left--) {
        const entry = lookup[(view.getInt32(at >>> 3) << (at & 7)) >>> (32 - LOOKUP_BITS)]
        let symbol = entry >> LENGTH_BITS
        if (entry >= 0) at += entry & ((1 << LENGTH_BITS) - 1)
        else {
          bits.at = at
          symbol = code.readLong(bits, digit !== 1)
          at = bits.at
        }
        if (at > end) throw endOfStream()

        if (symbol <= RUN_B && (symbol !== endOfBlock || digit !== 1)) {
          run = (run + (digit << symbol)) | 0
          digit <<= 1
          continue
        }
        if (digit !== 1) {
          const byte = recent[0]
          if (run > MAX_BLOCK_BYTES - length) throw outOfBounds(MAX_BLOCK_BYTES, MAX_BLOCK_BYTES)
          counts[byte] += run
          if (run > 16) column.fill(byte, length, (length += run))
          else for (; run > 0; run--) column[length++] = byte
          run = 0
          digit = 1
        }
        if (symbol === endOfBlock) {
          bits.at = at
          return length
        }
        if (length === MAX_BLOCK_BYTES) throw new DamageError('IOException', 'block overrun')
        let rank = symbol - 1
        const byte = recent[rank]
        if (rank > 24) recent.copyWithin(1, 0, rank)
        else for (; rank > 0; rank--) recent[rank] = recent[rank - 1]
        column[length++] = recent[0] = byte
        counts[byte]++
      }
    }
    throw outOfBounds(MAX_SELECTORS, MAX_SELECTORS)
  }

  /** Puts the column's bytes back in the order of the text. */
  private unsort(length: number, origin: number): Bytes {
    const { column, counts, links } = this
    if (length > this.linkCount) links.fill(0, 0, (this.linkCount = length))
    const { linkCount } = this
    let total = 0
    for (let byte = 0; byte < 256; byte++) {
      const count = counts[byte]
      counts[byte] = total
      total += count
    }
    for (let row = 0; row < length; row++) {
      const byte = column[row]
      const from = counts[byte]++
      // Only a run whose length overflowed can do this.
      if (from < 0 || from >= linkCount) throw outOfBounds(from, linkCount)
      links[from] = (row << 8) | byte
    }
    if (origin >= linkCount) throw new DamageError('IOException', 'stream corrupted')

    const packed = new Uint8Array(length + 1)
    if (origin < length && total === length) walkInterleaved(links, length, origin, packed, this.scratch)
    else {
      // The walk will follow links left by an earlier block, and they must yield what the column holds now.
      for (let row = 0; row < linkCount; row++) links[row] = (links[row] & ~0xff) | column[links[row] >> 8]
      walk(links, origin, packed)
    }
    return packed
  }
}
