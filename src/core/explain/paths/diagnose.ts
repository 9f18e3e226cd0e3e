import type { Job } from '../../model/job'
import type { Conf } from '../../model/settings/conf'
import { LOCAL, locate, type Namespace } from '../../fs/namespace'
import { placeOf } from '../../fs/input-place'
import type { MissingInput, PathProblem } from '../../fs/problems'
import { pathsOf } from '../../readers/traits'
import { fixesFor, type Fixes } from './fixes'
import { reachOf } from './nearby'
import { surroundingsOf, type Surroundings } from './probe'

const MAX_DIAGNOSED = 5

/** Why one path gives nothing. */
type MissCause =
  | { cause: 'filtered' | 'hiddenFolder' | 'hiddenFile' | 'absent' }
  /** No file is known on the host or in the bucket that the path names. */
  | { cause: 'unknownStore'; store: string }
  /** `reaches` is the longest start of the path that exists. */
  | { cause: 'noMatch' | 'throughFile'; reaches: string }

export type Miss = MissingInput & MissCause

export interface Diagnosis extends Fixes {
  problem: PathProblem
  /** The first few of the missing inputs. */
  misses: Miss[]
}

function causeOf(typed: string, { path }: MissingInput, conf: Conf, around: Surroundings): MissCause {
  const { namespace, matches, finds } = around
  const found = matches(typed)
  if (found.length > 0) {
    const hasFolder = found.some(({ node }) => node.type === 'folder')
    return { cause: finds(typed) ? 'filtered' : hasFolder ? 'hiddenFolder' : 'hiddenFile' }
  }
  const { store } = locate(placeOf(namespace, conf, path)?.place ?? LOCAL)
  if (store !== LOCAL && !namespace.get(store)) return { cause: 'unknownStore', store }
  const reach = reachOf(path, around)
  if (!reach) return { cause: 'absent' }
  return reach.found.some(({ node }) => node.type === 'folder')
    ? { cause: 'noMatch', reaches: reach.start }
    : { cause: 'throughFile', reaches: reach.start.slice(0, -1) }
}

export async function diagnose(namespace: Namespace, conf: Conf, problem: PathProblem, job: Job): Promise<Diagnosis> {
  const [paths, around] = [pathsOf(conf.setup.read), surroundingsOf(namespace, conf)]
  const inputs = problem.kind === 'missingInput' ? problem.inputs.slice(0, MAX_DIAGNOSED) : []
  const misses = inputs.map((input) => ({ ...input, ...causeOf(paths[input.index], input, conf, around) }))
  return { problem, misses, ...(await fixesFor(namespace, conf, problem, job)) }
}
