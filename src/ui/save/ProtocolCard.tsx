import { useState, type ReactNode } from 'react'
import { nameOf } from '../../core/fs/path'
import { formatCount, formatSize, plural } from '../../core/model/sizes'
import { useQuery } from '../../state/queries/use-query'
import { Card } from '../shared/Card'
import { CommitStepper } from './CommitStepper'
import { COMMITTER_NAMES } from './words'

/** The operations that a save really made. There is none for a folder from an earlier visit. */
export function ProtocolCard({ uri }: { uri: string }): ReactNode {
  const [done, setDone] = useState(1)
  const { answer } = useQuery('save.protocol', { uri, done }, { follows: 'files' })
  if (!answer) return null
  const { algorithm, partCount, frame } = answer
  return (
    <Card title="How it was committed" note={COMMITTER_NAMES[algorithm]}>
      <CommitStepper
        frame={frame}
        done={Math.min(done, frame.total)}
        algorithm={algorithm}
        folderName={nameOf(uri)}
        describe={({ size }) => formatSize(size)}
        onStep={setDone}
      >
        <b>
          A reader now gets {formatCount(frame.visibleCount)} of {plural(partCount, 'part')},
        </b>{' '}
        and finds {frame.hasMarker ? '' : 'no '}_SUCCESS.
      </CommitStepper>
    </Card>
  )
}
