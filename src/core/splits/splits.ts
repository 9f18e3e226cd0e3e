import { hasBlocksOfPrevious, type Input, type InputFile } from './input'
import { STRIDE, Sums } from './sums'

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

const [unusedCounts, latestSizes] = [new Float64Array(1), new Float64Array(STRIDE)]

/** Each file as a run of equal splits, of which the last takes the rest. There is never an object for each. */
export class Splits {
  readonly count: number
  private readonly counts: Sums
  private allSizes?: Float64Array
  private allFirsts?: Float64Array

  constructor(
    readonly input: Input,
    readonly cut: Cut,
  ) {
    this.counts = new Sums(input.files.length, (from, to, counts) => cut(from, to, counts, latestSizes))
    this.count = this.counts.total
  }

  splitSizeOf(fileIndex: number): number {
    this.cut(fileIndex, fileIndex + 1, unusedCounts, latestSizes)
    return latestSizes[0]
  }

  /** Every file's `splitSizeOf`. This and `firsts` take 8 bytes a file, so what runs at each slider step avoids them. */
  get sizes(): Float64Array {
    return (this.allSizes ??= new Float64Array(this.counts.count).map((_, file) => this.splitSizeOf(file)))
  }

  /** Every file's `firstIn`, and last of all the count. */
  get firsts(): Float64Array {
    return (this.allFirsts ??= new Float64Array(this.counts.count + 1).map((_, file) => this.firstIn(file)))
  }

  /** The index of a file's first split. After the last file, it is the count. */
  firstIn(fileIndex: number): number {
    return this.counts.before(fileIndex)
  }

  countIn(fileIndex: number): number {
    return this.counts.at(fileIndex)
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

/** How many splits FileInputFormat makes of a file: it cuts while the rest is more than 1.1 splits. */
export function countWithSlop(size: number, splitSize: number): number {
  // Arithmetic in place of branches, which a processor cannot foresee over files of any size.
  const whole = Math.floor(size / splitSize)
  const cuts = whole - +(whole > 0)
  const rest = size - cuts * splitSize
  return cuts + 1 + +(rest / splitSize > SPLIT_SLOP)
}

/**
 * The loop that both of Hadoop's FileInputFormats share, with Spark's filter of empty splits. `splitSizeOf` must give the
 * same for files of the same block size.
 */
export function cutFiles(input: Input, splitSizeOf: (file: number) => number, ignoreEmptySplits: boolean): Splits {
  const { offsets, unsplittable } = input
  return new Splits(input, (from, to, counts, sizes) => {
    let splitSize = 0
    for (let file = from; file < to; file++) {
      if (file === from || !hasBlocksOfPrevious(input, file)) splitSize = splitSizeOf(file)
      const size = offsets[file + 1] - offsets[file]
      const own = unsplittable[file] && size > 0 ? size : splitSize
      sizes[file - from] = own
      counts[file - from] = size === 0 && ignoreEmptySplits ? 0 : countWithSlop(size, own)
    }
  })
}
