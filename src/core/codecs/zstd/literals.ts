import { littleEndian } from '../cursor'
import { BackwardBits, bitsAt, highBit } from './bits'
import { TOO_SMALL, check } from './errors'
import { baseOf, bitCountOf, readFse, symbolOf } from './fse'

const TYPES = { raw: 0, repeated: 1, coded: 2, sameCode: 3 }
const LONGEST_CODE = 12

/** By the next `log` bits: a symbol above four bits of code length. */
interface Huffman {
  log: number
  entries: Uint16Array
}

/** Two states take turns on one stream, until it runs out. */
function codedWeights(view: DataView, start: number, end: number): number[] {
  const [{ log, entries }, after] = readFse(view, start, end, 6, 256)
  const bits = new BackwardBits(view, after, end)
  const states = [bits.take(log), bits.take(log)]
  check(bits.at >= bits.first)
  const weights: number[] = []
  for (let turn = 0; ; turn ^= 1) {
    const entry = entries[states[turn]]
    check(weights.push(symbolOf(entry)) < 255)
    states[turn] = baseOf(entry) + bits.take(bitCountOf(entry))
    if (bits.at < bits.first) return [...weights, symbolOf(entries[states[turn ^ 1]])]
  }
}

function readHuffman(view: DataView, start: number, end: number): [Huffman, number] {
  const header = view.getUint8(start)
  const after = start + 1 + (header < 128 ? header : Math.ceil((header - 127) / 2))
  check(after <= end)
  const weights =
    header < 128
      ? codedWeights(view, start + 1, after)
      : Array.from({ length: header - 127 }, (_, at) => bitsAt(view, 8 * (start + 1) + 4 * (at ^ 1), 4))

  // The last symbol's weight is whatever brings the sum to a power of two.
  const sum = weights.reduce((sum, weight) => sum + (weight && 2 ** (weight - 1)), 0)
  check(sum > 0 && sum < 2 ** LONGEST_CODE)
  const log = highBit(sum) + 1
  const rest = (1 << log) - sum
  weights.push(highBit(rest) + 1)
  check((rest & (rest - 1)) === 0 && weights.includes(1))

  const entries = new Uint16Array(1 << log)
  for (let weight = 1, slot = 0; weight <= log; weight++)
    for (let symbol = weights.indexOf(weight); symbol >= 0; symbol = weights.indexOf(weight, symbol + 1))
      entries.fill((symbol << 4) | (log + 1 - weight), slot, (slot += 1 << (weight - 1)))
  return [{ log, entries }, after]
}

/** Returns how many bits of the stream are left, which is none in a sound one. */
function decodeStream({ log, entries }: Huffman, bits: BackwardBits, into: Uint8Array): number {
  const { view } = bits
  let { at } = bits
  for (let to = 0; to < into.length; to++) {
    check(at >= log)
    const entry = entries[bitsAt(view, at - log, log)]
    into[to] = entry >> 4
    at -= entry & 15
  }
  return at - bits.first
}

/** The first part of each block of a frame: the bytes that no match supplies. */
export class Literals {
  private huffman?: Huffman

  constructor(
    private readonly block: Uint8Array,
    private readonly view: DataView,
    private readonly buffer: Uint8Array,
  ) {}

  /** Returns them with the offset after them. `room` is how much the frame may still expand to. */
  read(start: number, end: number, maxBytes: number, room: number): [Uint8Array, number] {
    const { block, buffer } = this
    check(end - start >= 2)
    const [type, layout] = [block[start] & 3, (block[start] >> 2) & 3]
    if (type === TYPES.raw || type === TYPES.repeated) {
      const at = start + [1, 2, 1, 3][layout]
      const size = littleEndian(block.subarray(start, at)) >> (layout & 1 ? 4 : 3)
      const after = at + (type === TYPES.raw ? size : 1)
      check(size <= maxBytes)
      check(size <= room, TOO_SMALL)
      check(after <= end)
      return [type === TYPES.raw ? block.subarray(at, after) : buffer.subarray(0, size).fill(block[at]), after]
    }

    check(type === TYPES.coded || this.huffman, 'Dictionary is corrupted')
    let at = start + [3, 3, 4, 5][layout]
    const sizes = Math.floor(littleEndian(block.subarray(start, at)) / 16)
    const field = 2 ** [10, 10, 14, 18][layout]
    const [size, after] = [sizes % field, at + Math.floor(sizes / field)]
    check(end - start >= 5 && size <= maxBytes)
    check(layout === 0 || size >= 6, "Header of Literals' block doesn't respect format specification")
    check(after <= end)
    check(size <= room, TOO_SMALL)
    if (type === TYPES.coded) [this.huffman, at] = readHuffman(this.view, at, after)
    const literals = buffer.subarray(0, size)
    if (layout === 0) check(decodeStream(this.huffman!, new BackwardBits(this.view, at, after), literals) === 0)
    else this.readFourStreams(this.huffman!, at, after, literals)
    return [literals, after]
  }

  private readFourStreams(huffman: Huffman, start: number, end: number, literals: Uint8Array): void {
    const { view } = this
    const edges = [start + 6]
    for (let nth = 0; nth < 3; nth++) edges.push(edges[nth] + view.getUint16(start + 2 * nth, true))
    check(edges[3] < end)
    edges.push(end)
    const share = Math.ceil(literals.length / 4)
    // libzstd's fast loop, which takes all but tiny streams, does not check that a stream ends where it should.
    const isLax = huffman.log < LONGEST_CODE && edges.every((edge, nth) => nth === 0 || edge - edges[nth - 1] >= 8)
    for (let nth = 0; nth < 4; nth++) {
      const bits = new BackwardBits(view, edges[nth], edges[nth + 1])
      const left = decodeStream(huffman, bits, literals.subarray(nth * share, (nth + 1) * share))
      check(left === 0 || (isLax && left >= -64))
    }
  }
}
