import { t } from '@lingui/core/macro'
import type { LoggedSplit } from '../../importers/logged-splits'
import { notify } from '../../state/notices/notices'
import { showSplit } from '../../state/view/places'
import { ask } from '../../state/worker/ask'
import { foundSplitsTexts } from '../../wording/logged-splits'
import { joinSentences } from '../../wording/joins'
import { visible } from '../shared/text'

/** Selects the first of them that the plan has, and says what the plan lacks. */
export async function showLoggedSplit(logged: LoggedSplit[]): Promise<void> {
  const outcome = await ask('imports.splits', logged)
  if (outcome.kind !== 'answered')
    return notify({ tone: 'error', text: t`No planned split matches the log, because the call gives no partitions.` })
  const { matched, unmatched } = outcome.answer
  notify({ tone: 'info', text: visible(joinSentences(foundSplitsTexts(outcome.answer))), lasts: !!unmatched })
  if (matched) await showSplit(matched.split, { zoom: true, tab: 'splits' })
}
