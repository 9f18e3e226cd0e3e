import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../core/model/sizes'
import { showTab } from '../../state/view/view'
import { joinSentences } from '../../wording/joins'
import type { WavePage } from '../../worker/queries/tasks'
import { LinkButton } from '../shared/LinkButton'

/** What the steps of the call do to the tasks of the read. */
export function StepWords({ page }: { page: WavePage }): ReactNode {
  const { partitionCount, readPartitionCount, shuffles, model } = page
  const isNarrowed = partitionCount < readPartitionCount
  if (!isNarrowed && shuffles.length === 0) return null
  const partitions = formatCount(readPartitionCount)
  const narrowed = plural(partitionCount, {
    one: `The coalesce narrows the read: # task reads all ${partitions} partitions, one after another.`,
    other: `The coalesce narrows the read: # tasks share its ${partitions} partitions, and each reads its own one after another.`,
  })
  const sentences = [
    isNarrowed && narrowed,
    isNarrowed && model && t`Which partitions it joins is a model, and can differ from run to run.`,
    shuffles.length > 0 &&
      plural(shuffles.length, {
        one: 'A repartition then shuffles, which adds # stage that is not drawn here.',
        other: 'Repartitions then shuffle, which adds # stages that are not drawn here.',
      }),
  ]
  return (
    <p>
      {joinSentences(sentences)} <LinkButton onClick={() => showTab('save')}>{t`Show the steps`}</LinkButton>
    </p>
  )
}
