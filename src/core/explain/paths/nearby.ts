// What there is to read near a path that cannot be corrected.
import type { Entry } from '../../fs/file-system'
import { isHidden } from '../../fs/list-status'
import { sortedNames } from '../../fs/name-order'
import type { FolderNode } from '../../fs/namespace'
import { childPath, literalGlob } from '../../fs/path'
import type { Surroundings } from './probe'
import { ROOT } from './rewrites'

const MAX_DEPTH_PROBED = 100
const MAX_FOLDERS_SEARCHED = 10_000
const MAX_FOLDERS_OFFERED = 3

/** The longest start of a path that exists, up to a slash, and what it matches. */
export function reachOf(text: string, { matches }: Surroundings): { start: string; found: Entry[] } | undefined {
  const [root] = ROOT.exec(text)!
  const ends = Array.from(text.slice(root.length).matchAll(/\/(?=.)/gs), ({ index }) => root.length + index + 1)
  for (const end of ends.slice(0, MAX_DEPTH_PROBED).reverse()) {
    const found = matches(text.slice(0, end))
    if (found.length > 0) return { start: text.slice(0, end), found }
  }
  return undefined
}

/** The first few folders with files of their own, level by level. Each comes with its first file, in case it fails. */
function* withFiles(path: string, top: FolderNode): Generator<string> {
  const folders = [{ path, node: top }]
  let offered = 0
  for (const { path, node } of folders) {
    const names = sortedNames(node).filter((name) => !name.includes(':'))
    const file = names.find((name) => !isHidden(name) && node.children.get(name)!.type === 'file')
    if (file !== undefined) {
      yield* [path, childPath(path, '*'), childPath(path, literalGlob(file))]
      if (++offered === MAX_FOLDERS_OFFERED) return
    }
    for (const name of names) {
      const child = node.children.get(name)!
      if (child.type === 'folder' && folders.length < MAX_FOLDERS_SEARCHED)
        folders.push({ path: childPath(path, literalGlob(name)), node: child })
    }
  }
}

/** The folder that the path reaches, then those in it, then those on any store. */
export function* pathsNear(text: string, around: Surroundings): Generator<string> {
  const reach = reachOf(text, around)
  if (reach) {
    const [{ node, name }] = reach.found
    const start = name === '' ? reach.start : reach.start.slice(0, -1)
    if (name !== '') yield start
    if (node.type === 'folder') yield* withFiles(start, node)
  }
  for (const [store, root] of around.namespace.stores) yield* withFiles(`${store}/`, root)
}
