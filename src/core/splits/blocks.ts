import type { Input } from './input'
import { Splits } from './splits'

/** Blocks are runs too, with no slop and whatever the codec. */
export function blocksOf(input: Input, blockSizeOf: (file: number) => number): Splits {
  const { offsets, files } = input
  const sizes = new Float64Array(files.length)
  const firsts = new Float64Array(files.length + 1)
  for (let file = 0; file < files.length; file++) {
    sizes[file] = blockSizeOf(file)
    firsts[file + 1] = firsts[file] + Math.ceil((offsets[file + 1] - offsets[file]) / sizes[file])
  }
  return new Splits(input, sizes, firsts)
}
