import type { ReactNode } from 'react'
import { checksumNameOf } from '../../core/fs/checksums'
import { nameOf } from '../../core/fs/path'
import type { Setup } from '../../core/model/scenario'
import { VERIFY_CHECKSUMS } from '../../core/model/settings/rows/listing'
import { formatCount } from '../../core/model/sizes'
import { setSetting } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { Finding } from '../shared/Finding'
import { Name } from '../paths/Name'
import { usesSetting } from '../../core/readers/traits'

const READ_UNCHECKED = { label: 'Read without the check', run: () => setSetting(VERIFY_CHECKSUMS, false) }

/** Local files that do not match the .crc files beside them. */
export function ChecksumFinding({ setup }: { setup: Setup }): ReactNode {
  const { answer } = useQuery('readers.checksumMismatches', null, { priority: 'rest' })
  if (!answer) return null
  const { count, path, isIgnored } = answer
  return (
    <Finding
      tone="danger"
      title={
        count > 1
          ? `${formatCount(count)} files do not match their .crc files.`
          : 'A file does not match its .crc file.'
      }
      actions={[usesSetting(setup, VERIFY_CHECKSUMS) && READ_UNCHECKED]}
    >
      On a local disk Hadoop checks <Name>{path}</Name> against the hidden <Name>{checksumNameOf(nameOf(path))}</Name>.{' '}
      {isIgnored ? (
        <>
          With <code>ignoreCorruptFiles</code>, a task stops where they differ, and the records after that are lost.
        </>
      ) : (
        'A task fails where they differ.'
      )}{' '}
      If the file was changed on purpose, delete its .crc file.
    </Finding>
  )
}
