// Each candidate is listed and planned as Spark would, and only those that then read something are offered.
import { isRefusal } from '../../model/errors'
import type { Job } from '../../model/job'
import type { Setup } from '../../model/scenario'
import { Conf } from '../../model/settings/conf'
import type { Namespace } from '../../fs/namespace'
import { problemOf, type PathProblem } from '../../fs/problems'
import { readerOf } from '../../readers/readers'
import { candidatesFor, lastResorts, type Alternatives } from './candidates'
import { withChange, type Change, type Fix } from './changes'

const MAX_CHANGES = 3
const MAX_ALTERNATIVES = 12
/** For each set of alternatives, with all that follows from them. */
const MAX_TRIALS = 40

export interface Fixes {
  fixes: Fix[]
  /** No path makes the call work, as when a setting is wrong too. These fixes only let it list its files. */
  isPartial: boolean
}

class Search {
  private trialsLeft = 0
  /** The first fix with which the call lists files, though it then fails. */
  partial?: Fix

  constructor(
    private readonly namespace: Namespace,
    private readonly job: Job,
  ) {}

  /** Several changes are offered only where there is nothing better. */
  async among(groups: Alternatives[], setup: Setup, problem: PathProblem): Promise<Fix[]> {
    const fixes: Fix[] = []
    for (const group of groups) {
      this.trialsLeft = MAX_TRIALS
      const fix = await this.firstOf(group, setup, problem, [], fixes.length > 0 ? 1 : MAX_CHANGES)
      if (fix) fixes.push(fix)
    }
    return fixes
  }

  private async firstOf(
    group: Alternatives,
    before: Setup,
    problem: PathProblem | undefined,
    made: Change[],
    maxChanges: number,
  ): Promise<Fix | undefined> {
    let count = 0
    for (const change of group) {
      if (++count > MAX_ALTERNATIVES || this.trialsLeft-- <= 0) break
      const [fix, conf] = [[...made, change], new Conf(withChange(before, change))]
      const outcome = await this.trial(conf, fix)
      if (outcome === 'works') return fix
      const isNoFurther = outcome !== undefined && JSON.stringify(outcome) === JSON.stringify(problem)
      if (isNoFurther || fix.length === maxChanges) continue
      for (const next of candidatesFor(this.namespace, conf, outcome)) {
        const longer = await this.firstOf(next, conf.setup, outcome, fix, maxChanges)
        if (longer) return longer
      }
    }
    return undefined
  }

  private async trial(conf: Conf, fix: Fix): Promise<'works' | PathProblem | undefined> {
    await this.job.pace()
    const reader = readerOf(conf)
    try {
      const input = reader.list(this.namespace, conf)
      if (input.files.length === 0 && !input.pruned) return undefined
      this.partial ??= fix
      await reader.inferSchema?.(input, conf, this.job)
      reader.plan(input, conf)
      return 'works'
    } catch (error) {
      if (isRefusal(error)) return problemOf(error)
      throw error
    }
  }
}

export async function fixesFor(namespace: Namespace, conf: Conf, problem: PathProblem, job: Job): Promise<Fixes> {
  const search = new Search(namespace, job)
  let fixes = await search.among(candidatesFor(namespace, conf, problem), conf.setup, problem)
  if (fixes.length === 0) fixes = await search.among([lastResorts(namespace, conf)], conf.setup, problem)
  return fixes.length === 0 && search.partial
    ? { fixes: [search.partial], isPartial: true }
    : { fixes, isPartial: false }
}
