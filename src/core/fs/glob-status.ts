import { LIMITS, checkLimit } from '../model/limits'
import type { Release } from '../model/scenario'
import type { FileSystem, Entry } from './file-system'
import { expandBraces } from './glob/expand'
import { globPattern, type GlobPattern } from './glob/pattern'
import { Budget } from './limits'
import { WORKING_FOLDER, type FolderNode, type Node } from './namespace'
import { childPath, nameOf, parsePath, printPath, quote, resolveAgainst, unescapeGlob, type Path } from './path'
import type { ListingTrace, Verdict } from './trace'

interface GlobOptions {
  budget?: Budget
  trace?: ListingTrace
}

interface GlobResult {
  /** Hidden names are among them: the caller filters. */
  matches: Entry[]
  /** Whether Hadoop takes it for a pattern. If not, no match means that the path does not exist. */
  isPattern: boolean
}

/** The part of a path after its authority, and what is there. Hadoop walks on through names that do not exist. */
interface Candidate {
  path: string
  name: string
  parent?: FolderNode
  node?: Node
}

/** What one look at a name costs, in the steps of a Budget. */
export const STEPS_PER_NAME = 20

/** In the order of their URIs. Within one folder the names decide, and are much quicker to compare. */
function sorted(candidates: Candidate[]): Candidate[] {
  const areSiblings = candidates.every(({ parent }) => parent && parent === candidates[0].parent)
  const keys = candidates.map(({ path, name }) => quote(areSiblings ? name : path))
  const order = Array.from(keys.keys()).sort((a, b) => (keys[a] < keys[b] ? -1 : keys[a] > keys[b] ? 1 : 0))
  return order.map((index) => candidates[index])
}

/** Mirrors Globber, the class behind FileSystem.globStatus. */
export function globStatus(
  fileSystem: FileSystem,
  glob: Path,
  release: Release,
  options: GlobOptions = {},
): GlobResult {
  const { budget = new Budget(), trace } = options
  const root = { scheme: glob.scheme ?? fileSystem.scheme, authority: glob.authority ?? fileSystem.authority }
  const prefix = printPath({ ...root, path: '' })

  /** Hadoop parses each name as a path of its own, and so takes `a:b` for a URI. */
  function join(path: string, folder: FolderNode | undefined, name: string): string {
    if (name.includes(':')) {
      if (folder?.children.has(name)) trace?.mark(folder, name, 'colon')
      parsePath(name, { kind: 'colonInName', folder: prefix + path, name })
    }
    return childPath(path, name)
  }

  function follow({ path, node }: Candidate, part: string, isLast: boolean): Candidate[] {
    const name = unescapeGlob(part)
    const isDots = name === '.' || name === '..'
    budget.spend(STEPS_PER_NAME + (isDots ? path.length : 0))
    const parent = !isDots && node?.type === 'folder' ? node : undefined
    const next = isDots ? resolveAgainst({ path }, { path: name }).path : join(path, parent, name)
    if (isLast) fileSystem.check({ ...root, path: next })
    const child = isDots ? fileSystem.find({ path: next }) : parent?.children.get(name)
    trace?.mark(parent, name, 'passed')
    return child || !isLast ? [{ path: next, name: isDots ? nameOf(next) : name, parent, node: child }] : []
  }

  function search({ path, node }: Candidate, part: string, pattern: GlobPattern, isLast: boolean): Candidate[] {
    fileSystem.check({ ...root, path })
    if (node?.type !== 'folder') return []
    budget.spend(STEPS_PER_NAME * node.children.size)
    const unmatched: Verdict = { kind: 'unmatched', part }
    const found: Candidate[] = []
    for (const name of fileSystem.names(node, trace)) {
      if (!isLast && node.children.get(name)!.type !== 'folder') continue
      const next = join(path, node, name)
      const isMatch = pattern.matches(name)
      if (isMatch) found.push({ path: next, name, parent: node, node: node.children.get(name) })
      trace?.mark(node, name, isMatch ? 'passed' : unmatched)
    }
    return found
  }

  const globs = expandBraces(glob.path, budget)
  let hasWildcard = false
  const found = globs.flatMap((text) => {
    const { path } = resolveAgainst({ path: WORKING_FOLDER }, parsePath(text || '.'))
    const parts = path.split('/').filter((part) => part !== '')
    checkLimit(LIMITS.nesting, parts.length)
    if (parts.length === 0) fileSystem.check({ ...root, path: '/' })
    let candidates: Candidate[] = [{ path: '/', name: '', node: fileSystem.root }]
    for (const [depth, part] of parts.entries()) {
      const pattern = globPattern(part, release, budget)
      const isLast = depth === parts.length - 1
      hasWildcard ||= pattern.hasWildcard
      if (candidates.length === 0) break
      candidates = candidates.flatMap((candidate) =>
        pattern.hasWildcard ? search(candidate, part, pattern, isLast) : follow(candidate, part, isLast),
      )
    }
    return candidates
  })

  const scheme = fileSystem.type.home
  // Hadoop 2.7 leaves them in the order in which it found them.
  const matches = (release === '2.4' ? found : sorted(found)).map(({ path, name, parent, node }) => ({
    path: prefix + path,
    name,
    parent,
    scheme,
    node: node!,
  }))
  return { matches, isPattern: hasWildcard || globs.length > 1 }
}
