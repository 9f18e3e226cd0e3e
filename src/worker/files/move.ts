import { InputError } from '../../core/model/errors'
import type { Namespace } from '../../core/fs/namespace'
import { nameOf, parentOf } from '../../core/fs/path'
import type { Workspace, Writing } from '../../stores/workspace'
import { nodeAt } from './entries'
import { newPath, typedPath } from './typed-path'

export interface Move {
  path: string
  /** As it was typed. */
  to: string
  /** What a target that does not exist stands for, once the user has said. */
  meaning?: 'folder' | 'name'
}

export interface Moved {
  from: string
  to: string
  /** The folders that were made for it, from the innermost outwards. */
  madeFolders: string[]
}

/** A target that could be either a new folder or a new name. Nothing was moved. */
export interface AmbiguousTarget {
  ambiguous: string
}

const extensionOf = (path: string): string => /.(\.[^.]+)$/s.exec(nameOf(path))?.[1] ?? ''

/** Whether a target that does not exist reads as well as a new folder as it does as a new name. */
function couldBeFolder(path: string, target: string): boolean {
  if (nameOf(target) === nameOf(path)) return false
  const [was, now] = [extensionOf(path), extensionOf(target)]
  return parentOf(target) === parentOf(path) ? now === '' && was !== '' : now === '' || now !== was
}

function missingFoldersAbove(namespace: Namespace, path: string): string[] {
  const missing: string[] = []
  for (let at = parentOf(path); !namespace.get(at); at = parentOf(at)) missing.push(at)
  return missing
}

/** An existing folder as the target means "into it", as with `hdfs dfs -mv`, and so does a closing slash. */
export async function move(
  workspace: Workspace,
  { path, to: typed, meaning }: Move,
  job: Writing,
): Promise<Moved | AmbiguousTarget> {
  const { namespace } = workspace
  nodeAt(namespace, path)
  const target = typedPath(typed, parentOf(path))
  if (target === path) return { from: path, to: path, madeFolders: [] }
  const there = namespace.get(target)
  if (there?.type !== 'folder') newPath(typed, parentOf(path))
  const isInto = there?.type === 'folder' || typed.trim().endsWith('/') || meaning === 'folder'
  if (!isInto && !there && !meaning && couldBeFolder(path, target)) return { ambiguous: target }
  const to = isInto ? `${target}/${nameOf(path)}` : target
  const madeFolders = missingFoldersAbove(namespace, to)
  await workspace.apply([{ op: 'rename', path, to }], job)
  return { from: path, to, madeFolders }
}

/** The folders that the move made go too, unless something has been put into them since. */
export async function moveBack(workspace: Workspace, { from, to, madeFolders }: Moved, job: Writing): Promise<void> {
  const { namespace } = workspace
  if (namespace.get(from)) throw new InputError('cannotMoveBack', { to, from })
  await workspace.apply([{ op: 'rename', path: to, to: from }], job)
  for (const path of madeFolders) {
    const folder = namespace.get(path)
    if (folder?.type !== 'folder' || folder.children.size > 0) return
    await workspace.apply([{ op: 'delete', path, only: folder }], job)
  }
}
