import type { ByteSource } from '../../core/model/bytes/source'
import { InputError } from '../../core/model/errors'
import type { FileNode, Namespace, Node } from '../../core/fs/namespace'
import { nameOf } from '../../core/fs/path'
import { leavesOf } from '../../stores/edits'

export function nodeAt(namespace: Namespace, path: string): Node {
  const node = namespace.get(path)
  if (!node) throw new InputError('noLongerThere', { path })
  return node
}

export function sourceOf(path: string, { source, origin }: FileNode): ByteSource {
  if (source) return source
  throw new InputError(origin === 'dropped' ? 'droppedFileHasNoBytes' : 'listedFileHasNoBytes', { name: nameOf(path) })
}

export const filesOf = (node: Node, path: string): Array<[string, FileNode]> =>
  [...leavesOf(node, path)].filter((leaf): leaf is [string, FileNode] => leaf[1].type === 'file')

export const sizeOf = (files: Array<[string, FileNode]>): number => files.reduce((sum, [, { size }]) => sum + size, 0)
