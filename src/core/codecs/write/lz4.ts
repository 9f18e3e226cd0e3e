// This encoder is written here because lz4js cannot write a block without a match, and starts matches nearer to a
// block's end than the format allows.
import type { Bytes } from '../../model/bytes/source'
import { CODEC_BUFFER_BYTES } from '../constants'
import { hadoopFramed } from './blocks'

const MIN_MATCH = 4
const FARTHEST_MATCH = 65535
/** The format wants a block's last match to start and to end this far before the block does. */
const START_MARGIN = 12
const END_MARGIN = 5
/** A length of this much or more goes on after the token. */
const LONG = 15
const HASH_BITS = 14

const growthOf = (length: number): number => Math.floor(length / 255) + 16

function packBlock(block: Bytes): Bytes {
  const words = new DataView(block.buffer, block.byteOffset, block.length)
  const lastSeen = new Int32Array(2 ** HASH_BITS)
  const packed = new Uint8Array(block.length + growthOf(block.length))
  let length = 0
  let literalStart = 0

  function continueLength(value: number): void {
    for (let rest = value - LONG; rest >= 0; rest -= 255) packed[length++] = Math.min(rest, 255)
  }

  function writeLiterals(end: number, matchCode: number): void {
    packed[length++] = (Math.min(end - literalStart, LONG) << 4) | Math.min(matchCode, LONG)
    continueLength(end - literalStart)
    for (let at = literalStart; at < end; at++) packed[length++] = block[at]
  }

  for (let at = 1; at + START_MARGIN <= block.length;) {
    const word = words.getInt32(at, true)
    const slot = Math.imul(word, 0x9e3779b1) >>> (32 - HASH_BITS)
    const distance = at - lastSeen[slot]
    lastSeen[slot] = at
    if (distance > FARTHEST_MATCH || words.getInt32(at - distance, true) !== word) {
      at++
      continue
    }
    let end = at + MIN_MATCH
    while (end < block.length - END_MARGIN && block[end] === block[end - distance]) end++
    writeLiterals(at, end - at - MIN_MATCH)
    packed[length++] = distance & 0xff
    packed[length++] = distance >> 8
    continueLength(end - at - MIN_MATCH)
    literalStart = at = end
  }
  writeLiterals(block.length, 0)
  return packed.subarray(0, length)
}

export const lz4 = hadoopFramed(CODEC_BUFFER_BYTES - growthOf(CODEC_BUFFER_BYTES), packBlock)
