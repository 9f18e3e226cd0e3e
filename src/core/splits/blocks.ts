import { endOfBlockSize, type Input } from './input'
import { Splits } from './splits'

/** Blocks are runs too, with no slop and whatever the codec. */
export function blocksOf(input: Input, blockSizeOf: (file: number) => number): Splits {
  return new Splits(input, (from, to, counts, sizes) => {
    const { offsets } = input
    for (let file = from; file < to;) {
      const blockSize = +blockSizeOf(file)
      for (const end = endOfBlockSize(input, file, to); file < end; file++) {
        sizes[file - from] = blockSize
        counts[file - from] = Math.ceil((offsets[file + 1] - offsets[file]) / blockSize)
      }
    }
  })
}
