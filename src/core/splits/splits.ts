import { endOfBlockSize, type Input, type InputFile } from './input'
import { BATCH, Sums } from './sums'

export interface Split {
  /** Counts along the input's axis. Only readers that pack splits number their partitions otherwise. */
  index: number
  fileIndex: number
  file: InputFile
  start: number
  length: number
}

/** Writes how many splits some files have, and their split sizes, at the start of `counts` and `sizes`. */
export type Cut = (fromFile: number, toFile: number, counts: Float64Array, sizes: Float64Array) => void

const [latestCount, latestSizes] = [new Float64Array(1), new Float64Array(BATCH)]

/** Each file as a run of equal splits, of which the last takes the rest. There is never an object for each. */
export class Splits {
  readonly count: number
  private readonly counts: Sums
  private edgeCounts?: Sums

  constructor(
    readonly input: Input,
    readonly cut: Cut,
  ) {
    this.counts = new Sums(input.files.length, (from, to, counts) => cut(from, to, counts, latestSizes))
    this.count = this.counts.total
  }

  splitSizeOf(fileIndex: number): number {
    this.cut(fileIndex, fileIndex + 1, latestCount, latestSizes)
    return latestSizes[0]
  }

  /** The index of a file's first split. After the last file, it is the count. */
  firstIn(fileIndex: number): number {
    return this.counts.before(fileIndex)
  }

  countIn(fileIndex: number): number {
    this.cut(fileIndex, fileIndex + 1, latestCount, latestSizes)
    return latestCount[0]
  }

  /** For each file, how many edges lie between its splits. */
  get edges(): Sums {
    return (this.edgeCounts ??= new Sums(this.input.files.length, (from, to, counts) => {
      this.cut(from, to, counts, latestSizes)
      for (let nth = 0; nth < to - from; nth++) if (counts[nth] > 0) counts[nth]--
    }))
  }

  at(index: number): Split {
    const fileIndex = this.counts.entryAt(index)
    const file = this.input.files[fileIndex]
    const [nth, splitSize] = [index - this.firstIn(fileIndex), this.splitSizeOf(fileIndex)]
    const start = nth * splitSize
    const isLast = nth === this.countIn(fileIndex) - 1
    return { index, fileIndex, file, start, length: isLast ? file.node.size - start : splitSize }
  }

  /** A selection can outlive its split, and then stands for the last. */
  nearest(index: number): Split {
    return this.at(Math.min(index, this.count - 1))
  }

  /** The index of the split that holds a byte of a file. */
  indexAt(fileIndex: number, offset: number): number {
    const nth = Math.min(Math.floor(offset / this.splitSizeOf(fileIndex)), this.countIn(fileIndex) - 1)
    return this.firstIn(fileIndex) + nth
  }
}

export const SPLIT_SLOP = 1.1

/** The longest that a file's last split can be: FileInputFormat cuts while the rest is more than 1.1 splits. */
export function maxRestOf(splitSize: number): number {
  let rest = Math.min(Math.floor(splitSize * SPLIT_SLOP) - 2, Number.MAX_SAFE_INTEGER)
  while (rest < Number.MAX_SAFE_INTEGER && (rest + 1) / splitSize <= SPLIT_SLOP) rest++
  return rest
}

/** How many splits FileInputFormat makes of a file. */
export function countWithSlop(size: number, splitSize: number, maxRest = maxRestOf(splitSize)): number {
  // Math.max would branch, which takes three times as long over files of mixed sizes.
  const excess = (size - maxRest + Math.abs(size - maxRest)) / 2
  return 1 + Math.ceil(excess / splitSize)
}

/**
 * The loop that both of Hadoop's FileInputFormats share, with Spark's filter of empty splits. `splitSizeOf` must give the
 * same for files of the same block size.
 */
export function cutFiles(input: Input, splitSizeOf: (file: number) => number, ignoreEmptySplits: boolean): Splits {
  return new Splits(input, (from, to, counts, sizes) => {
    const { offsets, unsplittable } = input
    const emptyCount = ignoreEmptySplits ? 0 : 1
    for (let file = from; file < to;) {
      const splitSize = +splitSizeOf(file)
      const maxRest = maxRestOf(splitSize)
      for (const end = endOfBlockSize(input, file, to); file < end; file++) {
        const size = offsets[file + 1] - offsets[file]
        const isWhole = unsplittable[file] === 1 && size > 0
        sizes[file - from] = isWhole ? size : splitSize
        counts[file - from] = isWhole ? 1 : size === 0 ? emptyCount : countWithSlop(size, splitSize, maxRest)
      }
    }
  })
}
