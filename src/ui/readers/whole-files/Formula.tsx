import { plural, t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../../core/model/sizes'
import type { WholeFilesReasons } from '../../../core/readers/whole-files/whole-text-files'
import { asCode } from '../../../wording/as-code'
import type { Overview } from '../../../worker/queries/plan'
import { Term } from '../../terms/Term'
import { Amount } from '../formula'

function Groups({ reasons: { groupsBy, hostCount } }: { reasons: WholeFilesReasons }): ReactNode {
  const { host, rack, leftOver } = groupsBy
  const full = host + rack
  return (
    <>
      {hostCount > 1 ? (
        <>
          {host > 0 && (
            <div>{plural(host, { one: '# group filled on one host', other: '# groups filled on one host' })}</div>
          )}
          {rack > 0 && (
            <div>{plural(rack, { one: '# group filled on one rack', other: '# groups filled on one rack' })}</div>
          )}
        </>
      ) : (
        full > 0 && <div>{plural(full, { one: '# group filled', other: '# groups filled' })}</div>
      )}
      {leftOver > 0 && (
        <div>{plural(leftOver, { one: '# group of what is left', other: '# groups of what is left' })}</div>
      )}
    </>
  )
}

export function WholeFilesFormula({ overview }: { overview: Overview<WholeFilesReasons> }): ReactNode {
  const { reasons, partitionCount } = overview
  const { totalSize, fileCount, minPartitions, maxSize, hostCount } = reasons
  if (fileCount === 0) return <p>{t`The path holds no files, so there is nothing to group.`}</p>
  const files = formatCount(fileCount)
  return (
    <>
      <p>
        <Trans>No file is cut: each is one record.</Trans>{' '}
        {fileCount > 1 ? (
          <Trans>
            The {files} files are put into groups, and <b>minPartitions sets their size</b>.
          </Trans>
        ) : (
          <Trans>
            Files are put into groups, and <b>minPartitions sets their size</b>.
          </Trans>
        )}
      </p>
      <div className="formula">
        <div>
          <Term
            name="maxSplitSize"
            meaning={t`A group of files closes as soon as it holds this much, so its last file can make it much larger.`}
            bytes={maxSize}
          />
        </div>
        <div>
          = {asCode('ceil')}(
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
        <Trans>A group takes files until it has reached that size.</Trans>{' '}
        {hostCount > 1 && t`The hosts take turns to fill a group from their own files, and then the racks do.`}
      </p>
      <div className="formula">
        <Groups reasons={reasons} />
        <div>
          ={' '}
          <b>
            <Plural value={partitionCount} one="# partition" other="# partitions" />
          </b>
        </div>
      </div>
    </>
  )
}
