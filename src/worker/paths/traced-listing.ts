import { summaryOf, type ListingSummary } from '../../core/explain/paths/summary'
import { VerdictTree, type Rows } from '../../core/explain/paths/tree'
import { ListingTrace } from '../../core/fs/trace'
import { isRefusal } from '../../core/model/errors'
import { readerOf } from '../../core/readers/readers'
import type { Session } from '../session'

export interface TracedListing {
  /** The listing's input or its error, either of which the session keeps until the listing changes. */
  of: unknown
  trace: ListingTrace
  tree: VerdictTree
  summary: ListingSummary
  shown?: { view: string; rows: Rows; lead: number }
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

/** Lists once more, with a trace. */
export function tracedListingOf(session: Session): TracedListing {
  const { current, tracedListing: last } = session
  const { namespace } = session.workspace
  const of = outcomeOf(() => current.input)
  if (last && last.of === of) return last
  const { conf } = current
  const trace = new ListingTrace()
  outcomeOf(() => readerOf(conf).list(namespace, conf, trace))
  const tree = new VerdictTree(namespace, trace)
  return (session.tracedListing = { of, trace, tree, summary: summaryOf(tree) })
}
