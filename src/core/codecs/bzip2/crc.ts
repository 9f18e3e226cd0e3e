/** bzip2 feeds CRC-32 the highest bit first, so a library's, which is zlib's, gives other values. */
const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0)
  return crc
})

/** The checksum of a block's expanded bytes, as a signed integer. Pass the result as `before` to add more bytes. */
export function blockCrc(bytes: Uint8Array, before = 0): number {
  let crc = ~before
  for (let at = 0; at < bytes.length; at++) crc = (crc << 8) ^ TABLE[(crc >>> 24) ^ bytes[at]]
  return ~crc
}

/** Folds one more block's checksum into the stream's, which starts at 0. */
export function streamCrc(before: number, block: number): number {
  return ((before << 1) | (before >>> 31)) ^ block
}
