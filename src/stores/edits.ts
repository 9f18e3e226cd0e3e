import { InputError } from '../core/model/errors'
import { copyOfName, locate, type FileNode, type FolderNode, type Namespace, type Node } from '../core/fs/namespace'
import type { Change } from './workspace'

/** A change whose content has become a node. */
export type Edit = Exclude<Change, { op: 'put' }> | { op: 'put'; path: string; node: FileNode }

export type SingleEdit = Exclude<Edit, { op: 'putListed' }>

export function* oneByOne(edits: Iterable<Edit>): Generator<SingleEdit> {
  for (const edit of edits) {
    if (edit.op !== 'putListed') yield edit
    else for (const [name, node] of edit.files) yield { op: 'put', path: `${edit.path}/${name}`, node }
  }
}

/** Where a node is, or would be. */
interface Slot {
  within: Map<string, Node>
  name: string
}

/** Each file under a node, and each empty folder, with its path. Nothing may change them meanwhile. */
export function* leavesOf(node: Node, path: string): Generator<[path: string, node: Node]> {
  const open: Array<[prefix: string, entries: Iterator<[string, Node], undefined>]> = [
    ['', new Map([[path, node]]).entries()],
  ]
  while (open.length > 0) {
    const [prefix, entries] = open.at(-1)!
    const [name, found] = entries.next().value ?? []
    if (!found) open.pop()
    else if (found.type === 'file' || found.children.size === 0) yield [prefix + name, found]
    else open.push([`${prefix}${name}/`, found.children.entries()])
  }
}

/** Changes to a namespace that can be rolled back. They cost what they change, whatever else it holds. */
export class Draft {
  /** What was deleted or replaced, and what was put. */
  readonly removed: Node[] = []
  readonly added: FileNode[] = []
  /** The files of `putListed`, which `added` leaves out. */
  listedCount = 0
  /** Each slot that was set, and what it held. Three lists take far less memory than an object for each. */
  private readonly past = {
    withins: [] as Array<Slot['within']>,
    names: [] as string[],
    nodes: [] as Array<Node | undefined>,
  }
  /** Most changes in a long list share their folder with the one before. */
  private lastFolder?: { path: string; within: Map<string, Node> }

  constructor(private readonly namespace: Namespace) {}

  /** Makes all of the edits, or throws and makes none. */
  make(edits: Iterable<Edit>): this {
    try {
      for (const edit of edits) this.makeOne(edit)
    } catch (error) {
      this.rollBack()
      throw error
    }
    return this
  }

  rollBack(): void {
    const { withins, names, nodes } = this.past
    while (names.length > 0) {
      const [within, name, node] = [withins.pop()!, names.pop()!, nodes.pop()]
      if (node) within.set(name, node)
      else within.delete(name)
    }
  }

  commit(): void {
    if (this.past.names.length > 0) this.namespace.revision++
  }

  private makeOne(edit: Edit): void {
    const { path } = edit
    if (edit.op === 'putListed') return this.putListed(path, edit.files)
    if (edit.op === 'mkdirs') return void this.folderAt(path)
    if (edit.op === 'put') {
      this.added.push(edit.node)
      return this.create(path, edit.node)
    }
    const node = this.namespace.get(path)
    if (edit.op === 'delete') {
      if (edit.only && edit.only !== node) throw new InputError('changedMeanwhile', { path })
      return node && void this.removed.push(this.detach(path, node))
    }
    if (!node) throw new InputError('noLongerThere', { path })
    if (edit.op === 'setBlockSize') return this.setBlockSize(this.slotOf(path), edit.blockSize)
    const [from, to] = [path, edit.to].map(locate).map(({ store, names }) => [store, ...names, ''].join('/'))
    if (locate(from).store !== locate(to).store) throw new InputError('renameAcrossStores')
    if (to !== from && to.startsWith(from)) throw new InputError('moveIntoItself', { path })
    if (to !== from) this.create(edit.to, this.detach(path, node))
  }

  private putListed(path: string, files: Map<string, FileNode>): void {
    this.listedCount += files.size
    const slot = this.slotOf(path)
    // So a rehearsal costs nothing for each file.
    if (!slot.within.has(slot.name)) return this.set(slot, { type: 'folder', children: files })
    const within = this.folderAt(path).children
    for (const [name, node] of files) {
      if (within.has(name)) throw new InputError('alreadyExists', { path: `${path}/${name}` })
      this.set({ within, name }, node)
    }
  }

  private setBlockSize(slot: Slot, blockSize: number | undefined): void {
    const node = slot.within.get(slot.name)!
    if (node.type === 'folder') {
      for (const name of node.children.keys()) this.setBlockSize({ within: node.children, name }, blockSize)
    }
    // Replicas belong to the blocks that the file had.
    else if (node.blockSize !== blockSize) this.set(slot, { ...node, blockSize, blocks: undefined })
  }

  private create(path: string, node: Node): void {
    const slot = this.slotOf(path)
    if (slot.within === this.namespace.stores || slot.within.has(slot.name)) {
      throw new InputError('alreadyExists', { path })
    }
    this.set({ within: slot.within, name: copyOfName(slot.name) }, node)
  }

  private detach(path: string, node: Node): Node {
    this.set(this.slotOf(path), undefined)
    this.lastFolder = undefined
    return node
  }

  private set({ within, name }: Slot, node: Node | undefined): void {
    this.past.withins.push(within)
    this.past.names.push(name)
    this.past.nodes.push(within.get(name))
    if (node) within.set(name, node)
    else within.delete(name)
  }

  /** Makes the folders above it. */
  private slotOf(path: string): Slot {
    const cut = path.lastIndexOf('/') + 1
    const [folder, last] = [path.slice(0, cut), path.slice(cut)]
    const isPlain = last !== '' && last !== '.' && last !== '..'
    if (isPlain && this.lastFolder?.path === folder) return { within: this.lastFolder.within, name: last }
    const { store, names } = locate(path)
    const name = names.pop()
    if (name === undefined) return { within: this.namespace.stores, name: store }
    const within = this.folderAt([store, ...names].join('/')).children
    if (isPlain) this.lastFolder = { path: folder, within }
    return { within, name }
  }

  private folderAt(path: string): FolderNode {
    const { store, names } = locate(path)
    let folder: FolderNode = { type: 'folder', children: this.namespace.stores }
    for (const [depth, name] of [store, ...names].entries()) {
      const within = folder.children
      if (!within.has(name)) this.set({ within, name }, { type: 'folder', children: new Map() })
      const child = within.get(name)!
      if (child.type === 'file') {
        throw new InputError('fileInPlaceOfFolder', { path: [store, ...names.slice(0, depth)].join('/') })
      }
      folder = child
    }
    return folder
  }
}
