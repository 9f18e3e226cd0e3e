/** bzip2 may change its table after this many symbols. */
export const GROUP_SIZE = 50

const LONGEST_CODE = 17
const REFINEMENTS = 3
/** The numbers of symbols past which the bzip2 program takes one more table. The format wants at least two. */
const TABLE_THRESHOLDS = [0, 0, 200, 600, 1200, 2400]

/** Every symbol gets a code, used or not, because the format has no way to leave one out. */
function codeLengths(counts: Int32Array): Uint8Array {
  const lengths = new Uint8Array(counts.length)
  const trees = Array.from(counts, (count, symbol) => ({ weight: Math.max(count, 1), symbols: [symbol] }))
  trees.sort((a, b) => b.weight - a.weight)
  while (trees.length > 1) {
    const [a, b] = trees.splice(-2)
    const joined = { weight: a.weight + b.weight, symbols: a.symbols.concat(b.symbols) }
    for (const symbol of joined.symbols) lengths[symbol]++
    trees.splice(trees.findLastIndex(({ weight }) => weight > joined.weight) + 1, 0, joined)
  }
  return Math.max(...lengths) <= LONGEST_CODE ? lengths : codeLengths(counts.map((count) => count >> 1))
}

/** Canonical codes: shorter ones first, and then in the order of their symbols. */
export function codesOf(lengths: Uint8Array): Int32Array {
  const codes = new Int32Array(lengths.length)
  for (let length = 1, code = 0; length <= LONGEST_CODE; length++, code *= 2) {
    for (let symbol = 0; symbol < lengths.length; symbol++) if (lengths[symbol] === length) codes[symbol] = code++
  }
  return codes
}

function costOf(symbols: Uint16Array, group: number, lengths: Uint8Array): number {
  const end = Math.min((group + 1) * GROUP_SIZE, symbols.length)
  let bits = 0
  for (let at = group * GROUP_SIZE; at < end; at++) bits += lengths[symbols[at]]
  return bits
}

/** The code lengths of each table, and the table that each group of symbols uses. */
export function chooseTables(
  symbols: Uint16Array,
  alphabetSize: number,
): { tables: Uint8Array[]; selectors: Uint8Array } {
  const tableCount = TABLE_THRESHOLDS.filter((threshold) => symbols.length >= threshold).length
  const selectors = new Uint8Array(Math.ceil(symbols.length / GROUP_SIZE))

  function fitTables(): Uint8Array[] {
    const counts = Array.from({ length: tableCount }, () => new Int32Array(alphabetSize))
    selectors.forEach((table, group) => {
      const end = Math.min((group + 1) * GROUP_SIZE, symbols.length)
      for (let at = group * GROUP_SIZE; at < end; at++) counts[table][symbols[at]]++
    })
    return counts.map(codeLengths)
  }

  // To begin with, groups share a table with those that one table for all would code about as briefly.
  let tables = fitTables()
  const costs = Array.from(selectors, (_, group) => costOf(symbols, group, tables[0]))
  const cheapestFirst = [...costs.keys()].sort((a, b) => costs[a] - costs[b])
  cheapestFirst.forEach((group, rank) => (selectors[group] = Math.floor((rank * tableCount) / selectors.length)))
  for (let round = 0; round < REFINEMENTS; round++) {
    tables = fitTables()
    for (let group = 0; group < selectors.length; group++) {
      for (let table = 0, minBits = Infinity; table < tableCount; table++) {
        const bits = costOf(symbols, group, tables[table])
        if (bits >= minBits) continue
        minBits = bits
        selectors[group] = table
      }
    }
  }
  return { tables, selectors }
}
