import { InputError, isRefusal } from '../../core/model/errors'
import { oncePer } from '../../core/model/recent'
import type { SavedSetup } from '../../example/example-sizes'
import type { InputCall } from '../../core/readers/input-call'
import type { Input } from '../../core/splits/input'
import type { Writing } from '../../stores/workspace'
import type { Exported, Imported } from '../files/archive'
import type { Removed, Restored, ClearUndone } from '../files/deletes'
import type { Drop, DroppedItem } from '../files/drops'
import { openHome, type Opened, type Opening } from '../files/home'
import type { Placed, Recipe } from '../files/manage'
import type { StorageNews } from '../files/news'
import type { Tree, TreeWindow } from '../files/tree'
import type { Session } from '../session'

const archive = () => import('../files/archive')
const deletes = () => import('../files/deletes')
const manage = () => import('../files/manage')

/** Opens the user's workspace, and gives the setup that it was left with. */
export function open(session: Session, opening: Opening): Promise<Opened> {
  return openHome(session, opening)
}

export function saveSetup({ database }: Session, setup: SavedSetup): Promise<void> {
  return database.writeSetup(setup)
}

/** Is answered only once something has happened to the stored workspace. */
export function news(session: Session, _: undefined): Promise<StorageNews[]> {
  return session.news.next()
}

/** Writes the deletes that found no room, at the cost of their undo if need be. */
export function logDeletes({ home }: Session, _: undefined, job: Writing): Promise<void> {
  return home.apply([], job)
}

function readsAny(session: Session, paths: string[]): boolean {
  const nodes = new Set(paths.map((path) => session.workspace.namespace.get(path)))
  try {
    return nodes.size > 0 && session.current.input.files.some(({ node }) => nodes.has(node))
  } catch (error) {
    if (isRefusal(error)) return false
    throw error
  }
}

export async function drop(
  session: Session,
  items: DroppedItem[],
  job: Writing,
): Promise<Omit<Drop, 'reattached'> & { reattachesInput: boolean }> {
  const { takeDrop } = await import('../files/drops')
  const { reattached, ...drop } = await takeDrop(session.workspace, items, job)
  return { ...drop, reattachesInput: readsAny(session, reattached) }
}

/** The plain call of the reader that suits the files at a path. */
export async function callFor({ workspace, current }: Session, path: string, job: Writing): Promise<InputCall> {
  const { defaultCall } = await import('../../core/explain/inputs/default-call')
  return defaultCall(workspace.namespace, current.conf.setup, path, job)
}

/** `path` is the setup's own. It is an argument so that the page asks again when it changes. */
export async function tree(
  session: Session,
  window: TreeWindow & { path: string },
): Promise<Tree & { input?: string }> {
  const [{ inputPlace }, { treeOf }] = await Promise.all([import('../files/input-place'), import('../files/tree')])
  const { namespace } = session.workspace
  const input = inputPlace(namespace, session.current.conf)
  return { ...treeOf(namespace, input, window), input }
}

const toDropAgainIn = oncePer(({ files }: Input) => {
  const waiting = files.filter(({ node }) => node.origin === 'dropped' && !node.source)
  return { count: waiting.length, first: waiting.at(0)?.path }
})

/** The input's files that must be dropped again. */
export function toDropAgain(session: Session, _: { path: string }): { count: number; first?: string } {
  return toDropAgainIn(session.current.input)
}

export async function makeFolder(
  { workspace }: Session,
  { name, base }: { name: string; base: string },
  job: Writing,
): Promise<string> {
  const path = (await import('../files/typed-path')).newPath(name, base)
  if (workspace.namespace.get(path)) throw new InputError('alreadyExists', { path })
  await workspace.apply([{ op: 'mkdirs', path }], job)
  return path
}

export function setBlockSize(
  { workspace }: Session,
  change: { path: string; blockSize?: number },
  job: Writing,
): Promise<void> {
  return workspace.apply([{ op: 'setBlockSize', ...change }], job)
}

export async function remove(session: Session, path: string, job: Writing): Promise<Removed> {
  return (await deletes()).remove(session, path, job)
}

export async function restore(session: Session, ticket: number, job: Writing): Promise<Restored> {
  return (await deletes()).restore(session, ticket, job)
}

export async function clear(session: Session, _: undefined, job: Writing): Promise<Removed> {
  return (await deletes()).clear(session, job)
}

export async function undoClear(
  session: Session,
  { ticket, setup }: { ticket: number; setup: SavedSetup },
  job: Writing,
): Promise<ClearUndone> {
  return (await deletes()).undoClear(session, ticket, setup, job)
}

export async function forget(session: Session, ticket: number): Promise<void> {
  return (await deletes()).forget(session, ticket)
}

export async function put(
  { workspace }: Session,
  { path, folder }: { path: string; folder: string },
  job: Writing,
): Promise<Placed> {
  return (await manage()).put(workspace, path, folder, job)
}

export async function generate({ workspace }: Session, recipe: Recipe, job: Writing): Promise<Placed> {
  return (await manage()).generate(workspace, recipe, job)
}

export async function download(
  { workspace }: Session,
  path: string,
  job: Writing,
): Promise<{ blob: Blob; name: string }> {
  return (await import('../files/download')).download(workspace.namespace, path, job)
}

export async function exportAll({ home }: Session, setup: SavedSetup, job: Writing): Promise<Exported> {
  const { exportArchive, droppedIn } = await archive()
  await home.refresh()
  return { dropped: droppedIn(home.namespace), blob: await exportArchive(home.namespace, setup, job) }
}

export async function importAll({ home }: Session, file: File, job: Writing): Promise<Imported> {
  return (await archive()).importArchive(home, file, job)
}
