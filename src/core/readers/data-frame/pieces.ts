import { Recent, oncePer } from '../../model/recent'
import type { Order } from '../../splits/groups'
import type { Input } from '../../splits/input'
import { Splits } from '../../splits/splits'
import { Sums } from '../../splits/sums'
import { zeroPieceSize } from '../../fs/file-index/errors'
import { OddPieces } from './odd-pieces'
import { wholeRunsOf, type Cutting } from './odd-runs'

function cut(input: Input, cutting: Cutting): Splits {
  return new Splits(input, (from, to, counts, sizes) => {
    const { offsets, unsplittable } = input
    const { maxSplitBytes, isSplittable, keepsEmpty } = cutting
    for (let file = from; file < to; file++) {
      const size = offsets[file + 1] - offsets[file]
      const isWhole = !isSplittable || unsplittable[file] === 1
      const splitSize = isWhole ? size : maxSplitBytes
      sizes[file - from] = splitSize < 1 ? 1 : splitSize
      if (size === 0 && !keepsEmpty) counts[file - from] = 0
      else if (isWhole) counts[file - from] = 1
      else if (maxSplitBytes === 0) throw zeroPieceSize()
      else counts[file - from] = maxSplitBytes > 0 ? Math.ceil(size / maxSplitBytes) : 0
    }
  })
}

/** The odd pieces of one input share their arrays, so only the latest can be used. */
const latestOddOf = oncePer((_: Input): { cutting?: Cutting; odd?: OddPieces } => ({}))

/**
 * Files cut into pieces, and sorted longest first. A file has any number of full pieces, of exactly maxSplitBytes, and
 * at most one odd piece, so only the odd ones need sorting: the full ones lie among them as one run.
 */
export class Pieces implements Order {
  readonly splits: Splits
  readonly fullCount: number
  /** How many pieces are longer than maxSplitBytes: those of files that cannot be cut. */
  readonly oversizedCount: number

  private readonly latestOdd: ReturnType<typeof latestOddOf>
  private readonly firstFulls: Sums

  constructor(
    input: Input,
    private readonly cutting: Cutting,
  ) {
    this.splits = cut(input, cutting)
    this.latestOdd = latestOddOf(input)
    this.oversizedCount = wholeRunsOf(input, cutting)[0].files.length
    this.firstFulls = new Sums(input.files.length, (from, to, counts) => {
      const { offsets, unsplittable } = input
      const { maxSplitBytes, isSplittable, keepsEmpty } = cutting
      for (let file = from; file < to; file++) {
        const size = offsets[file + 1] - offsets[file]
        if (!isSplittable || unsplittable[file])
          counts[file - from] = Number(size === maxSplitBytes && (size > 0 || keepsEmpty))
        else counts[file - from] = maxSplitBytes > 0 ? Math.floor(size / maxSplitBytes) : 0
      }
    })
    this.fullCount = this.firstFulls.total
  }

  /** Sorted only when needed: where each piece is a partition of its own, their count needs no order. */
  private get odd(): OddPieces {
    const { latestOdd, splits, cutting } = this
    if (latestOdd.cutting !== cutting) Object.assign(latestOdd, { cutting, odd: new OddPieces(splits.input, cutting) })
    return latestOdd.odd!
  }

  lengthAt(rank: number): number {
    const full = rank - this.oversizedCount
    if (full >= 0 && full < this.fullCount) return this.cutting.maxSplitBytes
    return this.odd.lengthAt(full < 0 ? rank : rank - this.fullCount)
  }

  /** How many pieces are long enough. What holds for a length must hold for every greater one. */
  countWhile(isLongEnough: (length: number) => boolean): number {
    if (isLongEnough(0)) return this.splits.count
    return this.odd.countWhile(isLongEnough) + (isLongEnough(this.cutting.maxSplitBytes) ? this.fullCount : 0)
  }

  rankOf(splitIndex: number): number {
    const { splits, firstFulls, oversizedCount } = this
    const { fileIndex, length } = splits.at(splitIndex)
    const full = firstFulls.before(fileIndex) + (splitIndex - splits.firstIn(fileIndex))
    if (full < firstFulls.before(fileIndex + 1)) return oversizedCount + full
    const place = this.odd.placeOf(fileIndex, length)
    return place < oversizedCount ? place : place + this.fullCount
  }

  bytesBefore(rank: number): number {
    const fulls = Math.max(0, Math.min(rank - this.oversizedCount, this.fullCount))
    return this.odd.bytesBefore(rank - fulls) + fulls * this.cutting.maxSplitBytes
  }

  splitAt(rank: number): number {
    const { splits, firstFulls, fullCount } = this
    const full = rank - this.oversizedCount
    if (full < 0 || full >= fullCount)
      return splits.firstIn(this.odd.fileAt(full < 0 ? rank : rank - fullCount) + 1) - 1
    const file = firstFulls.entryAt(full)
    return splits.firstIn(file) + (full - firstFulls.before(file))
  }
}

const latestCut = oncePer((_input: Input) => new Recent<string, Pieces>(1))

/** Cached for each input, because most sliders leave the size of a piece as it is over much of their range. */
export function piecesOf(input: Input, cutting: Cutting): Pieces {
  return latestCut(input).obtain(JSON.stringify(cutting), () => new Pieces(input, cutting))
}
