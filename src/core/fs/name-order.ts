import type { FolderNode } from './namespace'

/** Moves surrogates above the rest, so that UTF-16 units compare as UTF-8 bytes do. */
const byteRank = (unit: number): number => (unit >= 0xd800 && unit < 0xe000 ? unit + 0x2800 : unit)

function compareAsBytes(a: string, b: string): number {
  const shared = Math.min(a.length, b.length)
  for (let at = 0; at < shared; at++) {
    const gap = byteRank(a.charCodeAt(at)) - byteRank(b.charCodeAt(at))
    if (gap !== 0) return gap
  }
  return a.length - b.length
}

function inByteOrder(names: string[]): string[] {
  // The built-in order is much quicker, and differs only where a name has a surrogate.
  return names.toSorted(names.some((name) => /[\ud800-\udfff]/.test(name)) ? compareAsBytes : undefined)
}

const MIN_NAMES_CACHED = 1000
const cachedOrders = new WeakMap<FolderNode, { names: string[]; sorted: string[] }>()

/** In byte order, as HDFS and S3 list them. A million names take a second to sort, so a large folder's order is cached. */
export function sortedNames(folder: FolderNode): string[] {
  const names = [...folder.children.keys()]
  if (names.length < MIN_NAMES_CACHED) return inByteOrder(names)
  let cached = cachedOrders.get(folder)
  if (cached?.names.length !== names.length || cached.names.some((name, index) => name !== names[index])) {
    cachedOrders.set(folder, (cached = { names, sorted: inByteOrder(names) }))
  }
  return [...cached.sorted]
}
