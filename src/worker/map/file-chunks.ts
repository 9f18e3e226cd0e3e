// What the profile needs of each run of files, found once for an input, so that a slider step need not visit each file.
import { oncePer } from '../../core/model/recent'
import type { Input } from '../../core/splits/input'

/** With a million files, this balances the whole chunks of a bar against the single files at its ends. */
export const FILES_PER_CHUNK = 128
/** A file of 8 MiB is worth its task, however large the others are. */
export const MAX_SMALL_POWER = 23

/** Files that every plan cuts by the same rule. Empty files are a kind of their own. */
interface Kind {
  largest: number
  count: number
}

export interface Chunk {
  kinds: Kind[]
  /** Entry n counts the files that have bytes, but fewer than 2^n. */
  countsBelow: Uint8Array
}

export const chunksOf = oncePer(({ offsets, unsplittable, ownBlockSizes, schemeIndexes }: Input): Chunk[] => {
  const sizeOf = (file: number): number => offsets[file + 1] - offsets[file]
  const isAlike = (a: number, b: number): boolean =>
    unsplittable[a] === unsplittable[b] &&
    ownBlockSizes[a] === ownBlockSizes[b] &&
    schemeIndexes[a] === schemeIndexes[b] &&
    sizeOf(a) > 0 === sizeOf(b) > 0
  return Array.from({ length: Math.floor(unsplittable.length / FILES_PER_CHUNK) }, (_, nth) => {
    const kinds: Kind[] = []
    const countsBelow = new Uint8Array(MAX_SMALL_POWER + 1)
    for (let file = nth * FILES_PER_CHUNK; file < (nth + 1) * FILES_PER_CHUNK; file++) {
      const size = sizeOf(file)
      let kind = kinds.find(({ largest }) => isAlike(largest, file))
      if (!kind) kinds.push((kind = { largest: file, count: 0 }))
      kind.count++
      if (size > sizeOf(kind.largest)) kind.largest = file
      if (size > 0 && size < 2 ** MAX_SMALL_POWER) countsBelow[32 - Math.clz32(size)]++
    }
    for (let power = 1; power <= MAX_SMALL_POWER; power++) countsBelow[power] += countsBelow[power - 1]
    return { kinds, countsBelow }
  })
})
