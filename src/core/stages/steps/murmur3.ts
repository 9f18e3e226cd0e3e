// Spark's Murmur3_x86_32. It mixes each of the last bytes as a word of its own, so no library gives its hashes.

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits))

export function mix(hash: number, word: number): number {
  const scrambled = Math.imul(rotate(Math.imul(word, 0xcc9e2d51), 15), 0x1b873593)
  return (Math.imul(rotate(hash ^ scrambled, 13), 5) + 0xe6546b64) | 0
}

export function finish(mixed: number, length: number): number {
  let hash = mixed ^ length
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return hash ^ (hash >>> 16)
}

export function hashBytes(bytes: Uint8Array, seed: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  let [hash, at] = [seed, 0]
  for (; at + 4 <= bytes.length; at += 4) hash = mix(hash, view.getInt32(at, true))
  for (; at < bytes.length; at++) hash = mix(hash, view.getInt8(at))
  return finish(hash, bytes.length)
}
