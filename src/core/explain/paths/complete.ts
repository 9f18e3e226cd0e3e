import { isRefusal } from '../../model/errors'
import type { Conf } from '../../model/settings/conf'
import { STEPS_PER_NAME } from '../../fs/glob-status'
import { globPattern } from '../../fs/glob/pattern'
import { pathsOf } from '../../readers/traits'
import { Budget } from '../../fs/limits'
import { isHidden } from '../../fs/list-status'
import type { Namespace, Node } from '../../fs/namespace'
import { literalGlob, unescapeGlob } from '../../fs/path'
import { probe } from './probe'

const MAX_COMPLETIONS = 10

export interface Completion {
  /** The whole argument, with its last path completed. */
  text: string
  name: string
  /** Absent for a folder. */
  size?: number
  isHidden: boolean
}

export interface Completions {
  /** The first few, in order. */
  items: Completion[]
  count: number
  /** Whether they match a glob, or only start with what was typed. */
  isPattern: boolean
}

function nameTest(typed: string, conf: Conf, budget: Budget): { isPattern: boolean; test(name: string): boolean } {
  try {
    const { hasWildcard, matches } = globPattern(typed, conf.release, budget)
    if (hasWildcard) return { isPattern: true, test: matches }
  } catch (error) {
    // A glob that is still being typed may be the start of a name, such as `a[1`.
    if (!isRefusal(error)) throw error
  }
  const start = unescapeGlob(typed)
  return { isPattern: false, test: (name) => name.startsWith(start) }
}

/** What the last path of an argument matches so far, or could go on to be. */
export function completionsOf(namespace: Namespace, conf: Conf, text: string): Completions {
  const typed = pathsOf(conf.setup.read, text).at(-1)!
  const before = text.slice(0, text.length - typed.length)
  const folderText = typed.slice(0, typed.lastIndexOf('/') + 1)
  const budget = new Budget()
  const { isPattern, test } = nameTest(typed.slice(folderText.length), conf, budget)

  // A folder can hold a million names, so they are never all sorted.
  const first: Array<{ name: string; node: Node }> = []
  let count = 0
  const isInAuthority = /^[^/]*:\/\/$/.test(folderText)
  for (const { node: folder } of isInAuthority ? [] : probe(namespace, conf, folderText || '.', budget)) {
    if (folder.type !== 'folder') continue
    budget.spend(STEPS_PER_NAME * folder.children.size)
    for (const [name, node] of folder.children) {
      if (!test(name)) continue
      count++
      if (first.length === MAX_COMPLETIONS && name >= first.at(-1)!.name) continue
      if (first.some((other) => other.name === name)) continue
      first.splice(first.findLastIndex((other) => other.name < name) + 1, 0, { name, node })
      first.length = Math.min(first.length, MAX_COMPLETIONS)
    }
  }

  const entries = first.map(({ name, node }) => ({
    text: before + folderText + literalGlob(name) + (node.type === 'folder' ? '/' : ''),
    name,
    size: node.type === 'file' ? node.size : undefined,
    isHidden: isHidden(name),
  }))
  const stores = [...namespace.stores.keys()]
    .map((store) => `${store}/`)
    .filter((root) => typed === '/' || (root.startsWith(typed) && root !== typed))
    .map((root) => ({ text: before + root, name: root, isHidden: false }))
  return { items: [...entries, ...stores].slice(0, MAX_COMPLETIONS), count: count + stores.length, isPattern }
}
