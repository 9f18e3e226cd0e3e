import { summaryOf, type ListingSummary } from '../../core/explain/paths/summary'
import { VerdictTree, type Rows } from '../../core/explain/paths/tree'
import { ListingTrace } from '../../core/fs/trace'
import { isRefusal } from '../../core/model/errors'
import { readerOf } from '../../core/readers/readers'
import type { Input } from '../../core/splits/input'
import { withoutFilter, type Session } from '../session'

export interface TracedListing {
  /** The listing's input or its error, either of which the session keeps until the listing changes. */
  of: unknown
  /** The same without the call's filter. The trace is of this, and lasts while only the filter changes. */
  listed: unknown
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
  const unfiltered = session.snapshotOf(withoutFilter(current.conf.setup))
  const { conf } = unfiltered
  const listed = outcomeOf(() => unfiltered.input)
  const trace = last && last.listed === listed ? last.trace : new ListingTrace()
  if (trace !== last?.trace) outcomeOf(() => readerOf(conf).list(namespace, conf, trace))
  const tree = new VerdictTree(namespace, trace, isRefusal(of) ? undefined : (of as Input).pruned?.folders)
  return (session.tracedListing = { of, listed, trace, tree, summary: summaryOf(tree) })
}
