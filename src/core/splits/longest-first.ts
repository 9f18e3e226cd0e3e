import { oncePer } from '../model/recent'
import { atOnce, type Stepwise } from '../model/stepwise'

/** Two passes then sort the rests of pieces of up to 16 MiB, which is where a slider step needs them sorted. */
const RADIX = 2 ** 12

/** Files, and beside each the length of one of its pieces. */
export interface Lengths {
  files: Uint32Array
  lengths: Float64Array
}

export const roomFor = (count: number): Lengths => ({ files: new Uint32Array(count), lengths: new Float64Array(count) })

export function maxOf(values: ArrayLike<number>): number {
  let max = 0
  for (let at = 0; at < values.length; at++) if (values[at] > max) max = values[at]
  return max
}

/** The mask takes the low bits, which are exact however large the length. */
const digitOf = (length: number, scale: number): number => ~(length * scale) & (RADIX - 1)

/** One pass of the sort, by the digit that counts `unit`s. */
function distribute({ files, lengths }: Lengths, into: Lengths, unit: number): void {
  const scale = 1 / unit
  const starts = new Uint32Array(RADIX + 1)
  for (let at = 0; at < files.length; at++) starts[digitOf(lengths[at], scale) + 1]++
  for (let digit = 1; digit < RADIX; digit++) starts[digit] += starts[digit - 1]
  for (let at = 0; at < files.length; at++) {
    const place = starts[digitOf(lengths[at], scale)]++
    into.files[place] = files[at]
    into.lengths[place] = lengths[at]
  }
}

/**
 * Sorts by length, keeps ties in order, and uses up what it is given. It goes digit by digit, because a slider step
 * cannot wait for a million files to be compared.
 */
export function* longestFirst(given: Lengths, spare = roomFor(given.files.length)): Stepwise<Lengths> {
  const longest = maxOf(given.lengths)
  let [from, into] = [given, spare]
  for (let unit = 1; unit <= longest; unit *= RADIX) {
    yield
    distribute(from, into, unit)
    ;[from, into] = [into, from]
  }
  return from
}

/** The files of an axis by size, given its offsets. Listings of the same files share their offsets, and so this too. */
export const largestFirst = oncePer((offsets: Float64Array): Lengths => {
  const count = offsets.length - 1
  const { files, lengths } = roomFor(count)
  for (let file = 0; file < count; file++) {
    files[file] = file
    lengths[file] = offsets[file + 1] - offsets[file]
  }
  return atOnce(longestFirst({ files, lengths }))
})
