import { hasBlocksOfPrevious, type Input } from './input'
import { Splits } from './splits'

/** Blocks are runs too, with no slop and whatever the codec. */
export function blocksOf(input: Input, blockSizeOf: (file: number) => number): Splits {
  const { offsets } = input
  return new Splits(input, (from, to, counts, sizes) => {
    let blockSize = 0
    for (let file = from; file < to; file++) {
      if (file === from || !hasBlocksOfPrevious(input, file)) blockSize = blockSizeOf(file)
      sizes[file - from] = blockSize
      counts[file - from] = Math.ceil((offsets[file + 1] - offsets[file]) / blockSize)
    }
  })
}
