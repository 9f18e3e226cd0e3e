import { InputError } from '../../core/model/errors'
import { isHidden } from '../../core/fs/list-status'
import { LOCAL, type FileNode, type FolderNode, type Namespace, type Node } from '../../core/fs/namespace'
import { literalGlob } from '../../core/fs/path'
import { LIMITS, checkLimit } from '../../core/model/limits'
import { leavesOf } from '../../stores/edits'
import { freeName } from '../../stores/names'
import type { Change, Workspace, Writing } from '../../stores/workspace'

/** One file or folder that the user dropped or chose. */
export interface DroppedItem {
  /** Empty for an empty folder from the file picker, whose name the browser does not give. */
  name: string
  /** Paths go on from the item's name: '' for a file, '/a/b.txt' within a folder. */
  files: Array<{ path: string; file: File }>
}

export interface Drop {
  /** The path of each file, in the order of the drop. */
  paths: string[]
  /** The path argument that reads just these files. Absent if Spark would skip them all. */
  input?: string
  /** The paths of the files that had lost their bytes, and have them back. */
  reattached: string[]
  hasFolders: boolean
  renamed: string[]
}

const DROP_FOLDER = /^dropped(-\d+)?$/

async function isReadable({ source }: FileNode): Promise<boolean> {
  // A file that was changed on disk refuses even a read of no bytes.
  const reading = source?.size === 0 ? source.blob!.arrayBuffer() : source?.read(0, 1)
  return (await reading?.then(Boolean, () => false)) ?? false
}

/** `other` is a file that only shares its name with this one: a file that had changed could no longer be read. */
async function compareWithEarlier(
  earlier: Node | undefined,
  { files }: DroppedItem,
): Promise<'other' | 'stale' | 'same'> {
  if (!earlier || (earlier.type === 'file') !== (files[0].path === '')) return 'other'
  const fresh = new Map(files.map(({ path, file }) => [path, file]))
  let [isStale, isShared] = [false, false]
  for (const [path, node] of [...leavesOf(earlier, '')]) {
    if (node.type === 'folder') continue
    if (node.origin !== 'dropped') return 'other'
    const [was, now] = [node.source?.blob as File | undefined, fresh.get(path)]
    isShared ||= !!now
    if (now && was?.size === now.size && was.lastModified === now.lastModified) continue
    if (await isReadable(node)) return 'other'
    isStale = true
  }
  return isShared ? (isStale ? 'stale' : 'same') : 'other'
}

/** The folder of an earlier drop of these files, or else a new one, and the items that had lost their bytes there. */
async function placeFor(namespace: Namespace, items: DroppedItem[]): Promise<{ folder: string; stale: DroppedItem[] }> {
  const drops = (namespace.get(LOCAL) as FolderNode | undefined)?.children ?? new Map<string, Node>()
  const isSameSize = (folder: FolderNode): boolean =>
    items.every(({ name, files }) => (folder.children.get(name) as FileNode | undefined)?.size === files[0].file.size)
  const earlier = [...drops].filter(
    (entry): entry is [string, FolderNode] => DROP_FOLDER.test(entry[0]) && entry[1].type === 'folder',
  )
  earlier.reverse().sort(([, a], [, b]) => Number(isSameSize(b)) - Number(isSameSize(a)))
  for (const [name, { children }] of earlier) {
    if (!items.every((item) => children.has(item.name))) continue
    // Part of a drop can only be read by its names, and Hadoop cannot name a file that has a colon.
    if (items.length < children.size && items.some((item) => item.name.includes(':'))) continue
    const found = await Promise.all(items.map((item) => compareWithEarlier(children.get(item.name), item)))
    if (!found.includes('other'))
      return { folder: `${LOCAL}/${name}`, stale: items.filter((_, at) => found[at] === 'stale') }
  }
  let name = 'dropped'
  for (let nth = 2; drops.has(name); nth++) name = `dropped-${nth}`
  return { folder: `${LOCAL}/${name}`, stale: [] }
}

function inputFor(namespace: Namespace, folder: string, items: DroppedItem[]): string | undefined {
  const filled = items.filter(({ files }) => files.some(({ path }) => !path.split('/').some(isHidden)))
  if (filled.every(({ name }) => isHidden(name))) {
    // Hadoop tests only the last part of a path for a hidden name.
    const folders = filled.filter(({ files }) => files[0].path !== '')
    return folders.map(({ name }) => `${folder}/${literalGlob(name)}/*`).join(',') || undefined
  }
  const names = items.map(({ name }) => name)
  const isWhole = (namespace.get(folder) as FolderNode).children.size === names.length
  const isPlain = names.length === 1 && /^[\p{L}\p{N}][\p{L}\p{N}_. =+-]*(?<! )$/u.test(names[0])
  if (isWhole && !isPlain) return folder
  return names.flatMap((name) => (isHidden(name) ? [] : `${folder}/${literalGlob(name)}`)).join(',')
}

function emptyDrop(folders: DroppedItem[]): InputError {
  if (folders.length !== 1) return new InputError('emptyFolders')
  const [{ name }] = folders
  return name === '' ? new InputError('emptyChosenFolder') : new InputError('emptyFolder', { name })
}

/** Each drop has a folder of its own, so that any name can be reached. */
export async function takeDrop(workspace: Workspace, dropped: DroppedItem[], job: Writing): Promise<Drop> {
  const names = new Set<string>()
  const renamed: string[] = []
  const items = dropped.flatMap((item) => {
    if (item.files.length === 0) return []
    const name = freeName(item.name, (other) => names.has(other))
    names.add(name)
    if (name !== item.name) renamed.push(name)
    return { ...item, name }
  })
  if (items.length === 0) throw emptyDrop(dropped)
  const { folder, stale } = await placeFor(workspace.namespace, items)
  const filesOf = ({ name, files }: DroppedItem): Array<[string, File]> =>
    files.map(({ path, file }) => [`${folder}/${name}${path}`, file])
  const files = items.flatMap(filesOf)
  checkLimit(LIMITS.files, files.length)
  await workspace.apply(
    [
      ...items.map(({ name }): Change => ({ op: 'delete', path: `${folder}/${name}` })),
      ...files.map(([path, file]): Change => ({
        op: 'put',
        path,
        content: { origin: 'dropped', size: file.size, file },
      })),
    ],
    job,
  )
  const input = inputFor(workspace.namespace, folder, items)
  const paths = files.map(([path]) => path)
  const reattached = stale.flatMap(filesOf).map(([path]) => path)
  return { paths, input, reattached, renamed, hasFolders: items.some((item) => item.files[0].path !== '') }
}
