import { t } from '@lingui/core/macro'
import type { Pruning } from '../../core/readers/data-frame/filter/prune'
import type { Reasons } from '../../core/readers/readers'

export function pruningOf(reasons?: Reasons): Pruning | undefined {
  return reasons && 'pruning' in reasons ? reasons.pruning : undefined
}

/** Where the input is empty because of the filter, and not because of the path. */
export function allPrunedText(reasons: Reasons): string | undefined {
  const pruning = pruningOf(reasons)
  const isAllPruned = pruning?.keptFileCount === 0 && pruning.listedFileCount > 0
  return isAllPruned ? t`The filter drops every file, so there is nothing to read.` : undefined
}
