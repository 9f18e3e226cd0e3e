import { isRefusal } from '../../model/errors'
import type { Release } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import type { Entry } from '../../fs/file-system'
import { FileSystems } from '../../fs/file-systems'
import { globStatus } from '../../fs/glob-status'
import { Budget } from '../../fs/limits'
import { isHidden } from '../../fs/list-status'
import type { Namespace } from '../../fs/namespace'
import { detailsOf } from '../../readers/details'
import { pathsOf } from '../../readers/traits'

/** A fix is only a suggestion, so the search for one gives up much sooner than a listing does. */
const SEARCH_STEPS = 40_000_000

/** What a text would match as the call's argument, hidden names too. It is empty where Spark would fail. */
export function probe(namespace: Namespace, conf: Conf, text: string, budget: Budget): Entry[] {
  try {
    budget.spend(text.length)
    const fileSystems = new FileSystems(namespace, conf)
    const paths = detailsOf(conf).inputPaths(fileSystems, conf, text)
    return paths.flatMap((path) => globStatus(fileSystems.get(path), path, conf.release, { budget }).matches)
  } catch (error) {
    if (isRefusal(error)) return []
    throw error
  }
}

/** The files as one search sees them. Once its budget is spent, nothing matches. */
export interface Surroundings {
  namespace: Namespace
  stores: string[]
  release: Release
  budget: Budget
  matches(text: string): Entry[]
  /** Whether each path of an argument matches a name that the reader takes. */
  finds(text: string): boolean
}

export function surroundingsOf(namespace: Namespace, conf: Conf): Surroundings {
  const budget = new Budget(SEARCH_STEPS)
  const matches = (text: string): Entry[] => probe(namespace, conf, text, budget)
  const isTaken = ({ name, node }: Entry): boolean =>
    !isHidden(name) || (node.type === 'folder' && !detailsOf(conf).dropsHiddenMatches)
  const finds = (text: string): boolean => pathsOf(conf.setup.read, text).every((path) => matches(path).some(isTaken))
  return { namespace, stores: [...namespace.stores.keys()], release: conf.release, budget, matches, finds }
}
