import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { isReading, startCounting, stopCounting, useResults } from '../../state/queries/results'
import { LinkButton } from '../shared/LinkButton'
import { Progress } from '../shared/Progress'

function totalText(records: number, failingPartitions: number, filesWithoutBytes: number): string {
  if (failingPartitions === 0 && filesWithoutBytes === 0)
    return plural(records, { one: '# record', other: '# records' })
  if (filesWithoutBytes === 0)
    return t`${plural(records, { one: '# record', other: '# records' })}, without ${plural(failingPartitions, { one: '# partition that fails', other: '# partitions that fail' })}`
  if (failingPartitions === 0)
    return t`${plural(records, { one: '# record', other: '# records' })}, without ${plural(filesWithoutBytes, { one: '# file', other: '# files' })} known by size only`
  return t`${plural(records, { one: '# record', other: '# records' })}, without ${plural(failingPartitions, { one: '# partition that fails', other: '# partitions that fail' })} and ${plural(filesWithoutBytes, { one: '# file', other: '# files' })} known by size only`
}

export function RecordCount(): ReactNode {
  const results = useResults()
  const { overview, count, total, counting, changedFile } = results
  if (!overview || changedFile || counting === 'failed') return null
  if (overview.fileCount > 0 && overview.tally.withBytes === 0)
    return (
      <span className="muted">
        <Trans>sizes only</Trans>
      </span>
    )
  if (counting === 'stopped') {
    return (
      <LinkButton onClick={startCounting}>
        <Trans>Count the records</Trans>
      </LinkButton>
    )
  }
  if (isReading(results)) {
    return (
      <Progress
        label={t`Counting records`}
        share={count?.doneBytes ? count.doneBytes / count.totalBytes : undefined}
        onCancel={stopCounting}
      />
    )
  }
  if (!total) return null
  const { records, failing, filesWithoutBytes } = total
  if (failing?.partitionCount === overview.partitionCount) return null
  return (
    <span className="record-count muted" aria-busy={counting !== 'done'}>
      {totalText(records, failing?.partitionCount ?? 0, filesWithoutBytes)}
    </span>
  )
}
