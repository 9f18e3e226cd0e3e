// Spark takes partition folders in the order of a Scala Map keyed by Path. That order breaks the ties between pieces of
// one length, and so decides which partition gets which.
import { javaHash, scalaMapOrder } from '../../model/scala-map-order'
import { parsePath, quote } from '../path'
import type { Release } from '../../model/scenario'

const extend = (hash: number, text: string): number => (Math.imul(hash, 127) + javaHash(text)) | 0

/** Mirrors java.net.URI.hashCode. */
function pathHash(folder: string): number {
  const { scheme = '', authority, path } = parsePath(folder)
  let hash = extend(javaHash(scheme.toLowerCase()), quote(path))
  if (authority === undefined) return hash
  const [, user, host, port = '-1'] = /^(?:([^@]*)@)?([^:_]*)(?::(\d+))?$/.exec(authority) ?? []
  if (host === undefined) return extend(hash, authority)
  if (user !== undefined) hash = extend(hash, user)
  for (const letter of host.toLowerCase()) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0
  return (hash + 1949 * Number(port)) | 0
}

/** Scala's immutable HashMap mixes a hash so; the order depends on every bit. */
function improve(hash: number): number {
  let mixed = (hash + ~(hash << 9)) | 0
  mixed ^= mixed >>> 14
  mixed = (mixed + (mixed << 4)) | 0
  return mixed ^ (mixed >>> 10)
}

const MAX_IN_A_SMALL_MAP = 4
const BRANCH_BITS = 5

interface Key {
  folder: string
  hash: number
}

/** Walks a hash trie. Scala 2.13 gives a node's own keys before those of its branches; older ones go by index alone. */
function walk(keys: Key[], shift: number, keysFirst: boolean): Key[] {
  if (keys.length === 1 || shift >= 32) return keys
  const slots: Key[][] = []
  for (const key of keys) (slots[(key.hash >>> shift) & (2 ** BRANCH_BITS - 1)] ??= []).push(key)
  const used = slots.filter(() => true)
  if (keysFirst) used.sort((a, b) => Math.sign(a.length - 1) - Math.sign(b.length - 1))
  return used.flatMap((slot) => walk(slot, shift + BRANCH_BITS, keysFirst))
}

/** Takes distinct folders in the order of listing. */
export function inFolderOrder(folders: string[], release: Release): string[] {
  if (folders.length <= MAX_IN_A_SMALL_MAP)
    return release === '3.5' ? folders : scalaMapOrder(folders, release, pathHash)
  const keys = folders.map((folder) => ({ folder, hash: improve(pathHash(folder)) }))
  return walk(keys, 0, release === '4.1').map(({ folder }) => folder)
}
