import { outOfBounds, type Bits } from './bits'

const MAX_SYMBOLS = 258
export const LOOKUP_BITS = 10
/** A lookup entry is a symbol above this many bits of code length. */
export const LENGTH_BITS = 5
const LONG_CODE = -1
const LONGEST_CODE = 24

/** One canonical Huffman code. Like Hadoop's, it takes lengths that make no proper code, and fails only on use. */
export class HuffmanCode {
  /** By the next LOOKUP_BITS bits. Negative where the code is longer. */
  readonly lookup = new Int16Array(1 << LOOKUP_BITS)
  private readonly byCode = new Uint16Array(MAX_SYMBOLS)
  private readonly counts = new Uint16Array(MAX_SYMBOLS)

  build(lengths: Uint16Array): void {
    const { lookup, byCode, counts } = this
    counts.fill(0)
    for (const length of lengths) {
      if (length + 1 >= MAX_SYMBOLS) throw outOfBounds(length + 1, MAX_SYMBOLS)
      counts[length]++
    }
    lookup.fill(LONG_CODE)
    for (let length = 0, rank = 0, slot = 0; length <= LONGEST_CODE; length++) {
      for (let symbol = lengths.indexOf(length); symbol >= 0; symbol = lengths.indexOf(length, symbol + 1)) {
        byCode[rank++] = symbol
        if (length > LOOKUP_BITS) continue
        lookup.fill((symbol << LENGTH_BITS) | length, slot, (slot += 1 << (LOOKUP_BITS - length)))
      }
    }
  }

  /** Reads a code that the lookup does not hold. */
  readLong(bits: Bits, isInRun: boolean): number {
    const start = bits.at
    for (let length = 1, code = 0, rank = 0; length <= LONGEST_CODE; length++) {
      code = 2 * code + bits.take(1)
      if (code < this.counts[length]) return this.byCode[rank + code]
      code -= this.counts[length]
      rank += this.counts[length]
    }
    // No such code. Hadoop reads on until its number overflows, a long in a run and else an int, and indexes with that.
    bits.at = start
    while (bits.take(1) === 0);
    bits.at--
    if (isInRun) bits.takeInt32()
    throw outOfBounds(bits.takeInt32(), MAX_SYMBOLS)
  }
}
