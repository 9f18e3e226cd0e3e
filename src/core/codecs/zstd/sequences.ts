import { copyLiterals, copyMatch } from '../copy'
import { BackwardBits } from './bits'
import { SOURCE_SIZE, TOO_SMALL, check } from './errors'
import { baseOf, bitCountOf, fseOf, readFse, symbolOf, type Fse } from './fse'

const repeat = (value: number, times: number): number[] => Array<number>(times).fill(value)

/** A length is its code's base plus some extra bits, and each base follows on from the code before. */
function lengthCodes(min: number, extraBits: number[]): { bases: Int32Array; extraBits: Uint8Array } {
  const bases = new Int32Array(extraBits.length).fill(min)
  for (let code = 1; code < bases.length; code++) bases[code] = bases[code - 1] + (1 << extraBits[code - 1])
  return { bases, extraBits: Uint8Array.from(extraBits) }
}

// The numbers below are those of RFC 8878.
const LITERAL = lengthCodes(0, [...repeat(0, 16), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16])
const MATCH = lengthCodes(3, [...repeat(0, 32), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16])

/** Literal lengths, offsets and match lengths, in the order of their tables. */
const FIELDS = [
  {
    symbols: 36,
    maxLog: 9,
    predefined: fseOf(6, [4, 3, ...repeat(2, 11), 1, 1, 1, ...repeat(2, 9), 3, 2, ...repeat(1, 5), ...repeat(-1, 4)]),
  },
  { symbols: 32, maxLog: 8, predefined: fseOf(5, [...repeat(1, 6), 2, 2, 2, ...repeat(1, 15), ...repeat(-1, 5)]) },
  { symbols: 53, maxLog: 9, predefined: fseOf(6, [1, 4, 3, ...repeat(2, 6), ...repeat(1, 37), ...repeat(-1, 7)]) },
]
const MODES = { predefined: 0, oneSymbol: 1, described: 2 }

/** The second part of each block of a frame: how literals and matches take turns. */
export class Sequences {
  private readonly tables: Fse[] = []
  private recentOffsets = [1, 4, 8]

  constructor(private readonly view: DataView) {}

  /** Expands the block into `output` from `from`, and returns where it ends there. It may not go beyond `max`. */
  run(start: number, end: number, literals: Uint8Array, output: Uint8Array, from: number, max: number): number {
    const { view } = this
    const first = view.getUint8(start)
    const at = start + (first < 128 ? 1 : first < 255 ? 2 : 3)
    check(at <= end, SOURCE_SIZE)
    const count =
      first < 128 ? first : first < 255 ? view.getUint16(start) - 0x8000 : view.getUint16(start + 1, true) + 0x7f00

    let [to, used] = [from, 0]
    if (count === 0) check(at === end)
    else {
      const bits = new BackwardBits(view, this.readTables(at, end), end)
      ;[to, used] = this.follow(count, bits, literals, output, from, max)
      check(bits.at === bits.first)
    }
    check(to + literals.length - used <= max, TOO_SMALL)
    output.set(literals.subarray(used), to)
    return to + literals.length - used
  }

  private readTables(start: number, end: number): number {
    const { view, tables } = this
    check(start < end, SOURCE_SIZE)
    const modes = view.getUint8(start)
    check((modes & 3) === 0)
    let at = start + 1
    FIELDS.forEach(({ symbols, maxLog, predefined }, field) => {
      const mode = (modes >> (6 - 2 * field)) & 3
      if (mode === MODES.predefined) tables[field] = predefined
      else if (mode === MODES.described) [tables[field], at] = readFse(view, at, end, maxLog, symbols)
      else if (mode === MODES.oneSymbol) {
        check(at < end && view.getUint8(at) < symbols)
        tables[field] = { log: 0, entries: Int32Array.of(view.getUint8(at++)) }
      } else check(tables[field])
    })
    return at
  }

  private follow(
    count: number,
    bits: BackwardBits,
    literals: Uint8Array,
    output: Uint8Array,
    from: number,
    max: number,
  ): [to: number, used: number] {
    const [literalStates, offsetStates, matchStates] = this.tables.map(({ entries }) => entries)
    let [literalEntry, offsetEntry, matchEntry] = this.tables.map(({ log, entries }) => entries[bits.take(log)])
    let [latest, second, third] = this.recentOffsets
    let to = from
    let used = 0

    for (let left = count; left > 0; left--) {
      check(bits.at >= bits.first)
      const offsetCode = symbolOf(offsetEntry)
      // No window is long enough for a code above 27, so it is enough that those give something too far.
      const value =
        offsetCode > 24
          ? (1 << Math.min(offsetCode, 29)) + ((bits.take(offsetCode - 16) & 0x1fff) << 16) + bits.take(16)
          : (1 << offsetCode) + bits.take(offsetCode)
      const matchLength = MATCH.bases[symbolOf(matchEntry)] + bits.take(MATCH.extraBits[symbolOf(matchEntry)])
      const literalLength = LITERAL.bases[symbolOf(literalEntry)] + bits.take(LITERAL.extraBits[symbolOf(literalEntry)])
      if (left > 1) {
        literalEntry = literalStates[baseOf(literalEntry) + bits.take(bitCountOf(literalEntry))]
        matchEntry = matchStates[baseOf(matchEntry) + bits.take(bitCountOf(matchEntry))]
        offsetEntry = offsetStates[baseOf(offsetEntry) + bits.take(bitCountOf(offsetEntry))]
      }

      // The values 1 to 3 name a recent offset, and the next one along where there are no literals.
      const recent = literalLength === 0 ? value + 1 : value
      if (recent > 1) {
        const offset = value > 3 ? value - 3 : recent === 2 ? second : recent === 3 ? third : latest - 1
        if (recent > 2) third = second
        second = latest
        latest = offset
      }

      check(to + literalLength + matchLength <= max, TOO_SMALL)
      check(used + literalLength <= literals.length && latest > 0 && latest <= to + literalLength)
      copyLiterals(literals, used, output, to, literalLength)
      used += literalLength
      to += literalLength
      copyMatch(output, to, latest, matchLength)
      to += matchLength
    }
    this.recentOffsets = [latest, second, third]
    return [to, used]
  }
}
