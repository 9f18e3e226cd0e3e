import { plural } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Failing } from '../../core/formats/failures'
import { formatCount } from '../../core/model/sizes'
import { showSplit } from '../../state/view/places'
import { LinkButton } from '../shared/LinkButton'
import { visible } from '../shared/text'

function FailingFile({ file }: { file: Failing['files'][number] }): ReactNode {
  const { split, splitCount, javaClass, message } = file
  const [partition, path, moreSplits] = [formatCount(file.partition), visible(file.path), splitCount - 1]
  return (
    <div>
      <p>
        <Trans>
          <LinkButton onClick={() => showSplit(split, { zoom: true, tab: 'splits' })}>Partition {partition}</LinkButton>{' '}
          fails while it reads <bdi className="mono">{path}</bdi>.
        </Trans>
        {moreSplits > 0 && ' '}
        {moreSplits > 0 &&
          plural(moreSplits, { one: '# more split of this file fails.', other: '# more splits of this file fail.' })}
      </p>
      <pre>{visible([javaClass, message].filter(Boolean).join(': '))}</pre>
    </div>
  )
}

/** The files that Spark cannot read, each with its partition and with Spark's own error. */
export function FailingTasks({ failing: { partitionCount, fileCount, files } }: { failing: Failing }): ReactNode {
  const moreFiles = fileCount - files.length
  return (
    <div className="problem stack" role="alert">
      <b>
        {plural(partitionCount, {
          1: 'Planning succeeds, but a task fails, and the job fails with it.',
          one: 'Planning succeeds, but # task fails, and the job fails with it.',
          other: 'Planning succeeds, but # tasks fail, and the job fails with them.',
        })}
      </b>
      {files.map((file) => (
        <FailingFile key={file.split} file={file} />
      ))}
      {moreFiles > 0 && (
        <p>
          {plural(moreFiles, { one: 'Spark also fails on # more file.', other: 'Spark also fails on # more files.' })}{' '}
          <Trans>The table of partitions marks every partition that fails.</Trans>
        </p>
      )}
    </div>
  )
}
