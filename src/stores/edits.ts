import { InputError } from '../core/model/errors'
import { Namespace, copyOfName, locate, type FileNode, type FolderNode, type Node } from '../core/fs/namespace'
import { nodeOf } from '../core/fs/scenario-files'
import type { Change } from './workspace'

/** A change whose content has become a node. */
export type Edit =
  Exclude<Change, { op: 'put' | 'putListed' }> | { op: 'put'; path: string; node: FileNode } | ListedEdit

/** `tree` has the files already. Its folders join a namespace whole, so that a rehearsal costs nothing for each file. */
type ListedEdit = Extract<Change, { op: 'putListed' }> & { tree: Namespace; fileCount: number }

export function listedEditOf(change: Extract<Change, { op: 'putListed' }>): ListedEdit {
  const edit = { ...change, tree: new Namespace(), fileCount: 0 }
  edit.fileCount = new Draft(edit.tree).make(oneByOne([edit])).added.length
  return edit
}

export type SingleEdit = Exclude<Edit, { op: 'putListed' }>

export function* oneByOne(edits: Iterable<Edit>): Generator<SingleEdit> {
  for (const edit of edits) {
    if (edit.op !== 'putListed') yield edit
    else for (const file of edit.files) yield { op: 'put', path: file.path, node: nodeOf(file) }
  }
}

/** Where a node is, or would be. */
interface Slot {
  within: Map<string, Node>
  name: string
}

/** Each file under a node, and each empty folder, with its path. */
export function* leavesOf(node: Node, path: string): Generator<[path: string, node: Node]> {
  const waiting: Array<[string, Node]> = [[path, node]]
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [at, found] = next
    if (found.type === 'file' || found.children.size === 0) yield next
    else for (const [name, child] of found.children) waiting.push([`${at}/${name}`, child])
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
    if (edit.op === 'putListed') {
      this.listedCount += edit.fileCount
      return this.join(this.namespace.stores, edit.tree.stores, '')
    }
    const { path } = edit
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

  private join(within: Slot['within'], others: Slot['within'], prefix: string): void {
    for (const [name, node] of others) {
      const present = within.get(name)
      if (!present) this.set({ within, name }, node)
      else if (node.type === 'file') throw new InputError('alreadyExists', { path: prefix + name })
      else if (present.type === 'file') throw new InputError('fileInPlaceOfFolder', { path: prefix + name })
      else this.join(present.children, node.children, `${prefix}${name}/`)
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
