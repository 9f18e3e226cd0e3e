import type { ReactNode } from 'react'
import { MAX_INT } from '../../../core/model/settings/parsers'
import { formatCount, formatSize, plural } from '../../../core/model/sizes'
import { setRead } from '../../../state/scenario/scenario'
import type { Overview } from '../../../worker/queries/plan'
import { Finding } from '../../shared/Finding'
import type { WholeFilesReasons } from '../../../core/readers/whole-files/whole-text-files'

const LARGE_RECORD_BYTES = 256 * 2 ** 20

export function WholeFilesFindings({
  overview: { reasons, partitionCount },
}: {
  overview: Overview<WholeFilesReasons>
}): ReactNode {
  const { largestSize, minPartitions, fileCount } = reasons
  const byLines = [{ label: 'Read by lines', run: () => setRead({ api: 'textFile' }) }]
  return (
    <>
      {largestSize > MAX_INT ? (
        <Finding tone="danger" title="A file is too large for one record." actions={byLines}>
          No Java array can hold its {formatSize(largestSize)}, so the task that reads it fails.
        </Finding>
      ) : (
        largestSize >= LARGE_RECORD_BYTES && (
          <Finding tone="warning" title={`One record is ${formatSize(largestSize)}.`} actions={byLines}>
            Its task holds the file in memory more than once: as bytes, and as a string.
          </Finding>
        )
      )}
      {partitionCount > 0 && partitionCount < minPartitions && (
        <Finding title={`You asked for ${formatCount(minPartitions)} and get ${plural(partitionCount, 'partition')}.`}>
          {partitionCount === fileCount
            ? 'There cannot be more partitions than files.'
            : 'A group’s last file carries it past maxSplitSize, so for this reader minPartitions is no minimum.'}
        </Finding>
      )}
    </>
  )
}
