import { firstPast } from '../model/first-past'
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
  if (names.some((name) => /[\ud800-\udfff]/.test(name))) return names.toSorted(compareAsBytes)
  // A listing comes sorted, and then needs no copy.
  return names.every((name, at) => at === 0 || names[at - 1] < name) ? names : names.toSorted()
}

const MIN_NAMES_CACHED = 1000
const cachedOrders = new WeakMap<FolderNode, { names: string[]; sorted: readonly string[] }>()

function hasNames({ children }: FolderNode, names: string[]): boolean {
  let at = 0
  for (const name of children.keys()) if (name !== names[at++]) return false
  return at === names.length
}

/** In byte order, as HDFS lists them. A million names take a second to sort, so a large folder's order is cached. */
export function sortedNames(folder: FolderNode): readonly string[] {
  const cached = cachedOrders.get(folder)
  if (cached && hasNames(folder, cached.names)) return cached.sorted
  const names = [...folder.children.keys()]
  const sorted = inByteOrder(names)
  if (names.length >= MIN_NAMES_CACHED) cachedOrders.set(folder, { names, sorted })
  return sorted
}

/** Where a name is among `sortedNames`, or -1. */
export function placeOfName(sorted: readonly string[], name: string): number {
  const place = firstPast(0, sorted.length, (at) => compareAsBytes(sorted[at], name) >= 0)
  return sorted[place] === name ? place : -1
}

function hasSubfolders({ children }: FolderNode): boolean {
  for (const { type } of children.values()) if (type === 'folder') return true
  return false
}

/** The most keys that S3 and OSS give in one answer. */
const PAGE_SIZE = 1000

/** Mirrors each store's listStatus. A local folder has no order of its own, and is given byte order. */
export function listedNames(folder: FolderNode, order: ListingOrder): readonly string[] {
  const names = sortedNames(folder)
  if (order === 'bytes' || order === 'none') return names
  if (order !== 'length' && !hasSubfolders(folder)) return names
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
  const sorted = inByteOrder(keys)
  const listed: string[] = []
  for (let first = 0; first < sorted.length; first += PAGE_SIZE) {
    const page = sorted.slice(first, first + PAGE_SIZE)
    listed.push(...page.filter((key) => !isFolder(key)), ...page.filter(isFolder).map(nameOfKey))
  }
  return listed
}
