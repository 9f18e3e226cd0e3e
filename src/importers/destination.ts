// Where a listing's files go among those that the user already has.
import { UNNAMED_HDFS } from '../core/fs/made-up-places'
import { HDFS, locate, type Namespace, type Node } from '../core/fs/namespace'

export interface Destination {
  /** The listing's root, and where it goes. */
  from: string
  to: string
  /** Files of an earlier listing that it takes the place of. */
  replacedCount: number
}

/** How many files are under a node, or Infinity if one of them has bytes or once had. */
function listedCountOf(node: Node | undefined): number {
  if (node?.type === 'file') return node.origin === 'listed' ? 1 : Infinity
  let count = 0
  for (const child of node?.children.values() ?? []) count += listedCountOf(child)
  return count
}

/** A listing never enters the virtual HDFS, nor a folder that holds any of the user's own files. */
export function destinationOf(root: string, namespace: Namespace): Destination {
  const { store, names } = locate(root)
  const path = names.map((name) => `/${name}`).join('')
  const base = store === HDFS ? UNNAMED_HDFS : root.slice(0, root.length - path.length)
  for (let nth = 0; ; nth++) {
    const to = base + (nth === 0 ? '' : nth === 1 ? '/listed' : `/listed-${nth}`) + path
    const replacedCount = listedCountOf(namespace.get(to))
    if (replacedCount < Infinity) return { from: root, to, replacedCount }
  }
}

/** Nothing for a URI that lies in none of the roots. */
export function destinationUri(uri: string, destinations: readonly Destination[]): string | undefined {
  const found = destinations.find(({ from }) => uri === from || uri.startsWith(`${from}/`))
  return found && found.to + uri.slice(found.from.length)
}
