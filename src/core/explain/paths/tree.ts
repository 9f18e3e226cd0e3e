import { sortedNames } from '../../fs/name-order'
import type { FolderNode, Namespace, Node } from '../../fs/namespace'
import { childPath, nameOf } from '../../fs/path'
import type { ListingTrace, Verdict, VerdictKind } from '../../fs/trace'
import { ITEMS_PER_STEP, type Stepwise } from '../../model/stepwise'

export type Group = 'kept' | 'pruned' | 'hidden' | 'unmatched' | 'skipped' | 'refused'

/** Folders that the listing goes through belong to no group. */
const GROUP_OF: Partial<Record<VerdictKind, Group>> = {
  kept: 'kept',
  pruned: 'pruned',
  prunedFolder: 'pruned',
  hidden: 'hidden',
  unmatched: 'unmatched',
  filtered: 'skipped',
  skipped: 'skipped',
  folderAsFile: 'refused',
  subfolder: 'refused',
  colon: 'refused',
}

export interface TreeView {
  /** The folders that were opened or closed, by path. The others are open where the listing went. */
  opened: Record<string, boolean>
  /** Leaves only this group and the folders above it. */
  only?: Group
}

export interface TreeRow {
  /** A full URI. */
  path: string
  name: string
  depth: number
  /** For a folder. */
  isOpen?: boolean
  /** Of a file in bytes, of a folder in entries. */
  size: number
  /** Absent where the listing never looked. */
  verdict?: Verdict
  group?: Group
}

export interface Rows {
  count: number
  at(index: number): TreeRow
  /** The first row of a group, or -1. */
  indexOf(group: Group): number
}

/** What becomes of the data files in a folder and below it. One that is kept outweighs all that are pruned. */
type Fate = 'kept' | 'pruned' | undefined

type Visit = (verdict: Verdict, group: Group | undefined, folderPath: string, name: string) => void

interface Folder {
  node: FolderNode
  path: string
  depth: number
}

const OFF_THE_PATH: Verdict = { kind: 'unmatched' }
const PRUNED: Verdict = { kind: 'pruned' }
const PRUNED_FOLDER: Verdict = { kind: 'prunedFolder' }

/** Looking a name up among these is far quicker than among a million files. */
function subfoldersOf({ children }: FolderNode): Map<string, FolderNode> {
  const subfolders = new Map<string, FolderNode>()
  children.forEach((node, name) => node.type === 'folder' && subfolders.set(name, node))
  return subfolders
}

/** The namespace with a listing's verdicts on it. Rows are made only when asked for. */
export class VerdictTree {
  private readonly names = new Map<FolderNode, readonly string[]>()
  private readonly top: Folder
  private visitCount = 0
  private readonly fates = new Map<FolderNode, Fate>()

  constructor(
    namespace: Namespace,
    private readonly trace: ListingTrace,
    /** The folders whose own files a partition filter drops. */
    private readonly prunedFolders?: ReadonlySet<FolderNode>,
  ) {
    const roots = [...namespace.stores].map(([store, root]): [string, Node] => [`${store}/`, root])
    this.top = { node: { type: 'folder', children: new Map(roots) }, path: '', depth: 0 }
  }

  /** Calls back for each entry of each folder that the listing looked into. */
  *forEach(visit: Visit, folder = this.top): Stepwise<void> {
    const subfolders = subfoldersOf(folder.node)
    for (const name of this.namesIn(folder.node)) {
      if (++this.visitCount % ITEMS_PER_STEP === 0) yield
      const [node, verdict] = [subfolders.get(name), this.verdictOf(folder, name)]
      // The pruned group counts files alone, so that it adds up with the kept one.
      if (verdict) visit(verdict, verdict === PRUNED_FOLDER ? undefined : GROUP_OF[verdict.kind], folder.path, name)
      if (node && this.trace.verdicts.has(node)) yield* this.forEach(visit, this.below(folder, name, node))
    }
  }

  *rows(view: TreeView): Stepwise<Rows> {
    const folders: Folder[] = []
    const names: string[] = []
    yield* this.addRows(this.top, view, folders, names)

    const at = (index: number): TreeRow => {
      const [folder, name] = [folders[index], names[index]]
      const [node, path] = [folder.node.children.get(name)!, this.pathOf(folder, name)]
      const row = {
        path,
        name,
        depth: folder.depth,
        verdict: this.verdictOf(folder, name),
        group: this.groupOf(folder, name),
      }
      if (node.type === 'file') return { ...row, size: node.size }
      return { ...row, size: node.children.size, isOpen: this.isOpen(view, path, node) }
    }
    const indexOf = (group: Group): number =>
      names.findIndex((name, index) => this.groupOf(folders[index], name) === group)
    return { count: names.length, at, indexOf }
  }

  private namesIn(folder: FolderNode): readonly string[] {
    if (!this.names.has(folder)) this.names.set(folder, this.trace.verdicts.get(folder)?.names ?? sortedNames(folder))
    return this.names.get(folder)!
  }

  private isOpen({ opened }: TreeView, path: string, node: FolderNode): boolean {
    return opened[path] ?? (this.trace.verdicts.has(node) && !this.isPruned(nameOf(path), node))
  }

  private *addRows(folder: Folder, view: TreeView, folders: Folder[], names: string[]): Stepwise<void> {
    const { only } = view
    const subfolders = subfoldersOf(folder.node)
    for (const name of this.namesIn(folder.node)) {
      if (++this.visitCount % ITEMS_PER_STEP === 0) yield
      const node = subfolders.get(name)
      const count = names.push(name)
      folders.push(folder)
      const inner = node && this.below(folder, name, node)
      const shows = inner && this.isOpen(view, inner.path, inner.node)
      // A closed folder stays in a filtered tree if something in it would.
      if (inner && (only ? this.trace.verdicts.has(inner.node) : shows))
        yield* this.addRows(inner, view, folders, names)
      const isWanted = !only || this.groupOf(folder, name) === only
      const length = !isWanted && names.length === count ? count - 1 : shows ? names.length : count
      if (length < names.length) names.length = folders.length = length
    }
  }

  private verdictOf({ node }: Folder, name: string): Verdict | undefined {
    const verdicts = this.trace.verdicts.get(node)
    const verdict = verdicts && (verdicts.get(name) ?? OFF_THE_PATH)
    if (verdict?.kind === 'kept' && this.prunedFolders?.has(node)) return PRUNED
    return verdict?.kind === 'listed' && this.isPruned(name, node.children.get(name)!) ? PRUNED_FOLDER : verdict
  }

  private isPruned(name: string, node: Node): boolean {
    return !!this.prunedFolders && node.type === 'folder' && name.includes('=') && this.fateOf(node) === 'pruned'
  }

  private fateOf(folder: FolderNode): Fate {
    if (this.fates.has(folder)) return this.fates.get(folder)
    const ownFate = this.prunedFolders?.has(folder) ? 'pruned' : 'kept'
    let fate: Fate
    const verdicts = this.trace.verdicts.get(folder)
    for (const name of verdicts?.names ?? []) {
      const [node, kind] = [folder.children.get(name), verdicts!.get(name)?.kind]
      fate = (node?.type === 'folder' ? this.fateOf(node) : kind === 'kept' ? ownFate : undefined) ?? fate
      if (fate === 'kept') break
    }
    this.fates.set(folder, fate)
    return fate
  }

  private groupOf(folder: Folder, name: string): Group | undefined {
    const verdict = this.verdictOf(folder, name)
    return verdict && GROUP_OF[verdict.kind]
  }

  private pathOf({ path }: Folder, name: string): string {
    return path === '' ? name : childPath(path, name)
  }

  private below(folder: Folder, name: string, node: FolderNode): Folder {
    return { node, path: this.pathOf(folder, name), depth: folder.depth + 1 }
  }
}
