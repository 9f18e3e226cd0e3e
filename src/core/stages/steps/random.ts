// The generators that Spark seeds, bit for bit. Their state is kept in halves, because BigInt is too slow for a million.

import { finish, mix } from './murmur3'

/** java.util.Random.nextInt(bound), over a generator of 31 bits. */
function bounded(next: () => number, bound: number): number {
  if ((bound & (bound - 1)) === 0) return Math.floor(next() / (2 ** 31 / bound))
  for (;;) {
    const bits = next()
    if (bits - (bits % bound) + bound <= 2 ** 31) return bits % bound
  }
}

const HALF = 2 ** 24
const [MULTIPLIER_HIGH, MULTIPLIER_LOW] = [0x5de, 0xece66d]

/** `nextInt` of a java.util.Random that is seeded with an int. */
export function javaRandom(seed: number): (bound: number) => number {
  let high = ((seed >> 24) ^ MULTIPLIER_HIGH) & (HALF - 1)
  let low = (seed ^ MULTIPLIER_LOW) & (HALF - 1)
  function next(): number {
    const product = low * MULTIPLIER_LOW + 11
    high = (high * MULTIPLIER_LOW + low * MULTIPLIER_HIGH + Math.floor(product / HALF)) % HALF
    low = product % HALF
    return high * 128 + (low >>> 17)
  }
  return (bound) => bounded(next, bound)
}

/** `nextInt` of Spark's XORShiftRandom, for a seed from 0 to 2^31 - 1. */
export function xorShiftRandom(seed: number): (bound: number) => number {
  // Scala's hash of the seed's eight bytes, which Java lays out with the highest first.
  const hashed = (start: number): number => finish(mix(mix(start, 0), reverseBytes(seed)), 8)
  let low = hashed(0x3c074a61)
  let high = hashed(low)
  function next(): number {
    high ^= (high << 21) | (low >>> 11)
    low ^= low << 21
    low ^= high >>> 3
    high ^= (high << 4) | (low >>> 28)
    low ^= low << 4
    return low & 0x7fffffff
  }
  return (bound) => bounded(next, bound)
}

function reverseBytes(word: number): number {
  return (word << 24) | ((word & 0xff00) << 8) | ((word >>> 8) & 0xff00) | (word >>> 24)
}

/** Scala's hashing.byteswap32. */
export function byteswap32(word: number): number {
  return Math.imul(reverseBytes(Math.imul(word, 0x9e3775cd)), 0x9e3775cd)
}
