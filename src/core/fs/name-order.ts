import type { FolderNode } from './namespace'
import { quote } from './path'
import type { ListingOrder } from './stores'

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

/** In byte order, as HDFS lists them. A million names take a second to sort, so a large folder's order is cached. */
export function sortedNames(folder: FolderNode): string[] {
  const names = [...folder.children.keys()]
  if (names.length < MIN_NAMES_CACHED) return inByteOrder(names)
  let cached = cachedOrders.get(folder)
  if (cached?.names.length !== names.length || cached.names.some((name, index) => name !== names[index])) {
    cachedOrders.set(folder, (cached = { names, sorted: inByteOrder(names) }))
  }
  return [...cached.sorted]
}

/** The most keys that S3 and OSS give in one answer. */
const PAGE_SIZE = 1000

/** Mirrors each store's listStatus. A local folder has no order of its own, and is given byte order. */
export function listedNames(folder: FolderNode, order: ListingOrder): string[] {
  const names = sortedNames(folder)
  if (order === 'bytes' || order === 'none') return names
  // An object store knows a folder as a key that ends with a slash.
  const keys = names.map((name) => (folder.children.get(name)!.type === 'folder' ? `${name}/` : name))
  const isFolder = (key: string): boolean => key.endsWith('/')
  const nameOfKey = (key: string): string => (isFolder(key) ? key.slice(0, -1) : key)
  if (order === 'length') {
    return keys
      .map((key) => ({ key, uri: quote(key) }))
      .sort((a, b) => a.uri.length - b.uri.length || (a.uri < b.uri ? -1 : 1))
      .map(({ key }) => nameOfKey(key))
  }
  if (!keys.some(isFolder)) return names
  const sorted = inByteOrder(keys)
  const listed: string[] = []
  for (let first = 0; first < sorted.length; first += PAGE_SIZE) {
    const page = sorted.slice(first, first + PAGE_SIZE)
    listed.push(...page.filter((key) => !isFolder(key)), ...page.filter(isFolder).map(nameOfKey))
  }
  return listed
}
