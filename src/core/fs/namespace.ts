import type { ByteSource } from '../model/bytes/source'
import { InputError } from '../model/errors'
import type { FileLayout } from '../model/layout'
import { LIMITS, checkLimit } from '../model/limits'
import type { Replicas } from '../model/scenario'

export const HDFS = 'hdfs://namenode:8020'
export const LOCAL = 'file://'
/** Where a relative path starts, and where `hdfs dfs -put` puts what is given no folder. */
export const WORKING_FOLDER = '/user/spark'

/** Never changed in place: what was learnt about a node or its source is kept by its identity. */
export interface FileNode {
  readonly type: 'file'
  readonly origin: 'dropped' | 'stored' | 'generated' | 'listed'
  readonly size: number
  readonly sizeRange?: [number, number]
  /** Absent for a listed file, and for a dropped one that must be dropped again. */
  readonly source?: ByteSource
  /** Stands in for the footer of a Parquet or ORC file that has no bytes. */
  readonly layout?: FileLayout
  /** Without it, the file has its filesystem's default block size. */
  readonly blockSize?: number
  readonly blocks?: Replicas[]
  readonly placement?: number
}

export interface FolderNode {
  readonly type: 'folder'
  readonly children: Map<string, Node>
}

export type Node = FileNode | FolderNode

interface Location {
  /** Scheme and authority, such as `hdfs://namenode:8020` or `file://`. */
  store: string
  names: string[]
}

/** Takes a full URI apart. Names are literal: nothing in them is an escape or a glob. */
export function locate(uri: string): Location {
  const parts = /^([a-z][a-z0-9+.-]*):(?:\/\/([^/]*))?(\/.*)?$/is.exec(uri)
  if (!parts) throw new InputError('notFullUri', { uri })
  const [scheme, authority] = [parts[1].toLowerCase(), (parts[2] ?? '').toLowerCase()]
  const port = scheme === 'hdfs' && !authority.includes(':') ? ':8020' : ''
  const names: string[] = []
  for (const name of (parts[3] ?? '').split('/')) {
    if (name === '..') names.pop()
    else if (name !== '' && name !== '.') names.push(name)
  }
  checkLimit(LIMITS.nesting, names.length)
  return { store: `${scheme}://${authority}${port}`, names }
}

export const isLocal = (uri: string): boolean => locate(uri).store === LOCAL

/** A name that is cut from a path keeps the whole path in memory, and a joined one does not. */
export const copyOfName = (name: string): string => [name.slice(0, 1), name.slice(1)].join('')

/** Most of a million listed files have nothing but a size, and their nodes then have room for nothing else. */
export function trimmed(node: FileNode): FileNode {
  const { origin, size, sizeRange, layout, blockSize, blocks, placement } = node
  const hasMore = sizeRange ?? layout ?? blockSize ?? blocks ?? placement
  return origin === 'listed' && hasMore === undefined ? { type: 'file', origin, size } : node
}

const newFolder = (): FolderNode => ({ type: 'folder', children: new Map() })

/** Every file that Spark could see: one tree for each store. */
export class Namespace {
  readonly stores = new Map<string, FolderNode>()
  /** Rises with every change. */
  revision = 0

  get(uri: string): Node | undefined {
    const { store, names } = locate(uri)
    return this.find(store, names)
  }

  mkdirs(uri: string): void {
    this.makeFolders(locate(uri))
  }

  /** Makes the folders above it, and replaces a file of the same name. */
  put(uri: string, node: Node): void {
    const { store, names } = locate(uri)
    const name = names.pop()
    const parent = this.makeFolders({ store, names })
    if (name === undefined || parent.children.get(name)?.type === 'folder') throw new InputError('uriIsFolder', { uri })
    parent.children.set(copyOfName(name), node)
  }

  remove(uri: string): Node | undefined {
    const { store, names } = locate(uri)
    const node = this.find(store, names)
    const name = names.pop()
    const parent = this.find(store, names)
    if (name === undefined) this.stores.delete(store)
    else if (parent?.type === 'folder') parent.children.delete(name)
    this.revision++
    return node
  }

  private find(store: string, names: string[]): Node | undefined {
    let node: Node | undefined = this.stores.get(store)
    for (const name of names) node = node?.type === 'folder' ? node.children.get(name) : undefined
    return node
  }

  private makeFolders({ store, names }: Location): FolderNode {
    let folder = this.stores.get(store)
    if (!folder) this.stores.set(store, (folder = newFolder()))
    for (const [depth, name] of names.entries()) {
      let child: Node | undefined = folder.children.get(name)
      if (!child) folder.children.set(name, (child = newFolder()))
      if (child.type === 'file') {
        throw new InputError('uriIsFile', { uri: `${store}/${names.slice(0, depth + 1).join('/')}` })
      }
      folder = child
    }
    this.revision++
    return folder
  }
}
