// The changes that might answer each problem. None of them has been planned yet.
import { isRefusal } from '../../model/errors'
import { Conf, withSetting } from '../../model/settings/conf'
import { DEFAULT_FS, IGNORE_SUBFOLDERS } from '../../model/settings/rows/listing'
import type { Setting } from '../../model/settings/setting'
import type { Namespace } from '../../fs/namespace'
import { literalGlob } from '../../fs/path'
import type { PathProblem } from '../../fs/problems'
import { implSetting } from '../../fs/scheme-settings'
import { pathsOf, readsRecursively, traitsOf, usesSetting } from '../../readers/traits'
import type { Change } from './changes'
import { pathsNear } from './nearby'
import { surroundingsOf, type Surroundings } from './probe'
import { repairsOf, type Repair } from './repairs'

/** Ways to one end, the best first. At most one of them is offered. */
export type Alternatives = Iterable<Change>

const MAX_PATHS_REPAIRED = 200

const reading = (path: string): Change => ({ kind: 'path', path, shown: path, slips: [] })

/** Corrects each path that finds nothing, or the argument as a whole, which may be one name with a comma. */
function* repairs({ setup: { read } }: Conf, around: Surroundings): Generator<Change> {
  const paths = pathsOf(read)
  if (paths.length > MAX_PATHS_REPAIRED) return
  const areFound = paths.map(around.finds)
  if (areFound.every(Boolean)) return
  function* asWhole(): Generator<Change> {
    for (const { text, slips } of repairsOf(read.path, around)) yield { kind: 'path', path: text, shown: text, slips }
  }
  function* oneByOne(): Generator<Change> {
    const repaired = paths.map((text, index): Repair | undefined =>
      areFound[index] ? undefined : repairsOf(text, around).next().value,
    )
    const first = repaired.find(Boolean)
    if (!first) return
    const path = paths.map((text, index) => repaired[index]?.text ?? text).join()
    yield { kind: 'path', path, shown: first.text, slips: first.slips }
  }
  const isList = paths.length > 1 && paths.slice(1).every((path) => /^\W*(\w+:)?[/\\]/.test(path))
  try {
    for (const search of isList ? [oneByOne] : paths.length > 1 ? [asWhole, oneByOne] : [asWhole]) yield* search()
  } catch (error) {
    // The search has spent its budget.
    if (!isRefusal(error)) throw error
  }
}

function keeping(kind: 'dropEmpty' | 'dropMissing', conf: Conf, isKept: (text: string) => boolean): Change[] {
  const paths = pathsOf(conf.setup.read)
  const kept = paths.filter(isKept)
  return kept.length > 0 && kept.length < paths.length ? [{ kind, path: kept.join() }] : []
}

const unsetting = (conf: Conf, row: Setting): Change[] =>
  conf.text(row) === undefined ? [] : [{ kind: 'setting', key: row.key }]

/** The stores on which the path, as it is, finds something. */
function* defaultStores(namespace: Namespace, { setup }: Conf): Generator<Change> {
  for (const store of namespace.stores.keys()) {
    const value = store.endsWith('/') ? `${store}/` : store
    if (surroundingsOf(namespace, new Conf(withSetting(setup, DEFAULT_FS, value))).finds(setup.read.path))
      yield { kind: 'setting', key: DEFAULT_FS.key, value }
  }
}

/** Without a problem, the path matches, but the call reads no file or fails for the files that it does find. */
export function candidatesFor(namespace: Namespace, conf: Conf, problem?: PathProblem): Alternatives[] {
  const { setup } = conf
  const around = surroundingsOf(namespace, conf)
  const filter = traitsOf(setup.read).filterOf(setup)
  const clearFilter: Change[] = filter === undefined ? [] : [{ kind: 'clearFilter' }]
  const recursive: Change[] = readsRecursively(setup) ? [] : [{ kind: 'recursive' }]
  const repaired = repairs(conf, around)
  const dropMissing = (): Change[] => keeping('dropMissing', conf, surroundingsOf(namespace, conf).finds)
  if (!problem) return [recursive, clearFilter]
  switch (problem.kind) {
    case 'missingInput':
      return around.finds(setup.read.path) ? [clearFilter] : [repaired, defaultStores(namespace, conf), dropMissing()]
    case 'subfolder': {
      const skipping: Change = { kind: 'setting', key: IGNORE_SUBFOLDERS.key, value: 'true' }
      return [recursive, usesSetting(setup, IGNORE_SUBFOLDERS) ? [skipping] : []]
    }
    case 'emptyPath':
      return [keeping('dropEmpty', conf, (text) => text !== '')]
    case 'colonInName': {
      const folder = literalGlob(problem.folder)
      const isThere = around
        .matches(folder)
        .some(({ node }) => node.type === 'folder' && node.children.has(problem.name))
      return [isThere ? [reading(folder)] : repaired]
    }
    case 'badUri':
      return [repaired, dropMissing()]
    case 'badGlob':
      return filter === problem.glob ? [clearFilter] : [repaired, dropMissing()]
    case 'badDefaultFs':
      return [defaultStores(namespace, conf), unsetting(conf, DEFAULT_FS)]
    default:
      return [
        repaired,
        unsetting(conf, implSetting(problem.scheme)),
        defaultStores(namespace, conf),
        unsetting(conf, DEFAULT_FS),
        dropMissing(),
      ]
  }
}

/** For when nothing that was meant can be found. */
export function* lastResorts(namespace: Namespace, conf: Conf): Generator<Change> {
  const [first] = pathsOf(conf.setup.read)
  for (const path of pathsNear(first, surroundingsOf(namespace, conf))) yield reading(path)
}
