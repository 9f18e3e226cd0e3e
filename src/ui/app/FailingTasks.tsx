import type { ReactNode } from 'react'
import type { Failing } from '../../core/formats/failures'
import { formatCount, plural } from '../../core/model/sizes'
import { showSplit } from '../../state/view/places'
import { LinkButton } from '../shared/LinkButton'
import { visible } from '../shared/text'

/** The files that Spark cannot read, each with its partition and with Spark's own error. */
export function FailingTasks({ failing: { partitionCount, fileCount, files } }: { failing: Failing }): ReactNode {
  return (
    <div className="problem stack" role="alert">
      <b>
        The plan holds, but{' '}
        {partitionCount > 1
          ? `${formatCount(partitionCount)} tasks fail, and the job fails with them.`
          : 'a task fails, and the job fails with it.'}
      </b>
      {files.map(({ split, path, partition, splitCount, javaClass, message }) => (
        <div key={split}>
          <p>
            <LinkButton onClick={() => showSplit(split, { zoom: true, tab: 'splits' })}>
              Partition {formatCount(partition)}
            </LinkButton>{' '}
            fails while it reads <bdi className="mono">{visible(path)}</bdi>.
            {splitCount > 1 &&
              ` ${plural(splitCount - 1, 'more split of this file fails', 'more splits of this file fail')}.`}
          </p>
          <pre>{visible([javaClass, message].filter(Boolean).join(': '))}</pre>
        </div>
      ))}
      {fileCount > files.length && (
        <p>
          Spark also fails on {plural(fileCount - files.length, 'more file')}. The table of partitions marks every
          partition that fails.
        </p>
      )}
    </div>
  )
}
