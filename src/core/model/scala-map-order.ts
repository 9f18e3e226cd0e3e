// Spark breaks ties between hosts by their order in a Scala mutable.HashMap, so that order is part of the answer.
import type { Release } from './scenario'

const FIRST_BUCKETS = 16
const LOAD = 0.75

type Hash = (key: string) => number

export function javaHash(text: string): number {
  let hash = 0
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0
  return hash
}

const spread = (hash: number): number => hash ^ (hash >>> 16)

/** Where a java.util.HashMap with this many buckets keeps a name. */
export function javaBucket(name: string, buckets: number): number {
  return spread(javaHash(name)) & (buckets - 1)
}

/** Scala 2.13: buckets rise, and so do the hashes within one. Even a write to an old key can grow the table. */
function newOrder(writes: readonly string[], hashOf: Hash): string[] {
  const keys = new Set<string>()
  let buckets = FIRST_BUCKETS
  for (const key of writes) {
    if (keys.size + 1 >= buckets * LOAD) buckets *= 2
    keys.add(key)
  }
  const rankOf = (key: string): number => spread(hashOf(key))
  const bucketOf = (key: string): number => rankOf(key) & (buckets - 1)
  return [...keys].sort((a, b) => bucketOf(a) - bucketOf(b) || rankOf(a) - rankOf(b))
}

function scramble(hash: number): number {
  const GOLDEN = 0x9e3775cd
  const word = new DataView(new ArrayBuffer(4))
  word.setInt32(0, Math.imul(hash, GOLDEN))
  const mixed = Math.imul(word.getInt32(0, true), GOLDEN)
  return ((mixed >>> 4) | (mixed << 28)) >>> 0
}

/** Scala 2.11 and 2.12: buckets fall, the newest key leads its bucket, and growing turns each bucket round. */
function oldOrder(writes: readonly string[], hashOf: Hash): string[] {
  let buckets = FIRST_BUCKETS
  let added: string[] = []
  const bucketOf = (key: string): number => Math.floor((scramble(hashOf(key)) / 2 ** 32) * buckets)
  const inOrder = (): string[] => added.toReversed().sort((a, b) => bucketOf(b) - bucketOf(a))
  for (const key of new Set(writes)) {
    if (added.push(key) <= buckets * LOAD) continue
    added = inOrder()
    buckets *= 2
  }
  return inOrder()
}

/** The keys of a map that was written in this order, as that release's Scala walks them. */
export function scalaMapOrder(writes: readonly string[], release: Release, hashOf: Hash = javaHash): string[] {
  return release === '4.1' ? newOrder(writes, hashOf) : oldOrder(writes, hashOf)
}
