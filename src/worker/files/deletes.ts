import { InputError } from '../../core/model/errors'
import { Namespace, locate, type FileNode, type FolderNode, type Node } from '../../core/fs/namespace'
import { UNHURRIED } from '../../core/model/job'
import type { SavedSetup } from '../../example/example-sizes'
import type { Content, Deletion, Workspace, Writing } from '../../stores/workspace'
import type { Session } from '../session'
import { nodeAt } from './entries'
import { exampleFiles } from './example-files'
import { copyChanges, freePath } from './merge'
import { mergeWorkspaces } from './merge-workspaces'

const MAX_UNDOS = 5

export interface Undoable {
  workspace: Workspace
  nodes: Map<string, Node>
  deletion: Deletion
}

export interface Removed {
  /** The number that undoes it. */
  ticket: number
  /** That of an earlier delete, which can no longer be undone. */
  expired?: number
}

async function removeAll(
  session: Session,
  workspace: Workspace,
  nodes: Map<string, Node>,
  job: Writing,
): Promise<Removed> {
  const { undoables, news } = session
  const ticket = Math.random()
  const deletion = await workspace.remove(nodes, job, () => {
    undoables.delete(ticket)
    news.publish({ type: 'undoEnded', ticket })
  })
  undoables.set(ticket, { workspace, nodes, deletion })
  if (undoables.size <= MAX_UNDOS) return { ticket }
  const [expired] = undoables.keys()
  await forget(session, expired)
  return { ticket, expired }
}

export function remove(session: Session, path: string, job: Writing): Promise<Removed> {
  const { workspace } = session
  return removeAll(session, workspace, new Map([[path, nodeAt(workspace.namespace, path)]]), job)
}

/** Leaves the workspace as a new one is. */
export async function clear(session: Session, job: Writing): Promise<Removed> {
  const workspace = session.home
  await workspace.refresh()
  const removed = await removeAll(session, workspace, new Map(workspace.namespace.stores), job)
  // With a full quota the workspace stays empty, for the example is not worth the undo.
  await workspace.apply(exampleFiles(), UNHURRIED, { keepsUndos: true }).catch(() => {})
  return removed
}

/** Ends an undo, so that the bytes go. */
export async function forget({ undoables }: Session, ticket: number): Promise<void> {
  const undoable = undoables.get(ticket)
  undoables.delete(ticket)
  await undoable?.deletion.forget()
}

function undoableOf({ undoables }: Session, ticket: number): Undoable {
  const undoable = undoables.get(ticket)
  if (!undoable) throw new InputError('undoExpired')
  return undoable
}

const restored = async (node: FileNode): Promise<Content> => ({ origin: 'restored', node })

export interface Restored {
  path: string
  isRenamed: boolean
}

/** Undoes `remove`. If the name was taken meanwhile, the restored entry takes another. */
export async function restore(session: Session, ticket: number, job: Writing): Promise<Restored> {
  const { workspace, nodes, deletion } = undoableOf(session, ticket)
  const [[wanted, node]] = nodes
  const path = locate(wanted).names.length > 0 ? freePath(workspace.namespace, wanted) : wanted
  await deletion.undo(await copyChanges(node, path, restored), job)
  session.undoables.delete(ticket)
  return { path, isRenamed: path !== wanted }
}

export interface ClearUndone {
  setup: SavedSetup
  firstRenamed?: string
}

/** Undoes `clear` as an import would, so that what was added meanwhile stays. `setup` is the one that was open. */
export async function undoClear(
  session: Session,
  ticket: number,
  setup: SavedSetup,
  job: Writing,
): Promise<ClearUndone> {
  const { workspace, nodes, deletion } = undoableOf(session, ticket)
  const cleared = new Namespace()
  for (const [store, root] of nodes) cleared.stores.set(store, root as FolderNode)
  const merged = await mergeWorkspaces(workspace.namespace, cleared, setup, job, restored)
  await deletion.undo(merged.changes, job)
  session.undoables.delete(ticket)
  return { setup: merged.setup, firstRenamed: merged.copies[0] }
}
