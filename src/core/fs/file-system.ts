import { Recent, oncePer } from '../model/recent'
import { listedNames } from './name-order'
import { childPath, nameOf, printPath, resolveAgainst, type Path } from './path'
import { pathError } from './problems'
import type { FileSystemClass } from './registry'
import { WORKING_FOLDER, type FolderNode, type Namespace, type Node } from './namespace'
import { storeFor } from './stores'
import type { ListingTrace } from './trace'

/** A file or folder that a filesystem reported. */
export interface Status<Kind extends Node = Node> {
  /** As Hadoop prints it: `file:/a`, `hdfs://namenode:8020/a`. */
  path: string
  /** The scheme of the store that holds it: `s3a` for an `s3://` path that S3AFileSystem serves. */
  scheme: string
  node: Kind
}

/** With its name and the folder that holds it, under which a trace files its verdict. */
export interface Entry extends Status {
  name: string
  parent?: FolderNode
}

/** A folder's child. Its path is made when asked for, because a million paths outweigh all else that is kept of them. */
export class Child<Kind extends Node = Node> implements Entry {
  constructor(
    private readonly folder: Status<FolderNode>,
    readonly name: string,
    readonly node: Kind,
  ) {}

  get path(): string {
    return childPath(this.folder.path, this.name)
  }

  get scheme(): string {
    return this.folder.scheme
  }

  get parent(): FolderNode {
    return this.folder.node
  }
}

/** What the folders of a namespace held at one revision, by class and path. All listings share these entries. */
const listedFolders = oncePer((_: Namespace) => new Recent<number, Map<string, readonly Entry[]>>(1))

/** One instance of a FileSystem class, over one store of the namespace. */
export class FileSystem {
  readonly workingFolder: Path
  /** Where the namespace keeps its files: `namespace.get(store + path.path)`. */
  readonly store: string
  /** A store without files still has a root. */
  readonly root: FolderNode

  constructor(
    private readonly namespace: Namespace,
    readonly type: FileSystemClass,
    readonly scheme: string,
    readonly authority?: string,
  ) {
    this.workingFolder = { scheme, authority, path: WORKING_FOLDER }
    const [own, home] = [scheme, type.home].map((name) => `${name}://${authority ?? ''}`)
    this.store = namespace.get(own) ? own : home
    this.root = (namespace.get(this.store) as FolderNode | undefined) ?? { type: 'folder', children: new Map() }
  }

  /** What `getUri` prints. */
  get uri(): string {
    return `${this.scheme}://${this.authority ?? '/'}`
  }

  /** Mirrors checkPath. Only the local classes can fail it, for the others take their URI from the path. */
  check(path: Path): void {
    const { scheme, authority } = path
    if (this.type.home !== 'file' || scheme === undefined) return
    if (scheme.toLowerCase() === 'file' && authority === undefined) return
    const message = `Wrong FS: ${printPath(path)}, expected: ${this.uri}`
    throw pathError('IllegalArgumentException', message, { kind: 'wrongFs', scheme, authority })
  }

  /** Mirrors makeQualified. */
  qualify(path: Path): Path {
    this.check(path)
    const full = path.path.startsWith('/') ? path : resolveAgainst(this.workingFolder, path)
    return { scheme: full.scheme ?? this.scheme, authority: full.authority ?? this.authority, path: full.path }
  }

  find(path: Path, trace?: ListingTrace): Node | undefined {
    let node: Node | undefined = this.root
    for (const name of this.qualify(path).path.split('/')) {
      if (name === '') continue
      if (node?.type !== 'folder') return undefined
      trace?.mark(node, name, 'passed')
      node = node.children.get(name)
    }
    return node
  }

  /** Mirrors getFileStatus, but gives nothing where that throws. */
  status(path: Path, trace?: ListingTrace): Entry | undefined {
    const [full, node] = [this.qualify(path), this.find(path, trace)]
    const name = nameOf(full.path)
    const parent = name ? (this.find({ path: full.path.slice(0, -name.length) }) as FolderNode) : undefined
    return node && { path: printPath(full), scheme: this.type.home, name, parent, node }
  }

  /** The names in a folder, in the order of listing. */
  names(folder: FolderNode, trace?: ListingTrace): readonly string[] {
    trace?.enter(folder)
    const names = listedNames(folder, storeFor(this.type.home).order)
    if (!this.type.hasChecksumFiles) return names
    return names.filter((name) => {
      const isChecksum = name[0] === '.' && name.endsWith('.crc')
      if (isChecksum) trace?.mark(folder, name, 'hidden')
      return !isChecksum
    })
  }

  /** Mirrors listStatus on a folder. */
  list({ path, scheme, node }: Status<FolderNode>, trace?: ListingTrace): readonly Entry[] {
    const known = listedFolders(this.namespace).obtain(this.namespace.revision, () => new Map())
    const key = `${scheme} ${this.type.hasChecksumFiles} ${path}`
    // The names also mark the checksum files in a trace.
    if (trace && this.type.hasChecksumFiles) this.names(node, trace)
    trace?.enter(node)
    if (!known.has(key)) {
      const folder = { path, scheme, node }
      known.set(
        key,
        this.names(node).map((name) => new Child(folder, name, node.children.get(name)!)),
      )
    }
    return known.get(key)!
  }
}
