import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { isReading, isUncountable, startCounting, stopCounting, useResults } from '../../state/queries/results'
import type { FormatWords } from '../formats/format-view'
import { useFormatView } from '../formats/views'
import { Boundary } from '../shared/Boundary'
import { LinkButton } from '../shared/LinkButton'
import { Progress } from '../shared/Progress'

/** `counted` is a number with its unit, such as "12 rows". */
function totalText(counted: string, failingPartitions: number, filesWithoutBytes: number): string {
  if (failingPartitions === 0 && filesWithoutBytes === 0) return counted
  if (filesWithoutBytes === 0)
    return t`${counted}, without ${plural(failingPartitions, { one: '# partition that fails', other: '# partitions that fail' })}`
  if (failingPartitions === 0)
    return t`${counted}, without ${plural(filesWithoutBytes, { one: '# file', other: '# files' })} known by size only`
  return t`${counted}, without ${plural(failingPartitions, { one: '# partition that fails', other: '# partitions that fail' })} and ${plural(filesWithoutBytes, { one: '# file', other: '# files' })} known by size only`
}

function Total({ words }: { words: FormatWords }): ReactNode {
  const results = useResults()
  const { overview, count, total, counting, changedFile } = results
  if (!overview || changedFile || isUncountable(counting)) return null
  if (overview.fileCount > 0 && overview.tally.withBytes === 0 && !total?.totalBytes)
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
      {totalText(words.recordCount(records), failing?.partitionCount ?? 0, filesWithoutBytes)}
    </span>
  )
}

function Counts(): ReactNode {
  const { words, groups } = useFormatView(useResults(({ overview }) => overview?.format))
  const isCounted = useResults(
    ({ total, overview, changedFile }) => !changedFile && (!!total || overview?.tally.withBytes === 0),
  )
  if (!groups) return <Total words={words} />
  return (
    <span>
      {isCounted && <groups.TasksWithRows />} <Total words={words} />
    </span>
  )
}

export function RecordCount(): ReactNode {
  return (
    <Boundary isOptional>
      <Counts />
    </Boundary>
  )
}
