import { Recent, oncePer } from '../../model/recent'
import { placesIn, runningSums, type Order } from '../../splits/groups'
import { entryAt, type Input } from '../../splits/input'
import { Splits } from '../../splits/splits'
import { zeroPieceSize } from '../../fs/file-index/errors'
import { longestFirst, type Lengths } from './longest-first'

interface Cutting {
  maxSplitBytes: number
  /** Whether the format lets files be cut. A file's codec can still forbid it. */
  isSplittable: boolean
  /** Spark 2.4 makes a piece of an empty file that it cannot cut. */
  keepsEmpty: boolean
}

/**
 * Files cut into pieces, and sorted longest first. A file has any number of full pieces, of exactly maxSplitBytes, and
 * at most one odd piece, so only the odd ones need sorting: the full ones lie among them as one run.
 */
export class Pieces implements Order {
  readonly splits: Splits
  readonly fullCount: number
  /** How many pieces are longer than maxSplitBytes: those of files that cannot be cut. */
  readonly oversizedCount: number

  private readonly firstFulls: Float64Array
  /** The odd pieces, longest first. */
  private readonly odd: Lengths
  private oddPlaces?: Uint32Array
  private oddSums?: Float64Array

  constructor(
    input: Input,
    private readonly cutting: Cutting,
  ) {
    const { maxSplitBytes, isSplittable, keepsEmpty } = cutting
    const { offsets, unsplittable, files } = input
    const sizes = new Float64Array(files.length)
    const firsts = new Float64Array(files.length + 1)
    const firstFulls = new Float64Array(files.length + 1)
    const oddLengths = new Float64Array(files.length)
    const odd = new Uint32Array(files.length)
    let [oddCount, oversizedCount] = [0, 0]
    for (let file = 0; file < files.length; file++) {
      const size = offsets[file + 1] - offsets[file]
      const isWhole = !isSplittable || unsplittable[file] === 1
      const isCounted = size > 0 || keepsEmpty
      let fulls = 0
      let hasOdd = false
      if (isCounted && isWhole) {
        hasOdd = size !== maxSplitBytes
        fulls = hasOdd ? 0 : 1
        if (size > maxSplitBytes) oversizedCount++
      } else if (isCounted && maxSplitBytes === 0) {
        throw zeroPieceSize()
      } else if (maxSplitBytes > 0) {
        fulls = Math.floor(size / maxSplitBytes)
        hasOdd = size > fulls * maxSplitBytes
      }
      if (hasOdd) {
        odd[oddCount] = file
        oddLengths[oddCount++] = size - fulls * maxSplitBytes
      }
      sizes[file] = Math.max(1, isWhole ? size : maxSplitBytes)
      firstFulls[file + 1] = firstFulls[file] + fulls
      firsts[file + 1] = firstFulls[file + 1] + oddCount
    }
    this.splits = new Splits(input, sizes, firsts)
    this.fullCount = firstFulls[files.length]
    this.oversizedCount = oversizedCount
    this.firstFulls = firstFulls
    this.odd = longestFirst({ files: odd.subarray(0, oddCount), lengths: oddLengths.subarray(0, oddCount) })
  }

  /** Visits the pieces in their order, as runs of one length. */
  forEachRun(visit: (length: number, count: number) => void): void {
    const { oversizedCount } = this
    const { lengths } = this.odd
    for (let at = 0; at < oversizedCount; at++) visit(lengths[at], 1)
    if (this.fullCount > 0) visit(this.cutting.maxSplitBytes, this.fullCount)
    for (let at = oversizedCount; at < lengths.length; at++) visit(lengths[at], 1)
  }

  rankOf(splitIndex: number): number {
    const { splits, firstFulls, oversizedCount } = this
    const file = entryAt(splits.firsts, splitIndex)
    const full = firstFulls[file] + (splitIndex - splits.firsts[file])
    if (full < firstFulls[file + 1]) return oversizedCount + full
    const place = (this.oddPlaces ??= placesIn(this.odd.files, splits.sizes.length))[file]
    return place < oversizedCount ? place : place + this.fullCount
  }

  bytesBefore(rank: number): number {
    const fulls = Math.max(0, Math.min(rank - this.oversizedCount, this.fullCount))
    this.oddSums ??= runningSums(this.odd.lengths.length, (place) => this.odd.lengths[place])
    return this.oddSums[rank - fulls] + fulls * this.cutting.maxSplitBytes
  }

  splitAt(rank: number): number {
    const { splits, firstFulls, fullCount } = this
    const full = rank - this.oversizedCount
    if (full < 0 || full >= fullCount) return splits.firsts[this.odd.files[full < 0 ? rank : rank - fullCount] + 1] - 1
    const file = entryAt(firstFulls, full)
    return splits.firsts[file] + (full - firstFulls[file])
  }
}

const latestCut = oncePer((_input: Input) => new Recent<string, Pieces>(1))

/** Cached for each input, because most sliders leave the size of a piece as it is over much of their range. */
export function piecesOf(input: Input, cutting: Cutting): Pieces {
  return latestCut(input).obtain(JSON.stringify(cutting), () => new Pieces(input, cutting))
}
