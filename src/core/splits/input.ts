import { placementsBySize } from './placement'
import type { Codec } from '../codecs/table'
import type { FileStatus } from '../fs/list-status'
import type { FolderNode } from '../fs/namespace'
import { LIMITS, checkLimit } from '../model/limits'

export interface InputFile extends FileStatus {
  codec?: Codec
  /** Shared by the files of one input. */
  placementBySize(path: string): number
}

/** What a partition filter took out of a listing. */
export interface Pruned {
  /** The input without the filter. */
  listed: Input
  folders: ReadonlySet<FolderNode>
}

/** The listed files, laid end to end on one byte axis. Sliders leave it as it is. */
export interface Input {
  files: InputFile[]
  /** Where each file starts on the axis, and last of all where the axis ends. */
  offsets: Float64Array
  totalSize: number
  schemes: string[]
  /** What planners need of each file, in flat arrays so that a slider step over a million files stays quick. */
  ownBlockSizes: Float64Array
  schemeIndexes: Uint16Array
  unsplittable: Uint8Array
  pruned?: Pruned
}

export function inputOf(listed: FileStatus[], codecFor: (path: string) => Codec | undefined): Input {
  checkLimit(LIMITS.files, listed.length)
  const placementBySize = placementsBySize(listed)
  const files = listed.map(({ path, scheme, node, checksums }): InputFile => {
    const codec = codecFor(path)
    if (!codec?.isUndecoded || !node.source) return { path, scheme, node, checksums, codec, placementBySize }
    return { path, scheme, node: { ...node, origin: 'listed', source: undefined }, codec, placementBySize }
  })
  return layOut(files)
}

export function layOut(files: InputFile[]): Input {
  const schemes = [...new Set(files.map((file) => file.scheme))]
  const offsets = new Float64Array(files.length + 1)
  const ownBlockSizes = new Float64Array(files.length)
  const schemeIndexes = new Uint16Array(files.length)
  const unsplittable = new Uint8Array(files.length)
  files.forEach(({ node, scheme, codec }, index) => {
    offsets[index + 1] = offsets[index] + node.size
    ownBlockSizes[index] = node.blockSize ?? 0
    schemeIndexes[index] = schemes.indexOf(scheme)
    unsplittable[index] = codec && !codec.splittable ? 1 : 0
  })
  const totalSize = offsets[files.length]
  checkLimit(LIMITS.inputBytes, totalSize)
  return { files, offsets, totalSize, schemes, ownBlockSizes, schemeIndexes, unsplittable }
}

/** In a rising list of starts that closes with the end, the last entry that starts at or before `value`. */
export function entryAt(starts: ArrayLike<number>, value: number): number {
  let [low, high] = [0, starts.length - 2]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (starts[middle] <= value) low = middle
    else high = middle - 1
  }
  return low
}
