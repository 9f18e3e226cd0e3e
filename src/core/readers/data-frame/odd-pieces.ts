import { oncePer } from '../../model/recent'
import type { Input } from '../../splits/input'
import { largestFirst, longestFirst, type Lengths } from '../../splits/longest-first'

/** Each run costs a comparison for every piece, so files of more full pieces than this are sorted as one run. */
const MAX_FULLS_MERGED = 8
const PAGE_SIZE = 128

/** Files whose odd pieces are in order. A piece's length is that in `lengths`, less `cutOff`. */
interface Run extends Lengths {
  cutOff: number
}

/** The first place below `count` at which `isPast` holds. From there on it must always hold. */
function firstPast(count: number, isPast: (place: number) => boolean): number {
  let [low, high] = [0, count]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (isPast(middle)) high = middle
    else low = middle + 1
  }
  return low
}

/** The files that are longer than `min` and shorter than `max`. */
function between({ files, lengths }: Lengths, min: number, max: number, cutOff = 0): Run {
  const from = firstPast(files.length, (place) => lengths[place] < max)
  const to = firstPast(files.length, (place) => lengths[place] <= min)
  return { files: files.subarray(from, to), lengths: lengths.subarray(from, to), cutOff }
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

function restsOfLargeFiles({ offsets, unsplittable }: Input, maxSplitBytes: number, count: number): Run {
  const [files, lengths] = [new Uint32Array(count), new Float64Array(count)]
  for (let file = 0, at = 0; at < count; file++) {
    const size = offsets[file + 1] - offsets[file]
    if (unsplittable[file] || size <= MAX_FULLS_MERGED * maxSplitBytes) continue
    files[at] = file
    lengths[at++] = size - Math.floor(size / maxSplitBytes) * maxSplitBytes
  }
  return between(longestFirst({ files, lengths }), 0, Infinity)
}

export interface Cutting {
  maxSplitBytes: number
  /** Whether the format lets files be cut. A file's codec can still forbid it. */
  isSplittable: boolean
  /** Spark 2.4 makes a piece of an empty file that it cannot cut. */
  keepsEmpty: boolean
}

/** The first run has the pieces that are longer than maxSplitBytes. */
function runsOf(input: Input, { maxSplitBytes, isSplittable, keepsEmpty }: Cutting): Run[] {
  const { whole, cut } = isSplittable ? byCodec(input) : { whole: largestFirst(input.offsets), cut: undefined }
  const least = keepsEmpty ? -1 : 0
  const runs = [between(whole, Math.max(least, maxSplitBytes), Infinity), between(whole, least, maxSplitBytes)]
  if (!cut || maxSplitBytes <= 0) return runs
  for (let fulls = 0; fulls < MAX_FULLS_MERGED; fulls++) {
    runs.push(between(cut, fulls * maxSplitBytes, (fulls + 1) * maxSplitBytes, fulls * maxSplitBytes))
  }
  const largeCount = between(cut, MAX_FULLS_MERGED * maxSplitBytes, Infinity).files.length
  return [...runs, restsOfLargeFiles(input, maxSplitBytes, largeCount)]
}

/**
 * The pieces that are not exactly maxSplitBytes long, longest first and with ties in the order of their files. Among
 * files with equally many full pieces the larger has the longer rest, so one sort by size serves every slider step, which
 * only merges a few runs of it. The merged order is not stored: any page of it is merged again from where it began.
 */
export class OddPieces {
  readonly count: number
  /** How many are longer than maxSplitBytes: those of files that cannot be cut. */
  readonly oversizedCount: number

  private readonly runs: Run[]
  /** For each page that has been reached, how far each run had come, and the length of all earlier pieces. */
  private readonly starts: Uint32Array
  private readonly sums: Float64Array
  private reached = 0
  private page = -1
  private readonly files = new Uint32Array(PAGE_SIZE)
  private readonly lengths = new Float64Array(PAGE_SIZE)
  /** The length of each run's next piece, or -1 at its end. */
  private readonly heads: Float64Array

  constructor(input: Input, cutting: Cutting) {
    const runs = runsOf(input, cutting)
    this.oversizedCount = runs[0].files.length
    this.runs = runs.filter(({ files }) => files.length > 0)
    this.count = runs.reduce((sum, { files }) => sum + files.length, 0)
    this.sums = new Float64Array(Math.floor(this.count / PAGE_SIZE) + 2)
    this.starts = new Uint32Array(this.sums.length * this.runs.length)
    this.heads = new Float64Array(this.runs.length)
  }

  fileAt(place: number): number {
    this.turnTo(Math.floor(place / PAGE_SIZE))
    return this.files[place % PAGE_SIZE]
  }

  placeOf(file: number, length: number): number {
    let place = 0
    for (const { files, lengths, cutOff } of this.runs) {
      place += firstPast(files.length, (at) => (length - (lengths[at] - cutOff) || files[at] - file) >= 0)
    }
    return place
  }

  bytesBefore(place: number): number {
    const page = Math.floor(place / PAGE_SIZE)
    this.turnTo(page)
    let sum = this.sums[page]
    for (let at = 0; at < place % PAGE_SIZE; at++) sum += this.lengths[at]
    return sum
  }

  /** Gives the lengths from `from` to just before `to`, some at a time. */
  forEachPage(from: number, to: number, visit: (lengths: Float64Array, from: number, to: number) => void): void {
    for (let page = Math.floor(from / PAGE_SIZE); page * PAGE_SIZE < to; page++) {
      this.turnTo(page)
      visit(this.lengths, Math.max(0, from - page * PAGE_SIZE), Math.min(PAGE_SIZE, to - page * PAGE_SIZE))
    }
  }

  private turnTo(page: number): void {
    while (this.reached < page) this.merge(this.reached)
    if (this.page !== page) this.merge(page)
  }

  private merge(page: number): void {
    const { runs, starts, heads, files, lengths } = this
    // The next page's starts serve as the cursors, and so are right when this page is full.
    const cursors = (page + 1) * runs.length
    starts.copyWithin(cursors, cursors - runs.length, cursors)
    for (let run = 0; run < runs.length; run++) heads[run] = lengthIn(runs[run], starts[cursors + run])
    let sum = this.sums[page]
    for (let at = 0, end = Math.min(PAGE_SIZE, this.count - page * PAGE_SIZE); at < end; at++) {
      let best = 0
      let length = heads[0]
      for (let run = 1; run < heads.length; run++) {
        const head = heads[run]
        if (head < length) continue
        if (head === length && (head < 0 || this.nextFile(run, cursors) > this.nextFile(best, cursors))) continue
        best = run
        length = head
      }
      files[at] = this.nextFile(best, cursors)
      sum += lengths[at] = length
      heads[best] = lengthIn(runs[best], ++starts[cursors + best])
    }
    this.sums[page + 1] = sum
    this.page = page
    this.reached = Math.max(this.reached, page + 1)
  }

  private nextFile(run: number, cursors: number): number {
    return this.runs[run].files[this.starts[cursors + run]]
  }
}

const lengthIn = ({ lengths, cutOff }: Run, at: number): number => (at < lengths.length ? lengths[at] - cutOff : -1)
