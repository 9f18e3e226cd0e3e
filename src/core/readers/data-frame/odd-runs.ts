// Among files with equally many full pieces the larger has the longer rest, so one sort by size serves every slider step.
import { firstPast } from '../../model/first-past'
import { oncePer } from '../../model/recent'
import { atOnce } from '../../model/stepwise'
import type { Input } from '../../splits/input'
import { largestFirst, longestFirst, roomFor, type Lengths } from '../../splits/longest-first'
import { Sums } from '../../splits/sums'

/** Each run costs a comparison for every piece, so files of more full pieces than this are sorted as one run. */
const MAX_FULLS_MERGED = 32

/** Files whose odd pieces are in order. A piece's length is that in `lengths`, less `cutOff`. */
export interface Run extends Lengths {
  cutOff: number
  /** The length of the run's first pieces. */
  bytesBefore(place: number): number
}

const sumsOf = oncePer(
  (lengths: Float64Array) => new Sums(lengths.length, (from, to, into) => into.set(lengths.subarray(from, to))),
)

/** The files that are longer than `min` and shorter than `max`. */
function between({ files, lengths }: Lengths, min: number, max: number, cutOff = 0): Run {
  const from = firstPast(0, files.length, (place) => lengths[place] < max)
  const to = firstPast(0, files.length, (place) => lengths[place] <= min)
  let start: number | undefined
  const bytesBefore = (place: number): number =>
    sumsOf(lengths).before(from + place) - (start ??= sumsOf(lengths).before(from)) - place * cutOff
  return { files: files.subarray(from, to), lengths: lengths.subarray(from, to), cutOff, bytesBefore }
}

const byCodec = oncePer(({ offsets, unsplittable }: Input): Record<'whole' | 'cut', Lengths> => {
  const all = largestFirst(offsets)
  function those(flag: number): Lengths {
    const files = unsplittable.includes(1 - flag) ? all.files.filter((file) => unsplittable[file] === flag) : all.files
    if (files === all.files) return all
    return {
      files,
      lengths: new Float64Array(files.length).map((_, at) => offsets[files[at] + 1] - offsets[files[at]]),
    }
  }
  return { whole: those(1), cut: those(0) }
})

/** At a million files, each slider step would otherwise leave 24 MB behind. */
const roomsOf = oncePer(({ files }: Input) => [roomFor(files.length), roomFor(files.length)])

function restsOfLargeFiles(input: Input, maxSplitBytes: number, count: number): Run {
  const { offsets, unsplittable } = input
  const [{ files, lengths }, spare] = roomsOf(input).map((room) => ({
    files: room.files.subarray(0, count),
    lengths: room.lengths.subarray(0, count),
  }))
  for (let file = 0, at = 0; at < count; file++) {
    const size = offsets[file + 1] - offsets[file]
    if (unsplittable[file] || size <= MAX_FULLS_MERGED * maxSplitBytes) continue
    files[at] = file
    lengths[at++] = size - Math.floor(size / maxSplitBytes) * maxSplitBytes
  }
  return between(atOnce(longestFirst({ files, lengths }, spare)), 0, Infinity)
}

export interface Cutting {
  maxSplitBytes: number
  /** Whether the format lets files be cut. A file's codec can still forbid it. */
  isSplittable: boolean
  /** Spark 2.4 makes a piece of an empty file that it cannot cut. */
  keepsEmpty: boolean
}

/** The files that are not cut: those that are longer than maxSplitBytes, and those that are shorter. */
export function wholeRunsOf(input: Input, { maxSplitBytes, isSplittable, keepsEmpty }: Cutting): Run[] {
  const whole = isSplittable ? byCodec(input).whole : largestFirst(input.offsets)
  const least = keepsEmpty ? -1 : 0
  return [between(whole, Math.max(least, maxSplitBytes), Infinity), between(whole, least, maxSplitBytes)]
}

/** They hold only until the next call for the same input. */
export function runsOf(input: Input, cutting: Cutting): Run[] {
  const { maxSplitBytes, isSplittable } = cutting
  const runs = wholeRunsOf(input, cutting)
  if (!isSplittable || maxSplitBytes <= 0) return runs
  const { cut } = byCodec(input)
  for (let fulls = 0; fulls < MAX_FULLS_MERGED; fulls++) {
    runs.push(between(cut, fulls * maxSplitBytes, (fulls + 1) * maxSplitBytes, fulls * maxSplitBytes))
  }
  const largeCount = between(cut, MAX_FULLS_MERGED * maxSplitBytes, Infinity).files.length
  return largeCount > 0 ? [...runs, restsOfLargeFiles(input, maxSplitBytes, largeCount)] : runs
}
