import { t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import { useState, type ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import { formatCount, formatSize } from '../../core/model/sizes'
import { useQuery } from '../../state/queries/use-query'
import { Card } from '../shared/Card'
import { CommitStepper } from './CommitStepper'
import { committerName } from './words'

/** The operations that a save really made. They are forgotten when the page is closed. */
export function ProtocolCard({ uri }: { uri: string }): ReactNode {
  const [done, setDone] = useState(1)
  const { answer } = useQuery('save.protocol', { uri, done }, { follows: 'files' })
  if (!answer) return null
  const { algorithm, partCount, frame } = answer
  const visibleCount = formatCount(frame.visibleCount)
  return (
    <Card title={t`How it was committed`} note={committerName(algorithm)}>
      <CommitStepper
        frame={frame}
        done={Math.min(done, frame.total)}
        algorithm={algorithm}
        folderName={nameOf(uri)}
        describe={({ size }) => formatSize(size)}
        onStep={setDone}
      >
        {frame.hasMarker ? (
          <Trans>
            <b>
              A reader now gets {visibleCount} of <Plural value={partCount} one="# part" other="# parts" />,
            </b>{' '}
            and finds _SUCCESS.
          </Trans>
        ) : (
          <Trans>
            <b>
              A reader now gets {visibleCount} of <Plural value={partCount} one="# part" other="# parts" />,
            </b>{' '}
            and finds no _SUCCESS.
          </Trans>
        )}
      </CommitStepper>
    </Card>
  )
}
