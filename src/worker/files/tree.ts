import { sortedNames } from '../../core/fs/name-order'
import { HDFS, locate, type FileNode, type FolderNode, type Namespace, type Node } from '../../core/fs/namespace'

export interface TreeRow {
  /** A store's is its scheme and authority. */
  path: string
  name: string
  depth: number
  isInput: boolean
  file?: Pick<FileNode, 'origin' | 'size' | 'blockSize'> & { hasBytes: boolean }
  folder?: { isOpen: boolean; childCount: number }
}

export interface TreeWindow {
  /** The folders that the user opened or closed. The stores, and the folders down to the input, start open. */
  toggled: Record<string, boolean>
  /** Absent, the window is put where the input is. */
  first?: number
  count: number
}

export interface Tree {
  rowCount: number
  first: number
  rows: TreeRow[]
  /** The folders down to the input that are open. */
  openPaths: string[]
}

/** Neighbouring rows from one folder: `names[from]` up to `names[to]`. */
interface Run {
  prefix: string
  within: Map<string, Node>
  names: readonly string[]
  depth: number
  from: number
  to: number
}

const NO_FILES: FolderNode = { type: 'folder', children: new Map() }

/** The open tree has a run for each open folder, however many rows it has. */
function runsOf(namespace: Namespace, isOpen: (path: string) => boolean, candidates: string[]): Run[] {
  const runs: Run[] = []
  function add(prefix: string, within: Map<string, Node>, names: readonly string[], depth: number): void {
    const opened =
      depth === 0 ? names : candidates.flatMap((path) => (path.startsWith(prefix) ? path.slice(prefix.length) : []))
    const places = opened.flatMap((name) =>
      within.get(name)?.type === 'folder' && isOpen(prefix + name) ? names.indexOf(name) : [],
    )
    let from = 0
    for (const at of places.sort((a, b) => a - b)) {
      runs.push({ prefix, within, names, depth, from, to: (from = at + 1) })
      const folder = within.get(names[at]) as FolderNode
      add(`${prefix}${names[at]}/`, folder.children, sortedNames(folder), depth + 1)
    }
    runs.push({ prefix, within, names, depth, from, to: names.length })
  }
  const stores = new Map<string, Node>([[HDFS, NO_FILES]])
  for (const [store, root] of namespace.stores) if (root.children.size > 0) stores.set(store, root)
  add('', stores, [...stores.keys()], 0)
  return runs
}

/** Scrolling asks again and again for the same tree. */
const lastRuns = new WeakMap<Namespace, { key: string; runs: Run[] }>()

function rowOfPath(runs: Run[], path: string): number {
  let row = 0
  for (const { prefix, within, names, from, to } of runs) {
    const name = path.slice(prefix.length)
    const at = path.startsWith(prefix) && within.has(name) ? names.indexOf(name, from) : -1
    if (at >= 0 && at < to) return row + at - from
    row += to - from
  }
  return 0
}

export function treeOf(
  namespace: Namespace,
  input: string | undefined,
  { toggled, first: wanted, count }: TreeWindow,
): Tree {
  const { store, names: inputNames } = locate(input ?? HDFS)
  const toInput = inputNames.map((_, depth) => [store, ...inputNames.slice(0, depth + 1)].join('/'))
  const isOpen = (path: string): boolean =>
    toggled[path] ?? (toInput.includes(path) || path === HDFS || namespace.stores.has(path))
  const key = JSON.stringify([namespace.revision, input, toggled])
  if (lastRuns.get(namespace)?.key !== key) {
    lastRuns.set(namespace, {
      key,
      runs: runsOf(namespace, isOpen, [...new Set([...toInput, ...Object.keys(toggled)])]),
    })
  }
  const { runs } = lastRuns.get(namespace)!
  const rowCount = runs.reduce((sum, { from, to }) => sum + to - from, 0)
  const aroundInput = (): number => {
    const row = input === undefined ? 0 : rowOfPath(runs, input)
    return row < count - 1 ? 0 : row - 2
  }
  const first = Math.max(0, Math.min(wanted ?? aroundInput(), rowCount - count))

  const rows: TreeRow[] = []
  let skipped = first
  for (const { prefix, within, names, depth, from, to } of runs) {
    for (let at = from + skipped; at < to && rows.length < count; at++) {
      const [name, node] = [names[at], within.get(names[at])!]
      const path = prefix + name
      const row = { path, name, depth, isInput: path === input }
      if (node.type === 'folder')
        rows.push({ ...row, folder: { isOpen: isOpen(path), childCount: node.children.size } })
      else
        rows.push({
          ...row,
          file: { origin: node.origin, size: node.size, blockSize: node.blockSize, hasBytes: !!node.source },
        })
    }
    skipped = Math.max(0, skipped - (to - from))
  }
  return { rowCount, first, rows, openPaths: toInput.filter(isOpen) }
}
