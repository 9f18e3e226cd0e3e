import { hasBlocksOfPrevious, type Input } from './input'
import { Splits } from './splits'
import { Sums } from './sums'

/** Blocks are runs too, with no slop and whatever the codec. */
export function blocksOf(input: Input, blockSizeOf: (file: number) => number): Splits {
  const { offsets, files } = input
  const counts = new Sums(files.length, (from, to) => {
    let [count, blockSize] = [0, 0]
    for (let file = from; file < to; file++) {
      if (file === from || !hasBlocksOfPrevious(input, file)) blockSize = blockSizeOf(file)
      count += Math.ceil((offsets[file + 1] - offsets[file]) / blockSize)
    }
    return count
  })
  return new Splits(input, blockSizeOf, counts)
}
