import { outOfBounds, type Bits } from './bits'
import { HuffmanCode } from './huffman'

const MAX_CODES = 6
export const MAX_SELECTORS = 18_002

/** What a block's header holds: the bytes in use, the Huffman codes, and which code each group of symbols takes. */
export class Tables {
  readonly codes = Array.from({ length: MAX_CODES }, () => new HuffmanCode())
  readonly selectors = new Uint8Array(MAX_SELECTORS)
  selectorCount = 0
  readonly bytesInUse = new Uint8Array(256)
  byteCount = 0
  private readonly recentCodes = new Uint8Array(MAX_CODES)

  read(bits: Bits): void {
    const rows = bits.take(16)
    this.byteCount = 0
    for (let byte = 0; byte < 256; byte++)
      if (rows & (0x8000 >> (byte >> 4)) && bits.take(1)) this.bytesInUse[this.byteCount++] = byte

    const codeCount = bits.take(3)
    this.readSelectors(bits, codeCount)
    const lengths = Array.from({ length: codeCount }, () => {
      let length = bits.take(5)
      return new Uint16Array(this.byteCount + 2).map(() => {
        while (bits.take(1)) length += bits.take(1) ? -1 : 1
        return length
      })
    })
    lengths.forEach((ofCode, code) => this.codes[code].build(ofCode))
  }

  private readSelectors(bits: Bits, codeCount: number): void {
    const { selectors, recentCodes } = this
    const count = (this.selectorCount = bits.take(15))
    const ranks = new Uint8Array(count)
    for (let at = 0; at < count; at++) {
      let rank = 0
      while (bits.take(1)) rank++
      if (at === MAX_SELECTORS) throw outOfBounds(at, MAX_SELECTORS)
      ranks[at] = rank
    }
    if (codeCount > MAX_CODES) throw outOfBounds(MAX_CODES, MAX_CODES)
    for (let code = 0; code < codeCount; code++) recentCodes[code] = code
    for (let at = 0; at < count; at++) {
      let rank = ranks[at]
      if (rank >= MAX_CODES) throw outOfBounds(rank, MAX_CODES)
      const code = recentCodes[rank]
      for (; rank > 0; rank--) recentCodes[rank] = recentCodes[rank - 1]
      selectors[at] = recentCodes[0] = code
    }
  }
}
