import type { ReactNode } from 'react'
import { MAX_INT } from '../../../core/model/settings/parsers'
import { formatCount, formatSize, plural } from '../../../core/model/sizes'
import { setRead } from '../../../state/scenario/scenario'
import type { Overview } from '../../../worker/queries/plan'
import { Finding } from '../../shared/Finding'
import { Term } from '../../terms/Term'
import { Amount } from '../formula'
import type { WholeFilesReasons } from '../../../core/readers/whole-files/whole-text-files'

const LARGE_RECORD_BYTES = 256 * 2 ** 20
const MAX_SPLIT_SIZE = 'A group of files closes as soon as it holds this much, so its last file can carry it well past.'

export function WholeFilesFormula({
  overview: { reasons, partitionCount },
}: {
  overview: Overview<WholeFilesReasons>
}): ReactNode {
  if (reasons.fileCount === 0) {
    return <p>The path holds no files, so there is nothing to group.</p>
  }
  const { totalSize, fileCount, minPartitions, maxSize, hostCount, groupsBy } = reasons
  const kinds = [
    { count: groupsBy.host, words: hostCount > 1 ? 'filled on one host' : 'filled' },
    { count: groupsBy.rack, words: hostCount > 1 ? 'filled on one rack' : 'filled' },
    { count: groupsBy.leftOver, words: 'of what is left' },
  ]
  return (
    <>
      <p>
        No file is cut: each is one record. {fileCount > 1 ? `The ${formatCount(fileCount)} files` : 'Files'} are put
        into groups, and <b>minPartitions sets their size</b>.
      </p>
      <div className="formula">
        <div>
          <Term name="maxSplitSize" meaning={MAX_SPLIT_SIZE} bytes={maxSize} />
        </div>
        <div>
          = ceil(
          <Amount bytes={totalSize} /> / {formatCount(minPartitions || 1)})
        </div>
        <div>
          ={' '}
          <b>
            <Amount bytes={Math.ceil(totalSize / (minPartitions || 1)) || 0} />
          </b>
        </div>
      </div>
      <p>
        A group takes files until it has reached that.
        {hostCount > 1 && ' The hosts take turns to fill one from their own files, and then the racks do.'}
      </p>
      <div className="formula">
        {kinds.map(
          ({ count, words }, kind) =>
            count > 0 && (
              <div key={kind}>
                {plural(count, 'group')} {words}
              </div>
            ),
        )}
        <div>
          = <b>{plural(partitionCount, 'partition')}</b>
        </div>
      </div>
    </>
  )
}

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
