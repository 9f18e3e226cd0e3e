import { InputError } from '../core/model/errors'
import { locate, type FileNode, type FolderNode, type Namespace, type Node } from '../core/fs/namespace'
import type { Change } from './workspace'

/** A change whose content has become a node. */
export type Edit = Exclude<Change, { op: 'put' }> | { op: 'put'; path: string; node: FileNode }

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
  private readonly past: Array<Slot & { node?: Node }> = []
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
    for (const { within, name, node } of this.past.splice(0).reverse()) {
      if (node) within.set(name, node)
      else within.delete(name)
    }
  }

  commit(): void {
    if (this.past.length > 0) this.namespace.revision++
  }

  private makeOne(edit: Edit): void {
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
    this.set(slot, node)
  }

  private detach(path: string, node: Node): Node {
    this.set(this.slotOf(path), undefined)
    this.lastFolder = undefined
    return node
  }

  private set({ within, name }: Slot, node: Node | undefined): void {
    this.past.push({ within, name, node: within.get(name) })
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
