import { HDFS, locate, type FileNode, type Namespace, type Node } from '../../core/fs/namespace'
import { nameOf, parentOf } from '../../core/fs/path'
import { InputError } from '../../core/model/errors'
import { checkLimit } from '../../core/model/limits'
import type { Change, Content, Workspace, Writing } from '../../stores/workspace'
import { filesOf, nodeAt, sourceOf } from './entries'
import { FILE_LIMITS } from './limits'
import { contentOf, copyChanges, freePath } from './merge'
import { newPath, typedPath } from './typed-path'

/** What was made, and whether it had to take another name than it was given. */
export interface Placed {
  path: string
  isRenamed: boolean
}

async function place(
  workspace: Workspace,
  node: Node,
  wanted: string,
  job: Writing,
  content = contentOf,
): Promise<Placed> {
  const { names } = locate(wanted)
  const path = names.length > 0 ? freePath(workspace.namespace, wanted) : wanted
  await workspace.apply(await copyChanges(node, path, content), job)
  return { path, isRenamed: path !== wanted }
}

/** Where a copy would go. It refuses what HDFS would, before any byte is copied. */
export function putTarget(namespace: Namespace, path: string, folder: string): string {
  const target = newPath(`${typedPath(folder, HDFS)}/${nameOf(path)}`, HDFS)
  for (let at = parentOf(target); at !== HDFS; at = parentOf(at))
    if (namespace.get(at)?.type === 'file') throw new InputError('uriIsFile', { uri: at })
  for (const [inside, file] of filesOf(nodeAt(namespace, path), path)) {
    if (inside.includes(':', path.length)) throw new InputError('colonInName')
    if (file.origin === 'dropped') sourceOf(inside, file)
  }
  return target
}

/** As `hdfs dfs -put`, except that the copy takes another name if its own is taken. */
export function put(workspace: Workspace, path: string, folder: string, job: Writing): Promise<Placed> {
  const node = nodeAt(workspace.namespace, path)
  const copy = async (file: FileNode): Promise<Content> =>
    file.origin === 'dropped' ? { origin: 'stored', blob: file.source!.blob! } : contentOf(file)
  return place(workspace, node, putTarget(workspace.namespace, path, folder), job, copy)
}

export interface Recipe {
  /** An existing folder means "into it", as for a move, and so does a closing slash. */
  path: string
  /** The name that it takes in such a folder. */
  name: string
  /** More than one makes a folder of them. */
  count: number
  size: number
  lineLength: number
}

export async function generate(
  workspace: Workspace,
  { path: typed, name, count, size, lineLength }: Recipe,
  job: Writing,
): Promise<Placed> {
  checkLimit(FILE_LIMITS.generatedFiles, count)
  checkLimit(FILE_LIMITS.generatedBytes, count * size)
  const target = typedPath(typed, HDFS)
  const isInto = typed.trim().endsWith('/') || workspace.namespace.get(target)?.type === 'folder'
  const wanted = newPath(isInto ? `${target}/${name}` : target, HDFS)
  const path = freePath(workspace.namespace, wanted)
  const content: Content = { origin: 'generated', size, lineLength }
  const digits = String(count).length
  const changes = Array.from({ length: count }, (_, index): Change => {
    return {
      op: 'put',
      path: count === 1 ? path : `${path}/file-${String(index + 1).padStart(digits, '0')}.txt`,
      content,
    }
  })
  await workspace.apply(changes, job)
  return { path, isRenamed: path !== wanted }
}
