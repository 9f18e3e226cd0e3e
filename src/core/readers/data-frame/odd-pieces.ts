import { firstPast } from '../../model/first-past'
import type { Input } from '../../splits/input'
import { runsOf, type Cutting, type Run } from './odd-runs'

const PAGE_SIZE = 128

const lengthIn = ({ lengths, cutOff }: Run, at: number): number => (at < lengths.length ? lengths[at] - cutOff : -1)

/** How many of a run's pieces come before the given one, where that is known to lie from `low` to `high`. */
function placeIn(run: Run, file: number, length: number, low = 0, high = run.files.length): number {
  const { files, lengths, cutOff } = run
  return firstPast(low, high, (at) => (length - (lengths[at] - cutOff) || files[at] - file) >= 0)
}

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0)

/** How many of the first `count` pieces each run gives. It keeps halving the widest range that is still open. */
function sharesOf(runs: Run[], count: number): number[] {
  let [lows, highs] = [runs.map(() => 0), runs.map(({ files }) => files.length)]
  for (;;) {
    let widest = 0
    for (let run = 1; run < runs.length; run++) if (highs[run] - lows[run] > highs[widest] - lows[widest]) widest = run
    if (!(lows[widest] < highs[widest])) return lows
    const middle = (lows[widest] + highs[widest]) >>> 1
    const [file, length] = [runs[widest].files[middle], lengthIn(runs[widest], middle)]
    const places = runs.map((run, nth) => placeIn(run, file, length, lows[nth], highs[nth]))
    if (sumOf(places) < count) (lows = places)[widest]++
    else highs = places
  }
}

/**
 * The pieces that are not exactly maxSplitBytes long, longest first and with ties in the order of their files. Their order
 * is a merge of a few sorted runs. It is not stored: only the page that is asked for is merged.
 */
export class OddPieces {
  private readonly runs: Run[]
  private readonly count: number
  private page = -1
  /** How far each run has come at the end of the page. */
  private cursors: number[]
  private readonly files = new Uint32Array(PAGE_SIZE)
  /** The length of all pieces before each of the page's, and before the next page. */
  private readonly sums = new Float64Array(PAGE_SIZE + 1)
  /** The length of each run's next piece, or -1 at its end. */
  private readonly heads: Float64Array

  constructor(input: Input, cutting: Cutting) {
    this.runs = runsOf(input, cutting).filter(({ files }) => files.length > 0)
    this.count = sumOf(this.runs.map(({ files }) => files.length))
    this.cursors = this.runs.map(() => 0)
    this.heads = new Float64Array(this.runs.length)
  }

  fileAt(place: number): number {
    return this.files[this.turnTo(place)]
  }

  lengthAt(place: number): number {
    const at = this.turnTo(place)
    return this.sums[at + 1] - this.sums[at]
  }

  bytesBefore(place: number): number {
    return this.sums[this.turnTo(place)]
  }

  placeOf(file: number, length: number): number {
    return sumOf(this.runs.map((run) => placeIn(run, file, length)))
  }

  countWhile(isLongEnough: (length: number) => boolean): number {
    return sumOf(this.runs.map((run) => firstPast(0, run.files.length, (at) => !isLongEnough(lengthIn(run, at)))))
  }

  /** Gives the place within its page. */
  private turnTo(place: number): number {
    const { runs, sums } = this
    const page = Math.floor(place / PAGE_SIZE)
    if (page !== this.page) {
      if (page === this.page + 1) sums[0] = sums[PAGE_SIZE]
      else {
        this.cursors = sharesOf(runs, page * PAGE_SIZE)
        sums[0] = sumOf(runs.map((run, nth) => run.bytesBefore(this.cursors[nth])))
      }
      this.merge(Math.min(PAGE_SIZE, this.count - page * PAGE_SIZE))
      this.page = page
    }
    return place % PAGE_SIZE
  }

  private merge(count: number): void {
    const { runs, cursors, heads, files, sums } = this
    for (let run = 0; run < runs.length; run++) heads[run] = lengthIn(runs[run], cursors[run])
    for (let at = 0; at < count; at++) {
      let best = 0
      let length = heads[0]
      for (let run = 1; run < heads.length; run++) {
        const head = heads[run]
        if (head < length) continue
        if (head === length && (head < 0 || this.nextFile(run) > this.nextFile(best))) continue
        best = run
        length = head
      }
      files[at] = this.nextFile(best)
      sums[at + 1] = sums[at] + length
      heads[best] = lengthIn(runs[best], ++cursors[best])
    }
  }

  private nextFile(run: number): number {
    return this.runs[run].files[this.cursors[run]]
  }
}
