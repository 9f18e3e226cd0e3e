import { HDFS, locate, type FileNode, type Node } from '../../core/fs/namespace'
import { nameOf } from '../../core/fs/path'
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

/** As `hdfs dfs -put`, except that the copy takes another name if its own is taken. */
export function put(workspace: Workspace, path: string, folder: string, job: Writing): Promise<Placed> {
  const node = nodeAt(workspace.namespace, path)
  for (const [at, file] of filesOf(node, path)) if (file.origin === 'dropped') sourceOf(at, file)
  const copy = async (file: FileNode): Promise<Content> =>
    file.origin === 'dropped' ? { origin: 'stored', blob: file.source!.blob! } : contentOf(file)
  return place(workspace, node, `${typedPath(folder, HDFS)}/${nameOf(path)}`, job, copy)
}

export interface Recipe {
  path: string
  /** More than one makes a folder of them. */
  count: number
  size: number
  lineLength: number
}

export async function generate(
  workspace: Workspace,
  { path: typed, count, size, lineLength }: Recipe,
  job: Writing,
): Promise<Placed> {
  checkLimit(FILE_LIMITS.generatedFiles, count)
  checkLimit(FILE_LIMITS.generatedBytes, count * size)
  const wanted = newPath(typed, HDFS)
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
