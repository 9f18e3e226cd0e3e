import type { ReactNode } from 'react'
import { plural } from '../../core/model/sizes'
import { isReading, startCounting, stopCounting, useResults } from '../../state/queries/results'
import { LinkButton } from '../shared/LinkButton'
import { Progress } from '../shared/Progress'

export function RecordCount(): ReactNode {
  const results = useResults()
  const { overview, count, total, counting, changedFile } = results
  if (!overview || changedFile || counting === 'failed') return null
  if (overview.fileCount > 0 && overview.tally.withBytes === 0) return <span className="muted">sizes only</span>
  if (counting === 'stopped') {
    return <LinkButton onClick={startCounting}>Count the records</LinkButton>
  }
  if (isReading(results)) {
    return (
      <Progress
        label="Counting records"
        share={count?.doneBytes ? count.doneBytes / count.totalBytes : undefined}
        onCancel={stopCounting}
      />
    )
  }
  if (!total) return null
  const { records, failing, filesWithoutBytes } = total
  if (failing?.partitionCount === overview.partitionCount) return null
  const leftOut = [
    failing && plural(failing.partitionCount, 'partition that fails', 'partitions that fail'),
    filesWithoutBytes > 0 && `${plural(filesWithoutBytes, 'file')} known by size only`,
  ].filter(Boolean)
  return (
    <span className="record-count muted" aria-busy={counting !== 'done'}>
      {plural(records, 'record')}
      {leftOut.length > 0 && `, without ${leftOut.join(' and ')}`}
    </span>
  )
}
