import { summarise, type ListingSummary } from '../../core/explain/paths/summary'
import { VerdictTree, type Rows } from '../../core/explain/paths/tree'
import type { ListingTrace } from '../../core/fs/trace'
import { isRefusal } from '../../core/model/errors'
import type { Job } from '../../core/model/job'
import { SharedWork } from '../../core/model/stepwise'
import type { Input } from '../../core/splits/input'
import type { Session } from '../session'

export interface TracedListing {
  /** The listing's input or its error, either of which the session keeps until the listing changes. */
  of: unknown
  /** The same without the call's filter. The trace is of this. */
  listed: unknown
  trace: ListingTrace
  tree: VerdictTree
  summary: SharedWork<ListingSummary>
  shown?: { view: string; rows: SharedWork<Rows>; lead?: number }
}

/** What a listing gives, or the error that refuses it. */
export function outcomeOf(list: () => unknown): unknown {
  try {
    return list()
  } catch (error) {
    if (isRefusal(error)) return error
    throw error
  }
}

function tracedListingOf(session: Session): TracedListing {
  const { current, tracedListing: last } = session
  const of = outcomeOf(() => current.input)
  if (last && last.of === of) return last
  const unfiltered = session.listed(current.conf)
  const [listed, trace] = [outcomeOf(unfiltered.input), unfiltered.trace]
  const pruned = isRefusal(of) ? undefined : (of as Input).pruned
  const tree = new VerdictTree(session.workspace.namespace, trace, pruned?.folders)
  return (session.tracedListing = { of, listed, trace, tree, summary: new SharedWork(summarise(tree)) })
}

/** Asks for an answer until there is one, and gives way between. If the listing changes meanwhile, the new one is used. */
export async function fromTracedListing<Answer>(
  session: Session,
  job: Job,
  advance: (listing: TracedListing, summary: ListingSummary) => Answer | undefined,
): Promise<Answer> {
  for (; ; await job.pace()) {
    const listing = tracedListingOf(session)
    const summary = listing.summary.advance()
    const answer = summary && advance(listing, summary)
    if (answer) return answer
  }
}
