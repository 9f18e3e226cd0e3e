import { completionsOf, type Completions } from '../../core/explain/paths/complete'
import { diagnose, type Diagnosis } from '../../core/explain/paths/diagnose'
import { resolutionsOf, type Resolution } from '../../core/explain/paths/resolution'
import { cacheOf, type CacheSummary, type ListingSummary } from '../../core/explain/paths/summary'
import type { TreeRow, TreeView } from '../../core/explain/paths/tree'
import { problemOf } from '../../core/fs/problems'
import { classesOnPath } from '../../core/fs/registry'
import type { Job } from '../../core/model/job'
import { SharedWork } from '../../core/model/stepwise'
import { fromTracedListing, outcomeOf } from '../paths/traced-listing'
import type { Session } from '../session'

const MAX_INSTANCES_SHOWN = 8

export interface PathsOverview extends ListingSummary {
  readsNothing: boolean
  inputCount: number
  resolutions: Resolution[]
  cache: CacheSummary & { instanceCount: number }
  /** Every scheme that Spark asked for. */
  schemes: string[]
  stores: string[]
  classNames: string[]
}

/** With the steps of `count` input paths from `first`. */
export async function overview(
  session: Session,
  { first, count }: { first: number; count: number },
  job: Job,
): Promise<PathsOverview> {
  const { of, trace, summary } = await fromTracedListing(session, job, (listing, summary) => ({ ...listing, summary }))
  const { namespace } = session.workspace
  const { instances, ...calls } = cacheOf(trace.lookups)
  return {
    ...summary,
    readsNothing: of instanceof Error || trace.inputs.some(({ matchCount }) => matchCount === 0),
    inputCount: trace.inputs.length,
    resolutions: resolutionsOf(trace, first, count),
    cache: { ...calls, instances: instances.slice(0, MAX_INSTANCES_SHOWN), instanceCount: instances.length },
    schemes: [...new Set(trace.lookups.flatMap(({ scheme }) => scheme ?? []))].slice(0, MAX_INSTANCES_SHOWN),
    stores: [...namespace.stores.keys()].map((store) => (store.endsWith('/') ? `${store}/` : store)),
    classNames: classesOnPath(namespace).map(({ name }) => name),
  }
}

interface TreePage {
  rowCount: number
  first: number
  rows: TreeRow[]
}

/** Without `first`, the page that has the first refused or kept entry. */
export function tree(
  session: Session,
  args: { view: TreeView; first?: number; count: number },
  job: Job,
): Promise<TreePage> {
  const view = JSON.stringify(args.view)
  return fromTracedListing(session, job, (listing, { groups: { refused, kept } }) => {
    if (listing.shown?.view !== view) listing.shown = { view, rows: new SharedWork(listing.tree.rows(args.view)) }
    const rows = listing.shown.rows.advance()
    if (!rows) return undefined
    const lead = (listing.shown.lead ??=
      args.view.only || !(refused || kept) ? 0 : rows.indexOf(refused ? 'refused' : 'kept'))
    const wanted = args.first ?? (lead < args.count ? 0 : lead - 2)
    const first = Math.max(0, Math.min(wanted, rows.count - args.count))
    const length = Math.min(args.count, rows.count)
    return { rowCount: rows.count, first, rows: Array.from({ length }, (_, nth) => rows.at(first + nth)) }
  })
}

export function completions({ current, workspace }: Session, text: string): Completions & { text: string } {
  return { ...completionsOf(workspace.namespace, current.conf, text), text }
}

/** Nothing if the listing works, or fails for another cause than its paths. */
export async function diagnosis({ current, workspace }: Session, _: null, job: Job): Promise<Diagnosis | undefined> {
  const problem = problemOf(outcomeOf(() => current.input))
  return problem && diagnose(workspace.namespace, current.conf, problem, job)
}
