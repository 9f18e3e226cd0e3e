import { oncePer } from '../model/recent'
import type { Input } from './input'

export const tallyOf = oncePer(({ files, unsplittable }: Input) => {
  const tally = {
    withBytes: 0,
    dropped: 0,
    generated: 0,
    empty: 0,
    ownBlockSize: 0,
    compressed: 0,
    listed: 0,
    rounded: 0,
    /** Compressed files that are one split whatever the settings. Empty ones are not among them. */
    unsplittable: 0,
  }
  let largestUnsplittable: { path: string; size: number } | undefined
  files.forEach(({ node, codec }, file) => {
    if (node.source) tally.withBytes++
    if (node.origin === 'dropped') tally.dropped++
    if (node.origin === 'generated') tally.generated++
    if (node.size === 0) tally.empty++
    if (node.blockSize) tally.ownBlockSize++
    if (codec) tally.compressed++
    if (node.origin === 'listed' && node.size > 0) tally.listed++
    if (node.sizeRange) tally.rounded++
    if (!unsplittable[file] || node.size === 0) return
    tally.unsplittable++
    if (node.size > (largestUnsplittable?.size ?? 0)) largestUnsplittable = { path: files[file].path, size: node.size }
  })
  return { ...tally, largestUnsplittable }
})
