import { useState, type ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import { useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { failureText } from '../../wording/failures'
import type { Effort } from '../../worker/bytes/report'
import type { Overview } from '../../worker/queries/plan'
import { Finding } from '../shared/Finding'
import { Progress } from '../shared/Progress'
import { visible } from '../shared/text'
import { DamageFindings } from './DamageFindings'
import { TextFindings } from './TextFindings'

/** So little is checked sooner than the findings could blink, and need not wait for the count. */
const TINY_BYTES = 2 ** 16

export function ContentFindings({
  overview: { setup, totalSize, fileCount, tally },
}: {
  overview: Overview
}): ReactNode {
  const counting = useResults((results) => results.counting)
  const input = [setup.read.path, fileCount, totalSize].join()
  /** The input for which the user has lifted the bounds. */
  const [unbounded, setUnbounded] = useState<string>()
  const isTiny = totalSize <= TINY_BYTES && tally.compressed === 0
  const mayRead = counting === 'done' || (isTiny && counting === 'running')
  const effort: Effort = !mayRead ? 'none' : unbounded === input ? 'all' : 'bounded'
  const asked = tally.withBytes > 0 && counting !== 'failed' ? effort : undefined
  const options = { priority: isTiny ? 'step' : 'rest' } as const
  const textQuery = useQuery('bytes.textFindings', asked, options)
  const damageQuery = useQuery('bytes.damage', asked, options)

  const [text, damage] = [textQuery.progress ?? textQuery.answer, damageQuery.progress ?? damageQuery.answer]
  const failure = textQuery.failure ?? damageQuery.failure
  const [least] = [text, damage]
    .flatMap((report) => (report?.isPastBound ? report : []))
    .sort((a, b) => a.checkedBytes - b.checkedBytes)
  return (
    <>
      {damage && <DamageFindings report={damage} setup={setup} />}
      {text && <TextFindings report={text} api={setup.read.api} />}
      {failure && counting === 'done' && (
        <Finding tone="warning" title="The content could not be checked.">
          {visible(failureText(failure))}
        </Finding>
      )}
      {least && (
        <Finding
          title="The content is checked only in part."
          actions={[effort === 'bounded' && { label: 'Check the rest', run: () => setUnbounded(input) }]}
        >
          {least === text ? 'Faults of the text' : 'Damaged records'} were looked for in{' '}
          {formatSize(least.checkedBytes)} of {formatSize(least.totalBytes)}.{' '}
          {effort === 'all' && (
            <Progress
              label="Checking"
              share={least.checkedBytes / least.totalBytes}
              onCancel={() => setUnbounded(undefined)}
            />
          )}
        </Finding>
      )}
    </>
  )
}
