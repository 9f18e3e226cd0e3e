import type { FileNode, Namespace, Node } from '../../core/fs/namespace'
import { nameOf, parentOf } from '../../core/fs/path'
import { leavesOf } from '../../stores/edits'
import { freeName } from '../../stores/names'
import type { Change, Content } from '../../stores/workspace'

/** `path`, or the nearest to it that nothing has. */
export function freePath(namespace: Namespace, path: string): string {
  const folder = parentOf(path)
  return `${folder}/${freeName(nameOf(path), (name) => !!namespace.get(`${folder}/${name}`))}`
}

export async function contentOf({ origin, size, sizeRange, source }: FileNode): Promise<Content> {
  if (source?.lineLength) return { origin: 'generated', size, lineLength: source.lineLength }
  if (origin === 'dropped') return { origin, size, file: source?.blob }
  if (!source) return { origin: 'listed', size, sizeRange }
  return { origin: 'stored', blob: source.blob ?? new Blob([await source.read(0, size)]) }
}

/** The changes that make a copy of `node` at `path`. */
export async function copyChanges(node: Node, path: string, content = contentOf): Promise<Change[]> {
  const changes: Change[] = []
  for (const [at, leaf] of [...leavesOf(node, path)]) {
    if (leaf.type === 'folder') changes.push({ op: 'mkdirs', path: at })
    else
      changes.push({
        op: 'put',
        path: at,
        content: await content(leaf),
        blockSize: leaf.blockSize,
        blocks: leaf.blocks,
      })
  }
  return changes
}
