import { concatBytes } from '../../model/bytes/source'

const PRIME_1 = 0x9e3779b185ebca87n
const PRIME_2 = 0xc2b2ae3d27d4eb4fn
const PRIME_3 = 0x165667b19e3779f9n
const PRIME_4 = 0x85ebca77c2b2ae63n
const PRIME_5 = 0x27d4eb2f165667c5n
const STRIPE_BYTES = 32

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value)
const rotate = (value: bigint, bits: bigint): bigint => wrap((value << bits) | (wrap(value) >> (64n - bits)))

/** The inner loop. It spells out each wrap, which lets the engine keep the numbers in registers. */
function round(lane: bigint, input: bigint): bigint {
  const sum = BigInt.asUintN(64, lane + input * PRIME_2)
  return BigInt.asUintN(64, (BigInt.asUintN(64, sum << 31n) | (sum >> 33n)) * PRIME_1)
}

/** XXH64 with seed 0, whose low half is a zstd frame's checksum. The browser has none, and xxhash-wasm is WebAssembly. */
export class XxHash {
  private readonly lanes = BigUint64Array.of(PRIME_1 + PRIME_2, PRIME_2, 0n, -PRIME_1)
  private rest = new Uint8Array()
  private length = 0

  add(bytes: Uint8Array): void {
    const { lanes } = this
    const joined = concatBytes([this.rest, bytes])
    const words = new BigUint64Array(joined.buffer, 0, 4 * Math.floor(joined.length / STRIPE_BYTES))
    for (let at = 0; at < words.length; at++) lanes[at & 3] = round(lanes[at & 3], words[at])
    this.rest = joined.slice(words.byteLength)
    this.length += bytes.length
  }

  lowHalf(): number {
    const { lanes, rest, length } = this
    let hash = PRIME_5
    if (length >= STRIPE_BYTES) {
      hash = rotate(lanes[0], 1n) + rotate(lanes[1], 7n) + rotate(lanes[2], 12n) + rotate(lanes[3], 18n)
      for (const lane of lanes) hash = (hash ^ round(0n, lane)) * PRIME_1 + PRIME_4
    }
    hash += BigInt(length)
    const view = new DataView(rest.buffer)
    let at = 0
    for (; at + 8 <= rest.length; at += 8)
      hash = rotate(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * PRIME_1 + PRIME_4
    for (; at + 4 <= rest.length; at += 4)
      hash = rotate(hash ^ (BigInt(view.getUint32(at, true)) * PRIME_1), 23n) * PRIME_2 + PRIME_3
    for (; at < rest.length; at++) hash = rotate(hash ^ (BigInt(rest[at]) * PRIME_5), 11n) * PRIME_1
    hash = wrap(hash)
    hash = wrap((hash ^ (hash >> 33n)) * PRIME_2)
    hash = wrap((hash ^ (hash >> 29n)) * PRIME_3)
    return Number(BigInt.asUintN(32, hash ^ (hash >> 32n)))
  }
}
