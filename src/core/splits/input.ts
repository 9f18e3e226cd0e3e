import { InputFile, type Listed } from './input-file'
import { placementsBySize } from './placement'
import type { Codec } from '../codecs/table'
import type { FileStatus } from '../fs/list-status'
import type { FileNode, FolderNode } from '../fs/namespace'
import { LIMITS, checkLimit } from '../model/limits'
import { oncePer } from '../model/recent'

export type { InputFile }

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
  hasOneBlockSize: boolean
  pruned?: Pruned
}

/** The latest files that began with a node, for as long as an input has them. */
const latestFiles = new WeakMap<FileNode, WeakRef<InputFile[]>>()

const isSameStatus = (a: FileStatus, b: FileStatus): boolean =>
  a === b || (a.node === b.node && a.checksums === b.checksums && a.scheme === b.scheme && a.path === b.path)

/** A codec follows from a name's last ending, which most files share with the one before. */
function codecsByEnding(codecFor: (path: string) => Codec | undefined): (status: FileStatus) => Codec | undefined {
  let [ending, codec]: [string?, Codec?] = []
  return (status) => {
    const name = status.name ?? status.path
    if (ending !== undefined && (ending ? name.endsWith(ending) : !name.includes('.'))) return codec
    ending = name.includes('.') ? name.slice(name.lastIndexOf('.')) : ''
    return (codec = codecFor(name))
  }
}

/** Readers mostly list the same files. Their inputs then share all that they hold for each, and nobody may change it. */
export function inputOf(listed: readonly FileStatus[], codecFor: (path: string) => Codec | undefined): Input {
  checkLimit(LIMITS.files, listed.length)
  const codecOf = codecsByEnding(codecFor)
  const known = latestFiles.get(listed[0]?.node)?.deref()
  const isListed = (file: InputFile, index: number): boolean =>
    isSameStatus(file.status, listed[index]) && file.codec === codecOf(listed[index])
  if (known?.length === listed.length && known.every(isListed)) return { ...layoutOf(known) }

  const statuses = listed.slice()
  let placements: Uint16Array | undefined
  const placementBySize = (index: number): number =>
    (placements ??= placementsBySize(layoutOf(files).offsets, (file) => files[file].path))[index]
  const shared: Listed = { statuses, placementBySize }
  const files: InputFile[] = listed.map((status, index) => {
    const codec = codecOf(status)
    if (codec?.isUndecoded && status.node.source) {
      const { path, scheme, node } = status
      statuses[index] = { path, scheme, node: { ...node, origin: 'listed', source: undefined } }
    }
    return new InputFile(shared, index, codec)
  })
  if (files.length > 0) latestFiles.set(listed[0].node, new WeakRef(files))
  return { ...layoutOf(files) }
}

const layoutOf = oncePer(layOut)

export function layOut(files: InputFile[]): Input {
  const schemes: string[] = []
  const offsets = new Float64Array(files.length + 1)
  const ownBlockSizes = new Float64Array(files.length)
  const schemeIndexes = new Uint16Array(files.length)
  const unsplittable = new Uint8Array(files.length)
  files.forEach(({ node, scheme, codec }, index) => {
    if (!schemes.includes(scheme)) schemes.push(scheme)
    offsets[index + 1] = offsets[index] + node.size
    // An array that stays all zeros and is never written takes no memory.
    if (node.blockSize) ownBlockSizes[index] = node.blockSize
    if (scheme !== schemes[0]) schemeIndexes[index] = schemes.indexOf(scheme)
    if (codec && !codec.splittable) unsplittable[index] = 1
  })
  const totalSize = offsets[files.length]
  checkLimit(LIMITS.inputBytes, totalSize)
  const hasOneBlockSize = schemes.length === 1 && ownBlockSizes.every((size) => size === ownBlockSizes[0])
  return { files, offsets, totalSize, schemes, ownBlockSizes, schemeIndexes, unsplittable, hasOneBlockSize }
}

/** The first file after `from` that may have another block size, or else `to`. */
export function endOfBlockSize(input: Input, from: number, to: number): number {
  if (input.hasOneBlockSize) return to
  const { ownBlockSizes, schemeIndexes } = input
  let end = from + 1
  while (end < to && ownBlockSizes[end] === ownBlockSizes[from] && schemeIndexes[end] === schemeIndexes[from]) end++
  return end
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
