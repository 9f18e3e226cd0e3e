// Splitscope makes up hosts, buckets and folders for files whose real place it is not told. None may reach a cluster.
import { defaultUriOf } from '../../fs/default-fs'
import { UNNAMED_BUCKET, UNNAMED_HDFS } from '../../fs/made-up-places'
import { HDFS, LOCAL, WORKING_FOLDER, locate, type Namespace } from '../../fs/namespace'
import { parsePath, resolveAgainst } from '../../fs/path'
import type { Conf } from '../../model/settings/conf'
import type { Input } from '../../splits/input'

/** A path as the code spells it: `text`, after a folder that the user must fill in if there is one. */
export interface Spelling {
  /** Numbers the folders to fill in, from 0. */
  blank?: number
  text: string
}

export interface Place {
  /** As Splitscope knows it. */
  uri: string
  spelling: Spelling
}

interface Parts {
  /** Its scheme and authority as they were typed, and as the namespace spells them. */
  typedStore: string
  store: string
  names: string[]
}

/** The local folders into which files are dropped. */
const DROPPED = /^file:\/{3}dropped(-\d+)?$/
/** Where a listing goes when the user's own files are in its place. */
const ASIDE = /^listed(-\d+)?$/
const WORKING_NAMES = WORKING_FOLDER.split('/').slice(1)

const joined = (names: string[]): string => names.map((name) => `/${name}`).join('')
const topOf = ({ store, names }: Pick<Parts, 'store' | 'names'>): string => `${store}/${names[0]}`

function partsOf(text: string, conf: Conf): Parts {
  const typed = parsePath(text)
  const fallback = typed.authority === undefined && typed.scheme !== 'file' ? defaultUriOf(conf) : typed
  const borrows = typed.scheme === undefined || typed.scheme === fallback.scheme
  const scheme = typed.scheme ?? fallback.scheme ?? defaultUriOf(conf).scheme
  const typedStore = `${scheme}://${typed.authority ?? (borrows ? fallback.authority : undefined) ?? ''}`
  const { path } = resolveAgainst({ path: WORKING_FOLDER }, { path: typed.path || '/' })
  return { typedStore, store: locate(typedStore).store, names: path.split('/').filter((name) => name !== '') }
}

/** The folders that a path names before any pattern, and before a file. */
function foldersOf({ store, names }: Parts, namespace: Namespace): string[] {
  const patternAt = names.findIndex((name) => /[\\*?[{]/.test(name))
  const plain = patternAt < 0 ? names : names.slice(0, patternAt)
  return namespace.get(store + joined(plain))?.type === 'file' ? plain.slice(0, -1) : plain
}

/** On a store that the user named, a folder of that name is real unless their files stand in the listing's place. */
function isAside({ store, names: [first = '', ...rest] }: Parts, namespace: Namespace): boolean {
  if (!ASIDE.test(first)) return false
  return (
    [LOCAL, UNNAMED_HDFS, UNNAMED_BUCKET].includes(store) || (rest.length > 0 && !!namespace.get(`${store}/${rest[0]}`))
  )
}

/** Whether a relative path, listed or typed, can have led to the working folder of this store. */
function mayBeAssumed(store: string, conf: Conf): boolean {
  return [LOCAL, UNNAMED_HDFS, 'dbfs://', partsOf('/', conf).store].includes(store)
}

function sharedDepth(paths: string[][]): number {
  const at = paths[0].findIndex((name, depth) => paths.some((names) => names[depth] !== name))
  return at < 0 ? paths[0].length : at
}

/** How code on the user's cluster spells each of these paths. */
export function placesOf(texts: string[], namespace: Namespace, input: Input, conf: Conf): Place[] {
  const droppedTops = new Set<string>()
  for (const { path, node } of input.files) if (node.origin === 'dropped') droppedTops.add(topOf(locate(path)))
  const existsOnlyHere = (parts: Parts): boolean =>
    parts.store === HDFS || DROPPED.test(topOf(parts)) || droppedTops.has(topOf(parts))

  const all = texts.map((text) => partsOf(text, conf))
  const depths = new Map<string, number>()
  for (const store of new Set(all.map((parts) => parts.store))) {
    const paths = all.filter((parts) => parts.store === store && existsOnlyHere(parts))
    if (paths.length > 0) depths.set(store, sharedDepth(paths.map((parts) => foldersOf(parts, namespace))))
  }

  const blanks: string[] = []
  function afterBlank(store: string, names: string[], depth: number): Spelling {
    const folder = store + joined(names.slice(0, depth))
    if (!blanks.includes(folder)) blanks.push(folder)
    return { blank: blanks.indexOf(folder), text: joined(names.slice(depth)) }
  }
  function spell(parts: Parts): Spelling {
    const { store, typedStore } = parts
    if (existsOnlyHere(parts)) return afterBlank(store, parts.names, depths.get(store)!)
    const names = isAside(parts, namespace) ? parts.names.slice(1) : parts.names
    if (mayBeAssumed(store, conf) && WORKING_NAMES.every((name, depth) => names[depth] === name))
      return afterBlank(store, names, WORKING_NAMES.length)
    if (store === UNNAMED_BUCKET) return afterBlank(store, names, 0)
    // A listing that names no cluster was made on the default filesystem.
    return { text: (store === UNNAMED_HDFS ? '' : typedStore) + (joined(names) || '/') }
  }
  return all.map((parts) => ({ uri: parts.typedStore + (joined(parts.names) || '/'), spelling: spell(parts) }))
}
