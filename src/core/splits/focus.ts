import { oncePer } from '../model/recent'
import type { Input } from './input'

/** The file whose numbers stand for the input: the largest that has bytes to split, or else the largest. */
export const focusOf = oncePer(({ files, unsplittable }: Input): number | undefined => {
  const canBeSplit = (file: number): number => Number(!unsplittable[file] && files[file].node.size > 0)
  const outranks = (a: number, b: number): boolean =>
    (canBeSplit(a) - canBeSplit(b) || files[a].node.size - files[b].node.size) > 0
  let focus = 0
  for (let file = 1; file < files.length; file++) if (outranks(file, focus)) focus = file
  return files.length > 0 ? focus : undefined
})
