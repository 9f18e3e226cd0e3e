// zlib's CRC-32, computed four bytes at a time. For 1 GiB in Chromium it takes 390 ms of CPU time, and npm's crc-32 takes
// 1,060 ms. The difference is a fifth of the 3,320 ms that a download of that size takes.

/** Row n holds what each byte adds to the checksum when n more bytes follow it. */
const TABLE = new Int32Array(16 * 256)
for (let byte = 0; byte < 256; byte++) {
  let crc = byte
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  TABLE[byte] = crc
}
for (let at = 256; at < TABLE.length; at++) TABLE[at] = (TABLE[at - 256] >>> 8) ^ TABLE[TABLE[at - 256] & 255]

function shareOf(word: number, following: number): number {
  const row = following * 256
  return (
    TABLE[row + 768 + (word & 255)] ^
    TABLE[row + 512 + ((word >>> 8) & 255)] ^
    TABLE[row + 256 + ((word >>> 16) & 255)] ^
    TABLE[row + (word >>> 24)]
  )
}

function byTable(bytes: Uint8Array, register: number): number {
  const { length } = bytes
  const words = new DataView(bytes.buffer, bytes.byteOffset, length)
  let crc = register
  let at = 0
  for (; at + 16 <= length; at += 16) {
    // Only the last term waits for the step before.
    crc =
      shareOf(words.getInt32(at + 12, true), 0) ^
      shareOf(words.getInt32(at + 8, true), 4) ^
      shareOf(words.getInt32(at + 4, true), 8) ^
      shareOf(words.getInt32(at, true) ^ crc, 12)
  }
  for (; at < length; at++) crc = (crc >>> 8) ^ TABLE[(crc ^ bytes[at]) & 255]
  return crc
}

/** x^3006 + x^2866 + x^2215 + 1 is a multiple of the CRC's polynomial, and so is its eighth power, which counts in bytes. */
export const DEGREE = 3006
/** Small enough for the scratch to stay in the processor's cache. */
export const MAX_DIVIDED_BYTES = 2 ** 17
const SCRATCH = new Uint8Array(MAX_DIVIDED_BYTES + DEGREE)
const CARRIES = new DataView(SCRATCH.buffer)

/** A word, with what the division has carried to it. */
const carried = (words: DataView, at: number): number =>
  words.getInt32(at, true) ^
  CARRIES.getInt32(at, true) ^
  CARRIES.getInt32((at + 2215) | 0, true) ^
  CARRIES.getInt32((at + 2866) | 0, true)

function carry(words: DataView, from: number, to: number, ahead: number): void {
  for (let at = from; at < to; at = (at + 8) | 0) {
    const first = carried(words, at)
    const second = carried(words, (at + 4) | 0)
    CARRIES.setInt32((at + ahead) | 0, first, true)
    CARRIES.setInt32((at + ahead + 4) | 0, second, true)
  }
}

/** Divides by that multiple, at three XORs a word. What remains is about DEGREE bytes with the same checksum. */
function remainderOf(bytes: Uint8Array, register: number): Uint8Array {
  const { length } = bytes
  const quotientBytes = Math.floor((length - DEGREE) / 8) * 8
  const words = new DataView(bytes.buffer, bytes.byteOffset, length)
  SCRATCH.fill(0, 0, DEGREE).fill(0, DEGREE + quotientBytes, DEGREE + length)
  CARRIES.setInt32(0, register, true)
  carry(words, 0, quotientBytes, DEGREE)
  carry(words, quotientBytes, length, 0)
  return SCRATCH.subarray(quotientBytes, length)
}

/** Signed. Pass the result as `before` to add more bytes. */
export function crc32(bytes: Uint8Array, before: number): number {
  let [register, at] = [~before, 0]
  while (bytes.length - at > 2 * DEGREE) {
    const length = Math.min(MAX_DIVIDED_BYTES, Math.floor((bytes.length - at) / 8) * 8)
    register = byTable(remainderOf(bytes.subarray(at, (at += length)), register), 0)
  }
  return ~byTable(bytes.subarray(at), register)
}
